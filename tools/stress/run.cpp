#include <algorithm>
#include <common/error.hpp>
#include <common/machine.hpp>
#include <cstdio>
#include <set>

#include "commands.hpp"

namespace prime_ring::tools {
namespace {

struct Job {
  const Compiler* compiler;
  const Workload* workload;
  int n;
};

std::vector<Job> list_jobs(const Plan& plan, const std::vector<Compiler>& compilers,
                           const std::vector<Workload>& chosen) {
  std::vector<Job> jobs;
  for (const Compiler& compiler : compilers) {
    for (const Workload& workload : chosen) {
      const std::vector<int>& sizes = plan.sizes.empty() ? workload.default_sizes : plan.sizes;
      for (const int n : std::set<int>(sizes.begin(), sizes.end())) {
        if (n <= workload.largest_n) jobs.push_back({&compiler, &workload, n});
      }
    }
  }
  return jobs;
}

bool smaller_ran_out(const Results& results, const CellKey& key) {
  return std::ranges::any_of(results.cells, [&](const Cell& cell) {
    return cell.key.compiler == key.compiler && cell.key.workload == key.workload &&
           cell.key.n < key.n &&
           (cell.outcome() == Outcome::timeout || cell.outcome() == Outcome::memory);
  });
}

void note_versions(Results& results, const std::vector<Compiler>& compilers) {
  results.plan.compilers.clear();
  for (const Compiler& compiler : compilers) {
    results.plan.compilers.push_back(compiler.name);
    const std::string& known =
        results.versions.emplace(compiler.name, compiler.version).first->second;
    if (known != compiler.version) {
      fail("cannot resume: {} was \"{}\" and is now \"{}\"", compiler.name, known,
           compiler.version);
    }
  }
}

void print_summary(const Results& results) {
  Json records = Json::array();
  for (const Cell& cell : results.cells) {
    records.push_back({{"compiler", cell.key.compiler},
                       {"workload", cell.key.workload},
                       {"n", cell.key.n},
                       {"outcome", cell.outcome_text()},
                       {"seconds", cell.seconds},
                       {"cpu", cell.cpu_seconds},
                       {"peak MiB", cell.peak_bytes >> 20},
                       {"object bytes", cell.object_bytes}});
  }
  print_columns(records);
}

}  // namespace

int run(Results results, const std::string& path) {
  const Plan& plan = results.plan;
  const std::vector<Workload> chosen = plan.chosen_workloads();
  const std::vector<Compiler> compilers = find_compilers(plan.compilers, plan.allowance());
  note_versions(results, compilers);
  if (results.machine.empty()) results.machine = describe_machine();
  results.skipped.clear();
  const auto save = [&] {
    if (!path.empty()) save_results(results, path);
  };
  const auto measured = [&](const Compiler& compiler, const Workload& workload, int n) {
    return measure(compiler, workload, n, plan.limits(), plan.allowance(), plan.repeat);
  };
  save();  // finds out now whether it can

  const std::vector<Job> jobs = list_jobs(plan, compilers, chosen);
  for (std::size_t index = 0; index < jobs.size(); ++index) {
    const Job& job = jobs[index];
    const CellKey key{job.compiler->name, job.workload->name, job.n};
    if (results.find(key) != nullptr) continue;
    fmt::print(stderr, "[{}/{}] {}, {}, n = {}: ", index + 1, jobs.size(), key.compiler,
               key.workload, key.n);
    if (smaller_ran_out(results, key)) {
      fmt::print(stderr, "skipped, since a smaller n ran out of time or memory\n");
      results.skipped.push_back(key);
    } else {
      const auto is_own = [&](const Cell& cell) { return cell.key.compiler == key.compiler; };
      if (std::ranges::none_of(results.baselines, is_own)) {
        results.baselines.push_back(measured(*job.compiler, empty_workload(), 0));
      }
      const Cell& cell = results.cells.emplace_back(measured(*job.compiler, *job.workload, job.n));
      fmt::print(stderr, "{}, {:.2f} s\n", cell.outcome_text(), cell.seconds);
      if (is_fault(cell.outcome()))
        fmt::print(stderr, "{}\n{}\n", cell.command, cell.diagnosis.diagnostic);
    }
    save();
  }
  print_summary(results);
  return std::ranges::any_of(results.cells, is_fault, &Cell::outcome) ? 1 : 0;
}

}  // namespace prime_ring::tools
