#include "retry.hpp"

#include <common/text.hpp>
#include <stress/cases/code.hpp>

namespace prime_ring::tools {
namespace {

Runner runner_for(UserFiles& files, const std::string& compiler, const std::string& program,
                  const RunLimits& limits) {
  Command words = split_words(compiler);
  if (!program.empty() && !words.empty()) words[0] = program;
  return {Compiler::named(files, shell_text(words), {}), limits};
}

/// Nothing if a reducer has taken away its `solve`.
std::optional<Case> case_of(UserFiles& files, const Retry& retry) {
  const std::string source = read_source(files, retry.file);
  if (!has_phrase(source, "solve(")) return std::nullopt;
  return Case{.body = Text{source, {}, retry.must == Retry::Must::run},
              .standard = retry.standard,
              .sprung = retry.must == Retry::Must::fail};
}

/// A trap must be refused as no constant, and for nothing else.
bool passes(const Case& test, const Verdict& verdict) {
  return verdict.is_right() && (!test.sprung || (verdict.diagnosis.errors <= 2 &&
                                                 (contains(verdict.output, "constant") ||
                                                  contains(verdict.output, "constexpr"))));
}

}  // namespace

int retry_for_reducer(UserFiles& files, const Retry& retry) {
  const std::optional<Case> test = case_of(files, retry);
  if (!test || !runner_for(files, retry.compiler, retry.program, retry.limits)
                    .run_alone(*test)
                    .fails_as(retry.signature))
    return 1;
  const bool needs_witness = !retry.witness.empty() && retry.signature.kind != Kind::crash &&
                             retry.signature.kind != Kind::hang;
  return !needs_witness ||
                 passes(*test, runner_for(files, retry.witness, "", retry.limits).run_alone(*test))
             ? 0
             : 1;
}

int retry_for_bisection(UserFiles& files, const Retry& retry) {
  constexpr int give_up = 255;
  const std::optional<Case> test = case_of(files, retry);
  if (!test) return give_up;
  const Verdict verdict =
      runner_for(files, retry.compiler, retry.program, retry.limits).verify(*test);
  return passes(*test, verdict) ? 0 : verdict.fails_as(retry.signature) ? 1 : skip_revision;
}

}  // namespace prime_ring::tools
