#include <fmt/ranges.h>

#include <algorithm>
#include <common/command_line.hpp>
#include <common/error.hpp>
#include <common/files/files.hpp>
#include <common/files/user_files.hpp>
#include <common/output.hpp>
#include <common/process/gnuplot.hpp>
#include <common/process/machine.hpp>
#include <common/process/process.hpp>

#include "bench.hpp"

namespace prime_ring::tools {
namespace {

struct Options {
  std::vector<std::string> work;
  std::vector<std::string> compilers;
  std::string only;
  std::string yardstick;
  std::string other_judge;
  int rounds = 5;
  std::string json;
  std::string plot;
};

/// A cluster of bars for each work and destination: each answering program against the floor.
std::string plot(const Json& times) {
  const std::vector<std::string> rivals = {"prime-ring", "cat", "bitmask", "textbook"};
  std::string data = fmt::format("$times << end\nwork {}", fmt::join(rivals, " "));
  for (const Json& time : times) {
    if (time["program"] == "floor") {
      data += fmt::format("\n\"{}\\n{}\"", time["work"].get<std::string>(),
                          time["to"].get<std::string>());
    } else if (std::ranges::count(rivals, time["program"].get<std::string>()) > 0) {
      data += ' ' + time["times_floor"].dump();
    }
  }
  return plot_svgs(
             {data + "\nend\nset style data histograms\nset style fill solid\nset logscale y\n"
                     "set grid y\nset bmargin 4\nset key above\nset ylabel 'time / floor'\n"
                     "plot [-0.6:] [0.5:] for [i=2:5] $times using i:xtic(1) title columnhead"},
             1000, 400)
      .front();
}

std::uintmax_t stripped_size() {
  const ScratchFolder folder;
  run_checked({"strip", "-o", folder / "judge", built("prime-ring")});
  return fs::file_size(folder / "judge");
}

void benchmark(Options& o) {
  UserFiles files;
  for (const std::string& input : {o.yardstick, o.other_judge, built("prime-ring")}) {
    if (!input.empty()) InputFile{files, input};
  }
  const auto open = [&](const std::string& path, const FileKind& kind) {
    if (path == "-") fail("- would mix a file with the tables on standard output: name a file");
    return path.empty() ? std::nullopt : std::optional(OutputFile(files, path, kind));
  };
  refuse_other_format(o.plot, "SVG");
  const std::optional<OutputFile> json_file = open(o.json, {"{", "\"stripped_bytes\"", "figures"});
  const std::optional<OutputFile> plot_file = open(o.plot, {"<svg", "time / floor", "a plot"});
  if (o.compilers.empty()) {
    for (const char* name : {"g++", "clang++-19"}) {
      if (run_process({name, "--version"}).succeeded()) o.compilers.emplace_back(name);
    }
  }
  const auto wants = [&](const char* part) { return o.only.empty() || o.only == part; };
  Json hunts = Json::array();
  Json times = Json::array();
  Json memory = Json::array();
  Json builds = Json::array();
  for (const Work& work : all_work()) {
    const bool chosen = o.work.empty() || std::ranges::count(o.work, work.name) > 0;
    if (chosen && wants("run")) time_work(work, o.rounds, o.other_judge, times, memory);
  }
  for (const std::string& compiler : o.compilers) {
    if (wants("hunt")) hunts.push_back(time_hunt(compiler, o.rounds));
    if (!wants("build")) continue;
    for (const Json& build :
         time_builds(Compiler::named(files, compiler, {}), o.yardstick, o.rounds))
      builds.push_back(build);
  }

  const Json document = {{"version", 1},     {"machine", stored::write(this_machine())},
                         {"times", times},   {"memory", memory},
                         {"builds", builds}, {"stripped_bytes", stripped_size()},
                         {"hunts", hunts}};
  for (const Json& table : {times, memory, builds, hunts}) {
    print_columns(table);
    if (!table.empty()) put("\n");
  }
  put("prime-ring, stripped: {} bytes\n", document["stripped_bytes"].dump());
  if (json_file) json_file->write(json_text(document));
  if (plot_file) plot_file->write(plot(times));
}

void describe(CLI::App& app, Status& status, Options& o) {
  app.description("Times the judge beside its rivals, and its build beside a yardstick.");
  app.footer("Example: prime-ring-bench --only run --work 18 --plot times.svg");
  std::vector<std::string> names;
  for (const Work& work : all_work()) names.push_back(work.name);
  app.add_option("--work", o.work, "The inputs to time; by default all")
      ->delimiter(',')
      ->check(CLI::IsMember(names));
  app.add_option("--compiler", o.compilers, "Compilers to time; by default g++ and clang++-19");
  app.add_option("--only", o.only, "Time only runs, builds or the hunt")
      ->check(CLI::IsMember({"run", "build", "hunt"}));
  app.add_option("--yardstick", o.yardstick, "Another source to hold build times against")
      ->check(CLI::ExistingFile);
  app.add_option("--against", o.other_judge, "Another judge program to time, such as an older one")
      ->check(CLI::ExistingFile);
  app.add_option("--rounds", o.rounds, "How often the programs take turns")
      ->transform(decimal())
      ->check(CLI::Range(1, 1000))
      ->capture_default_str();
  app.add_option("--json", o.json, "Write the figures here");
  app.add_option("--plot", o.plot, "Draw the run times in this SVG file");
  app.callback([&] {
    if (!o.only.empty() && o.only != "run" && !o.plot.empty())
      fail("--plot draws run times, which --only {} leaves out", o.only);
    benchmark(o);
  });
  status.on_failure = 1;
}

}  // namespace
}  // namespace prime_ring::tools

int main(int argc, char** argv) {
  using namespace prime_ring::tools;
  return run_program<Options>("prime-ring-bench", argc, argv, describe);
}
