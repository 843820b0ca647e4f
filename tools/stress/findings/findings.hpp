// What hunts have found.
#pragma once

#include <common/transformed.hpp>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "cause_key.hpp"
#include "versions.hpp"

namespace prime_ring::tools {

/// What the same source gives as an ordinary program, built by the same compiler.
enum class AtRunTime { untried, right, wrong };
inline constexpr std::array<std::string_view, 3> run_time_names = {"untried", "right", "wrong"};
constexpr const auto& names_of(AtRunTime /*any*/) { return run_time_names; }

/// What the latest hunt made of a finding. The earlier in this list, the more it holds of a cause.
enum class State { is_new, unchanged, untried, fixed, fixed_before };
inline constexpr std::array<std::string_view, 5> state_names = {"new", "unchanged", "untried",
                                                                "fixed", "fixed-before"};
constexpr const auto& names_of(State /*any*/) { return state_names; }

/// The names of those on which a case fails in the same way, and of those on which it passes.
struct Spread {
  std::vector<std::string> fail;
  std::vector<std::string> pass;

  static void fields(auto& it, auto& field) {
    field("fail", it.fail);
    field("pass", it.pass);
  }
};

/// The one meaning of "the same case".
struct CaseId {
  std::string text;
  int standard;
  std::string evaluator;

  friend auto operator<=>(const CaseId&, const CaseId&) = default;
};

/// A finding's case as a person would have written it, and what its compiler makes of that.
struct PlainCode {
  std::string code{};
  int standard = 0;
  std::string diagnostic{};
  std::string got{};            // a wrong value, if it shows one
  std::string witness{};        // that gets it right
  std::string right_refusal{};  // of a trap, by that

  static void fields(auto& it, auto& field) {
    field("code", it.code);
    field("standard", it.standard);
    field("diagnostic", it.diagnostic, may_lack);
    field("got", it.got, may_lack);
    field("witness", it.witness, may_lack);
    field("right_refusal", it.right_refusal, may_lack);
  }
};

/// One case that fails on one evaluator.
struct Finding {
  std::string compiler;
  Case test;
  std::string code;  // source_of(test)
  Symptom symptom;
  CauseKey cause;
  bool cures_tried = false;  // releases before 1.4 tried none
  State state = State::is_new;
  bool known = false;  // it came from --known, and so does not count toward the exit status

  std::set<std::string> pieces;  // that it was made from; of a generated program, its family
  std::set<std::string> types;   // those of them that are types
  std::set<std::string> constructs;
  std::set<std::string> rules;
  std::string expected;
  std::string got;
  std::string diagnostic;
  int signal = 0;
  std::vector<std::string> frames;

  Spread evaluators;                      // the others
  std::vector<std::string> right_as_run;  // other compilers, where no evaluator is
  AtRunTime at_run_time = AtRunTime::untried;
  Spread contexts;
  Spread standards;
  bool refused_by_another_family = false;
  bool in_library = false;
  std::optional<PlainCode> plain;
  std::vector<VersionTrial> versions;

  std::uint64_t hits = 1;
  std::uint64_t found_after = 0;          // so many cases of its compiler's
  std::optional<std::uint64_t> number;    // of the case that first showed it
  std::optional<std::uint64_t> upstream;  // its number in the compiler's tracker, which a user adds
  std::string file;
  std::string script;
  std::string command;
  std::string source;  // the code under its heading, unless that is very long
  OtherKeys other_keys;

  [[nodiscard]] Kind kind() const { return symptom.kind; }
  [[nodiscard]] CaseId case_id() const { return {code, test.standard, compiler}; }
  [[nodiscard]] std::optional<Undefined> undefined_accepted() const {
    return kind() == Kind::accepts_invalid ? test.facts().undefined : std::nullopt;
  }
  [[nodiscard]] bool is_generated() const { return test.generated() != nullptr; }
  [[nodiscard]] bool fails() const { return state == State::is_new || state == State::unchanged; }
  [[nodiscard]] bool is_fixed() const {
    return state == State::fixed || state == State::fixed_before;
  }
  /// By another evaluator, or by a run.
  [[nodiscard]] bool is_confirmed() const;
  /// It compiled, and the program then failed.
  [[nodiscard]] bool is_wrong_only_when_run() const {
    return kind() == Kind::wrong && test.runs() && diagnostic.empty();
  }
  /// To people: the plain code if there is any, and else the case.
  [[nodiscard]] PlainCode shown() const {
    return plain.value_or(PlainCode{code, test.standard, diagnostic, got});
  }
  /// Of what is shown.
  [[nodiscard]] std::size_t lines_of_code() const;
  /// Takes over what a user added to another account of the same case.
  void keep_notes_of(const Finding& other);

