#include "hunt.hpp"

#include <atomic>
#include <chrono>
#include <common/output.hpp>
#include <common/text.hpp>
#include <future>
#include <limits>
#include <set>

#include "generator.hpp"
#include "logbook.hpp"

namespace prime_ring::tools {
namespace {

using Clock = std::chrono::steady_clock;

std::vector<Piece> chosen_pieces(UserFiles& files, const HuntPlan& plan) {
  std::vector<Piece> pieces = all_pieces(files, plan.folders);
  for (const std::string& part : plan.only) {
    if (std::ranges::none_of(pieces, [&](const Piece& it) { return contains(it.name, part); })) {
      fail("--only: no piece has \"{}\" in its name", part);
    }
  }
  std::erase_if(pieces, [&](const Piece& piece) {
    const auto names_it = [&](const std::string& part) { return contains(piece.name, part); };
    return !plan.only.empty() && std::ranges::none_of(plan.only, names_it);
  });
  return pieces;
}

class Hunt {
 public:
  Hunt(const HuntPlan& plan, const std::vector<Piece>& pieces,
       const std::vector<Examiner>& examiners, Logbook& logbook)
      : plan_(plan), pieces_(pieces), examiners_(examiners), logbook_(logbook) {}

  /// Case 0 is the solver alone. The pieces alone follow, and then the mixes.
  void run() {
    const std::size_t compilers = examiners_.size();
    std::vector<char> can_solve(compilers);
    for_each_case(0, 1, [&](std::uint64_t /*number*/, std::size_t compiler) {
      can_solve[compiler] = try_case({}, compiler).is_right() ? 1 : 0;
      logbook_.count_case(compiler, nullptr);
    });

    std::vector passes(compilers, std::vector<char>(pieces_.size()));
    for_each_case(1, pieces_.size() + 1, [&](std::uint64_t number, std::size_t compiler) {
      if (can_solve[compiler] == 0) return;
      const Piece& piece = pieces_[number - 1];
      const Answer answer = try_case(alone(piece), compiler);
      passes[compiler][number - 1] = answer.is_right() ? 1 : 0;
      logbook_.count_case(compiler, answer.supported ? nullptr : &piece);
    });

    std::vector<std::vector<const Piece*>> usable(compilers);
    for (std::size_t compiler = 0; compiler < compilers; ++compiler) {
      for (std::size_t index = 0; index < pieces_.size(); ++index) {
        if (passes[compiler][index] != 0) usable[compiler].push_back(&pieces_[index]);
      }
    }
    if (std::ranges::all_of(usable, [](const auto& some) { return some.empty(); })) return;
    const std::uint64_t first = pieces_.size() + 1;
    for_each_case(first, std::numeric_limits<std::uint64_t>::max(),
                  [&](std::uint64_t number, std::size_t compiler) {
                    if (usable[compiler].empty()) return;
                    try_case(mix(usable[compiler], plan_.seed, number - first), compiler);
                    logbook_.count_case(compiler, nullptr);
                  });
  }

 private:
  [[nodiscard]] bool is_over(std::uint64_t number) const {
    if (plan_.seconds == 0) return number >= plan_.cases;
    return std::chrono::duration<double>(Clock::now() - start_).count() > plan_.seconds;
  }

  /// On all threads, for each compiler and each case number from `first` to before `end`.
  void for_each_case(std::uint64_t first, std::uint64_t end, auto work) const {
    std::atomic<std::uint64_t> next = 0;
    std::atomic<bool> failed = false;
    const auto loop = [&] {
      try {
        while (!failed) {
          const std::uint64_t job = next++;
          const std::uint64_t number = first + job / examiners_.size();
          if (number >= end || is_over(number)) return;
          work(number, job % examiners_.size());
        }
      } catch (...) {
        failed = true;
        throw;
      }
    };
    std::vector<std::future<void>> threads(plan_.jobs);
    for (std::future<void>& thread : threads) thread = std::async(std::launch::async, loop);
    for (std::future<void>& thread : threads) thread.get();
  }

