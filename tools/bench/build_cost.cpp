#include <fmt/core.h>

#include <common/files.hpp>
#include <common/median.hpp>
#include <common/process.hpp>
#include <cstdio>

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

Json time_builds(const std::string& compiler, std::string yardstick, int rounds) {
  fmt::print(stderr, "timing builds with {}\n", compiler);
  const ScratchFolder folder;
  if (yardstick.empty()) {
    yardstick = folder / "yardstick.cpp";
    run_checked({built("prime-ring-stress"), "repro", "--compiler", compiler, "--workload", "naive",
                 "--n", "14", "-o", yardstick});
  }
  const bool is_clang =
      run_checked({compiler, "--version"}).output.find("clang") != std::string::npos;
  const std::string tree = folder / "build";
  run_checked(
      {"cmake", "-S", PRIME_RING_SOURCE_DIR, "-B", tree, "-DCMAKE_CXX_COMPILER=" + compiler});

  std::vector<Build> builds = {
      {"yardstick",
       {compiler, "-std=c++20", "-O2",
        is_clang ? "-fconstexpr-steps=2147483647" : "-fconstexpr-ops-limit=99999999999", "-c",
        yardstick, "-o", folder / "yardstick.o"}},
      {"prime-ring", {"cmake", "--build", tree, "--target", "prime-ring", "--parallel", "1"}}};
  for (const std::string largest : {"16", "19"}) {
    const std::string source = folder / (largest + ".cpp");
    write_file(source, run_checked({built("prime-ring-bundle"), "--max-n", largest}).output);
    builds.push_back(
        {"bundle to " + largest, {compiler, "-std=c++20", "-O2", source, "-o", folder / "bundle"}});
  }
  for (int round = 0; round < rounds; ++round) {
    run_checked({"cmake", "--build", tree, "--target", "clean"});
    for (Build& build : builds) {
      const Finished finished = run_checked(build.command);
      build.samples.push_back(finished.seconds);
      build.peak_bytes = std::max(build.peak_bytes, finished.peak_bytes);
    }
  }

  Json records = Json::array();
  for (const Build& build : builds) {
    records.push_back({{"compiler", compiler},
                       {"build", build.name},
                       {"median_seconds", median(build.samples)},
                       {"times_yardstick", median(build.samples) / median(builds[0].samples)},
                       {"peak_bytes", build.peak_bytes}});
  }
  return records;
}

}  // namespace prime_ring::tools
