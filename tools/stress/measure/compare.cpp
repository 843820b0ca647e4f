#include <algorithm>
#include <common/error.hpp>
#include <common/output.hpp>
#include <common/text.hpp>
#include <set>

#include "commands.hpp"

namespace prime_ring::tools {
namespace {

/// Each side's figures by their key, null for what was skipped.
template <class Figures>
using Side = std::vector<std::pair<CellKey, const Figures*>>;

/// What the two files have for one key.
template <class Figures>
struct Pair {
  CellKey key;
  std::optional<const Figures*> before{}, after{};
};

template <class Figures>
std::vector<std::string> compilers_of(const Side<Figures>& side) {
  std::set<std::string> names;
  for (const auto& [key, figures] : side) {
    if (figures != nullptr) names.insert(key.compiler);
  }
  return {names.begin(), names.end()};
}

void choose_compiler(const std::vector<std::string>& names, std::string& name,
                     std::string_view option) {
  if (name.empty() && names.size() == 1) name = names[0];
  if (std::ranges::find(names, name) == names.end()) {
    fail("{} must name one of that file's compilers: {}", option, Json(names).dump());
  }
}

/// Both sides go by the new compiler's name, in the order of the old file and then of the new.
template <class Figures>
std::vector<Pair<Figures>> pair_up(const Side<Figures>& before, const Side<Figures>& after,
                                   Comparison how) {
  const bool one_each = !how.old_compiler.empty() || !how.new_compiler.empty() ||
                        (compilers_of(before).size() == 1 && compilers_of(after).size() == 1);
  if (one_each) {
    choose_compiler(compilers_of(before), how.old_compiler, "--old-compiler");
    choose_compiler(compilers_of(after), how.new_compiler, "--new-compiler");
  }
  std::vector<Pair<Figures>> pairs;
  std::map<CellKey, std::size_t> places;
  for (const bool is_new : {false, true}) {
    for (auto [key, figures] : is_new ? after : before) {
      if (one_each && key.compiler != (is_new ? how.new_compiler : how.old_compiler)) continue;
      if (one_each) key.compiler = how.new_compiler;
      if (places.emplace(key, pairs.size()).second) pairs.push_back({key});
      auto& slot = is_new ? pairs[places[key]].after : pairs[places[key]].before;
      slot = slot.value_or(figures);
    }
  }
  return pairs;
}

/// The table that `compare` prints, a row at a time.
class Verdicts {
 public:
  template <class Figures>
  void add(const Pair<Figures>& pair, const Json& columns, const Change& change) {
    rows_.push_back(
        {{"compiler", pair.key.compiler}, {"workload", pair.key.workload}, {"n", pair.key.n}});
    rows_.back().update(columns);
    rows_.back()["verdict"] = !pair.after    ? "only in old"
                              : !pair.before ? "only in new"
                                             : change.verdict();
    if (!pair.after || pair.before.value_or(nullptr) == nullptr) return;
    ++compared_;
    if (!change.losses.empty()) ++regressed_;
  }

  /// Returns the exit status.
  [[nodiscard]] int print() const {
    if (compared_ == 0) {
      fail(
          "the files have no cell in common; --old-compiler and --new-compiler pair two compilers");
    }
    print_columns(rows_);
    put("{} of {} cells regressed\n", regressed_, compared_);
    return regressed_ > 0 ? 1 : 0;
  }

 private:
  Json rows_ = Json::array();
  std::size_t compared_ = 0;
  std::size_t regressed_ = 0;
};

std::string outcome_of(std::optional<const Cell*> cell) {
  return !cell ? "absent" : *cell == nullptr ? "skipped" : (*cell)->outcome_text();
}

std::string exact_ratio(std::optional<double> ratio) {
  return ratio ? fmt::format("{:.4f}", *ratio) : "";
}

void warn_of_other_work(const Results& before, const Results& after) {
  for (const auto& [workload, fingerprint] : before.fingerprints) {
    const auto now = after.fingerprints.find(workload);
    if (now == after.fingerprints.end() || now->second == fingerprint) continue;
    tell("note: the source of {} differs between the files\n", one_line(workload));
  }
}

}  // namespace

int compare(const Results& before, const Results& after, const Comparison& how) {
  const auto side = [](const Results& results) {
    Side<Cell> cells;
    for (const Cell& cell : results.cells) cells.emplace_back(cell.key, &cell);
    for (const CellKey& key : results.skipped) cells.emplace_back(key, nullptr);
    return cells;
  };
  const auto is_counted = [](const Cell& cell) { return cell.instructions.has_value(); };
  const bool counted =
      std::ranges::any_of(before.cells, is_counted) && std::ranges::any_of(after.cells, is_counted);
  Verdicts verdicts;
  for (const Pair<Cell>& pair : pair_up(side(before), side(after), how)) {
    const Change change = pair.before && pair.after
                              ? judge_change(*pair.before, *pair.after, how.tolerance)
                              : Change{};
    Json columns = {{"old", outcome_of(pair.before)},
                    {"new", outcome_of(pair.after)},
                    {"time ratio", stored::write(change.time_ratio)},
                    {"memory ratio", stored::write(change.memory_ratio)}};
    if (counted) columns["instruction ratio"] = exact_ratio(change.instruction_ratio);
    verdicts.add(pair, columns, change);
  }
  warn_of_other_work(before, after);
  return verdicts.print();
}

int compare(const LimitRecords& before, const LimitRecords& after, const Comparison& how) {
  const auto side = [](const LimitRecords& file) {
    Side<LimitRecord> records;
    for (const LimitRecord& it : file.records) records.emplace_back(it.key, &it);
    return records;
  };
  const LimitRecord none;
  Verdicts verdicts;
  for (const Pair<LimitRecord>& pair : pair_up(side(before), side(after), how)) {
    const LimitRecord& old = *pair.before.value_or(&none);
    const LimitRecord& now = *pair.after.value_or(&none);
    const auto [change, ratio] = judge_change(old, now, how.tolerance);
    verdicts.add(pair,
                 {{"old largest n", stored::write(old.largest_n)},
                  {"new largest n", stored::write(now.largest_n)},
                  {"old limit", stored::write(old.least_limit)},
                  {"new limit", stored::write(now.least_limit)},
                  {"limit ratio", exact_ratio(ratio)}},
                 change);
  }
  return verdicts.print();
}

}  // namespace prime_ring::tools
