// The tools' own files. Those that a user names go through user_files.hpp.
#pragma once

#include <fcntl.h>

#include <common/interrupt.hpp>
#include <filesystem>
#include <string>
#include <string_view>

namespace prime_ring::tools {

namespace fs = std::filesystem;

/// Closes its file. Negative if there is none.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(-1); }

  void reset(int number);
  operator int() const { return number_; }

 private:
  int number_;
};

/// Adds the next block to `text`. False at the end of the file.
bool read_block(int descriptor, const std::string& name, std::string& text);

std::string read_file(const fs::path& path);

/// Creates the file if need be, and opens it with `flags`. Returns 0 or an errno.
int try_write_file(const fs::path& path, std::string_view text, int flags);
void write_file(const fs::path& path, std::string_view text, int flags = O_TRUNC);

/// A new temporary folder, removed with all that is in it. A program's first one also removes
/// those of runs that were killed.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();

  [[nodiscard]] const fs::path& path() const { return path_; }
  [[nodiscard]] std::string operator/(const std::string& name) const { return path_ / name; }

 private:
  DeferInterrupts until_removed_;
  fs::path path_;
  Descriptor lock_{-1};  // held for as long as the folder is in use
};

}  // namespace prime_ring::tools
