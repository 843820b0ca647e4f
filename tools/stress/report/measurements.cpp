#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <common/compiler/labels.hpp>
#include <common/process/gnuplot.hpp>
#include <deque>
#include <stress/measure/change.hpp>

#include "html.hpp"
#include "sections.hpp"
#include "series.hpp"

namespace prime_ring::tools {
namespace {

std::deque<Series> list_series(const std::vector<ResultsFile>& files) {
  const bool one_each = std::ranges::all_of(
      files, [](const ResultsFile& file) { return file.results.compilers().size() == 1; });
  std::deque<Series> all;
  std::map<std::string, const Series*> latest;  // pairs up as `compare` does
  Labels labels;
  for (const auto& [path, results] : files) {
    std::map<std::string, Series*> by_compiler;
    for (const std::string& compiler : results.compilers()) {
      const std::string file = files.size() > 1 ? " (" + fs::path(path).stem().string() + ")" : "";
      Series& series = all.emplace_back(Series{labels.next(compiler, file), compiler, &results,
                                               colours.at(all.size() % colours.size())});
      series.earlier = std::exchange(latest[one_each ? "" : compiler], &series);
      by_compiler[compiler] = &series;
    }
    for (const auto& [key, cell] : results.by_key()) {
      if (by_compiler.contains(key.compiler))
        by_compiler[key.compiler]->cells[key.workload][key.n] = cell;
    }
  }
  return all;
}

std::string row_start(const Series& series) {
  return fmt::format("<tr><th><span style=\"color:{}\">&#9632;</span> {}", series.colour,
                     html(series.label));
}

std::string outcome_text(const Cell* cell) {
  return cell == nullptr ? "skipped" : html(cell->outcome_text());
}

/// Only those beyond the noise are bold.
std::string ratios_text(const Change& change) {
  std::vector<std::string> parts;
  const auto add = [&](bool differs, const std::string& text) {
    parts.push_back(differs ? "<b>" + text + "</b>" : text);
  };
  if (change.instruction_ratio) {
    add(change.is_time_different,
        fmt::format("{:.3f}&times; instructions", *change.instruction_ratio));
  } else if (change.time_ratio) {
    add(change.is_time_different, fmt::format("{:.2f}&times; time", *change.time_ratio));
  }
  if (change.memory_ratio)
    add(change.is_memory_different, fmt::format("{:.2f}&times; memory", *change.memory_ratio));
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string cell_html(const Cell* cell, const Cell* baseline = nullptr) {
  if (cell == nullptr || cell->outcome() != Outcome::ok) {
    return fmt::format("<td class=\"{}\">{}",
                       cell == nullptr ? "skipped" : name_of(cell->outcome()), outcome_text(cell));
  }
  std::string text =
      fmt::format("<td class=\"ok\">ok, {:.2f} s, {:.0f} MiB", cell->seconds, mebibytes(*cell));
  if (const std::string ratios = ratios_text(judge_change(baseline, cell, {})); !ratios.empty()) {
    text += "<br>" + ratios;
  }
  if (cell->samples.size() > 1) {
    const auto [least, most] = std::ranges::minmax(cell->samples);
    text += fmt::format("<small>{:.2f} to {:.2f} s in {} samples</small>", least, most,
                        cell->samples.size());
  }
  if (cell->instructions)
    text += fmt::format("<small>{} instructions</small>", *cell->instructions);
  if (cell->evaluator_seconds) {
    text += fmt::format("<small>{:.2f} s in the evaluator</small>", *cell->evaluator_seconds);
  }
  return text;
}

std::string news_html(const std::deque<Series>& all) {
  std::string faults;
  std::string ran_out;
  std::string changes;
  for (const Series& series : all) {
    for (const auto& [workload, by_size] : series.cells) {
      for (const auto& [n, cell] : by_size) {
        const std::string name =
            fmt::format("{}, {}, n = {}", html(series.label), html(workload), n);
        if (cell != nullptr && cell->outcome() != Outcome::ok) {
          (is_fault(cell->outcome()) ? faults : ran_out) += fmt::format(
              "<details><summary><span class=\"{}\">{}</span>: "
              "{}</summary><pre>{}\n\n{}</pre></details>\n",
              name_of(cell->outcome()), outcome_text(cell), name, html(cell->command),
              html(cell->diagnosis.diagnostic));
        }
        if (series.earlier == nullptr || !series.earlier->has(workload, n)) continue;
        const Cell* before = series.earlier->cells.at(workload).at(n);
        const Change change = judge_change(before, cell, {});
        if (change.verdict() == "same") continue;
        changes +=
            fmt::format("<tr><td class=\"{0}\">{0}<td>{1}<td>{2}<td>{3}\n", change.verdict(), name,
                        html(series.earlier->label),
                        change.time_ratio ? ratios_text(change)
                                          : outcome_text(before) + " &rarr; " + outcome_text(cell));
      }
    }
  }
  if (!changes.empty())
    changes = "<table><tr><th><th>Cell<th>Against<th>By\n" + changes + "</table>\n";
  const std::string news = faults + changes + ran_out;
  return "<h2>What failed or changed</h2>\n" + (news.empty() ? "<p>Nothing.</p>\n" : news);
}

std::string compilers_html(const std::vector<ResultsFile>& files, const std::deque<Series>& all) {
  std::map<std::pair<const Results*, std::string>, const Cell*> empties;
  for (const ResultsFile& file : files) {
    for (const Cell& cell : file.results.baselines)
      empties[{&file.results, cell.key.compiler}] = &cell;
  }
  std::string table = "<table><tr><th><th>Compiler<th>Limits<th>Empty workload<th>Machine\n";
  for (const Series& series : all) {
    const Results& results = *series.results;
    const auto version = results.versions.find(series.compiler);
    const Cell* empty = empties[{&results, series.compiler}];
    table += fmt::format(
        "{}<td>{}<small>{}</small><td>{}{}<td>{}\n", row_start(series), html(series.compiler),
        version == results.versions.end() ? "" : html(version->second),
        results.plan.default_limits ? "default" : "raised",
        empty == nullptr ? "<td>" : cell_html(empty), html(results.machine.processor));
  }
  return table + "</table>\n";
}

std::string grid_html(const std::vector<const Series*>& rows, const std::string& workload,
                      const Series& baseline) {
  std::map<int, std::size_t> columns;  // by n
  for (const Series* series : rows) {
    for (const auto& [n, cell] : series->cells.at(workload)) columns[n];
  }
  std::string table = "<table><tr><th>";
  for (std::size_t index = 0; auto& [n, column] : columns) {
    column = index++;
    table += fmt::format("<th>n = {}", n);
  }
  for (const Series* series : rows) {
    table += '\n' + row_start(*series);
    for (std::size_t next = 0; const auto& [n, cell] : series->cells.at(workload)) {
      if (columns[n] > next) table += fmt::format("<td colspan=\"{}\">", columns[n] - next);
      next = columns[n] + 1;
      const bool has_ratio = series != &baseline && baseline.has(workload, n);
      table += cell_html(cell, has_ratio ? baseline.cells.at(workload).at(n) : nullptr);
    }
  }
  return table + "</table>\n";
}

}  // namespace

std::string measurements_html(const std::vector<ResultsFile>& files, const std::string& baseline) {
  const std::deque<Series> all = list_series(files);
  const auto chosen = std::ranges::find_if(all, [&](const Series& series) {
    return baseline.empty() || series.compiler == baseline || series.label == baseline;
  });
  if (chosen == all.end() && baseline.empty()) return "<p>No cells were measured.</p>\n";
  if (chosen == all.end())
    fail("--baseline must name a compiler in the files, and {} is none", baseline);

  std::map<std::string, std::vector<const Series*>> rows;  // by workload
  for (const Series& series : all) {
    for (const auto& [workload, cells] : series.cells) rows[workload].push_back(&series);
  }
  std::vector<std::string> scripts;
  std::map<std::string, std::size_t> plots_end;
  for (const auto& [workload, series] : rows) {
    std::ranges::move(plot_scripts(series, workload), std::back_inserter(scripts));
    plots_end[workload] = scripts.size();
  }
  const std::vector<std::string> plots = plot_svgs(scripts, 530, 320);

  std::string page = news_html(all) + "<h2>Compilers</h2>\n" + compilers_html(files, all);
  if (all.size() > 1)
    page += fmt::format("<p>Ratios below are to {}. Those in bold are beyond the noise.</p>\n",
                        html(chosen->label));
  for (std::size_t plot = 0; const auto& [workload, series] : rows) {
    page += fmt::format("<h2>{}</h2>\n{}<p>", html(workload), grid_html(series, workload, *chosen));
    while (plot < plots_end[workload]) page += plots[plot++];
    page += "</p>\n";
  }
  return page;
}

}  // namespace prime_ring::tools
