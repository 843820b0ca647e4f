#include "output.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <judge/io.hpp>
#include <string>

#include "error.hpp"

namespace prime_ring::tools {
namespace {

/// What a failed command had printed goes out at the exit.
struct Unsent {
  std::string text;

  int send() {
    const std::string all = std::exchange(text, "");
    return judge::write_all(STDOUT_FILENO, all.data(), all.size());
  }
  ~Unsent() { send(); }
} unsent;

void (*callers_sigpipe)(int) = SIG_DFL;

}  // namespace

void prepare_streams() {
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    const int wrong_way = descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY;
    if (::fcntl(descriptor, F_GETFD) < 0) ::open("/dev/null", wrong_way);
  }
  // Handled, so that each is a failed write. Were they ignored, children would inherit that.
  callers_sigpipe = std::signal(SIGPIPE, [](int) {});
  std::signal(SIGXFSZ, [](int) {});
}

void put_output(std::string_view text) {
  constexpr std::size_t block = std::size_t{64} * 1024;
  unsent.text += text;
  if (unsent.text.size() >= block) flush_output();
}

void flush_output() {
  const int error = unsent.send();
  if (error == EPIPE) {
    std::signal(SIGPIPE, callers_sigpipe);
    std::raise(SIGPIPE);
  }
  if (error != 0) fail("cannot write the output: {}", std::strerror(error));
}

void put_message(std::string_view text) {
  judge::write_all(STDERR_FILENO, text.data(), text.size());
}

}  // namespace prime_ring::tools
