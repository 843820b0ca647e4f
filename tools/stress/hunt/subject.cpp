#include "subject.hpp"

#include <algorithm>
#include <common/files/files.hpp>
#include <common/text.hpp>
#include <cstdlib>

namespace prime_ring::tools {
namespace {

constexpr std::string_view questions = R"(#if __has_include(<version>)
#include <version>
#endif
standard_is __cplusplus
#if defined(_LIBCPP_VERSION)
library_is libc++ _LIBCPP_VERSION
#elif defined(_GLIBCXX_RELEASE)
library_is libstdc++ _GLIBCXX_RELEASE
#endif
#if __cpp_constexpr_exceptions
throwing_is claimed
#endif
dialect_is __SIZEOF_LONG__ __SIZEOF_POINTER__ __BYTE_ORDER__ __CHAR_UNSIGNED__ __cpp_exceptions __cpp_rtti __FAST_MATH__
)";

/// What follows `word` in the output, with single spaces.
std::string told(const std::string& output, std::string_view word) {
  const std::size_t at = output.rfind(word);
  if (at == std::string::npos) return "";
  std::string rest;
  // A macro from a system header may be put on a line of its own, between line markers.
  for (const std::string& line : split(std::string_view(output).substr(at + word.size()), '\n')) {
    if (contains(line, "_is ")) break;
    if (!line.starts_with('#')) rest += ' ' + replaced(replaced(line, "'", ""), "\"", "");
  }
  return fmt::format("{}", fmt::join(split_words(rest), " "));
}

Finished ask(const Compiler& compiler, const Command& question, const Allowance& allowance) {
  Command command = compiler.words;
  command.insert(command.end(), question.begin(), question.end());
  return run_unpaused(command, allowance);
}

void learn_language(Subject& subject, const std::vector<int>& wanted) {
  const Compiler& compiler = subject.examiner.compiler();
  const ScratchFolder folder;
  write_file(folder / "facts.cc", questions);
  Finished first;
  for (const int standard : standards) {
    Command question = {"-E", folder / "facts.cc"};
    if (compiler.flags(Effect::standard).empty()) question.push_back(standard_flag(standard));
    const Finished answer = ask(compiler, question, subject.examiner.allowance());
    if (standard == standards.front()) first = answer;
    const long date = std::strtol(told(answer.output, "standard_is").c_str(), nullptr, 10);
    const int given = date > 202302 ? 26 : date > 202002 ? 23 : 20;
    if (date > 0 && date < 202002)
      fail(
          "{} compiles as a standard that is too old (__cplusplus is {}): the hunt needs C++20 or "
          "later",
          compiler.name, date);
    if (!answer.succeeded() || date == 0 || subject.has(given)) continue;
    if (wanted.empty() || std::ranges::count(wanted, given) > 0) {
      subject.standards.push_back(given);
      subject.can_throw = !told(answer.output, "throwing_is").empty();
    }
    subject.facts.library = told(answer.output, "library_is");
    subject.dialect = told(answer.output, "dialect_is");
  }
  if (subject.dialect.empty())
    throw Failure(compiler.name + " cannot compile an empty C++20 file",
                  diagnose(first, true).diagnostic);
  if (subject.standards.empty()) fail("{} has no standard that --std names", compiler.name);
}

/// Its answer is certain, so to fail one is no bug but a setting.
struct Canary {
  const char* source;
  Outcome outcome;
  const char* otherwise;
};

constexpr Canary canaries[] = {
    {"static_assert(1 == 2, \"wrong result\");\n", Outcome::wrong,
     "prints diagnostics that cannot be read"},
    {"int unused(int one) { int two; return 1; }\n", Outcome::ok, "refuses a valid file"},
    {"constexpr int next(int n) { return n + 1; }\nconstexpr int over = next(2147483647);\n",
     Outcome::error, "takes an overflow for a constant"},
};

void try_canaries(const Examiner& examiner, int standard) {
  const Compiler& compiler = examiner.compiler();
  for (const Canary& canary : canaries) {
    const auto sings = [&](const Examiner& it) {
      const Examiner::Compiled compiled = it.compile(canary.source, standard, false);
      const Outcome outcome = compiled.diagnosis.outcome;
      // What is no verdict at all is left for the cases to show.
      return (outcome == canary.outcome && !compiled.finished.output.starts_with('[') &&
              !compiled.finished.output.starts_with('{')) ||
             (outcome != Outcome::ok && outcome != Outcome::error && outcome != Outcome::wrong);
    };
    if (sings(examiner)) continue;
    for (const Command& flag : compiler.flags(Effect::unknown)) {
      if (sings({compiler.without({flag}), examiner.allowance()}))
        fail("with {}, {} {}: leave that flag out", shell_text(flag), compiler.name,
             canary.otherwise);
    }
    throw Failure(
        fmt::format("{} {}, so a hunt could not be trusted", compiler.name, canary.otherwise),
        examiner.compile(canary.source, standard, false).diagnosis.diagnostic);
  }
}

}  // namespace

int Subject::standard_from(int standard) const {
  const auto first = std::ranges::lower_bound(standards, standard);
  return first == standards.end() ? 0 : *first;
}

bool Subject::settle_standard(Case& test) const {
  const int least = test.verbatim.empty() ? test.least_standard() : test.standard;
  test.standard = standard_from(std::min(test.standard, standards.back()));
  return test.standard >= least;
}

Answer Subject::examine(Case test) const {
  return settle_standard(test) ? examiner.examine(test) : Answer{{}, false};
}

Subject make_subject(const Compiler& compiler, const Allowance& allowance,
                     const std::vector<int>& wanted) {
  for (const Command& flag : compiler.flags(Effect::lenient)) {
    fail("with {}, {} lets errors through: leave that flag out", flag[0], compiler.name);
  }
  constexpr const char* families[] = {"gcc", "clang", "edg"};
  Subject subject{{compiler.without(compiler.flags(Effect::warnings)), allowance},
                  {compiler.name, compiler.version, families[static_cast<int>(compiler.family)]},
                  {},
                  {}};
  learn_language(subject, wanted);
  try_canaries(subject.examiner, subject.standards.front());
  if (const Finished triple = ask(compiler, {"-dumpmachine"}, allowance); triple.succeeded()) {
    subject.facts.target = one_line(split(triple.output, '\n').front().substr(0, 80));
  }
  // nvcc would hand the program to the host's compiler.
  const std::optional<Finished> run =
      compiler.family == Compiler::Family::nvcc
          ? std::nullopt
          : subject.examiner.compile("int main() {}\n", subject.standards.front(), true).run;
  if (!run || !run->succeeded()) subject.examiner.never_run();
  return subject;
}

}  // namespace prime_ring::tools
