#include "results.hpp"

#include <algorithm>
#include <common/error.hpp>
#include <set>

namespace prime_ring::tools {

std::vector<Workload> Plan::chosen_workloads(UserFiles& files) const {
  std::vector<Workload> chosen = workloads.empty() ? tools::workloads() : std::vector<Workload>();
  std::set<std::string> seen;
  for (const std::string& name : workloads) {
    if (seen.insert(name).second) chosen.push_back(find_workload(files, name));
  }
  const int largest = std::ranges::max(chosen, {}, &Workload::largest_n).largest_n;
  for (const int n : sizes) {
    if (n < 1 || n > largest) {
      fail("n = {} is out of range: the workloads take 1 to {}", n, largest);
    }
  }
  return chosen;
}

std::vector<std::string> Results::compilers() const {
  std::vector<std::string> names;
  std::set<std::string_view> seen;
  for (const Cell& cell : cells) {
    if (seen.insert(cell.key.compiler).second) names.push_back(cell.key.compiler);
  }
  return names;
}

std::map<CellKey, const Cell*> Results::by_key() const {
  std::map<CellKey, const Cell*> index;
  for (const Cell& cell : cells) index.emplace(cell.key, &cell);
  for (const CellKey& key : skipped) index.emplace(key, nullptr);
  return index;
}

Results read_results(const ReadJson& json) {
  auto results = read_stored<Results>(json, results_file);
  if (results.plan.repeat < 1) fail("\"repeat\" is less than 1");
  for (std::vector<Cell>* list : {&results.baselines, &results.cells}) {
    for (Cell& cell : *list) {
      if (cell.samples.empty()) cell.samples = {cell.seconds};
      if (!cell.timeout_seconds) cell.timeout_seconds = results.plan.timeout_seconds;
      if (!cell.memory_mb) cell.memory_mb = results.plan.memory_mb;
    }
  }
  return results;
}

}  // namespace prime_ring::tools
