#include <algorithm>
#include <common/error.hpp>

#include "commands.hpp"

namespace prime_ring::tools {
namespace {

/// Running out of one thing is no worse than running out of another.
int badness(Outcome outcome) {
  if (outcome == Outcome::ok) return 0;
  if (outcome == Outcome::wrong) return 3;
  return is_fault(outcome) ? 2 : 1;
}

bool is_slower(const Cell& slow, const Cell& fast, const Comparison& comparison) {
  return slow.seconds > fast.seconds * (1 + comparison.threshold_percent / 100) &&
         slow.seconds > fast.seconds + comparison.noise_seconds &&
         std::ranges::min(slow.samples) > std::ranges::max(fast.samples);
}

std::string verdict(const Cell& before, const Cell& after, const Comparison& comparison) {
  if (badness(after.outcome()) > badness(before.outcome())) return "worse";
  if (badness(after.outcome()) < badness(before.outcome())) return "better";
  if (after.outcome() != Outcome::ok) return "same";
  if (is_slower(after, before, comparison)) return "slower";
  return is_slower(before, after, comparison) ? "faster" : "same";
}

template <class Number>
Json ratio(Number after, Number before) {
  return before > 0 ? Json(static_cast<double>(after) / static_cast<double>(before)) : Json();
}

void choose_compiler(const Results& results, std::string& name, std::string_view option) {
  const std::vector<std::string> names = results.compilers();
  if (name.empty() && names.size() == 1) name = names[0];
  if (std::ranges::find(names, name) == names.end()) {
    fail("{} must name one of that file's compilers: {}", option, Json(names).dump());
  }
}

}  // namespace

int compare(const Results& before, const Results& after, Comparison comparison) {
  const bool paired = !comparison.old_compiler.empty() || !comparison.new_compiler.empty() ||
                      (before.compilers().size() == 1 && after.compilers().size() == 1);
  if (paired) {
    choose_compiler(before, comparison.old_compiler, "--old-compiler");
    choose_compiler(after, comparison.new_compiler, "--new-compiler");
  }

  Json records = Json::array();
  std::size_t compared = 0;
  std::size_t regressions = 0;
  for (const Cell& old : before.cells) {
    if (paired && old.key.compiler != comparison.old_compiler) continue;
    CellKey key = old.key;
    if (paired) key.compiler = comparison.new_compiler;
    Json record = {{"compiler", key.compiler},
                   {"workload", key.workload},
                   {"n", key.n},
                   {"old", old.outcome_text()},
                   {"new", "absent"},
                   {"time ratio", nullptr},
                   {"memory ratio", nullptr},
                   {"verdict", ""}};
    if (const Cell* now = after.find(key)) {
      record["new"] = now->outcome_text();
      record["verdict"] = verdict(old, *now, comparison);
      if (old.outcome() == Outcome::ok && now->outcome() == Outcome::ok) {
        record["time ratio"] = ratio(now->seconds, old.seconds);
        record["memory ratio"] = ratio(now->peak_bytes, old.peak_bytes);
      }
    } else if (std::ranges::find(after.skipped, key) != after.skipped.end()) {
      record["new"] = "skipped";
      record["verdict"] = old.outcome() == Outcome::ok ? "worse" : "same";
    }
    if (record["new"] != "absent") ++compared;
    if (record["verdict"] == "worse" || record["verdict"] == "slower") ++regressions;
    records.push_back(record);
  }
  if (compared == 0) {
    fail("the files have no cell in common; --old-compiler and --new-compiler pair two compilers");
  }
  print_columns(records);
  fmt::print("{} of {} cells regressed\n", regressions, compared);
  return regressions > 0 ? 1 : 0;
}

}  // namespace prime_ring::tools
