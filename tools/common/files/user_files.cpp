#include "user_files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <cerrno>
#include <common/error.hpp>
#include <common/output.hpp>
#include <common/stream_name.hpp>
#include <common/text.hpp>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <utility>

namespace prime_ring::tools {
namespace {

using FileStatus = struct stat;
using Identity = std::pair<dev_t, ino_t>;

Identity identity(const FileStatus& file) { return {file.st_dev, file.st_ino}; }

[[noreturn]] void cannot_write(const std::string& path, int error) {
  fail("cannot write {}: {}", path, std::strerror(error));
}

[[noreturn]] void refuse_to_replace(const std::string& output, const std::string& input) {
  fail("will not write {}: it is the same file as the input {}", output, input);
}

bool is_stream(const std::string& path) {
  std::error_code absent;
  return names_stream(path) || fs::is_other(path, absent);
}

/// Where `path` leads, even if nothing is there yet.
fs::path follow_links(const std::string& path) {
  std::error_code error;
  fs::path target = fs::weakly_canonical(fs::absolute(path, error), error);
  if (error) cannot_write(path, error.value());
  if (!fs::is_symlink(target, error)) return target;
  return follow_links(target.parent_path() / fs::read_symlink(target));
}

constexpr std::string_view draft_start = ".prime-ring-";

fs::path draft_in(const fs::path& folder) {
  return folder / fmt::format("{}{}.tmp", draft_start, ::getpid());
}

/// Of runs that were killed while they wrote.
void remove_dead_drafts(UserFiles& all, const fs::path& folder) {
  if (!all.swept_folders.insert(folder).second) return;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename();
    if (!name.starts_with(draft_start)) continue;
    const long writer = std::strtol(name.c_str() + draft_start.size(), nullptr, 10);
    const bool is_draft = writer > 0 && name == fmt::format("{}{}.tmp", draft_start, writer);
    if (is_draft && ::kill(static_cast<pid_t>(writer), 0) != 0 && errno == ESRCH)
      ::unlink(entry.path().c_str());
  }
}

void refuse_foreign(const std::string& path, const FileKind& kind) {
  constexpr std::uintmax_t largest = std::uintmax_t{128} << 20;
  if (kind.name.empty() || !fs::is_regular_file(path) || fs::is_empty(path)) return;
  const std::string text = fs::file_size(path) <= largest ? read_file(path) : "";
  const std::size_t start = std::min(text.find_first_not_of(" \t\r\n\xEF\xBB\xBF"), text.size());
  if (std::string_view(text).substr(start).starts_with(kind.start) && contains(text, kind.part))
    return;
  fail("{} does not hold {} of prime-ring's, and is left as it is: remove it, or name another file",
       path, kind.name);
}

}  // namespace

InputFile::InputFile(UserFiles& all, const std::string& path, Use use)
    : name_(path == "-" ? "standard input" : path),
      file_(path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                        : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  FileStatus status{};
  if (file_ < 0 || ::fstat(file_, &status) != 0) {
    fail("cannot open {}: {}", name_, std::strerror(errno));
  }
  if (S_ISREG(status.st_mode)) size_ = static_cast<std::size_t>(status.st_size);
  if (use == Use::to_update) return;
  for (const fs::path& output : all.outputs) {
    FileStatus other{};
    if (size_ && output != "-" && ::stat(output.c_str(), &other) == 0 &&
        identity(other) == identity(status)) {
      refuse_to_replace(output, name_);
    }
  }
  const bool is_new = all.inputs.emplace(identity(status), name_).second;
  if ((path == "-" && std::exchange(all.took_standard_input, true)) ||
      (S_ISFIFO(status.st_mode) && !is_new)) {
    fail("{} is given twice, but {} can be read only once", path, name_);
  }
}

bool InputFile::append_to(std::string& text, std::size_t limit) {
  const bool more = size_.value_or(0) <= limit && append_to(text);
  if (size_.value_or(0) > limit || text.size() > limit) {
    fail("{} is larger than the limit of {} MiB", name_, limit >> 20);
  }
  return more;
}

std::string InputFile::read_all(std::size_t limit) {
  std::string text;
  while (append_to(text, limit)) {
  }
  return text;
}

std::string read_source(UserFiles& all, const std::string& path) {
  constexpr std::size_t largest = std::size_t{64} << 20;
  std::string text = InputFile(all, path).read_all(largest);
  if (text.find('\0') != std::string::npos) {
    fail("{} is not plain text (if it is UTF-16, save it as UTF-8)", path);
  }
  if (constexpr std::string_view mark = "\xEF\xBB\xBF"; text.starts_with(mark))
    text.erase(0, mark.size());
  if (text.ends_with('\x1A')) text.pop_back();
  text = replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
  return text.ends_with('\n') ? text : text + '\n';
}

