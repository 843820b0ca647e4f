#include "process_groups.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/select.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <common/error.hpp>
#include <csignal>
#include <cstring>
#include <mutex>
#include <new>

namespace prime_ring::tools {
namespace {

constexpr pid_t reserved = -1;

using Groups = std::array<std::atomic<pid_t>, WatchedGroup::most>;
Groups* groups = nullptr;  // shared with the guard and with new children
std::atomic<int> pauses = 0;

void signal_groups(int signal) {
  for (const pid_t group : *groups) {
    if (group > 0) ::kill(-group, signal);
  }
}

/// The pipe ends when the tool does, whatever the cause.
[[noreturn]] void guard(const int (&lifeline)[2]) {
  ::setsid();
  ::prctl(PR_SET_NAME, "compiler-guard");  // so that killing the tool by name spares it
  ::dup2(lifeline[0], STDIN_FILENO);
  ::close(lifeline[1]);
  for (int inherited = STDOUT_FILENO; inherited < FD_SETSIZE; ++inherited) ::close(inherited);
  for (char byte = 0; ::read(STDIN_FILENO, &byte, 1) != 0;) {
  }
  signal_groups(SIGKILL);
  ::_exit(0);
}

void start_watching() {
  void* shared =
      ::mmap(nullptr, sizeof(Groups), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  int lifeline[2];
  if (shared == MAP_FAILED || ::pipe2(lifeline, O_CLOEXEC) != 0) {
    fail("cannot prepare to run programs: {}", std::strerror(errno));
  }
  groups = new (shared) Groups{};
  const pid_t started = ::fork();
  if (started < 0) fail("cannot start a process: {}", std::strerror(errno));
  if (started == 0) guard(lifeline);
  ::close(lifeline[0]);

  ::prctl(PR_SET_CHILD_SUBREAPER, 1);  // so that orphans of a group can be waited for
  std::signal(SIGCHLD, SIG_DFL);
  std::signal(SIGTSTP, [](int) {
    signal_groups(SIGSTOP);
    std::raise(SIGSTOP);
  });
  std::signal(SIGCONT, [](int) {
    ++pauses;
    signal_groups(SIGCONT);
  });
}

}  // namespace

WatchedGroup::WatchedGroup() {
  static std::once_flag once;
  std::call_once(once, start_watching);
  for (std::atomic<pid_t>& slot : *groups) {
    pid_t free = 0;
    if (!slot.compare_exchange_strong(free, reserved)) continue;
    slot_ = &slot;
    return;
  }
  fail("cannot run more than {} programs at once", most);
}

void WatchedGroup::lead() const {
  ::setpgid(0, 0);
  *slot_ = ::getpid();
}

int pauses_so_far() { return pauses; }

}  // namespace prime_ring::tools