  static void fields(auto& it, auto& field) {
    field("compiler", it.compiler);
    field("kind", it.symptom.kind);
    field("state", it.state);
    field("known", it.known, may_lack);
    field("cause", it.cause, may_lack);
    field("cures_tried", it.cures_tried, may_lack);
    field("pieces", it.pieces);
    field("types", it.types, may_lack);
    field("constructs", it.constructs, may_lack);
    field("rules", it.rules, may_lack);
    field("file", it.file);
    field("script", it.script, may_lack);
    field("command", it.command, may_lack);
    field("expected", it.expected, may_lack);
    field("got", it.got, may_lack);
    field("diagnostic", it.diagnostic, may_lack);
    field("signal", it.signal, may_lack);
    field("frames", it.frames, may_lack);
    field("assertion", it.symptom.assertion, may_lack);
    field("disagree", it.evaluators.pass, may_lack);
    field("agree", it.evaluators.fail, may_lack);
    field("right_as_run", it.right_as_run, may_lack);
    field("at_run_time", it.at_run_time, may_lack);
    field("contexts", it.contexts, may_lack);
    field("standards", it.standards, may_lack);
    field("refused_by_another_family", it.refused_by_another_family, may_lack);
    field("in_library", it.in_library, may_lack);
    field("plain", it.plain, may_lack);
    field("versions", it.versions, may_lack);
    field("hits", it.hits, may_lack);
    field("found_after", it.found_after, may_lack);
    field("number", it.number, may_lack);
    field("upstream", it.upstream, may_lack);
    field("source", it.source, may_lack);
    field("case", it.test);
  }
};

/// What one hunt tried on one evaluator.
struct Counts {
  std::uint64_t cases = 0;
  std::uint64_t unsupported_cases = 0;
  std::set<std::string> unsupported{};                // pieces
  std::map<std::string, std::uint64_t> constructs{};  // programs with each
  std::uint64_t pairs = 0;                            // of constructs that met in a program

  void add(const Counts& more);
};

struct EvaluatorRecord {
  std::string compiler;  // as the user named it; no two in a file are the same
  std::string version{};
  CompilerFamily family = CompilerFamily::unknown;
  std::string target{};
  std::string library{};
  std::string configuration{};  // of GCC
  Counts counts{};              // of the latest hunt
  OtherKeys other_keys{};

  static void fields(auto& it, auto& field) {
    field("compiler", it.compiler);
    field("version", it.version, may_lack);
    field("family", it.family, may_lack);
    field("target", it.target, may_lack);
    field("library", it.library, may_lack);
    field("configuration", it.configuration, may_lack);
    field("cases", it.counts.cases, may_lack);
    field("unsupported_cases", it.counts.unsupported_cases, may_lack);
    field("unsupported", it.counts.unsupported, may_lack);
    field("constructs", it.counts.constructs, may_lack);
    field("pairs", it.counts.pairs, may_lack);
  }
};

struct Findings {
  std::uint32_t seed = 0;
  bool finished = true;                       // or else its new findings may not have been reported
  std::map<std::string, double> seconds{};    // by phase, over all jobs
  std::vector<EvaluatorRecord> evaluators{};  // of every finding
  std::vector<Finding> findings{};
  OtherKeys other_keys{};

  [[nodiscard]] const EvaluatorRecord& evaluator(const std::string& compiler) const {
    return *std::ranges::find(evaluators, compiler, &EvaluatorRecord::compiler);
  }
  [[nodiscard]] EvaluatorRecord& evaluator(const std::string& compiler) {
    return *std::ranges::find(evaluators, compiler, &EvaluatorRecord::compiler);
  }
  [[nodiscard]] std::vector<const Finding*> those(
      const std::function<bool(const Finding&)>& hold) const;
  [[nodiscard]] std::vector<const Finding*> failing() const { return those(&Finding::fails); }
  /// 1 if any finding counts.
  [[nodiscard]] int exit_status() const;
};

}  // namespace prime_ring::tools
