#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <common/gnuplot.hpp>
#include <set>

#include "commands.hpp"

namespace prime_ring::tools {
namespace {

constexpr std::string_view page_start = R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>prime-ring compiler stress results</title>
<style>
body { font: 15px/1.4 system-ui, sans-serif; max-width: 1100px; margin: 2em auto; padding: 0 1em;
       color: #0f172a; background: white }
table { border-collapse: collapse; display: block; overflow-x: auto }
th, td { border: 1px solid #cbd5e1; padding: .2em .7em; text-align: left }
pre { background: #f1f5f9; padding: .7em; white-space: pre-wrap; overflow-wrap: anywhere }
svg { max-width: 100%; height: auto }
.ok { background: #dcfce7 } .limit, .timeout, .memory { background: #fef3c7 }
.wrong, .crash, .error { background: #fecaca } .unsupported, .skipped { background: #e2e8f0 }
</style>
<h1>Compiler stress results</h1>
)";

/// One compiler of one file: a row in each grid and a line in each plot.
struct Series {
  std::string label;
  std::string compiler;
  const Results* results;
  std::string_view colour;

  [[nodiscard]] const Cell* cell(const std::string& workload, int n) const {
    return results->find({compiler, workload, n});
  }
};

std::string html(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    const bool special = std::string_view("<>&\"'").find(c) != std::string::npos;
    escaped += special ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return escaped;
}

double mebibytes(const Cell& cell) { return static_cast<double>(cell.peak_bytes) / (1 << 20); }

std::string row_start(const Series& series) {
  return fmt::format("<tr><th><span style=\"color:{}\">&#9632;</span> {}", series.colour,
                     html(series.label));
}

std::string cell_html(const Cell& cell) {
  return fmt::format("<td class=\"{}\">{}", name_of(cell.outcome()),
                     cell.outcome() == Outcome::ok
                         ? fmt::format("ok, {:.2f} s, {:.0f} MiB", cell.seconds, mebibytes(cell))
                         : html(cell.outcome_text()));
}

std::string compilers_html(const std::vector<Series>& all) {
  std::string table = "<table><tr><th>Compiler<th>Version<th>Limits<th>Empty workload<th>Machine\n";
  for (const Series& series : all) {
    const Results& results = *series.results;
    const auto version = results.versions.find(series.compiler);
    const auto empty =
        std::ranges::find(results.baselines, CellKey{series.compiler, "empty", 0}, &Cell::key);
    const Json processor =
        results.machine.contains("processor") ? results.machine["processor"] : "";
    table += fmt::format("{}<td>{}<td>{}{}<td>{}\n", row_start(series),
                         version == results.versions.end() ? "" : html(version->second),
                         results.plan.default_limits ? "default" : "raised",
                         empty == results.baselines.end() ? "<td>" : cell_html(*empty),
                         processor.is_string() ? html(processor.get<std::string>()) : "");
  }
  return table + "</table>\n";
}

std::string grid_html(const std::vector<Series>& all, const std::string& workload,
                      const std::set<int>& sizes) {
  std::string table = fmt::format("<table><tr><th><th>n = {}\n", fmt::join(sizes, "<th>n = "));
  std::string failures;
  for (const Series& series : all) {
    table += row_start(series);
    for (const int n : sizes) {
      const Cell* cell = series.cell(workload, n);
      if (cell == nullptr) {
        const bool skipped =
            std::ranges::count(series.results->skipped, CellKey{series.compiler, workload, n}) > 0;
        table += skipped ? "<td class=\"skipped\">skipped" : "<td>";
        continue;
      }
      table += cell_html(*cell);
      if (cell->outcome() == Outcome::ok) continue;
      failures +=
          fmt::format("<details><summary>{}, n = {}: {}</summary><pre>{}\n\n{}</pre></details>\n",
                      html(series.label), n, html(cell->outcome_text()), html(cell->command),
                      html(cell->diagnosis.diagnostic));
    }
  }
  return table + "</table>\n" + failures;
}

/// Only numbers and our own words go to gnuplot: the grid above the plot is its legend.
std::string plot_html(const std::vector<Series>& all, const std::string& workload,
                      const std::set<int>& sizes, std::string_view unit,
                      double (*measured)(const Cell&)) {
  std::vector<std::string> lines;
  std::string data;
  std::set<double> values;
  for (const Series& series : all) {
    std::string points;
    for (const int n : sizes) {
      const Cell* cell = series.cell(workload, n);
      if (cell == nullptr || cell->outcome() != Outcome::ok || measured(*cell) <= 0) continue;
      points += fmt::format("{} {}\n", n, measured(*cell));
      values.insert(measured(*cell));
    }
    if (points.empty()) continue;
    lines.push_back(
        fmt::format("'-' with linespoints lw 2 pt 5 ps 0.7 lc rgb '{}'", series.colour));
    data += points + "e\n";
  }
  if (lines.empty()) return "";
  return plot_svg(
      fmt::format("set logscale y 2\nset grid\nunset key\nset format y '%g'\nset xlabel 'n'\n"
                  "set ylabel '{}'\nset xtics ({})\nplot [{}:{}] [{}:{}] {}\n{}",
                  unit, fmt::join(sizes, ","), *sizes.begin() - 0.5, *sizes.rbegin() + 0.5,
                  *values.begin() / 1.5, *values.rbegin() * 1.5, fmt::join(lines, ","), data),
      530, 320);
}

}  // namespace

std::string report(const std::vector<std::string>& paths) {
  constexpr std::array<std::string_view, 10> colours = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                                        "#e6ab02", "#56b4e9", "#000000", "#7e22ce",
                                                        "#8c564b", "#7f7f7f"};
  std::vector<Results> files(paths.size());
  std::vector<Series> all;
  std::map<std::string, std::set<int>> sizes;  // by workload
  for (std::size_t index = 0; index < paths.size(); ++index) {
    const Results& results = files[index] = load_results(paths[index]);
    for (const std::string& compiler : results.compilers()) {
      all.push_back({paths.size() > 1 ? fmt::format("{} ({})", compiler, paths[index]) : compiler,
                     compiler, &results, colours.at(all.size() % colours.size())});
    }
    for (const Cell& cell : results.cells) sizes[cell.key.workload].insert(cell.key.n);
    for (const CellKey& key : results.skipped) sizes[key.workload].insert(key.n);
  }

  std::string page = std::string(page_start) + compilers_html(all);
  for (const auto& [workload, measured] : sizes) {
    page += fmt::format("<h2>{}</h2>\n{}<p>{}{}</p>\n", html(workload),
                        grid_html(all, workload, measured),
                        plot_html(all, workload, measured, "seconds",
                                  [](const Cell& cell) { return cell.seconds; }),
                        plot_html(all, workload, measured, "peak MiB", mebibytes));
  }
  return page + "</html>\n";
}

}  // namespace prime_ring::tools
