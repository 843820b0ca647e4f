// Running programs have process groups of their own, out of the terminal's reach. This stops them
// when the tool is stopped, and kills them when it dies, even of SIGKILL.
#pragma once

#include <sys/types.h>

#include <atomic>

namespace prime_ring::tools {

/// A place on the list of running groups.
class WatchedGroup {
 public:
  static constexpr unsigned most = 1024;

  WatchedGroup();
  WatchedGroup(const WatchedGroup&) = delete;
  WatchedGroup& operator=(const WatchedGroup&) = delete;
  ~WatchedGroup() { *slot_ = 0; }

  /// For the new child to call, before it runs its program.
  void lead() const;

 private:
  std::atomic<pid_t>* slot_ = nullptr;
};

/// How often the tool has gone on after being stopped, as by Ctrl-Z and `fg`.
int pauses_so_far();

}  // namespace prime_ring::tools
