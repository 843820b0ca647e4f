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

/// What becomes of an answer file that disagrees with the tables.
enum class AnswerFile {
  checked,
  unread,  // there is none, or the system would hold the setter's mistake against the contestant
};

/// The arrays go by Verdict::Kind.
struct Convention {
  const char* name;
  const char* arguments;
  Call (*read)(const char* arguments, const std::vector<std::string>& words);
  const char* const* openings;  // of standard error
  std::array<int, 4> statuses;
  const char* full_score = nullptr;  // for standard output, if a score goes there
  AnswerFile answer_file = AnswerFile::checked;

  [[nodiscard]] Call call(const std::vector<std::string>& words) const {
    Call made = read(arguments, words);
    if (answer_file == AnswerFile::unread) made.answer.clear();
    return made;
  }
};

inline constexpr const char* testlib_openings[] = {"ok ", "wrong answer ", "wrong output format ",
                                                   "FAIL "};
inline constexpr char testlib_arguments[] = "INPUT OUTPUT [ANSWER [REPORT [-appes]]]";

// clang-format off
inline constexpr Convention conventions[] = {
    {"testlib", testlib_arguments, testlib_call, testlib_openings, {0, 1, 2, 3}},
    {"uoj", testlib_arguments, testlib_call, testlib_openings, {0, 1, 2, 3}, nullptr,
     AnswerFile::unread},
    {"kattis", "INPUT ANSWER FEEDBACK_DIR [FLAGS] < OUTPUT", kattis_call, our_openings,
     {42, 43, 43, 3}},
    {"hustoj", "INPUT ANSWER OUTPUT", plain_call, our_openings, {0, 1, 2, 3}, nullptr,
     AnswerFile::unread},
    {"qingdaou", "INPUT OUTPUT", plain_call, our_openings, {0, 1, 1, 3}, nullptr,
     AnswerFile::unread},
    {"cms", "INPUT ANSWER OUTPUT", plain_call, our_openings, {0, 0, 0, 3}, "1.0"},
    {"lemon", "INPUT OUTPUT ANSWER FULL_SCORE SCORE_FILE MESSAGE_FILE", plain_call, our_openings,
     {0, 0, 0, 3}},
    {"syzoj", "no arguments", plain_call, our_openings, {0, 0, 0, 3}, "100"},
};
// clang-format on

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

/// A failure gets no score, since it is not the contestant's.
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
