#include <algorithm>
#include <common/error.hpp>
#include <common/output.hpp>
#include <common/text.hpp>

#include "commands.hpp"

namespace prime_ring::tools {
namespace {

void choose_compiler(const Results& results, std::string& name, std::string_view option) {
  const std::vector<std::string> names = results.compilers();
  if (name.empty() && names.size() == 1) name = names[0];
  if (std::ranges::find(names, name) == names.end()) {
    fail("{} must name one of that file's compilers: {}", option, Json(names).dump());
  }
}

std::string outcome_of(const std::map<CellKey, const Cell*>& cells, const CellKey& key) {
  const auto found = cells.find(key);
  if (found == cells.end()) return "absent";
  return found->second == nullptr ? "skipped" : found->second->outcome_text();
}

void warn_of_other_work(const Results& before, const Results& after) {
  for (const auto& [workload, fingerprint] : before.fingerprints) {
    const auto now = after.fingerprints.find(workload);
    if (now == after.fingerprints.end() || now->second == fingerprint) continue;
    tell("note: the source of {} differs between the files\n", one_line(workload));
  }
}

}  // namespace

int compare(const Results& before, const Results& after, Comparison how) {
  const bool paired = !how.old_compiler.empty() || !how.new_compiler.empty() ||
                      (before.compilers().size() == 1 && after.compilers().size() == 1);
  if (paired) {
    choose_compiler(before, how.old_compiler, "--old-compiler");
    choose_compiler(after, how.new_compiler, "--new-compiler");
  }
  // Both sides go by the new compiler's name, in the order of the old file and then of the new.
  std::map<CellKey, const Cell*> sides[2];
  std::vector<CellKey> keys;
  const auto add = [&](bool is_new, CellKey key, const Cell* cell) {
    if (paired && key.compiler != (is_new ? how.new_compiler : how.old_compiler)) return;
    if (paired) key.compiler = how.new_compiler;
    if (!sides[0].contains(key) && !sides[1].contains(key)) keys.push_back(key);
    sides[is_new ? 1 : 0].emplace(key, cell);
  };
  for (const bool is_new : {false, true}) {
    for (const Cell& cell : (is_new ? after : before).cells) add(is_new, cell.key, &cell);
    for (const CellKey& key : (is_new ? after : before).skipped) add(is_new, key, nullptr);
  }

  const auto is_counted = [](const Cell& cell) { return cell.instructions.has_value(); };
  const bool counted =
      std::ranges::any_of(before.cells, is_counted) && std::ranges::any_of(after.cells, is_counted);
  Json records = Json::array();
  std::size_t compared = 0;
  std::size_t regressions = 0;
  for (const CellKey& key : keys) {
    Change change{sides[0].contains(key) ? "only in old" : "only in new"};
    if (sides[0].contains(key) && sides[1].contains(key)) {
      change = judge_change(sides[0][key], sides[1][key], how.tolerance);
      if (sides[0][key] != nullptr) ++compared;
      if (sides[0][key] != nullptr && change.regressed()) ++regressions;
    }
    records.push_back({{"compiler", key.compiler},
                       {"workload", key.workload},
                       {"n", key.n},
                       {"old", outcome_of(sides[0], key)},
                       {"new", outcome_of(sides[1], key)},
                       {"time ratio", stored::write(change.time_ratio)},
                       {"memory ratio", stored::write(change.memory_ratio)}});
    if (counted) {
      records.back()["instruction ratio"] =
          change.instruction_ratio ? fmt::format("{:.4f}", *change.instruction_ratio) : "";
    }
    records.back()["verdict"] = change.verdict;
  }
  if (compared == 0) {
    fail("the files have no cell in common; --old-compiler and --new-compiler pair two compilers");
  }
  warn_of_other_work(before, after);
  print_columns(records);
  put("{} of {} cells regressed\n", regressions, compared);
  return regressions > 0 ? 1 : 0;
}

}  // namespace prime_ring::tools
