#include "outcome.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <common/error.hpp>
#include <common/text.hpp>
#include <csignal>
#include <cstring>
#include <sstream>
#include <vector>

namespace prime_ring::tools {
namespace {

struct Sign {
  std::string_view text;
  Outcome outcome;
  std::string_view limit;
};

// The first that appears decides, so causes stand before what they can look like.
constexpr Sign signs[] = {
    {"out of memory", Outcome::memory, ""},
    {"virtual memory exhausted", Outcome::memory, ""},
    {"std::bad_alloc", Outcome::memory, ""},
    {"internal compiler error", Outcome::crash, ""},
    {"PLEASE submit a bug report", Outcome::crash, ""},
    {"failed due to signal", Outcome::crash, ""},
    {"signal terminated program", Outcome::crash, ""},
    {"Internal Compiler Error", Outcome::crash, ""},
    {"internal error: ", Outcome::crash, ""},
    {"died due to signal", Outcome::crash, ""},
    {"operation count exceeds limit", Outcome::limit, "constexpr-ops-limit"},
    {"loop iteration count exceeds limit", Outcome::limit, "constexpr-loop-limit"},
    {"evaluation depth exceeds maximum", Outcome::limit, "constexpr-depth"},
    {"instantiation depth exceeds maximum", Outcome::limit, "template-depth"},
    {"excessive constexpr function call complexity", Outcome::limit, "constexpr-call-cost"},
    {"excessive recursion at instantiation", Outcome::limit, "template-depth"},
    {"bracket nesting level exceeded", Outcome::limit, "bracket-depth"},
    {"hit maximum step limit", Outcome::limit, "constexpr-steps"},
    {"exceeds the limit", Outcome::limit, "constexpr-steps"},  // on the length of an array
    {"constexpr evaluation exceeded maximum depth", Outcome::limit, "constexpr-depth"},
    {"template instantiation exceeded maximum depth", Outcome::limit, "template-depth"},
    {"exceeded expression nesting limit", Outcome::limit, "bracket-depth"},
    // With their punctuation, so as not to match the source line that any diagnostic may echo.
    {"failed: the compiler computed a wrong result", Outcome::wrong, ""},
    {"': the compiler computed a wrong result", Outcome::wrong, ""},
    {"' \"the compiler computed a wrong result", Outcome::wrong, ""},
    {"failed with \"the compiler computed a wrong result", Outcome::wrong, ""},
    {"failed \"the compiler computed a wrong result", Outcome::wrong, ""},
};

// As the C library words them.
constexpr std::string_view machine_troubles[] = {
    "No space left on device",  "Disk quota exceeded",
    "File size limit exceeded", "File too large",
    "Read-only file system",    "Too many open files",
    "Input/output error",       "Resource temporarily unavailable"};

// How each driver reports that its compiler proper got SIGKILL.
constexpr std::string_view kill_signs[] = {"Killed signal terminated", ": Killed", "signal 9 ",
                                           "\nKilled\n"};

/// The signal that ended the compile, or 0. A wrapper script reports its child's as 128 more.
int signal_of(const Finished& compile) {
  constexpr int shell_signals = 128;
  if (compile.how == Finished::How::signalled) return compile.code;
  return compile.code > shell_signals && compile.code < shell_signals + 32
             ? compile.code - shell_signals
             : 0;
}

void refuse_machine_trouble(const std::string& output, int signal) {
  for (const std::string_view trouble : machine_troubles) {
    if (contains(output, trouble) || (signal == SIGXFSZ && contains(trouble, "size limit"))) {
      fail(
          "the machine stopped a compile, which says nothing of the compiler: {}. "
          "Check the temporary folder (TMPDIR) and `ulimit -a`",
          trouble);
    }
  }
}

/// With -fmessage-length, a line may break at any space.
std::string unwrapped(const std::string& output) {
  std::string flat = replaced(output, "\n", " ");
  const auto spaces = [](char a, char b) { return a == ' ' && b == ' '; };
  flat.erase(std::ranges::unique(flat, spaces).begin(), flat.end());
  return flat;
}

/// Clang gives the cause in a note, among many that only trace the calls.
bool tells(const std::string& line) {
  const auto has = [&](const char* text) { return contains(line, text); };
  return has("error") || has("note #") || (has("note: ") && !has("note: in ") && !has("note: ("));
}

/// The line with `sign` and the first errors or, if there are none, the first lines.
std::string telling_lines(const std::string& output, std::string_view sign) {
  constexpr std::size_t most = 4;
  constexpr std::size_t widest = 400;
  std::vector<std::string> telling;
  std::vector<std::string> first;
  std::istringstream lines(output);
  for (std::string line; std::getline(lines, line);) {
    const bool has_sign = !sign.empty() && contains(line, sign);
    if (has_sign) sign = {};
    if (has_sign || (telling.size() < most && tells(line))) {
      telling.push_back(one_line(line.substr(0, widest)));
    }
    if (first.size() < most) first.push_back(one_line(line.substr(0, widest)));
  }
  return fmt::format("{}", fmt::join(telling.empty() ? first : telling, "\n"));
}

}  // namespace

Diagnosis diagnose(const Finished& compile, bool wrote_object) {
  if (compile.how == Finished::How::not_started) {
    fail("cannot run the compiler: {}", std::strerror(compile.code));
  }
  const std::string output = without_colours(compile.output);
  const auto because = [&](Outcome outcome, const std::string& reason) {
    const std::string lines = telling_lines(output, {});
    return Diagnosis{outcome, "", lines.empty() ? reason : reason + '\n' + lines};
  };
  if (compile.how == Finished::How::out_of_time) {
    return because(Outcome::timeout, fmt::format("stopped after {:.1f} s", compile.seconds));
  }
  if (compile.how == Finished::How::out_of_memory) {
    return because(Outcome::memory, "used more memory than --memory allows");
  }
  if (compile.succeeded()) {
    return wrote_object ? Diagnosis{}
                        : because(Outcome::error, "exit status 0, but no object file");
  }
  const int signal = signal_of(compile);
  refuse_machine_trouble(output, signal);
  if (signal == SIGKILL || std::ranges::any_of(kill_signs, [&](std::string_view sign) {
        return contains(output, sign);
      })) {
    return because(Outcome::memory, std::string(killed_from_outside));
  }
  const std::string flat = unwrapped(output);
  for (const Sign& sign : signs) {
    if (!contains(flat, sign.text)) continue;
    return {sign.outcome, std::string(sign.limit), telling_lines(output, sign.text)};
  }
  if (signal != 0) {
    return because(Outcome::crash,
                   fmt::format("killed by signal {} ({})", signal, ::strsignal(signal)));
  }
  return because(Outcome::error, fmt::format("exit status {}", compile.code));
}

}  // namespace prime_ring::tools
