#include "results.hpp"

#include <algorithm>
#include <common/error.hpp>
#include <common/files.hpp>

namespace prime_ring::tools {
namespace {

constexpr int results_version = 1;

Json key_json(const CellKey& key) {
  return {{"compiler", key.compiler}, {"workload", key.workload}, {"n", key.n}};
}

CellKey read_key(const Json& json) {
  return {json.at("compiler"), json.at("workload"), json.at("n")};
}

Json cells_json(const std::vector<Cell>& cells) {
  Json list = Json::array();
  for (const Cell& cell : cells) {
    Json json = key_json(cell.key);
    json.update({{"outcome", name_of(cell.outcome())},
                 {"seconds", cell.seconds},
                 {"peak_bytes", cell.peak_bytes},
                 {"samples", cell.samples},
                 {"cpu_seconds", cell.cpu_seconds},
                 {"object_bytes", cell.object_bytes},
                 {"command", cell.command},
                 {"limit", cell.diagnosis.limit},
                 {"diagnostic", cell.diagnosis.diagnostic}});
    list.push_back(json);
  }
  return list;
}

Cell read_cell(const Json& json) {
  const std::string outcome = json.at("outcome");
  const auto index = std::ranges::find(outcome_names, outcome) - outcome_names.begin();
  if (index == std::ssize(outcome_names)) fail("unknown outcome \"{}\"", one_line(outcome));
  Cell cell{read_key(json),
            {static_cast<Outcome>(index), json.value("limit", ""), json.value("diagnostic", "")},
            json.at("seconds"),
            json.value("samples", std::vector<double>()),
            json.value("cpu_seconds", 0.0),
            json.at("peak_bytes"),
            json.value("object_bytes", std::uint64_t{0}),
            json.value("command", "")};
  if (cell.seconds < 0 || json.at("peak_bytes") < 0) fail("a time or a size is negative");
  if (cell.samples.empty()) cell.samples = {cell.seconds};
  return cell;
}

Results read_results(const Json& json) {
  if (json.at("version") != results_version) {
    fail("it has version {}, and this program reads version {}", json.at("version").dump(),
         results_version);
  }
  if (!json.at("results").is_array()) fail("\"results\" is not a list");
  Results results;
  results.machine = json.value("machine", Json::object());
  results.versions = json.value("compilers", results.versions);
  const Json plan = json.value("plan", Json::object());
  Plan& into = results.plan;
  into = {plan.value("compilers", into.compilers),
          plan.value("workloads", into.workloads),
          plan.value("n", into.sizes),
          plan.value("repeat", into.repeat),
          plan.value("timeout_seconds", into.timeout_seconds),
          plan.value("memory_mb", into.memory_mb),
          plan.value("default_limits", into.default_limits)};
  if (into.repeat < 1) fail("\"repeat\" is less than 1");
  for (const Json& cell : json.at("results")) results.cells.push_back(read_cell(cell));
  for (const Json& cell : json.value("baselines", Json::array())) {
    results.baselines.push_back(read_cell(cell));
  }
  for (const Json& key : json.value("skipped", Json::array()))
    results.skipped.push_back(read_key(key));
  return results;
}

}  // namespace

std::vector<Workload> Plan::chosen_workloads() const {
  std::vector<Workload> chosen = workloads.empty() ? tools::workloads() : std::vector<Workload>();
  for (const std::string& name : workloads) chosen.push_back(find_workload(name));
  const int largest = std::ranges::max(chosen, {}, &Workload::largest_n).largest_n;
  for (const int n : sizes) {
    if (n < 1 || n > largest)
      fail("n = {} is out of range: the workloads take 1 to {}", n, largest);
  }
  return chosen;
}

const Cell* Results::find(const CellKey& key) const {
  const auto found = std::ranges::find(cells, key, &Cell::key);
  return found == cells.end() ? nullptr : &*found;
}

std::vector<std::string> Results::compilers() const {
  std::vector<std::string> names;
  for (const Cell& cell : cells) {
    if (std::ranges::find(names, cell.key.compiler) == names.end())
      names.push_back(cell.key.compiler);
  }
  return names;
}

Results load_results(const std::string& path) {
  const std::string text = read_file(path);
  try {
    return read_results(Json::parse(text));
  } catch (const std::exception& error) {
    fail("{} is not a usable results file: {}", path, one_line(error.what()));
  }
}

void save_results(const Results& results, const std::string& path) {
  const Plan& plan = results.plan;
  Json skipped = Json::array();
  for (const CellKey& key : results.skipped) skipped.push_back(key_json(key));
  replace_file(path, json_text({{"version", results_version},
                                {"machine", results.machine},
                                {"compilers", results.versions},
                                {"plan",
                                 {{"compilers", plan.compilers},
                                  {"workloads", plan.workloads},
                                  {"n", plan.sizes},
                                  {"repeat", plan.repeat},
                                  {"timeout_seconds", plan.timeout_seconds},
                                  {"memory_mb", plan.memory_mb},
                                  {"default_limits", plan.default_limits}}},
                                {"baselines", cells_json(results.baselines)},
                                {"results", cells_json(results.cells)},
                                {"skipped", skipped}}));
}

}  // namespace prime_ring::tools
