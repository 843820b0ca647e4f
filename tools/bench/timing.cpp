#include "timing.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <common/error.hpp>
#include <common/files/files.hpp>
#include <common/median.hpp>
#include <common/text.hpp>
#include <cstring>
#include <ctime>

namespace prime_ring::tools {

// Not run_process, whose watching and copying of the output would be most of a short time.
double time_once(Command command, const std::string& input,
                 const std::optional<std::string>& output) {
  const Descriptor from(::open(input.c_str(), O_RDONLY | O_CLOEXEC));
  const Descriptor nowhere(::open("/dev/null", O_WRONLY | O_CLOEXEC));
  int ends[2] = {-1, -1};
  if (output) {
    fs::remove(*output);  // some file systems flush a file that is truncated and written again
    ends[1] = ::open(output->c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
  }
  if (output ? ends[1] < 0 : ::pipe2(ends, O_CLOEXEC) != 0) {
    fail("cannot make a place for the output: {}", std::strerror(errno));
  }
  const Descriptor drained(ends[0]);
  Descriptor into(ends[1]);
  posix_spawn_file_actions_t streams;
  ::posix_spawn_file_actions_init(&streams);
  ::posix_spawn_file_actions_adddup2(&streams, from, STDIN_FILENO);
  ::posix_spawn_file_actions_adddup2(&streams, into, STDOUT_FILENO);
  const std::vector<char*> words = word_pointers(command);

  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  const int error = ::posix_spawnp(&child, words[0], &streams, nullptr, words.data(), environ);
  into.reset(-1);
  while (!output && ::splice(drained, nullptr, nowhere, nullptr, std::size_t{1} << 20, 0) > 0) {
  }
  int status = 0;
  if (error == 0) ::waitpid(child, &status, 0);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;

  ::posix_spawn_file_actions_destroy(&streams);
  if (was_interrupted()) throw Interrupted();
  if (error != 0) fail("cannot run {}: {}", command[0], std::strerror(error));
  if (status != 0) fail("this failed: {}", shell_text(command));
  return taken.count();
}

double measurable_median(const std::vector<double>& seconds, const std::string& name) {
  constexpr double least_ticks = 100;
  timespec tick{};
  ::clock_getres(CLOCK_MONOTONIC, &tick);
  const double middle = median(seconds);
  if (middle < least_ticks * static_cast<double>(tick.tv_nsec) / 1e9) {
    fail("the time of {}, {} s, is too small for this machine's clock to measure", name, middle);
  }
  return middle;
}

}  // namespace prime_ring::tools
