// The least that printing an answer can cost: `floor BYTES` writes as many from one warm buffer.
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  alignas(4096) static char buffer[64 * 1024];
  std::size_t left = std::strtoull(argv[1], nullptr, 10);
  std::memset(buffer, 'x', std::min(left, sizeof buffer));
  while (left > 0) {
    const ssize_t put = ::write(STDOUT_FILENO, buffer, std::min(left, sizeof buffer));
    if (put < 0) return 1;
    left -= static_cast<std::size_t>(put);
  }
}
