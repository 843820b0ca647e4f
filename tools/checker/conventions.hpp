// How each judging system calls a checker, and what it reads back.
#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <vector>

#include "call.hpp"
#include "report.hpp"
#include "verdict.hpp"

namespace prime_ring::checker {

/// The arrays go by Verdict::Kind.
struct Convention {
  const char* name;
  const char* arguments;
  Call (*read)(const char* arguments, const std::vector<std::string>& words);
  const char* const* openings;  // of standard error
  std::array<int, 4> statuses;
  const char* full_score;  // for standard output, if a score goes there
};

inline constexpr const char* testlib_openings[] = {"ok ", "wrong answer ", "wrong output format ",
                                                   "FAIL "};

inline constexpr Convention conventions[] = {
    {"testlib",
     "INPUT OUTPUT [ANSWER [REPORT [-appes]]]",
     testlib_call,
     testlib_openings,
     {0, 1, 2, 3},
     nullptr},
    {"kattis",
     "INPUT ANSWER FEEDBACK_DIR [FLAGS] < OUTPUT",
     kattis_call,
     our_openings,
     {42, 43, 43, 3},
     nullptr},
    {"hustoj", "INPUT ANSWER OUTPUT", plain_call, our_openings, {0, 1, 2, 3}, nullptr},
    {"cms", "INPUT ANSWER OUTPUT", plain_call, our_openings, {0, 0, 0, 3}, "1.0"},
    {"lemon",
     "INPUT OUTPUT ANSWER FULL_SCORE SCORE_FILE MESSAGE_FILE",
     plain_call,
     our_openings,
     {0, 0, 0, 3},
     nullptr},
    {"syzoj", "no arguments", plain_call, our_openings, {0, 0, 0, 3}, "100"},
};

inline const Convention& find_convention(const std::string& name) {
  for (const Convention& convention : conventions) {
    if (convention.name == name) return convention;
  }
  throw std::runtime_error("there is no convention named " + in_quotes(name));
}

/// A file's text. The path "-" is standard output.
struct Report {
  std::string path;
  std::string text;
};

/// A failure gets no score, so that no system counts it against the contestant.
inline std::vector<Report> reports_for(const Convention& convention, const Call& call,
                                       const Verdict& verdict) {
  const std::string text = call.xml_report ? verdict_xml(verdict) : verdict_line(verdict);
  const bool judged = verdict.kind != Verdict::failure;
  const auto score = [&](const std::string& full) {
    return (verdict.kind == Verdict::accepted ? full : "0") + '\n';
  };
  std::vector<Report> reports;
  if (!call.report.empty()) reports.push_back({call.report, text});
  if (judged && !call.team_report.empty()) reports.push_back({call.team_report, text});
  if (judged && !call.score_file.empty())
    reports.push_back({call.score_file, score(call.full_score)});
  if (judged && convention.full_score != nullptr)
    reports.push_back({"-", score(convention.full_score)});
  return reports;
}

}  // namespace prime_ring::checker
