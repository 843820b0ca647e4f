#include <fmt/ranges.h>

#include <common/compiler/labels.hpp>
#include <map>

#include "html.hpp"
#include "sections.hpp"

namespace prime_ring::tools {

std::string findings_html(const std::vector<Findings>& hunts) {
  using Pieces = std::vector<std::string>;
  std::vector<std::string> headings;
  std::map<Pieces, std::map<std::size_t, std::string>> found;  // cells, by row and column
  std::map<Pieces, std::map<std::size_t, std::string_view>> otherwise;
  std::map<std::string, std::vector<std::size_t>> lacking;  // columns, by piece
  std::string reproducers;
  std::size_t count = 0;
  Labels labels;
  for (const Findings& hunt : hunts) {
    std::map<std::string, std::size_t> columns;
    const auto column = [&](const std::string& compiler) {
      const auto [at, is_new] = columns.emplace(compiler, headings.size());
      if (is_new) headings.push_back(html(labels.next(compiler)));
      return at->second;
    };
    for (const Evaluator& evaluator : hunt.evaluators) {
      const std::size_t own = column(evaluator.compiler);
      for (const std::string& piece : evaluator.unsupported) lacking[piece].push_back(own);
    }
    for (const Finding& finding : hunt.findings) {
      const std::size_t own = column(finding.compiler);
      std::string& cell = found[finding.pieces][own];
      cell += cell.empty() ? fmt::format("<td class=\"{}\">", name_of(finding.kind)) : ", ";
      cell += fmt::format("<a href=\"#finding{}\">{}</a>", ++count, name_of(finding.kind));
      for (const std::string& other : finding.disagree) {
        otherwise[finding.pieces][column(other)] = "<td class=\"ok\">ok";
      }
      for (const std::string& other : finding.agree)
        otherwise[finding.pieces][column(other)] = "<td>the same";
      reproducers += fmt::format(
          "<details><summary>{}: {}, {}</summary><pre id=\"finding{}\">{}</pre></details>\n",
          name_of(finding.kind), headings[own], html(finding.cause()), count,
          html(finding.source.empty() ? finding.file : finding.source));
    }
  }

  std::string page = fmt::format("<h2>{} finding{}</h2>\n", count, count == 1 ? "" : "s");
  if (count == 0) return page;
  page += fmt::format("<table><tr><th>Pieces<th>{}\n", fmt::join(headings, "<th>"));
  for (const auto& [pieces, cells] : found) {
    std::vector<std::string> row(headings.size(), "<td>");
    for (const std::string& piece : pieces) {
      for (const std::size_t own : lacking[piece])
        row[own] = "<td class=\"unsupported\">unsupported";
    }
    for (const auto& [own, cell] : otherwise[pieces]) row[own] = cell;
    for (const auto& [own, cell] : cells) row[own] = cell;
    page += fmt::format("<tr><th>{}{}\n", html(cause_text(pieces)), fmt::join(row, ""));
  }
  return page + "</table>\n<h2>Reproducers</h2>\n" + reproducers;
}

}  // namespace prime_ring::tools