OutputFile::OutputFile(UserFiles& all, std::string path, const FileKind& kind)
    : path_(std::move(path)) {
  if (FileStatus status{}; path_ != "-" && ::stat(path_.c_str(), &status) == 0) {
    const auto input = all.inputs.find(identity(status));
    if (input != all.inputs.end() && S_ISREG(status.st_mode)) {
      refuse_to_replace(path_, input->second);
    }
    if (S_ISDIR(status.st_mode)) cannot_write(path_, EISDIR);
    if (::access(path_.c_str(), W_OK) != 0) cannot_write(path_, errno);
  }
  if (!is_stream(path_)) {
    refuse_foreign(path_, kind);
    target_ = follow_links(path_);
  }
  // A sandbox may offer one file in a folder that takes no others.
  if (!target_.empty() &&
      (!fs::exists(target_) || ::access(target_.parent_path().c_str(), W_OK) == 0)) {
    remove_dead_drafts(all, target_.parent_path());
    draft_ = draft_in(target_.parent_path());
    const DeferInterrupts until_removed;
    write_draft("");
    fs::remove(draft_);
  }
  if (!all.outputs.insert(target_.empty() ? fs::path(path_) : target_).second &&
      path_ != "/dev/null") {
    fail("{} is given for two outputs, and one would replace the other", path_);
  }
}

void OutputFile::write_draft(std::string_view text) const {
  int error = try_write_file(draft_, "", O_TRUNC | O_NOFOLLOW);
  if (FileStatus old{}; error == 0 && ::stat(target_.c_str(), &old) == 0) {
    // Only root may give a file away, and for others it stays theirs.
    [[maybe_unused]] const int given = ::chown(draft_.c_str(), old.st_uid, old.st_gid);
    if (::chmod(draft_.c_str(), old.st_mode & 07777) != 0) error = errno;
  }
  if (error == 0) error = try_write_file(draft_, text, O_NOFOLLOW | O_DSYNC);
  if (error == 0) return;
  ::unlink(draft_.c_str());
  cannot_write(path_, error);
}

void OutputFile::write(std::string_view text) const {
  if (path_ == "-") return put("{}", text);
  if (target_.empty()) return write_file(path_, text, O_APPEND);  // it may be `>> log`
  const DeferInterrupts until_whole;
  if (!draft_.empty()) {
    write_draft(text);
    if (::rename(draft_.c_str(), target_.c_str()) == 0) return;
    ::unlink(draft_.c_str());  // the file is a mount point, or another user's in a shared folder
  }
  write_file(path_, text);
}

void refuse_other_format(const std::string& path, std::string_view format) {
  const std::string ending = boost::to_upper_copy(fs::path(path).extension().string());
  for (const std::string other : {"AVIF", "BMP", "DOCX", "EPS", "GIF", "ICO", "JPEG", "JPG", "PDF",
                                  "PNG", "PS", "SVG", "SVGZ", "TIF", "TIFF", "WEBP"}) {
    if (ending != '.' + other || other == format) continue;
    fail("{} would hold {}, since {} cannot be written: give it the ending .{}", path, format,
         other, boost::to_lower_copy(std::string(format)));
  }
}

void prepare_folder(UserFiles& all, const std::string& folder) {
  if (folder == "-") fail("--out takes a folder, and - is none");
  std::error_code error;
  fs::create_directories(folder, error);
  if (error || ::access(folder.c_str(), W_OK) != 0) {
    fail("cannot write in {}: {}", folder, error ? error.message() : std::strerror(errno));
  }
  remove_dead_drafts(all, folder);
}

bool is_free_for(const std::string& path, std::string_view text) {
  return !fs::exists(fs::symlink_status(path)) ||
         (fs::is_regular_file(path) && fs::file_size(path) == text.size() &&
          read_file(path) == text);
}

void write_whole(const std::string& path, std::string_view text, bool executable) {
  const DeferInterrupts until_whole;
  const fs::path draft = draft_in(fs::path(path).parent_path());
  int error = try_write_file(draft, text, O_TRUNC | O_NOFOLLOW);
  if (error == 0 && executable)
    fs::permissions(draft, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add);
  if (error == 0 && ::rename(draft.c_str(), path.c_str()) != 0) error = errno;
  if (error == 0) return;
  ::unlink(draft.c_str());
  cannot_write(path, error);
}

Journal::Journal(UserFiles& all, const std::string& path, const FileKind& kind) {
  if (path.empty()) return;
  if (is_stream(path)) {
    fail("{} is not a regular file, and results are saved again after each step: name a file",
         path);
  }
  file_.emplace(all, path, kind);
  // The file itself is replaced at each save, so the lock is on one beside it. NFS locks only
  // what is open for writing.
  const fs::path target = follow_links(path);
  const std::string lock =
      target.parent_path() / fmt::format(".{}.lock", target.filename().string());
  FileStatus held{};
  do {
    lock_.reset(::open(lock.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666));
    if (lock_ < 0) cannot_write(lock, errno);
    if (::flock(lock_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      fail("{} is in use by another run: wait for it, or name another file", path);
    }
  } while (::fstat(lock_, &held) == 0 && held.st_nlink == 0);  // its last holder just removed it
  lock_path_ = lock;
}

Journal::~Journal() {
  if (!lock_path_.empty()) ::unlink(lock_path_.c_str());
}

}  // namespace prime_ring::tools
