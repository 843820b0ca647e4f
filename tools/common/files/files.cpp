#include "files.hpp"

#include <unistd.h>

#include <cerrno>
#include <common/error.hpp>
#include <cstdlib>
#include <cstring>
#include <judge/io.hpp>

namespace prime_ring::tools {

void Descriptor::reset(int number) {
  if (number_ >= 0) ::close(number_);
  number_ = number;
}

bool read_block(int descriptor, const std::string& name, std::string& text) {
  char block[64 * 1024];
  const judge::Transfer got = judge::read_some(descriptor, block, sizeof block);
  if (got.error != 0) fail("cannot read {}: {}", name, std::strerror(got.error));
  text.append(block, got.bytes);
  return got.bytes > 0;
}

std::string read_file(const fs::path& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (file < 0) fail("cannot open {}: {}", path.string(), std::strerror(errno));
  std::string text;
  while (read_block(file, path, text)) {
  }
  return text;
}

int try_write_file(const fs::path& path, std::string_view text, int flags) {
  const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0666);
  if (descriptor < 0) return errno;
  const int error = judge::write_all(descriptor, text.data(), text.size());
  return ::close(descriptor) != 0 && error == 0 ? errno : error;
}

void write_file(const fs::path& path, std::string_view text, int flags) {
  if (const int error = try_write_file(path, text, flags); error != 0) {
    fail("cannot write {}: {}", path.string(), std::strerror(error));
  }
}

ScratchFolder::ScratchFolder() {
  const char* chosen = std::getenv("TMPDIR");
  const fs::path parent = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  std::string pattern = fs::absolute(parent) / "prime-ring-XXXXXX";
  if (::mkdtemp(pattern.data()) == nullptr) {
    fail("cannot make a temporary folder in {} (TMPDIR chooses the place): {}", parent.string(),
         std::strerror(errno));
  }
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace prime_ring::tools
