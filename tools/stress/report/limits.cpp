#include <fmt/format.h>

#include <map>

#include "html.hpp"
#include "sections.hpp"

namespace prime_ring::tools {

std::string limits_html(const std::vector<LimitRecords>& files) {
  std::map<std::pair<std::string, int>, std::vector<const LimitRecord*>> by_work;
  for (const LimitRecords& file : files) {
    for (const LimitRecord& it : file.records) by_work[{it.key.workload, it.key.n}].push_back(&it);
  }
  std::string page =
      "<h2>Limits</h2>\n<table><tr><th>Workload<th>Compiler<th>Largest n by default<th>Stopped by"
      "<th>n<th>Least limit for it<th>Against the row above\n";
  for (const auto& [work, records] : by_work) {
    for (const LimitRecord* above = nullptr; const LimitRecord* it : records) {
      page += fmt::format("<tr><th>{}<td>{}<td>{}<td>{}<td>{}<td>{}", html(work.first),
                          html(it->key.compiler),
                          it->largest_n ? std::to_string(*it->largest_n) : "none",
                          html(it->stopped_by), work.second, html(it->flag));
      if (const LimitRecord* before = std::exchange(above, it)) {
        const auto [change, ratio] = judge_change(*before, *it, {});
        page += fmt::format("<td class=\"{0}\">{0}{1}", change.verdict(),
                            ratio ? fmt::format(", {:.3f}&times; the limit", *ratio) : "");
      }
      page += '\n';
    }
  }
  return page + "</table>\n";
}

}  // namespace prime_ring::tools
