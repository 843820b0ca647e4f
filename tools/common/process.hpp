// Runs a program that may hang, crash, flood its output or eat memory. Linux only.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace prime_ring::tools {

using Command = std::vector<std::string>;

struct Allowance {
  double seconds = std::numeric_limits<double>::infinity();
  std::uint64_t bytes = std::numeric_limits<std::uint64_t>::max();  // of the whole process group
};

struct Finished {
  enum class How { exited, signalled, out_of_time, out_of_memory };
  How how = How::exited;
  int code = 0;        // the exit status or the signal
  std::string output;  // both streams; of a flood, the start and the end
  double seconds = 0;
  double cpu_seconds = 0;
  std::uint64_t peak_bytes = 0;  // resident, of the largest process

  [[nodiscard]] bool succeeded() const { return how == How::exited && code == 0; }
};

/// Thrown after SIGINT, SIGTERM or SIGHUP, once the running program is gone.
struct Interrupted : std::runtime_error {
  Interrupted() : std::runtime_error("interrupted") {}
};

/// Runs `command` without a shell, in the C locale, with empty input, a temporary folder and a
/// process group of its own. Nothing is left of the group or the folder afterwards.
Finished run_process(const Command& command, const Allowance& allowance = {});

/// The same, but fails with the program's output unless it succeeds.
Finished run_checked(const Command& command);

/// Where `program` is, by its path or on PATH.
std::optional<std::string> find_program(const std::string& program);
std::vector<std::string> path_folders();

/// `command` as a POSIX shell would have to be given it.
std::string shell_text(const Command& command);

}  // namespace prime_ring::tools
