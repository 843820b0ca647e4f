#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace prime_ring::tools {

namespace fs = std::filesystem;

/// A file read a block at a time. The path "-" is standard input.
class InputFile {
 public:
  explicit InputFile(fs::path path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// Adds the next block to `text`. False at the end of the file.
  bool append_to(std::string& text);

 private:
  fs::path path_;
  int descriptor_;
};

/// Refuses anything but a regular file, since a device or a pipe may never end.
std::string read_file(const fs::path& path);

void write_file(const fs::path& path, std::string_view text);

/// Replaces the file in one step: a reader, or a crash, finds the old text or the new.
void replace_file(const fs::path& path, std::string_view text);

/// A new temporary folder, removed with all that is in it.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const fs::path& path() const { return path_; }
  [[nodiscard]] std::string operator/(const std::string& name) const { return path_ / name; }

 private:
  fs::path path_;
};

}  // namespace prime_ring::tools
