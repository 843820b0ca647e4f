// Which evaluators pass which pieces. docs/conformance.md specifies the file; any change of meaning
// needs a new version.
#pragma once

#include <common/files/stored.hpp>
#include <map>
#include <stress/findings/symptom.hpp>
#include <string>
#include <vector>

namespace prime_ring::tools {

enum class Grade { passed, failed, not_applying };
inline constexpr std::array<std::string_view, 3> grade_names = {"passed", "failed", "not-applying"};
constexpr const auto& names_of(Grade /*any*/) { return grade_names; }

/// The first case of a test that one evaluator fails.
struct TestFailure {
  std::string evaluator;
  Kind kind = Kind::wrong;
  int standard = 0;
  std::string context;
  std::string got;
  std::string file;
  bool is_confirmed = false;  // another evaluator, for the same kind of target, passes the test

  static void fields(auto& it, auto& field) {
    field("evaluator", it.evaluator);
    field("kind", it.kind);
    field("standard", it.standard);
    field("context", it.context);
    field("got", it.got);
    field("file", it.file);
    field("confirmed", it.is_confirmed);
  }
};

struct GradedTest {
  std::string name;
  std::string section;
  std::string rule;
  std::string code;
  std::vector<Grade> grades{};  // one for each column
  std::vector<TestFailure> failures{};

  /// It may then be the test that is wrong.
  [[nodiscard]] bool is_in_doubt() const {
    return !failures.empty() && std::ranges::none_of(failures, &TestFailure::is_confirmed);
  }

  static void fields(auto& it, auto& field) {
    field("name", it.name);
    field("section", it.section);
    field("rule", it.rule);
    field("code", it.code);
    field("grades", it.grades);
    field("failures", it.failures);
  }
};

struct Column {
  std::string evaluator;  // no two are the same
  std::string version;

  static void fields(auto& it, auto& field) {
    field("evaluator", it.evaluator);
    field("version", it.version);
  }
};

using GradedTests = std::vector<const GradedTest*>;

struct ConformanceTable {
  int version = 1;
  std::vector<Column> columns{};
  std::vector<GradedTest> tests{};

  [[nodiscard]] GradedTests all() const;
  [[nodiscard]] std::map<std::string, GradedTests> by_section() const;

  static void fields(auto& it, auto& field) {
    field("version", it.version);
    field("columns", it.columns);
    field("conformance", it.tests);
  }
};

inline constexpr FileKind conformance_file{"{", R"("conformance":)", "conformance"};
ConformanceTable read_conformance(const ReadJson& json);

std::ptrdiff_t count_of(Grade grade, const GradedTests& tests, std::size_t column);
/// Such as "12/14", with a star if a test that it fails is in doubt.
std::string cell_text(const GradedTests& tests, std::size_t column);

/// The table, and under it each failure.
void print_conformance(const ConformanceTable& table);

}  // namespace prime_ring::tools
