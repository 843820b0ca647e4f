#include "html.hpp"
#include "sections.hpp"

namespace prime_ring::tools {
namespace {

// A link to a test opens it.
constexpr std::string_view opening_script = R"(<script>
addEventListener('hashchange', () => document.getElementById(location.hash.slice(1))?.setAttribute('open', ''));
</script>
)";

const char* class_of(Grade grade) {
  return grade == Grade::passed ? "ok" : grade == Grade::failed ? "error" : "unsupported";
}

/// `anchors` has each test's name on the page.
std::string cell_html(const GradedTests& tests, std::size_t column,
                      const std::map<const GradedTest*, std::string>& anchors) {
  std::string links;
  for (const Grade grade : {Grade::failed, Grade::passed, Grade::not_applying}) {
    for (const GradedTest* it : tests) {
      if (it->grades[column] != grade) continue;
      links += fmt::format("<a class=\"{}\" href=\"#{}\">{}</a><br>", class_of(grade),
                           anchors.at(it), html(it->name));
    }
  }
  const Grade worst = count_of(Grade::failed, tests, column) > 0   ? Grade::failed
                      : count_of(Grade::passed, tests, column) > 0 ? Grade::passed
                                                                   : Grade::not_applying;
  return fmt::format("<td><details><summary class=\"{}\">{}</summary>{}</details>", class_of(worst),
                     cell_text(tests, column), links);
}

std::string test_html(const GradedTest& test, const std::string& anchor) {
  std::string failures;
  for (const TestFailure& it : test.failures) {
    failures +=
        fmt::format("<tr><th>{0}<td class=\"{1}\">{1}<td>C++{2} {3}<td>{4}\n", html(it.evaluator),
                    name_of(it.kind), it.standard, html(it.context), html(it.got));
  }
  return fmt::format(
      "<details id=\"{}\"><summary>{}{}<small>{}</small></summary><pre>{}</pre>{}</details>\n",
      anchor, html(test.rule), test.is_in_doubt() ? " *" : "", html(test.name), html(test.code),
      failures.empty() ? "" : "<table>" + failures + "</table>");
}

}  // namespace

std::string conformance_html(const ConformanceTable& table, std::size_t number) {
  std::map<const GradedTest*, std::string> anchors;
  for (const GradedTest& it : table.tests)
    anchors.emplace(&it, fmt::format("test{}-{}", number, anchors.size()));

  std::string head = "<tr><th>Section";
  std::string totals = "<tr><th>All";
  std::string unclaimed = "<tr><th>Not claimed";
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    head += "<th>" + html(table.columns[column].version);
    totals += "<td>" + cell_text(table.all(), column);
    unclaimed += fmt::format("<td>{}", count_of(Grade::not_applying, table.all(), column));
  }
  std::string rows;
  std::string tests_by_section;
  for (const auto& [section, tests] : table.by_section()) {
    rows += "\n<tr><th>" + html(section);
    for (std::size_t column = 0; column < table.columns.size(); ++column)
      rows += cell_html(tests, column, anchors);
    tests_by_section += fmt::format("<h3>{}</h3>\n", html(section));
    for (const GradedTest* it : tests) tests_by_section += test_html(*it, anchors.at(it));
  }
  return fmt::format(
      "<h2>Conformance</h2>\n<p>Tests passed, of those that apply. A cell opens its tests. A star "
      "marks a test that no evaluator for the same target "
      "passes.</p>\n<table>{}{}{}{}</table>\n{}{}",
      head, totals, unclaimed, rows, tests_by_section, opening_script);
}

}  // namespace prime_ring::tools
