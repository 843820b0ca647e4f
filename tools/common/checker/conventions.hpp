// How each judging system calls a checker, and what it reads back.
#pragma once

#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "report.hpp"
#include "verdict.hpp"

namespace prime_ring::checker {

enum class Convention { testlib, kattis, hustoj };

struct Call {
  Convention convention;
  std::string input;
  std::string output;  // "-" is standard input
  std::string answer;  // may be empty
  std::string report;  // may be empty; for Kattis a folder
  bool xml_report;
};

inline Call testlib_call(const std::vector<std::string>& arguments) {
  std::vector<std::string> files;
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    if (arguments[at] != "--testset" && arguments[at] != "--group") {
      files.push_back(arguments[at]);
    } else if (++at == arguments.size()) {
      throw std::runtime_error(arguments.back() + " needs a value");
    }
  }
  const bool xml = files.size() == 5 && (files[4] == "-appes" || files[4] == "-APPES");
  if (files.size() < 2 || (files.size() > 4 && !xml)) {
    throw std::runtime_error(
        "expected INPUT OUTPUT [ANSWER [REPORT [-appes]]]; "
        "for many outputs use `prime-ring-inspect grade`");
  }
  files.resize(4);
  refuse_to_replace_work(files[3]);
  return {Convention::testlib, files[0], files[1], files[2], files[3], xml};
}

/// The default validator's flags change nothing: they are the rules already, or are about floats.
inline Call kattis_call(const std::vector<std::string>& arguments) {
  if (arguments.size() < 3) {
    throw std::runtime_error("expected INPUT ANSWER FEEDBACK_DIR [FLAGS] < OUTPUT");
  }
  for (std::size_t at = 3; at < arguments.size(); ++at) {
    const std::string& flag = arguments[at];
    if (flag == "float_tolerance" || flag == "float_absolute_tolerance" ||
        flag == "float_relative_tolerance") {
      ++at;
    } else if (flag != "case_sensitive" && flag != "space_change_sensitive") {
      throw std::runtime_error("unknown validator flag " + in_quotes(flag));
    }
  }
  return {Convention::kattis, arguments[0], "-", arguments[1], arguments[2], false};
}

inline Call read_call(Convention convention, const std::vector<std::string>& arguments) {
  if (convention == Convention::testlib) return testlib_call(arguments);
  if (convention == Convention::kattis) return kattis_call(arguments);
  if (arguments.size() != 3) throw std::runtime_error("expected INPUT ANSWER OUTPUT");
  return {convention, arguments[0], arguments[2], arguments[1], "", false};
}

/// The answer to hold against the tables, if any. A Kattis package may leave its answers empty.
inline ByteSource usable_answer(Convention convention, const ByteSource& answer) {
  const auto start = std::make_shared<std::string>();
  if (!answer || (!answer(*start) && convention == Convention::kattis)) return nullptr;
  return [start, answer](std::string& text) {
    if (start->empty()) return answer(text);
    text += *start;
    start->clear();
    return true;
  };
}

struct Report {
  std::string path;
  std::string text;
};

inline std::vector<Report> reports_for(const Call& call, const Verdict& verdict) {
  const std::string text = call.xml_report ? verdict_xml(verdict) : verdict_line(verdict);
  if (call.report.empty()) return {};
  if (call.convention != Convention::kattis) return {{call.report, text}};
  std::vector<Report> reports = {{call.report + "/judgemessage.txt", text}};
  if (verdict.kind != Verdict::failure) reports.push_back({call.report + "/teammessage.txt", text});
  return reports;
}

inline int exit_status(Convention convention, Verdict::Kind kind) {
  constexpr int kattis_accepted = 42;
  constexpr int kattis_rejected = 43;
  if (convention != Convention::kattis || kind == Verdict::failure) return kind;
  return kind == Verdict::accepted ? kattis_accepted : kattis_rejected;
}

}  // namespace prime_ring::checker
