// A hunt's file. docs/findings-file.md specifies it; any change of meaning needs a new version.
#pragma once

#include <fmt/ranges.h>

#include <array>
#include <common/files/stored.hpp>
#include <cstdint>
#include <stress/cases/case.hpp>
#include <string>
#include <vector>

namespace prime_ring::tools {

inline constexpr FileKind findings_file{"{", R"("findings":)", "findings"};

enum class Kind { wrong, rejects_valid, accepts_invalid, crash, hang };
inline constexpr std::array<std::string_view, 5> kind_names = {"wrong", "rejects-valid",
                                                               "accepts-invalid", "crash", "hang"};
constexpr const auto& names_of(Kind /*any*/) { return kind_names; }
constexpr std::string_view name_of(Kind kind) {
  return kind_names.at(static_cast<std::size_t>(kind));
}

/// What the same source gives as an ordinary program, built by the same compiler.
enum class AtRunTime { untried, right, wrong };
inline constexpr std::array<std::string_view, 3> run_time_names = {"untried", "right", "wrong"};
constexpr const auto& names_of(AtRunTime /*any*/) { return run_time_names; }

/// The names of those on which a case fails in the same way, and of those on which it passes.
struct Spread {
  std::vector<std::string> fail;
  std::vector<std::string> pass;

  static void fields(auto& it, auto& field) {
    field("fail", it.fail);
    field("pass", it.pass);
  }
};

struct Finding {
  std::string compiler;
  Kind kind = Kind::wrong;
  std::vector<std::string> pieces;      // in the order of their names
  std::vector<std::string> types;       // those of them that are types
  std::vector<std::string> constructs;  // left in a generated program
  std::vector<std::string> rules;
  std::string file;
  std::string script;
  std::string command;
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
  bool known = false;
  std::uint64_t hits = 1;
  std::uint64_t found_after = 0;        // so many cases of its compiler's
  std::optional<std::uint64_t> number;  // of the case that first showed it
  std::string source;
  std::optional<Case> test;

  [[nodiscard]] bool is_generated() const { return test && test->has(Origin::generated); }
  /// By another evaluator, or by a run.
  [[nodiscard]] bool is_confirmed() const;
  /// Toward the exit status.
  [[nodiscard]] bool counts() const { return is_confirmed() || !is_generated(); }
  /// Its pieces or its constructs.
  [[nodiscard]] std::string title() const;
  /// Its source without the heading.
  [[nodiscard]] std::string code() const;
  [[nodiscard]] std::size_t lines_of_code() const;
  /// Release 1.1.0 stored only the source, which then is the case.
  [[nodiscard]] Case stored_case() const;

  static void fields(auto& it, auto& field) {
    field("compiler", it.compiler);
    field("kind", it.kind);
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
    field("disagree", it.evaluators.pass, may_lack);
    field("agree", it.evaluators.fail, may_lack);
    field("right_as_run", it.right_as_run, may_lack);
    field("at_run_time", it.at_run_time, may_lack);
    field("contexts", it.contexts, may_lack);
    field("standards", it.standards, may_lack);
    field("refused_by_another_family", it.refused_by_another_family, may_lack);
    field("in_library", it.in_library, may_lack);
    field("known", it.known, may_lack);
    field("hits", it.hits, may_lack);
    field("found_after", it.found_after, may_lack);
    field("number", it.number, may_lack);
    field("source", it.source, may_lack);
    field("case", it.test, may_lack);
  }
};

struct Evaluator {
  std::string compiler;
  std::string version;
  std::string family{};
  std::string target{};
  std::string library{};
  std::uint64_t cases = 0;
  std::uint64_t steered_past = 0;
  std::uint64_t reached = 0;                          // every case of a lower number was drawn
  std::vector<std::string> unsupported{};             // pieces
  std::map<std::string, std::uint64_t> constructs{};  // programs with each
  std::uint64_t pairs = 0;                            // of constructs that met in a program

  static void fields(auto& it, auto& field) {
    field("compiler", it.compiler);
    field("version", it.version, may_lack);
    field("family", it.family, may_lack);
    field("target", it.target, may_lack);
    field("library", it.library, may_lack);
    field("cases", it.cases, may_lack);
    field("steered_past", it.steered_past, may_lack);
    field("reached", it.reached, may_lack);
    field("unsupported", it.unsupported, may_lack);
    field("constructs", it.constructs, may_lack);
    field("pairs", it.pairs, may_lack);
  }
};

struct Findings {
  int version = 1;
  std::uint32_t seed = 0;
  std::string plan;  // what else chose the cases
  std::vector<Evaluator> evaluators;
  std::vector<Finding> findings;
  // Known ones, under the names of this hunt's compilers where they have one.
  std::vector<Finding> fixed;
  std::vector<Finding> untried;

  /// An evaluator with only that name, if the file has none.
  [[nodiscard]] Evaluator evaluator(const std::string& compiler) const;

  static void fields(auto& it, auto& field) {
    field("version", it.version);
    field("seed", it.seed, may_lack);
    field("plan", it.plan, may_lack);
    field("evaluators", it.evaluators, may_lack);
    field("findings", it.findings);
    field("fixed", it.fixed, may_lack);
    field("untried", it.untried, may_lack);
  }
};

Findings read_findings(const ReadJson& json);

/// Shards, or whole hunts, as one.
Findings merged(const std::vector<Findings>& hunts);
Findings load_findings(UserFiles& files, const std::vector<std::string>& paths);

}  // namespace prime_ring::tools
