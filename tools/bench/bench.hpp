#pragma once

#include <common/compiler/compiler.hpp>
#include <common/files/records.hpp>
#include <string>
#include <vector>

namespace prime_ring::tools {

struct Work {
  std::string name;
  std::string input;
  int runs;  // of each fast program in each round
};

const std::vector<Work>& all_work();

inline std::string built(const std::string& program) { return PRIME_RING_BIN_DIR "/" + program; }

/// In the default format, for a site that takes every size.
inline void write_bundle(const std::string& path, int largest_n) {
  write_file(path, run_checked({built("prime-ring-bundle"), "--site", "atcoder", "--max-n",
                                std::to_string(largest_n)})
                       .output);
}

/// Adds a record for each program and destination to `times`, and one for the judge to `memory`.
/// `other_judge`, unless empty, is timed too.
void time_work(const Work& work, int rounds, const std::string& other_judge, Json& times,
               Json& memory);

/// Records for the yardstick, clean builds of the judge and the bundles. An empty `yardstick`
/// means the project's own.
Json time_builds(const Compiler& compiler, std::string yardstick, int rounds);

/// One record: each phase of a hunt over the time that it spends compiling its cases.
Json time_hunt(const std::string& compiler, int rounds);

}  // namespace prime_ring::tools
