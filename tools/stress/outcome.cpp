#include "outcome.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <common/records.hpp>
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
    {"-fconstexpr-ops-limit=' to increase", Outcome::limit, "constexpr-ops-limit"},
    {"-fconstexpr-loop-limit=' to increase", Outcome::limit, "constexpr-loop-limit"},
    {"-fconstexpr-depth=' to increase", Outcome::limit, "constexpr-depth"},
    {"-ftemplate-depth=' to increase", Outcome::limit, "template-depth"},
    {"hit maximum step limit", Outcome::limit, "constexpr-steps"},
    {"exceeds the limit", Outcome::limit, "constexpr-steps"},  // on the length of an array
    {"constexpr evaluation exceeded maximum depth", Outcome::limit, "constexpr-depth"},
    {"template instantiation exceeded maximum depth", Outcome::limit, "template-depth"},
    {"exceeded expression nesting limit", Outcome::limit, "bracket-depth"},
    // With their punctuation, so as not to match the source line that any diagnostic may echo.
    {"failed: the compiler computed a wrong result", Outcome::wrong, ""},
    {"': the compiler computed a wrong result", Outcome::wrong, ""},
    {"' \"the compiler computed a wrong result", Outcome::wrong, ""},
};

/// Clang gives the cause in a note, among many that only trace the calls.
bool tells(const std::string& line) {
  const auto has = [&](const char* text) { return line.find(text) != std::string::npos; };
  return has("error") || (has("note: ") && !has("note: in ") && !has("note: ("));
}

/// The line with `sign` and the first errors or, if there are none, the first lines.
std::string telling_lines(const std::string& output, std::string_view sign) {
  constexpr std::size_t most = 4;
  constexpr std::size_t widest = 400;
  std::vector<std::string> telling;
  std::vector<std::string> first;
  std::istringstream lines(output);
  for (std::string line; std::getline(lines, line);) {
    const bool has_sign = !sign.empty() && line.find(sign) != std::string::npos;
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
  const auto because = [&](Outcome outcome, const std::string& reason) {
    const std::string lines = telling_lines(compile.output, {});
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
  for (const Sign& sign : signs) {
    if (compile.output.find(sign.text) == std::string::npos) continue;
    return {sign.outcome, std::string(sign.limit), telling_lines(compile.output, sign.text)};
  }
  // A wrapper script reports its child's signal as 128 more.
  constexpr int shell_signals = 128;
  const bool direct = compile.how == Finished::How::signalled;
  if (direct || (compile.code > shell_signals && compile.code < shell_signals + 32)) {
    const int signal = direct ? compile.code : compile.code - shell_signals;
    return because(Outcome::crash,
                   fmt::format("killed by signal {} ({})", signal, ::strsignal(signal)));
  }
  return because(Outcome::error, fmt::format("exit status {}", compile.code));
}

}  // namespace prime_ring::tools
