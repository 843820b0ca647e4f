// Files that a user names. "-" is a standard stream, and no input is ever written over, as long
// as every file is opened here before the first is written.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "files.hpp"

namespace prime_ring::tools {

/// All that one command has opened.
struct UserFiles {
  std::map<std::pair<dev_t, ino_t>, std::string> inputs;
  std::set<fs::path> outputs;
  std::set<fs::path> swept_folders;
  bool took_standard_input = false;
};

class InputFile {
 public:
  enum class Use { only_read, to_update };

  /// Fails if `path` is a stream that an earlier input has taken.
  InputFile(UserFiles& all, const std::string& path, Use use = Use::only_read);

  /// Adds the next block to `text`. False at the end of the file.
  bool append_to(std::string& text) { return read_block(file_, name_, text); }

  /// Fails past `limit` bytes, without reading on.
  bool append_to(std::string& text, std::size_t limit);
  std::string read_all(std::size_t limit);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] int descriptor() const { return file_; }
  /// Nothing for a pipe or a device.
  [[nodiscard]] std::optional<std::size_t> size() const { return size_; }

 private:
  std::string name_;
  Descriptor file_;
  std::optional<std::size_t> size_;
};

/// C++ text, ready to be put inside another source: without a byte-order mark, and with LF line
/// ends.
std::string read_source(UserFiles& all, const std::string& path);

/// How an earlier output of the same kind is told from someone's work. The default takes any file.
struct FileKind {
  std::string_view start{};  // after any white space
  std::string_view part{};   // that it holds
  std::string_view name{};
};

class OutputFile {
 public:
  /// Fails now if `path` is an input, another output or a file of another `kind`, or cannot
  /// be written. Changes nothing.
  OutputFile(UserFiles& all, std::string path, const FileKind& kind);

  /// Replaces a regular file in one step, with its permissions: a reader, or a crash, finds the old
  /// text or the new. One that can be written but not replaced is written in place.
  void write(std::string_view text) const;

 private:
  void write_draft(std::string_view text) const;

  std::string path_;
  fs::path target_;  // after links; empty for a stream
  fs::path draft_;   // empty where none can be made
};

/// Fails if `path` ends like a picture or a document that is not in `format`, such as "SVG".
void refuse_other_format(const std::string& path, std::string_view format);

/// Makes a folder to write new files in, or fails.
void prepare_folder(UserFiles& all, const std::string& folder);
/// Whether nothing is at `path`, or a file with just that text.
bool is_free_for(const std::string& path, std::string_view text);
/// A new file, whole or not at all.
void write_whole(const std::string& path, std::string_view text, bool executable = false);

/// A file that is saved again and again during long work, by one command at a time.
class Journal {
 public:
  /// An empty `path` saves nothing.
  Journal(UserFiles& all, const std::string& path, const FileKind& kind);
  ~Journal();

  void save(std::string_view text) const {
    if (file_) file_->write(text);
  }

 private:
  DeferInterrupts until_unlocked_;
  std::optional<OutputFile> file_;
  std::string lock_path_;
  Descriptor lock_{-1};
};

}  // namespace prime_ring::tools
