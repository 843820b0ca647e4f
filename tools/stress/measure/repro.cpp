#include <common/error.hpp>
#include <common/output.hpp>
#include <common/text.hpp>

#include "commands.hpp"
#include "trial.hpp"

namespace prime_ring::tools {
namespace {

void keep_profile(const Trial& trial, const OutputFile& file) {
  const std::string profile = trial.profile();
  if (!profile.empty()) return file.write(profile);
  const Diagnosis diagnosis = trial.compile().diagnosis;
  if (diagnosis.outcome == Outcome::ok) fail("no profile, since this compiler gives none");
  throw Failure(fmt::format("no profile, since the outcome is {}:", name_of(diagnosis.outcome)),
                diagnosis.diagnostic);
}

}  // namespace

void repro(UserFiles& files, const Plan& plan, std::string path, bool profile) {
  const Workload workload = plan.chosen_workloads(files).front();
  const int n = plan.sizes.front();
  const Compiler compiler = Compiler::named(
      files, plan.compilers.empty() ? "c++" : plan.compilers.front(), plan.allowance());
  if (path == "-" && profile) fail("--profile keeps a file beside the source, so -o cannot be -");
  const bool to_file = profile || (!path.empty() && path != "-");
  if (path.empty() || path == "-") path = workload.file_name(n);
  const std::string object =
      path.ends_with(".o") ? path + ".o" : fs::path(path).replace_extension(".o").string();
  const std::string command =
      shell_text(for_workload(compiler, workload).command(path, object, plan.limits()));
  OutputFile(files, to_file ? path : "-", {"// prime-ring-stress", "workload", "a reproducer"})
      .write(fmt::format(
          "// prime-ring-stress, workload {}, n = {}.{}\n"
          "// Compiler: {} (as it reports itself)\n// {}\n\n{}",
          one_line(workload.name), n,
          workload.expected == nullptr ? "" : " It compiles only if the result is right.",
          compiler.version, one_line(command), workload.source(n)));
  if (to_file) put("{}\n", command);
  if (!profile) return;
  const std::string kept = fs::path(path).replace_extension(
      compiler.family == Compiler::Family::clang ? ".time-trace.json" : ".time-report.txt");
  keep_profile({compiler, workload, n, plan.limits(), plan.allowance()},
               OutputFile(files, kept,
                          compiler.family == Compiler::Family::clang
                              ? FileKind{"{", "traceEvents", "a profile"}
                              : FileKind{"", "Time variable", "a profile"}));
  tell("wrote {}\n", one_line(kept));
}

}  // namespace prime_ring::tools