  Answer try_case(Case test, std::size_t compiler) {
    Answer answer = examiners_[compiler].examine_both_ways(test);
    if (!answer.fault) return answer;
    Finding finding;
    const Compiler* witness = nullptr;
    try {
      if (!reduce(test, answer, examiners_[compiler])) return {};
      finding = describe(test, answer, compiler);
      if (logbook_.explains(finding)) return answer;
      witness = consult_others(finding, test, compiler);
      if (witness == nullptr && is_users_mistake(test, finding, compiler)) return {{}, false};
    } catch (const Interrupted&) {
      logbook_.add(describe(test, answer, compiler), test, compiler, nullptr);
      throw;
    }
    logbook_.add(finding, test, compiler, witness);
    return answer;
  }

  /// False if the fault does not show a second time, as when a busy machine was all that hung.
  static bool reduce(Case& test, Answer& answer, const Examiner& examiner) {
    const auto adopt = [&](const Case& other) {
      const Answer now = examiner.examine(other);
      if (now.fault != answer.fault) return false;
      test = other;
      answer = now;
      return true;
    };
    bool seen_again = false;
    while (std::ranges::any_of(simpler_than(test), adopt)) seen_again = true;
    return seen_again || adopt(Case(test));
  }

  [[nodiscard]] Finding describe(const Case& test, const Answer& answer,
                                 std::size_t compiler) const {
    std::set<std::string> names;
    std::set<std::string> types;
    for (const Piece* piece : test.pieces()) {
      names.insert(piece->name);
      if (piece->role == Piece::Role::type) types.insert(piece->name);
    }
    Finding finding;
    finding.compiler = examiners_[compiler].compiler().name;
    finding.kind = answer.fault.value_or(Kind::wrong);
    finding.pieces = {names.begin(), names.end()};
    finding.types = {types.begin(), types.end()};
    finding.expected = test.sprung ? "an error, since solve() is no constant expression"
                                   : fmt::format("it compiles, and solve() is {}", test.expected());
    finding.got = answer.got;
    return finding;
  }

  /// Returns the first that gets it right, if any does.
  const Compiler* consult_others(Finding& finding, const Case& test, std::size_t own) const {
    const Compiler* witness = nullptr;
    for (const Examiner& other : examiners_) {
      if (&other == &examiners_[own]) continue;
      const Answer answer = other.examine(test);
      if (answer.fault == finding.kind) finding.agree.push_back(other.compiler().name);
      if (!answer.is_right()) continue;
      finding.disagree.push_back(other.compiler().name);
      if (witness == nullptr) witness = &other.compiler();
    }
    return witness;
  }

  [[nodiscard]] bool is_users_mistake(const Case& test, const Finding& finding,
                                      std::size_t compiler) const {
    if (finding.kind != Kind::rejects_valid ||
        std::ranges::all_of(test.pieces(), &Piece::is_ours) ||
        examiners_[compiler].takes_as_program(test)) {
      return false;
    }
    tell("unsupported: {} does not compile even as an ordinary program: {}\n",
         one_line(finding.cause()), finding.got);
    return true;
  }

  const HuntPlan& plan_;
  const std::vector<Piece>& pieces_;
  const std::vector<Examiner>& examiners_;
  Logbook& logbook_;
  Clock::time_point start_ = Clock::now();
};

}  // namespace

int hunt(UserFiles& files, const HuntPlan& plan, const std::vector<std::string>& compiler_names,
         const Allowance& allowance) {
  const std::vector<Piece> pieces = chosen_pieces(files, plan);
  const std::vector<Compiler> compilers = find_compilers(files, compiler_names, allowance);
  Logbook logbook(files, plan, compilers, allowance);
  std::vector<Examiner> examiners;
  examiners.reserve(compilers.size());
  for (const Compiler& compiler : compilers) examiners.emplace_back(compiler, allowance);
  try {
    Hunt(plan, pieces, examiners, logbook).run();
  } catch (const Interrupted&) {
    tell("interrupted; what was found is kept\n");
  }
  return logbook.close() > 0 ? 1 : 0;
}

}  // namespace prime_ring::tools
