#include <algorithm>
#include <common/error.hpp>
#include <common/median.hpp>
#include <common/output.hpp>
#include <common/text.hpp>
#include <set>

#include "commands.hpp"
#include "evaluator_time.hpp"
#include "pace.hpp"
#include "trial.hpp"

namespace prime_ring::tools {
namespace {

struct Job {
  const Compiler* compiler;
  const Workload* workload;
  int n;

  [[nodiscard]] CellKey key() const { return {compiler->name, workload->name, n}; }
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

void note_unchanged(std::map<std::string, std::string>& known, const std::string& name,
                    const std::string& now) {
  const std::string& before = known.emplace(name, now).first->second;
  if (before != now) fail(R"(cannot resume: {} was "{}" and is now "{}")", name, before, now);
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
                       {"object bytes", cell.object_bytes},
                       {"in evaluator", stored::write(cell.evaluator_seconds)}});
    if (results.plan.measure == Measure::instructions) {
      records.back()["instructions"] = stored::write(cell.instructions);
    }
  }
  print_columns(records);
}

class Run {
 public:
  Run(Results& results, const Journal& journal)
      : results_(results), plan_(results.plan), journal_(journal) {}

  /// Gives `job` its sample for `round`, from 1, unless it has it or cannot use it.
  void visit(const Job& job, int round, const std::string& progress) {
    const CellKey key = job.key();
    Cell* const known = find(results_.cells, key);
    const bool is_new = known == nullptr || (round == 1 && is_outdated(*known));
    if (is_new ? round > 1 : !wants_sample(*known, round)) return;
    tell("[{}] {}, {}, n = {}: ", progress, one_line(key.compiler), one_line(key.workload), key.n);
    std::erase(results_.skipped, key);
    if (known == nullptr && smaller_ran_out(key)) {
      tell("skipped, since a smaller n ran out of time or memory\n");
      results_.skipped.push_back(key);
    } else {
      measure_baseline(*job.compiler);
      Cell cell = is_new ? first_sample(job) : with_sample(*known, sample(trial(job)));
      tell("{}, {:.2f} s\n", cell.outcome_text(), cell.samples.back());
      if (is_fault(cell.outcome())) {
        tell("{}\n{}\n", one_line(cell.command), cell.diagnosis.diagnostic);
      }
      (known == nullptr ? results_.cells.emplace_back() : *known) = std::move(cell);
    }
    journal_.save(stored_text(results_));
  }

 private:
  static Cell* find(std::vector<Cell>& cells, const CellKey& key) {
    const auto found = std::ranges::find(cells, key, &Cell::key);
    return found == cells.end() ? nullptr : &*found;
  }

  /// It ran out of something that there is now more of, or lacks what is now measured.
  [[nodiscard]] bool is_outdated(const Cell& cell) const {
    if (cell.outcome() == Outcome::timeout) return cell.timeout_seconds < plan_.timeout_seconds;
    if (cell.outcome() == Outcome::memory) {
      return cell.memory_mb < plan_.memory_mb ||
             cell.diagnosis.diagnostic.starts_with(killed_from_outside);
    }
    return cell.outcome() == Outcome::ok && plan_.measure == Measure::instructions &&
           !cell.instructions;
  }

  /// A cell without paces is from a release that took all its samples at once.
  static bool wants_sample(const Cell& cell, int round) {
    return cell.outcome() == Outcome::ok && !cell.paces.empty() && std::ssize(cell.samples) < round;
  }

  [[nodiscard]] bool smaller_ran_out(const CellKey& key) const {
    return std::ranges::any_of(results_.cells, [&](const Cell& cell) {
      return cell.key.compiler == key.compiler && cell.key.workload == key.workload &&
             cell.key.n < key.n &&
             (cell.outcome() == Outcome::timeout || cell.outcome() == Outcome::memory);
    });
  }

  [[nodiscard]] Trial trial(const Job& job) const {
    return {*job.compiler, *job.workload, job.n, plan_.limits(), plan_.allowance()};
  }

  static Cell sample(const Trial& trial) {
    const double pace_before = measure_pace();
    Cell cell = trial.compile();
    cell.paces = {(pace_before + measure_pace()) / 2};
    return cell;
  }

  [[nodiscard]] Cell first_sample(const Job& job) const {
    const Trial compiles = trial(job);
    const bool is_baseline = job.n == 0;  // which is never compared, and so needs no pace
    Cell cell = is_baseline ? compiles.compile() : sample(compiles);
    if (cell.outcome() != Outcome::ok) return cell;
    if (plan_.measure == Measure::instructions) cell.instructions = compiles.count_instructions();
    if (!is_baseline) cell.evaluator_seconds = evaluator_seconds(compiles.profile());
    return cell;
  }

  static Cell with_sample(const Cell& known, Cell next) {
    for (const auto list : {&Cell::samples, &Cell::cpu_samples, &Cell::paces}) {
      (next.*list).insert((next.*list).begin(), (known.*list).begin(), (known.*list).end());
    }
    next.seconds = median(next.samples);
    next.cpu_seconds = median(next.cpu_samples);
    next.peak_bytes = std::max(next.peak_bytes, known.peak_bytes);
    next.instructions = known.instructions;
    next.evaluator_seconds = known.evaluator_seconds;
    return next;
  }

  void measure_baseline(const Compiler& compiler) {
    const Job job{&compiler, &empty_workload(), 0};
    Cell* const known = find(results_.baselines, job.key());
    if (known != nullptr && !is_outdated(*known)) return;
    Cell cell = first_sample(job);
    (known == nullptr ? results_.baselines.emplace_back() : *known) = std::move(cell);
  }

  Results& results_;
  const Plan& plan_;
  const Journal& journal_;
};

}  // namespace

int run(UserFiles& files, Results results, const Journal& journal) {
  Plan& plan = results.plan;
  const std::vector<Workload> chosen = plan.chosen_workloads(files);
  const std::vector<Compiler> compilers = find_compilers(files, plan.compilers, plan.allowance());
  if (plan.measure == Measure::instructions) run_checked({"valgrind", "--version"});
  plan.compilers.clear();
  for (const Compiler& compiler : compilers) {
    plan.compilers.push_back(compiler.name);
    note_unchanged(results.versions, compiler.name, compiler.version);
  }
  for (const Workload& workload : chosen) {
    note_unchanged(results.fingerprints, workload.name, workload.fingerprint());
  }
  if (results.machine.processor.empty()) results.machine = this_machine();

  // A round goes through every cell, so that a slow minute falls on one sample of each.
  const std::vector<Job> jobs = list_jobs(plan, compilers, chosen);
  Run measuring(results, journal);
  std::size_t step = 0;
  for (int round = 1; round <= plan.repeat; ++round) {
    for (const Job& job : jobs) {
      measuring.visit(job, round, fmt::format("{}/{}", ++step, std::ssize(jobs) * plan.repeat));
    }
  }
  print_summary(results);
  return std::ranges::any_of(results.cells, is_fault, &Cell::outcome) ? 1 : 0;
}

}  // namespace prime_ring::tools
