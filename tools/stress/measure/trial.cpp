#include "trial.hpp"

#include <common/error.hpp>
#include <common/text.hpp>

namespace prime_ring::tools {

Compiler for_workload(Compiler compiler, const Workload& workload) {
  if (!workload.folder.empty()) {
    compiler.words.insert(
        compiler.words.end(),
        {compiler.family == Compiler::Family::nvcc ? "-I" : "-iquote", workload.folder});
  }
  return compiler;
}

Trial::Trial(const Compiler& compiler, const Workload& workload, int n, const Limits& limits,
             const Allowance& allowance)
    : compiler_(for_workload(compiler, workload)),
      workload_(workload),
      n_(n),
      limits_(limits),
      allowance_(allowance),
      source_(workload.source(n)) {}

Trial::Attempt::Attempt(const Trial& trial, const std::string& source, const Allowance& allowance,
                        const Command& before, const Command& after) {
  const std::string file = folder / trial.workload_.file_name(trial.n_);
  const std::string object = folder / "result.o";
  write_file(file, source);
  command = trial.compiler_.command(file, object, trial.limits_);
  command.insert(command.begin(), before.begin(), before.end());
  command.insert(command.end(), after.begin(), after.end());
  finished = run_unpaused(command, allowance);
  object_bytes = fs::is_regular_file(object) ? fs::file_size(object) : 0;
  diagnosis = diagnose(finished, object_bytes > 0 || !trial.compiler_.writes_output());
}

/// A compiler that fails at the empty workload too is broken, not short of a feature.
bool Trial::lacks_feature() const {
  const auto outcome = [&](const std::string& source) {
    return Attempt(*this, source, allowance_).diagnosis.outcome;
  };
  return !workload_.probe.empty() && outcome(std::string(workload_.probe)) == Outcome::error &&
         outcome(empty_workload().source(0)) == Outcome::ok;
}

Cell Trial::compile() const {
  const Attempt attempt(*this, source_, allowance_);
  Cell cell;
  cell.key = {compiler_.name, workload_.name, n_};
  cell.diagnosis = attempt.diagnosis;
  cell.samples = {cell.seconds = attempt.finished.seconds};
  cell.cpu_samples = {cell.cpu_seconds = attempt.finished.cpu_seconds};
  cell.peak_bytes = attempt.finished.peak_bytes;
  cell.object_bytes = attempt.object_bytes;
  cell.timeout_seconds = allowance_.seconds;
  cell.memory_mb = allowance_.bytes >> 20;
  cell.command = shell_text(attempt.command);
  if (cell.outcome() == Outcome::error && lacks_feature()) {
    cell.diagnosis.outcome = Outcome::unsupported;
  }
  return cell;
}

std::uint64_t Trial::count_instructions() const {
  constexpr double slowdown = 100;
  constexpr std::uint64_t own_memory = std::uint64_t{2} << 30;
  const ScratchFolder counts;
  const Attempt attempt(
      *this, source_, {allowance_.seconds * slowdown, allowance_.bytes + own_memory},
      {"valgrind", "-q", "--tool=cachegrind", "--cache-sim=no", "--trace-children=yes", "--vgdb=no",
       "--cachegrind-out-file=" + replaced(counts.path(), "%", "%%") + "/%p"});
  if (attempt.diagnosis.outcome != Outcome::ok) {
    throw Failure(fmt::format("{} compiles this cell, but not under Cachegrind", compiler_.name),
                  attempt.diagnosis.diagnostic);
  }
  constexpr std::string_view summary = "\nsummary: ";
  std::uint64_t total = 0;
  for (const fs::directory_entry& process : fs::directory_iterator(counts.path())) {
    const std::string text = read_file(process);
    const std::size_t at = text.rfind(summary);
    if (at == std::string::npos || !text.ends_with('\n')) {
      fail("Cachegrind's count is cut short: check the temporary folder (TMPDIR) and `ulimit -f`");
    }
    total += std::stoull(text.substr(at + summary.size()));
  }
  if (total == 0) throw Failure("Cachegrind counted nothing", attempt.finished.output);
  return total;
}

std::string Trial::profile() const {
  if (compiler_.family == Compiler::Family::nvcc) return "";
  const bool is_clang = compiler_.family == Compiler::Family::clang;
  const Attempt attempt(
      *this, source_, allowance_, {},
      is_clang ? Command{"-ftime-trace", "-ftime-trace-granularity=50"} : Command{"-ftime-report"});
  if (attempt.diagnosis.outcome != Outcome::ok) return "";
  if (!is_clang) return attempt.finished.output;
  const std::string trace = attempt.folder / "result.json";
  return fs::exists(trace) ? read_file(trace) : "";
}

}  // namespace prime_ring::tools
