#include "process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <sstream>

#include "error.hpp"
#include "files.hpp"

namespace prime_ring::tools {
namespace {

using Clock = std::chrono::steady_clock;
using How = Finished::How;

constexpr std::size_t kept_at_each_end = std::size_t{256} * 1024;
constexpr std::chrono::milliseconds watch_interval{20};

volatile std::sig_atomic_t interrupted = 0;

void catch_interrupts() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const auto before = std::signal(signal, [](int) { interrupted = 1; });
    if (signal == SIGHUP && before == SIG_IGN) std::signal(signal, SIG_IGN);  // under nohup
  }
}

[[noreturn]] void become(const Command& command, int output, const fs::path& temporary) {
  ::setpgid(0, 0);
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  const rlimit no_core{0, 0};
  ::setrlimit(RLIMIT_CORE, &no_core);
  ::dup2(::open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  ::dup2(output, STDOUT_FILENO);
  ::dup2(output, STDERR_FILENO);
  ::setenv("LC_ALL", "C", 1);
  ::setenv("TMPDIR", temporary.c_str(), 1);
  Command words = command;
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  ::execvp(arguments[0], arguments.data());
  std::fprintf(stderr, "error: cannot run %s: %s\n", arguments[0], std::strerror(errno));
  ::_exit(127);
}

std::uint64_t resident_bytes(pid_t group) {
  std::uint64_t pages = 0;
  std::error_code vanished;
  for (const fs::directory_entry& entry : fs::directory_iterator("/proc", vanished)) {
    const auto process =
        static_cast<pid_t>(std::strtol(entry.path().filename().c_str(), nullptr, 10));
    if (process <= 0 || ::getpgid(process) != group) continue;
    std::uint64_t mapped = 0;
    std::uint64_t resident = 0;
    std::ifstream(entry.path() / "statm") >> mapped >> resident;
    pages += resident;
  }
  return pages * static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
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
  catch_interrupts();
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);  // so that orphans of the group can be waited for
  const ScratchFolder temporary;
  int ends[2];
  if (::pipe2(ends, O_CLOEXEC) != 0) fail("cannot make a pipe: {}", std::strerror(errno));
  const auto start = Clock::now();
  const pid_t group = ::fork();
  if (group < 0) fail("cannot start {}: {}", command[0], std::strerror(errno));
  if (group == 0) become(command, ends[1], temporary.path());
  ::setpgid(group, group);
  ::close(ends[1]);

  Finished finished;
  const auto elapsed = [&] { return std::chrono::duration<double>(Clock::now() - start).count(); };
  auto next_watch = start + watch_interval;
  while (interrupted == 0 && finished.how == How::exited && !has_exited(group)) {
    if (collect(ends[0], 5, finished.output) == 0) ::usleep(200);
    if (elapsed() > allowance.seconds) finished.how = How::out_of_time;
    if (allowance.bytes == Allowance{}.bytes || Clock::now() < next_watch) continue;
    if (resident_bytes(group) > allowance.bytes) finished.how = How::out_of_memory;
    next_watch = Clock::now() + watch_interval;
  }
  finished.seconds = elapsed();
  kill_and_reap(group, finished);
  collect(ends[0], 0, finished.output);  // one block is all that the pipe can hold
  ::close(ends[0]);
  if (interrupted != 0) throw Interrupted();
  if (finished.peak_bytes > allowance.bytes) finished.how = How::out_of_memory;
  return finished;
}

Finished run_checked(const Command& command) {
  Finished finished = run_process(command);
  if (!finished.succeeded()) fail("this failed: {}\n{}", shell_text(command), finished.output);
  return finished;
}

std::vector<std::string> path_folders() {
  const char* path = std::getenv("PATH");
  std::istringstream list(path == nullptr ? "" : path);
  std::vector<std::string> folders;
  for (std::string folder; std::getline(list, folder, ':');) folders.push_back(folder);
  return folders;
}

std::optional<std::string> find_program(const std::string& program) {
  const bool is_path = program.find('/') != std::string::npos;
  for (const std::string& folder : is_path ? std::vector<std::string>{""} : path_folders()) {
    std::string path = fs::path(folder) / program;
    if (::access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path)) return path;
  }
  return std::nullopt;
}

std::string shell_text(const Command& command) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::strchr("+-_=/.,:@%", c) != nullptr;
  };
  std::string text;
  for (const std::string& word : command) {
    if (!text.empty()) text += ' ';
    if (!word.empty() && std::ranges::all_of(word, is_plain)) {
      text += word;
      continue;
    }
    text += '\'';
    for (const char c : word) text += c == '\'' ? std::string("'\\''") : std::string(1, c);
    text += '\'';
  }
  return text;
}

}  // namespace prime_ring::tools
