#include "cell.hpp"

#include <fmt/core.h>

#include <common/files.hpp>
#include <common/median.hpp>

namespace prime_ring::tools {
namespace {

Cell compile(const Compiler& compiler, const std::string& file_name, std::string_view source,
             const Limits& limits, const Allowance& allowance, int repeat) {
  const ScratchFolder folder;
  const std::string object = folder / "result.o";
  write_file(folder / file_name, source);
  const Command command = compiler.command(folder / file_name, object, limits);
  Cell cell;
  cell.command = shell_text(command);
  std::vector<double> cpu_samples;
  for (int round = 0; round < repeat && cell.outcome() == Outcome::ok; ++round) {
    fs::remove(object);
    const Finished finished = run_process(command, allowance);
    cell.object_bytes = fs::is_regular_file(object) ? fs::file_size(object) : 0;
    cell.diagnosis = diagnose(finished, cell.object_bytes > 0);
    cell.samples.push_back(finished.seconds);
    cpu_samples.push_back(finished.cpu_seconds);
    cell.peak_bytes = std::max(cell.peak_bytes, finished.peak_bytes);
  }
  cell.seconds = median(cell.samples);
  cell.cpu_seconds = median(cpu_samples);
  return cell;
}

/// A compiler that fails at the empty workload too is broken, not short of a feature.
bool lacks_feature(const Compiler& compiler, const Workload& workload, const Allowance& allowance) {
  const auto outcome = [&](std::string_view source) {
    return compile(compiler, "probe.cpp", source, {}, allowance, 1).outcome();
  };
  return !workload.probe.empty() && outcome(workload.probe) == Outcome::error &&
         outcome(empty_workload().source(0)) == Outcome::ok;
}

}  // namespace

std::string Cell::outcome_text() const {
  if (diagnosis.limit.empty()) return std::string(name_of(outcome()));
  return fmt::format("{} ({})", name_of(outcome()), diagnosis.limit);
}

Cell measure(const Compiler& compiler, const Workload& workload, int n, const Limits& limits,
             const Allowance& allowance, int repeat) {
  Cell cell =
      compile(compiler, workload.file_name(n), workload.source(n), limits, allowance, repeat);
  cell.key = {compiler.name, workload.name, n};
  if (cell.outcome() == Outcome::error && lacks_feature(compiler, workload, allowance)) {
    cell.diagnosis.outcome = Outcome::unsupported;
  }
  return cell;
}

}  // namespace prime_ring::tools
