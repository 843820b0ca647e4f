#include <common/command_line.hpp>
#include <common/error.hpp>
#include <common/files.hpp>

#include "commands.hpp"

namespace prime_ring::tools {
namespace {

struct Options {
  Plan plan;
  std::string json;
  bool resume = false;
  std::vector<std::string> files;
  Comparison comparison;
  std::string output;
  bool profile = false;
};

void add_matrix(CLI::App& command, Plan& plan) {
  std::vector<std::string> names;
  for (const Workload& workload : workloads()) names.push_back(workload.name);
  command.add_option("--compiler", plan.compilers, "A compiler, with any flags")->type_name("CXX");
  command.add_option("--workload", plan.workloads, "A workload")
      ->delimiter(',')
      ->check(CLI::IsMember(names));
  command.add_option("--n", plan.sizes, "Ring sizes, such as 8,10,12")
      ->delimiter(',')
      ->transform(decimal());
  command.add_option("--timeout", plan.timeout_seconds, "Seconds allowed for each compile")
      ->check(CLI::Range(0.001, 1e9))
      ->capture_default_str();
  command.add_option("--memory", plan.memory_mb, "Resident MiB allowed for each compile")
      ->transform(decimal())
      ->check(CLI::Range(1, 1 << 29))
      ->capture_default_str();
}

void add_default_limits(CLI::App& command, Plan& plan) {
  command.add_flag("--default-limits", plan.default_limits,
                   "Leave the constexpr limits as they are");
}

/// The file's own plan, with whatever the command line says anew.
Results resumed(const CLI::App& command, const Options& o) {
  Results results = load_results(o.json);
  Plan& plan = results.plan;
  if (o.plan.default_limits && !plan.default_limits) {
    fail("cannot resume with --default-limits: {} was measured with raised limits", o.json);
  }
  if (command.count("--compiler") > 0) plan.compilers = o.plan.compilers;
  if (command.count("--workload") > 0) plan.workloads = o.plan.workloads;
  if (command.count("--n") > 0) plan.sizes = o.plan.sizes;
  if (command.count("--repeat") > 0) plan.repeat = o.plan.repeat;
  if (command.count("--timeout") > 0) plan.timeout_seconds = o.plan.timeout_seconds;
  if (command.count("--memory") > 0) plan.memory_mb = o.plan.memory_mb;
  return results;
}

void describe_run(CLI::App& app, Status& status, Options& o) {
  CLI::App& command =
      add_command(app, "run", "Measure and verify a matrix; by default, every compiler on PATH",
                  "--compiler g++ --workload naive --n 8,10,12 --json new.json");
  add_matrix(command, o.plan);
  add_default_limits(command, o.plan);
  command.add_option("--repeat", o.plan.repeat, "Compiles for each cell")
      ->transform(decimal())
      ->check(CLI::Range(1, 10000))
      ->capture_default_str();
  auto* json = command.add_option("--json", o.json, "Save the results here after each cell");
  command.add_flag("--resume", o.resume, "Go on with the run in the --json file")->needs(json);
  command.callback([&] {
    Results results;
    results.plan = o.plan;
    if (o.resume && fs::exists(o.json)) results = resumed(command, o);
    try {
      status.result = run(results, o.json);
    } catch (const Interrupted&) {
      fmt::print(stderr, "interrupted{}\n", o.json.empty() ? "" : "; --resume goes on from here");
      status.result = 130;
    }
  });
}

void describe_compare(CLI::App& app, Status& status, Options& o) {
  CLI::App& command =
      add_command(app, "compare", "Exit 1 if NEW is worse or slower than OLD", "old.json new.json");
  Comparison& how = o.comparison;
  command.add_option("FILES", o.files, "OLD.json and NEW.json")->required()->expected(2);
  command.add_option("--threshold", how.threshold_percent, "The slowdown to tolerate, in percent")
      ->check(CLI::Range(0.0, 1e9))
      ->capture_default_str();
  command.add_option("--noise", how.noise_seconds, "A slowdown of fewer seconds never counts")
      ->check(CLI::Range(0.0, 1e9))
      ->capture_default_str();
  command.add_option("--old-compiler", how.old_compiler, "Compare this compiler of OLD...");
  command.add_option("--new-compiler", how.new_compiler, "...with this one of NEW");
  command.callback([&] {
    const Results before = load_results(o.files[0]);
    status.result = compare(before, load_results(o.files[1]), o.comparison);
  });
}

void describe_repro(CLI::App& app, Options& o) {
  CLI::App& command = add_command(app, "repro", "Write one cell as a self-checking source file",
                                  "--compiler g++ --workload heap --n 8 -o bug.cpp");
  add_matrix(command, o.plan);
  add_default_limits(command, o.plan);
  command.get_option("--workload")->required();
  command.get_option("--n")->required();
  command.add_option("-o,--output", o.output, "Write the source here and print its command");
  command.add_flag("--profile", o.profile, "Compile it, and keep the compiler's profile beside it");
  command.callback([&] {
    if (o.plan.compilers.size() > 1 || o.plan.workloads.size() != 1 || o.plan.sizes.size() != 1) {
      fail("repro takes one compiler, one workload and one n");
    }
    repro(o.plan, o.output, o.profile);
  });
}

void describe(CLI::App& app, Status& status, Options& o) {
  app.description("Gives compilers heavy compile-time work whose answers are known.");
  app.footer("Example: prime-ring-stress run --json results.json");
  app.require_subcommand(1);
  describe_run(app, status, o);

  CLI::App& limiter = add_command(
      app, "limits", "The largest n under default limits, and the least limit for --n (8)",
      "--compiler g++ --workload naive --n 10");
  add_matrix(limiter, o.plan);
  limiter.add_option("--json", o.json, "Save the figures here");
  limiter.callback([&] { status.result = limits(o.plan, o.json); });

  describe_compare(app, status, o);

  CLI::App& reporter =
      add_command(app, "report", "Make one web page of results", "results.json -o report.html");
  reporter.add_option("FILES", o.files, "Results files")->required();
  reporter.add_option("-o,--output", o.output, "The page to write")->required();
  reporter.callback([&] { write_file(o.output, report(o.files)); });

  describe_repro(app, o);
}

}  // namespace
}  // namespace prime_ring::tools

int main(int argc, char** argv) {
  using namespace prime_ring::tools;
  return run_program<Options>("prime-ring-stress", argc, argv, describe);
}
