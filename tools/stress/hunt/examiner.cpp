#include "examiner.hpp"

#include <algorithm>
#include <common/files/files.hpp>
#include <common/text.hpp>
#include <regex>

namespace prime_ring::tools {
namespace {

// How compilers own up to a missing feature.
constexpr std::string_view admissions[] = {lacks_feature,
                                           "sorry, unimplemented",
                                           "not yet supported",
                                           "not supported yet",
                                           "not currently supported",
                                           "' file not found",
                                           "No such file or directory",
                                           "cannot open source file"};

/// The line that gives the reason, without the place in a temporary file.
std::string reason_in(const Diagnosis& diagnosis) {
  static const std::regex place(R"(^\S{1,300}(:\d{1,9}:\d{1,9}|\(\d{1,9}\)): )");
  std::vector<std::string> lines = split(diagnosis.diagnostic, '\n');
  if (lines.size() > 1 && lines[0].starts_with("exit status")) lines.erase(lines.begin());
  // Clang and EDG open with an error that only says that there is one.
  const bool opens_vaguely = contains(lines[0], "must be initialized by a constant expression") ||
                             contains(lines[0], "must have a constant value");
  const auto tells = [&](const std::string& line) {
    return diagnosis.outcome == Outcome::crash
               ? contains(line, "internal") || contains(line, "signal")
               : opens_vaguely && contains(line, ": note") && !contains(line, "called from");
  };
  const auto telling = std::ranges::find_if(lines, tells);
  const std::string& line = telling == lines.end() ? lines.front() : *telling;
  return std::regex_replace(line, place, "").substr(0, 160);
}

std::string value_in(const std::string& output) {
  static const std::regex value(R"((?:Result<|got ?= ?)(-?\d{1,20}))");
  std::smatch found;
  return std::regex_search(output, found, value) ? found.str(1) : "another value";
}

}  // namespace

Examiner::Examiner(Compiler compiler, const Allowance& allowance)
    : compiler_(std::move(compiler)), allowance_(allowance) {
  if (const Diagnosis empty = compile("", 20).diagnosis; empty.outcome == Outcome::error) {
    throw Failure(fmt::format("{} cannot compile an empty C++20 file", compiler_.name),
                  empty.diagnostic);
  }
  has_cxx23_ = compile("", 23).diagnosis.outcome != Outcome::error;
}

Examiner::Compiled Examiner::compile(const std::string& source, int standard) const {
  const ScratchFolder folder;
  write_file(folder / "case.cpp", source);
  const Finished finished = run_unpaused(
      compiler_.check_command(folder / "case.cpp", folder / "case.ii", standard), allowance_);
  return {diagnose(finished, true), without_colours(finished.output), finished.seconds};
}

Answer Examiner::answer(const Case& test) const {
  if (test.standard() > 20 && !has_cxx23_) return {{}, false};
  const auto [diagnosis, output, seconds] = compile(test.source(), test.standard());
  const auto says = [&text = output](std::string_view part) { return contains(text, part); };
  const Outcome outcome = diagnosis.outcome;
  if (outcome == Outcome::ok) {
    const auto warnings = std::ranges::count_if(
        split(output, '\n'), [](const std::string& line) { return contains(line, ": warning"); });
    return {test.sprung ? std::optional(Kind::accepts_invalid) : std::nullopt, true, "it compiles",
            static_cast<int>(warnings)};
  }
  if (outcome == Outcome::limit || diagnosis.diagnostic.starts_with(killed_from_outside) ||
      says(lacks_feature)) {
    return {{}, false};
  }
  if (outcome == Outcome::crash) return {Kind::crash, true, reason_in(diagnosis)};
  if (outcome == Outcome::timeout) {
    // A compiler that is slow even when it evaluates nothing only needs more time.
    if (compile(test.preamble(), test.standard()).seconds > allowance_.seconds / 4)
      return {{}, false};
    return {Kind::hang, true, fmt::format("no end in {} s", allowance_.seconds)};
  }
  if (outcome == Outcome::memory) {
    return {Kind::hang, true, fmt::format("no end in {} MiB", allowance_.bytes >> 20)};
  }
  if (test.sprung) return {};
  if (std::ranges::any_of(admissions, says)) return {{}, false};
  if (outcome == Outcome::wrong) return {Kind::wrong, true, value_in(output)};
  return {Kind::rejects_valid, true, reason_in(diagnosis)};
}

/// To accept a trap with a warning of it is an extension, which the standard allows.
Answer Examiner::spring(const Case& test, const Answer& control) const {
  const Answer sprung = answer(test);
  return sprung.warnings > control.warnings ? Answer{{}, false} : sprung;
}

Answer Examiner::examine_both_ways(Case& test) const {
  Answer control = answer(test);
  if (!control.is_right() || !test.has_trap()) return control;
  test.sprung = true;
  return spring(test, control);
}

Answer Examiner::examine(const Case& test) const {
  if (!test.sprung) return answer(test);
  const Answer control = answer({test.uses, test.in_solver, false});
  return control.is_right() ? spring(test, control) : Answer{{}, false};
}

bool Examiner::takes_as_program(const Case& test) const {
  return compile(test.preamble() + test.program(), test.standard()).diagnosis.outcome ==
         Outcome::ok;
}

}  // namespace prime_ring::tools
