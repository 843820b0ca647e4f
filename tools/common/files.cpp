#include "files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <judge/io.hpp>
#include <utility>

#include "error.hpp"

namespace prime_ring::tools {
namespace {

/// Returns 0 or an errno.
int write_whole(const fs::path& path, std::string_view text, int extra_flags) {
  const int descriptor =
      ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | extra_flags, 0666);
  if (descriptor < 0) return errno;
  const int error = detail::write_all(descriptor, text);
  return ::close(descriptor) != 0 && error == 0 ? errno : error;
}

}  // namespace

InputFile::InputFile(fs::path path)
    : path_(std::move(path)),
      descriptor_(path_ == "-" ? ::dup(STDIN_FILENO)
                               : ::open(path_.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) fail("cannot open {}: {}", path_.string(), std::strerror(errno));
}

InputFile::~InputFile() { ::close(descriptor_); }

bool InputFile::append_to(std::string& text) {
  char block[64 * 1024];
  const detail::Transfer got = detail::read_some(descriptor_, block, sizeof block);
  if (got.error != 0) fail("cannot read {}: {}", path_.string(), std::strerror(got.error));
  text.append(block, got.bytes);
  return got.bytes > 0;
}

std::string read_file(const fs::path& path) {
  if (fs::exists(path) && !fs::is_regular_file(path)) {
    fail("{} is not a regular file", path.string());
  }
  InputFile file(path);
  std::string text;
  while (file.append_to(text)) {
  }
  return text;
}

void write_file(const fs::path& path, std::string_view text) {
  if (const int error = write_whole(path, text, 0); error != 0) {
    fail("cannot write {}: {}", path.string(), std::strerror(error));
  }
}

void replace_file(const fs::path& path, std::string_view text) {
  if (fs::exists(path) && !fs::is_regular_file(path)) {
    fail("{} is not a regular file", path.string());
  }
  const fs::path target = fs::weakly_canonical(path);  // a symbolic link stays one
  const fs::path draft = fmt::format("{}.{}.tmp", target.string(), ::getpid());
  if (const int error = write_whole(draft, text, O_DSYNC); error != 0) {
    ::unlink(draft.c_str());
    fail("cannot write {}: {}", path.string(), std::strerror(error));
  }
  fs::rename(draft, target);
}

ScratchFolder::ScratchFolder() {
  std::string pattern = fs::absolute(fs::temp_directory_path()) / "prime-ring-XXXXXX";
  if (::mkdtemp(pattern.data()) == nullptr) {
    fail("cannot make a folder like {}: {}", pattern, std::strerror(errno));
  }
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace prime_ring::tools
