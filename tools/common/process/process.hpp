// Runs a program that may hang, crash, flood its output or eat memory. Linux only.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

namespace prime_ring::tools {

using Command = std::vector<std::string>;

struct Allowance {
  double seconds = std::numeric_limits<double>::infinity();
  std::uint64_t bytes = std::numeric_limits<std::uint64_t>::max();  // of the whole process group
  double cpu_seconds = std::numeric_limits<double>::infinity();     // likewise
};

struct Finished {
  enum class How { exited, signalled, not_started, out_of_time, out_of_cpu_time, out_of_memory };
  How how = How::exited;
  int code = 0;        // the exit status, the signal or the errno
  std::string output;  // both streams; of a flood, the start and the end
  double seconds = 0;
  double cpu_seconds = 0;
  std::uint64_t peak_bytes = 0;  // resident, of the largest process
  bool paused = false;           // the tool was stopped meanwhile, which makes `seconds` worthless

  [[nodiscard]] bool succeeded() const { return how == How::exited && code == 0; }
};

/// Runs `command` without a shell, in the C locale, with empty input, no compiler cache, and a
/// temporary folder and a process group of its own. Nothing is left of either afterwards. Throws
/// Interrupted once the program is gone. Threads may call it at once.
Finished run_process(const Command& command, const Allowance& allowance = {});

/// The same, but starts again if the tool was stopped meanwhile.
Finished run_unpaused(const Command& command, const Allowance& allowance);

/// The same as run_process, but fails with the program's output unless it succeeds.
Finished run_checked(const Command& command);

/// The null-ended array that exec takes. It points into `words`.
std::vector<char*> word_pointers(std::vector<std::string>& words);

}  // namespace prime_ring::tools
