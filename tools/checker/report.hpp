// A verdict as a checker reports it, and the files that may be given up for it.
#pragma once

#include <sys/stat.h>

#include <common/stream_name.hpp>
#include <fstream>
#include <stdexcept>
#include <string>

#include "verdict.hpp"

namespace prime_ring::checker {

inline constexpr const char* our_openings[] = {
    "ok: ", "wrong answer: ", "presentation error: ", "FAIL: "};

/// One line of ASCII, whatever a contestant printed: Hydro obeys commands at the start of a line.
inline std::string verdict_line(const Verdict& verdict,
                                const char* const* openings = our_openings) {
  return joined(openings[verdict.kind], verdict.message, '\n');
}

inline constexpr char xml_start[] =
    R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = ")";

inline std::string verdict_xml(const Verdict& verdict) {
  const char* const outcomes[] = {"accepted", "wrong-answer", "presentation-error", "fail"};
  std::string text = joined(xml_start, outcomes[verdict.kind], "\">");
  for (const char c : verdict.message) {
    const bool special = c == '&' || c == '<' || c == '>' || c == '"';
    text += special ? joined("&#", int{c}, ';') : std::string(1, c < ' ' || c > '~' ? '.' : c);
  }
  return text + "</result>\n";
}

inline bool is_verdict(const std::string& text) {
  if (text.find('\n') != text.size() - 1) return false;
  for (const char* const opening : our_openings) {
    if (text.rfind(opening, 0) == 0) return true;
  }
  return text.rfind(xml_start, 0) == 0;
}

inline bool is_score(const std::string& text) {
  return text.size() > 1 && text.find_first_not_of("0123456789.") == text.size() - 1;
}

/// `check in *.out` puts a student's file where the report goes.
inline void refuse_to_replace_work(const std::string& report,
                                   bool (*is_ours)(const std::string&) = is_verdict) {
  struct stat status{};
  if (tools::names_stream(report) || ::stat(report.c_str(), &status) != 0 ||
      !S_ISREG(status.st_mode) || status.st_size == 0) {
    return;
  }
  constexpr std::size_t longest_verdict = std::size_t{64} * 1024;
  std::string text(longest_verdict, '\0');
  std::ifstream file(report);
  file.read(&text.front(), static_cast<std::streamsize>(text.size()));
  text.resize(static_cast<std::size_t>(file.gcount()));
  if (file.eof() && is_ours(text)) return;
  throw std::runtime_error(
      in_quotes(report) +
      " stands where REPORT goes, but holds no earlier verdict, so it is left as it is. "
      "To judge many outputs, use `prime-ring-inspect grade INPUT OUTPUT...`");
}

}  // namespace prime_ring::checker
