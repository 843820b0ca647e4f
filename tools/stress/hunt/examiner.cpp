#include "examiner.hpp"

#include <algorithm>
#include <common/files/files.hpp>
#include <common/text.hpp>
#include <cstdlib>
#include <map>
#include <numeric>
#include <stress/cases/source.hpp>

namespace prime_ring::tools {
namespace {

Answer unsupported(std::string why) { return {{}, false, std::move(why)}; }

/// A batch's output, cut at each line that names another case.
std::map<std::size_t, std::string> output_by_case(const std::string& output, std::size_t cases,
                                                  std::size_t& last) {
  std::map<std::size_t, std::string> parts;
  last = cases;
  for (const std::string& line : split(output, '\n')) {
    const std::size_t at = line.find(batch_file_start);
    if (at != std::string::npos)
      last = std::strtoul(line.c_str() + at + batch_file_start.size(), nullptr, 10);
    if (last < cases) parts[last] += line + '\n';
  }
  return parts;
}

}  // namespace

Examiner Examiner::terse(double most_seconds) const {
  Examiner other = *this;
  Command& words = other.compiler_.words;
  if (compiler_.family == Compiler::Family::clang)
    words.insert(words.begin(), {"env", "LLVM_DISABLE_SYMBOLIZATION=1"});
  other.allowance_.seconds = std::min(allowance_.seconds, most_seconds);
  return other;
}

Examiner::Compiled Examiner::compile(const std::string& source, int standard, bool runs,
                                     const Command& extra) const {
  const ScratchFolder folder;
  write_file(folder / "case.cpp", source);
  Command command = compiler_.check_command(folder / "case.cpp", folder / "case", standard, runs);
  command.insert(command.end(), extra.begin(), extra.end());
  if (compiler_.family == Compiler::Family::clang)
    command.insert(command.end(), {"-ferror-limit=0", "-fno-crash-diagnostics"});
  Finished finished = run_unpaused(command, allowance_);
  finished.output = replaced(without_colours(finished.output), folder / "", "");
  Compiled compiled{finished, diagnose(finished, true), {}};
  if (runs && finished.succeeded()) compiled.run = run_unpaused({folder / "case"}, allowance_);
  return compiled;
}

/// A compiler that needs much even when it evaluates nothing only needs more.
bool Examiner::is_only_heavy(const Case& test) const {
  const Compiled bare = compile(headers_of(test), test.standard, false);
  return bare.diagnosis.outcome != Outcome::ok || bare.finished.seconds > allowance_.seconds / 4 ||
         bare.finished.peak_bytes > allowance_.bytes / 2;
}

Answer Examiner::judge(const Case& test, const Diagnosis& diagnosis) const {
  const auto fault = [&](Kind kind, const std::string& got) {
    return Answer{kind, true, got, diagnosis};
  };
  switch (diagnosis.outcome) {
    case Outcome::ok:
      return test.sprung ? fault(Kind::accepts_invalid, "it compiles") : Answer{};
    case Outcome::crash:
      return fault(Kind::crash, diagnosis.reason);
    case Outcome::limit:
      return unsupported("it meets the compiler's limit " + diagnosis.limit);
    case Outcome::timeout:
    case Outcome::memory:
      if (diagnosis.reason == killed_from_outside || is_only_heavy(test))
        return unsupported("it needs more than --timeout or --memory allows");
      return fault(Kind::hang, diagnosis.outcome == Outcome::timeout
                                   ? fmt::format("no end in {} s", allowance_.seconds)
                                   : fmt::format("no end in {} MiB", allowance_.bytes >> 20));
    default:
      if (diagnosis.admits_lack) return unsupported(diagnosis.reason);
      if (diagnosis.refuses_function &&
          std::ranges::any_of(test.pieces(), &Piece::has_untried_function))
        return unsupported("a function that it never calls may be ill-formed");
      if (test.sprung && diagnosis.outcome == Outcome::wrong)
        return fault(Kind::accepts_invalid, "it has a value");
      if (test.sprung) return {{}, true, diagnosis.reason};
      return fault(diagnosis.outcome == Outcome::wrong ? Kind::wrong : Kind::rejects_valid,
                   diagnosis.reason);
  }
}

Answer Examiner::answer(const Case& test) const {
  if (test.runs() && !can_run_) return unsupported("its programs cannot be run here");
  const Compiled compiled = compile(source_of(test), test.standard, test.runs());
  Answer given = judge(test, compiled.diagnosis);
  given.output = compiled.finished.output;
  if (!compiled.run || compiled.run->succeeded()) return given;
  if (compiled.run->how == Finished::How::not_started)
    return unsupported("its program does not start");
  return {Kind::wrong, true,
          compiled.run->how == Finished::How::exited ? "another value"
                                                     : "a program that dies or hangs"};
}

Answer Examiner::examine(const Case& test) const {
  if (!test.sprung || !test.verbatim.empty()) return answer(test);
  return answer(test.with_trap(false)).is_right() ? examine_sprung(test)
                                                  : unsupported("its control fails");
}

// To accept a trap with a warning of it is an extension, which the standard allows.
Answer Examiner::examine_sprung(const Case& test) const {
  const auto loudly = [&](const Case& it) {
    return compile(source_of(it), it.standard, false, {}).diagnosis;
  };
  const Diagnosis loud = loudly(test);
  if (loud.outcome == Outcome::ok && loud.warnings == 0) return judge(test, loud);
  Answer sprung = answer(test);
  if (sprung.fault != Kind::accepts_invalid) return sprung;
  const Diagnosis control = loudly(test.with_trap(false));
  return loud.warnings + loud.errors > control.warnings + control.errors
             ? unsupported("it is accepted with a warning")
             : sprung;
}

void Examiner::sift_batch(std::span<const Case> tests, const std::vector<std::size_t>& batch,
                          std::vector<Answer>& answers) const {
  if (batch.empty()) return;
  const Case& first = tests[batch.front()];
  if (batch.size() == 1 || (first.runs() && !can_run_)) {
    for (const std::size_t index : batch) answers[index] = answer(tests[index]);
    return;
  }
  std::vector<const Case*> members(batch.size());
  std::ranges::transform(batch, members.begin(), [&](std::size_t index) { return &tests[index]; });
  const Compiled compiled = compile(batch_source(members), first.standard, first.runs());
  const Outcome outcome = compiled.diagnosis.outcome;
  std::size_t last = 0;
  const std::map<std::size_t, std::string> parts =
      output_by_case(compiled.finished.output, batch.size(), last);
  const bool ran_out = outcome == Outcome::timeout || outcome == Outcome::memory;
  const bool stopped = outcome == Outcome::crash || compiled.diagnosis.cut_short;
  std::vector<std::size_t> again[2];
  for (std::size_t at = 0; at < batch.size(); ++at) {
    Answer& own = answers[batch[at]];
    if (ran_out || (stopped && at == last)) {
      own = answer(*members[at]);
    } else if (outcome != Outcome::ok && parts.empty()) {
      again[2 * at / batch.size()].push_back(batch[at]);
    } else if (parts.contains(at) && outcome != Outcome::ok && (!stopped || at < last)) {
      own = judge(*members[at], diagnose({.code = 1, .output = parts.at(at)}, true));
    } else if ((stopped && at > last) || (first.runs() && !compiled.run)) {
      again[0].push_back(batch[at]);
    } else {
      own = first.runs() && !contains(compiled.run->output, batch_file(at))
                ? answer(*members[at])
                : judge(*members[at], {});
    }
  }
  for (const std::vector<std::size_t>& rest : again) sift_batch(tests, rest, answers);
}

std::vector<Answer> Examiner::sift(std::span<const Case> tests) const {
  std::map<std::tuple<int, bool, std::size_t>, std::vector<std::size_t>> batches;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    const Case& it = tests[index];
    batches[{it.standard, it.runs(), it.verbatim.empty() ? 0 : index + 1}].push_back(index);
  }
  std::vector<Answer> answers(tests.size());
  for (const auto& [key, batch] : batches) sift_batch(tests, batch, answers);
  return answers;
}

std::vector<bool> Examiner::are_right(std::vector<Case> tests) const {
  std::vector<bool> right(tests.size(), true);
  std::vector<std::size_t> owners(tests.size());
  std::iota(owners.begin(), owners.end(), 0);
  for (std::size_t at = 0; at < right.size(); ++at) {
    if (!tests[at].sprung) continue;
    tests.push_back(tests[at].with_trap(false));
    owners.push_back(at);
  }
  const std::vector<Answer> answers = sift(tests);
  for (std::size_t at = 0; at < answers.size(); ++at)
    right[owners[at]] = right[owners[at]] && answers[at].is_right();
  return right;
}

bool Examiner::takes_as_program(const Case& test) const {
  return compile(headers_of(test) + test.program(), test.standard, false).diagnosis.outcome ==
         Outcome::ok;
}

}  // namespace prime_ring::tools
