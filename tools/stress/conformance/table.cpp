#include "table.hpp"

#include <common/output.hpp>
#include <common/text.hpp>
#include <common/transformed.hpp>

namespace prime_ring::tools {
namespace {

void print_rows(const ConformanceTable& table) {
  Json rows = Json::array();
  const auto add_row = [&](const std::string& name, const GradedTests& tests, const auto& cell) {
    Json& row = rows.emplace_back(Json{{"section", name}});
    for (std::size_t column = 0; column < table.columns.size(); ++column)
      row[table.columns[column].evaluator] = cell(tests, column);
  };
  for (const auto& [section, tests] : table.by_section()) add_row(section, tests, cell_text);
  add_row("all", table.all(), cell_text);
  add_row("not claimed", table.all(), [](const GradedTests& tests, std::size_t column) {
    return std::to_string(count_of(Grade::not_applying, tests, column));
  });
  print_columns(rows);
}

void print_failures(const GradedTests& tests, std::string_view heading) {
  if (tests.empty()) return;
  put("\n{} {}\n", counted(tests.size(), "test"), heading);
  for (const GradedTest* test : tests) {
    put("\n{} {}\n", test->section, one_line(test->rule));
    for (const TestFailure& it : test->failures) {
      const bool is_special = !it.context.empty() && it.context != "variable";
      put("  {}{}\n", one_line(it.file), is_special ? ", in the context " + it.context : "");
    }
  }
}

}  // namespace

GradedTests ConformanceTable::all() const {
  return transformed(tests, [](const GradedTest& it) { return &it; });
}

std::map<std::string, GradedTests> ConformanceTable::by_section() const {
  std::map<std::string, GradedTests> sections;
  for (const GradedTest& it : tests) sections[it.section].push_back(&it);
  return sections;
}

ConformanceTable read_conformance(const ReadJson& json) {
  auto table = read_stored<ConformanceTable>(json, conformance_file);
  for (const GradedTest& it : table.tests) {
    if (it.grades.size() != table.columns.size())
      fail("the test {:.80} lacks a grade for each column", it.name);
  }
  return table;
}

std::ptrdiff_t count_of(Grade grade, const GradedTests& tests, std::size_t column) {
  return std::ranges::count(tests, grade, [&](const GradedTest* it) { return it->grades[column]; });
}

std::string cell_text(const GradedTests& tests, std::size_t column) {
  const std::ptrdiff_t passed = count_of(Grade::passed, tests, column);
  const std::ptrdiff_t applying = passed + count_of(Grade::failed, tests, column);
  if (applying == 0) return "-";
  const bool has_star = std::ranges::any_of(tests, [&](const GradedTest* it) {
    return it->grades[column] == Grade::failed && it->is_in_doubt();
  });
  return fmt::format("{}/{}{}", passed, applying, has_star ? "*" : "");
}

void print_conformance(const ConformanceTable& table) {
  print_rows(table);
  GradedTests confirmed;
  GradedTests unconfirmed;
  for (const GradedTest& it : table.tests) {
    if (!it.failures.empty()) (it.is_in_doubt() ? unconfirmed : confirmed).push_back(&it);
  }
  print_failures(confirmed, "that one evaluator fails and another passes:");
  print_failures(unconfirmed,
                 "that no evaluator for the same target passes (*). Doubt the test first:");
}

}  // namespace prime_ring::tools
