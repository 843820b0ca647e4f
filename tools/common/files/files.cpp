#include "files.hpp"

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <common/error.hpp>
#include <cstdlib>
#include <cstring>
#include <judge/io.hpp>
#include <mutex>

namespace prime_ring::tools {

void Descriptor::reset(int number) {
  if (number_ >= 0) ::close(number_);
  number_ = number;
}

bool read_block(int descriptor, const std::string& name, std::string& text) {
  char block[64 * 1024];
  const ssize_t got = judge::read_some(descriptor, block, sizeof block);
  if (got < 0) fail("cannot read {}: {}", name, std::strerror(errno));
  text.append(block, static_cast<std::size_t>(got));
  return got > 0;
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

namespace {

constexpr std::string_view scratch_start = "prime-ring-scratch-";

int open_folder(const fs::path& path) {
  return ::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

void remove_abandoned(const fs::path& parent) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(parent, ignored)) {
    const std::string name = entry.path().filename();
    if (!name.starts_with(scratch_start) || name.size() != scratch_start.size() + 6) continue;
    const Descriptor folder(open_folder(entry));
    struct stat status{};
    const bool is_own = ::fstat(folder, &status) == 0 && status.st_uid == ::geteuid();
    if (is_own && ::flock(folder, LOCK_EX | LOCK_NB) == 0) fs::remove_all(entry, ignored);
  }
}

}  // namespace

ScratchFolder::ScratchFolder() {
  const char* chosen = std::getenv("TMPDIR");
  const fs::path parent = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  static std::once_flag once;
  std::call_once(once, remove_abandoned, parent);
  // Another run may take it for abandoned in the moment before it is locked.
  do {
    std::string pattern = fs::absolute(parent) / fmt::format("{}XXXXXX", scratch_start);
    if (::mkdtemp(pattern.data()) == nullptr) {
      fail("cannot make a temporary folder in {} (TMPDIR chooses the place): {}", parent.string(),
           std::strerror(errno));
    }
    path_ = pattern;
    lock_.reset(open_folder(path_));
    ::flock(lock_, LOCK_SH);
  } while (!fs::exists(path_));
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace prime_ring::tools
