#include "process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <common/error.hpp>
#include <common/files/files.hpp>
#include <common/text.hpp>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "process_groups.hpp"

namespace prime_ring::tools {
namespace {

using Clock = std::chrono::steady_clock;
using How = Finished::How;

constexpr std::size_t kept_at_each_end = std::size_t{256} * 1024;
constexpr std::chrono::milliseconds watch_interval{20};

/// This program's environment, with a few settings overruled.
std::vector<std::string> environment(const fs::path& temporary) {
  std::vector<std::string> all = {"LC_ALL=C", "TMPDIR=" + temporary.string(), "CCACHE_DISABLE=1",
                                  "SCCACHE_RECACHE=1"};
  const auto name = [](std::string_view setting) { return setting.substr(0, setting.find('=')); };
  const auto ours = std::ssize(all);
  for (char** setting = environ; *setting != nullptr; ++setting) {
    if (std::ranges::count(all.begin(), all.begin() + ours, name(*setting), name) == 0) {
      all.emplace_back(*setting);
    }
  }
  return all;
}

struct Pipe {
  Pipe() {
    int ends[2];
    if (::pipe2(ends, O_CLOEXEC) != 0) fail("cannot make a pipe: {}", std::strerror(errno));
    from.reset(ends[0]);
    into.reset(ends[1]);
  }

  Descriptor from{-1};
  Descriptor into{-1};
};

/// Allocates nothing, since other threads may have held locks at the fork.
[[noreturn]] void become(char** arguments, char** settings, int output, int failure) {
  const rlimit no_core{0, 0};
  ::setrlimit(RLIMIT_CORE, &no_core);
  ::dup2(::open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  ::dup2(output, STDOUT_FILENO);
  ::dup2(output, STDERR_FILENO);
  ::execvpe(arguments[0], arguments, settings);
  const int error = errno;
  ::_exit(::write(failure, &error, sizeof error) > 0 ? 127 : 126);
}

struct Usage {
  std::uint64_t resident_bytes = 0;
  double cpu_seconds = 0;
};

Usage usage_of(pid_t group) {
  // The fields of /proc/PID/stat, from its name.
  constexpr std::size_t first_time = 12, times = 4, resident_pages = 22;
  Usage usage;
  std::error_code vanished;
  for (const fs::directory_entry& entry : fs::directory_iterator("/proc", vanished)) {
    const auto process =
        static_cast<pid_t>(std::strtol(entry.path().filename().c_str(), nullptr, 10));
    if (process <= 0 || ::getpgid(process) != group) continue;
    std::string line;
    std::getline(std::ifstream(entry.path() / "stat"), line);
    const std::vector<std::string> fields =
        split(line.substr(std::min(line.rfind(") "), line.size())), ' ');
    if (fields.size() <= resident_pages) continue;
    for (std::size_t at = first_time; at < first_time + times; ++at) {
      usage.cpu_seconds += std::stod(fields[at]) / static_cast<double>(::sysconf(_SC_CLK_TCK));
    }
    usage.resident_bytes +=
        std::stoull(fields[resident_pages]) * static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
  }
  return usage;
}

/// Waits up to `milliseconds` for output and adds it. Returns read's result, or -1 if none came.
ssize_t collect(int descriptor, int milliseconds, std::string& output) {
  pollfd waiting{descriptor, POLLIN, 0};
  if (::poll(&waiting, 1, milliseconds) <= 0) return -1;
  char block[64 * 1024];
  const ssize_t got = ::read(descriptor, block, sizeof block);
  if (got > 0) output.append(block, static_cast<std::size_t>(got));
  if (output.size() > 3 * kept_at_each_end) {
    output.replace(kept_at_each_end, output.size() - 2 * kept_at_each_end, "\n[...]\n");
  }
  return got;
}

bool has_exited(pid_t process) {
  siginfo_t state{};
  // Left unreaped, so that its group's number cannot be reused before the group is killed.
  return ::waitid(P_PID, static_cast<id_t>(process), &state, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         state.si_pid != 0;
}

void kill_and_reap(pid_t group, Finished& finished) {
  ::kill(-group, SIGKILL);
  int status = 0;
  rusage usage{};
  for (pid_t reaped = 0; (reaped = ::wait4(-group, &status, 0, &usage)) > 0;) {
    for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
      finished.cpu_seconds +=
          static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    }
    finished.peak_bytes =
        std::max(finished.peak_bytes, static_cast<std::uint64_t>(usage.ru_maxrss) * 1024);
    if (reaped != group || finished.how != How::exited) continue;
    if (WIFSIGNALED(status)) finished.how = How::signalled;
    finished.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  }
}

}  // namespace

Finished run_process(const Command& command, const Allowance& allowance) {
  const WatchedGroup watched;
  const ScratchFolder temporary;
  Command words = command;
  std::vector<std::string> settings = environment(temporary.path());
  std::vector<char*> arguments = word_pointers(words);
  std::vector<char*> setting_pointers = word_pointers(settings);
  Pipe output;
  Pipe failure;
  const int pauses_before = pauses_so_far();
  const auto start = Clock::now();
  const pid_t group = ::fork();
  if (group < 0) fail("cannot start {}: {}", command[0], std::strerror(errno));
  if (group == 0) {
    watched.lead();
    become(arguments.data(), setting_pointers.data(), output.into, failure.into);
  }
  output.into.reset(-1);
  failure.into.reset(-1);

  Finished finished;
  if (::read(failure.from, &finished.code, sizeof finished.code) > 0)
    finished.how = How::not_started;
  const auto elapsed = [&] { return std::chrono::duration<double>(Clock::now() - start).count(); };
  const bool watches_usage =
      allowance.bytes < Allowance{}.bytes || allowance.cpu_seconds < Allowance{}.cpu_seconds;
  auto next_watch = start + watch_interval;
  while (!was_interrupted() && finished.how == How::exited && !has_exited(group)) {
    if (collect(output.from, 5, finished.output) == 0) ::usleep(200);
    if (elapsed() > allowance.seconds) finished.how = How::out_of_time;
    if (!watches_usage || Clock::now() < next_watch) continue;
    const Usage usage = usage_of(group);
    if (usage.cpu_seconds > allowance.cpu_seconds) finished.how = How::out_of_cpu_time;
    if (usage.resident_bytes > allowance.bytes) finished.how = How::out_of_memory;
    next_watch = Clock::now() + watch_interval;
  }
  finished.seconds = elapsed();
  kill_and_reap(group, finished);
  collect(output.from, 0, finished.output);  // one block is all that the pipe can hold
  finished.paused = pauses_so_far() != pauses_before;
  if (was_interrupted()) throw Interrupted();
  if (finished.how != How::not_started && finished.peak_bytes > allowance.bytes) {
    finished.how = How::out_of_memory;
  }
  return finished;
}

Finished run_unpaused(const Command& command, const Allowance& allowance) {
  for (;;) {
    Finished finished = run_process(command, allowance);
    if (!finished.paused) return finished;
  }
}

Finished run_checked(const Command& command) {
  Finished finished = run_process(command);
  if (finished.how == How::not_started) {
    fail("cannot run {}: {}", command[0], std::strerror(finished.code));
  }
  if (!finished.succeeded()) throw Failure("this failed: " + shell_text(command), finished.output);
  return finished;
}

std::vector<char*> word_pointers(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

}  // namespace prime_ring::tools
