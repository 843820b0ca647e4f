#include <fmt/format.h>
#include <fmt/ranges.h>

#include <common/files/files.hpp>
#include <common/median.hpp>
#include <common/output.hpp>
#include <common/process/process.hpp>
#include <common/text.hpp>

#include "bench.hpp"

namespace prime_ring::tools {
namespace {

struct Build {
  std::string name;
  Command command;
  std::vector<double> samples{};
  std::uint64_t peak_bytes = 0;
};

}  // namespace

Json time_builds(const Compiler& compiler, std::string yardstick, int rounds) {
  tell("timing builds with {}\n", one_line(compiler.name));
  const ScratchFolder folder;
  if (yardstick.empty()) {
    yardstick = folder / "yardstick.cpp";
    run_checked({built("prime-ring-stress"), "repro", "--compiler", compiler.name, "--workload",
                 "naive", "--n", "14", "-o", yardstick});
  }
  const std::string tree = folder / "build";
  run_checked({"cmake", "-S", PRIME_RING_SOURCE_DIR, "-B", tree,
               fmt::format("-DCMAKE_CXX_COMPILER={}", fmt::join(compiler.words, ";"))});

  const auto judge = [&](const char* jobs) {
    return Command{"cmake", "--build", tree, "--target", "prime-ring", "--parallel", jobs};
  };
  std::vector<Build> builds = {
      {"yardstick", compiler.command(yardstick, folder / "yardstick.o", {})},
      {"prime-ring", judge("1")},
      {"prime-ring, two jobs", judge("2")}};
  for (const std::string largest : {"16", "19"}) {
    const std::string source = folder / (largest + ".cpp");
    write_bundle(source, std::stoi(largest));
    Command command = compiler.words;
    command.insert(command.end(), {"-std=c++17", "-O2", source, "-o", folder / "bundle"});
    builds.push_back({"bundle to " + largest, command});
  }
  for (int round = 0; round < rounds; ++round) {
    for (Build& build : builds) {
      run_checked({"cmake", "--build", tree, "--target", "clean"});
      const Finished finished = run_checked(build.command);
      build.samples.push_back(finished.seconds);
      build.peak_bytes = std::max(build.peak_bytes, finished.peak_bytes);
    }
  }

  Json records = Json::array();
  for (const Build& build : builds) {
    records.push_back({{"compiler", compiler.name},
                       {"build", build.name},
                       {"median_seconds", median(build.samples)},
                       {"times_yardstick", median(build.samples) / median(builds[0].samples)},
                       {"peak_bytes", build.peak_bytes}});
  }
  return records;
}

}  // namespace prime_ring::tools
