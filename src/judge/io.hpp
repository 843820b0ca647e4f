// All of the judge's system calls. Sandboxes kill for unusual ones, so these are read and write,
// and poll only once a descriptor has turned out to be non-blocking.
#pragma once

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace prime_ring::judge {

inline bool wait_to_retry(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd waiting{descriptor, event, 0};
  return ::poll(&waiting, 1, -1) >= 0 || errno == EINTR;
}

/// As read(2), but it always waits for a byte or for the end of the file.
inline ssize_t read_some(int descriptor, char* into, std::size_t room) {
  for (;;) {
    const ssize_t got = ::read(descriptor, into, room);
    if (got >= 0 || !wait_to_retry(descriptor, POLLIN)) return got;
  }
}

/// Returns 0, or the errno that stopped it.
inline int write_all(int descriptor, const char* bytes, std::size_t size) {
  for (std::size_t done = 0; done < size;) {
    const ssize_t put = ::write(descriptor, bytes + done, size - done);
    if (put < 0 && !wait_to_retry(descriptor, POLLOUT)) return errno;
    if (put > 0) done += static_cast<std::size_t>(put);
  }
  return 0;
}

enum Status { done = 0, failed = 1, wrong_argument = 2, as_if_killed_by_sigpipe = 141 };

[[noreturn]] inline void fail(Status status, const char* what, const char* detail = "",
                              const char* hint = "") {
  char line[512];
  std::snprintf(line, sizeof line, "prime-ring: %s%s%s\n", what, detail, hint);
  write_all(STDERR_FILENO, line, std::strlen(line));
  ::_exit(status);
}

inline void write_output(const char* bytes, std::size_t size) {
  const int error = write_all(STDOUT_FILENO, bytes, size);
  if (error == EPIPE) ::_exit(as_if_killed_by_sigpipe);  // the caller ignores that signal
  if (error != 0) fail(failed, "cannot write the output: ", std::strerror(error));
}

}  // namespace prime_ring::judge
