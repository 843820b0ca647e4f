// What a hunt spends beside its compiles. Reduction is left out.
#include <chrono>
#include <common/output.hpp>
#include <common/text.hpp>
#include <stress/cases/mixes.hpp>
#include <stress/cases/source.hpp>
#include <stress/hunt/deck.hpp>
#include <stress/hunt/subject.hpp>

#include "bench.hpp"

namespace prime_ring::tools {

Json time_hunt(UserFiles& files, const Compiler& compiler, int rounds) {
  tell("timing a hunt with {}\n", one_line(compiler.name));
  const Subject subject = make_subject(compiler, {}, {});
  const std::vector<std::string_view> families(generate::family_names.begin(),
                                               generate::family_names.end());
  const std::vector<Piece> pieces = all_pieces(files, {});
  std::vector<const Piece*> all(pieces.size());
  std::ranges::transform(pieces, all.begin(), [](const Piece& it) { return &it; });
  const auto timed = [](double& sum, const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    sum += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  const std::uint64_t blocks = families.size() * static_cast<std::uint64_t>(rounds);
  double generating = 0;
  double checking = 0;
  double bare = 0;
  double mixes = 0;
  double mixed = 0;
  double programs = 0;
  int left_out = 0;
  for (std::uint64_t block = 0; block < blocks; ++block) {
    if (!subject.can_throw && family_of(block * Deck::block, families) == "exceptions") continue;
    std::vector<Case> tests;
    double drawing = 0;
    timed(drawing, [&] {
      for (std::uint64_t at = 0; at < Deck::block; ++at) {
        tests.push_back(
            draw_generated(1, block * Deck::block + at, families, subject.standards, contexts())
                .test);
      }
    });
    std::erase_if(tests, [&](Case& it) { return !subject.settle_standard(it); });
    if (tests.empty()) continue;
    // The bare compiles are those same programs, once, with nobody reading the answer.
    std::map<int, std::vector<const Case*>> batches;
    for (const Case& it : tests) batches[it.standard].push_back(&it);
    double compiling = 0;
    bool is_whole = true;
    for (const auto& [standard, batch] : batches) {
      const Examiner::Compiled compiled = subject.examiner.compile(
          batch_source(batch), standard, batch[0]->runs() && subject.examiner.can_run());
      compiling += compiled.finished.seconds;
      is_whole = is_whole && compiled.diagnosis.outcome != Outcome::crash &&
                 !compiled.diagnosis.cut_short && (!batch[0]->runs() || compiled.run);
    }
    // A compile that ends early is no baseline for the programs that it never reached.
    if (!is_whole) {
      ++left_out;
      continue;
    }
    generating += drawing;
    bare += compiling;
    timed(checking, [&] {
      programs += static_cast<double>(
          std::ranges::count(subject.examiner.sift(tests), true, &Answer::supported));
    });
    Case one = mix(all, 1, block);
    if (subject.settle_standard(one))
      timed(mixes, [&] { return ++mixed, subject.examiner.examine(one); });
  }
  const double each = (generating + checking) / programs;
  return {{"compiler", compiler.name},
          {"programs", static_cast<int>(programs)},
          {"blocks_left_out", left_out},
          {"ms_each", each * 1000},
          {"generating_over_bare", generating / bare},
          {"all_over_bare", (generating + checking) / bare},
          {"over_mix_alone", each / (mixes / mixed)}};
}

}  // namespace prime_ring::tools
