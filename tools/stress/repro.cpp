#include <common/error.hpp>
#include <common/files.hpp>
#include <cstdio>

#include "commands.hpp"

namespace prime_ring::tools {
namespace {

void keep_profile(const Compiler& compiler, const Plan& plan, const fs::path& source) {
  const ScratchFolder folder;
  Command command = compiler.command(source, folder / "profile.o", plan.limits());
  command.emplace_back(compiler.is_clang ? "-ftime-trace" : "-ftime-report");
  const Finished finished = run_process(command, plan.allowance());
  const Diagnosis diagnosis = diagnose(finished, fs::exists(folder / "profile.o"));
  if (diagnosis.outcome != Outcome::ok) {
    fail("no profile, since the outcome is {}:\n{}", name_of(diagnosis.outcome),
         diagnosis.diagnostic);
  }
  const fs::path kept = fs::path(source).replace_extension(compiler.is_clang ? ".time-trace.json"
                                                                             : ".time-report.txt");
  write_file(kept, compiler.is_clang ? read_file(folder / "profile.json") : finished.output);
  fmt::print(stderr, "wrote {}\n", kept.string());
}

}  // namespace

void repro(const Plan& plan, std::string path, bool profile) {
  const Workload workload = plan.chosen_workloads().front();
  const int n = plan.sizes.front();
  const Compiler compiler =
      Compiler::named(plan.compilers.empty() ? "c++" : plan.compilers.front(), plan.allowance());
  const bool to_file = profile || !path.empty();
  if (path.empty()) path = workload.file_name(n);
  const std::string command =
      shell_text(compiler.command(path, fs::path(path).replace_extension(".o"), plan.limits()));
  const std::string source = fmt::format(
      "// prime-ring-stress, workload {}, n = {}. It compiles only if the result is right.\n"
      "// Compiler: {} (as it reports itself)\n// {}\n\n{}",
      workload.name, n, compiler.version, one_line(command), workload.source(n));
  if (to_file) write_file(path, source);
  fmt::print("{}", to_file ? command + '\n' : source);
  if (profile) keep_profile(compiler, plan, path);
}

}  // namespace prime_ring::tools
