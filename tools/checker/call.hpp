// A checker's arguments.
#pragma once

#include <cstddef>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "report.hpp"

namespace prime_ring::checker {

/// The files are SYZOJ's unless an argument names them. An empty name is no file.
struct Call {
  std::string input = "input";
  std::string output = "user_out";  // "-" is standard input
  std::string answer = "answer";
  std::string report{};
  std::string team_report{};
  std::string score_file{};
  std::string full_score{};
  bool xml_report = false;
  bool answer_may_be_empty = false;
};

/// One word for each name in capitals in `arguments`.
inline Call plain_call(const char* arguments, const std::vector<std::string>& words) {
  const std::pair<const char*, std::string Call::*> places[] = {
      {"INPUT", &Call::input},           {"OUTPUT", &Call::output},
      {"ANSWER", &Call::answer},         {"FULL_SCORE", &Call::full_score},
      {"SCORE_FILE", &Call::score_file}, {"MESSAGE_FILE", &Call::report}};
  Call call;
  std::size_t wanted = 0;
  std::istringstream names(arguments);
  for (std::string name; names >> name;) {
    for (const auto& place : places) {
      if (name == place.first && ++wanted <= words.size()) call.*place.second = words[wanted - 1];
    }
  }
  if (wanted != words.size()) throw std::runtime_error(joined("expected ", arguments));
  if (!call.score_file.empty() && !is_score(call.full_score + '\n')) {
    throw std::runtime_error("FULL_SCORE is " + in_quotes(call.full_score) + ", and no number");
  }
  refuse_to_replace_work(call.report);
  refuse_to_replace_work(call.score_file, is_score);
  return call;
}

inline Call testlib_call(const char* arguments, const std::vector<std::string>& words) {
  std::vector<std::string> files;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words[at] != "--testset" && words[at] != "--group") {
      files.push_back(words[at]);
    } else if (++at == words.size()) {
      throw std::runtime_error(words.back() + " needs a value");
    }
  }
  const bool xml = files.size() == 5 && (files[4] == "-appes" || files[4] == "-APPES");
  if (files.size() < 2 || (files.size() > 4 && !xml)) {
    throw std::runtime_error(
        joined("expected ", arguments, "; for many outputs use `prime-ring-inspect grade`"));
  }
  files.resize(4);
  refuse_to_replace_work(files[3]);
  Call call{files[0], files[1], files[2], files[3]};
  call.xml_report = xml;
  return call;
}

/// The default validator's flags change nothing: they are the rules already, or are about floats.
inline Call kattis_call(const char* arguments, const std::vector<std::string>& words) {
  if (words.size() < 3) throw std::runtime_error(joined("expected ", arguments));
  for (std::size_t at = 3; at < words.size(); ++at) {
    const std::string& flag = words[at];
    if (flag == "float_tolerance" || flag == "float_absolute_tolerance" ||
        flag == "float_relative_tolerance") {
      ++at;
    } else if (flag != "case_sensitive" && flag != "space_change_sensitive") {
      throw std::runtime_error("unknown validator flag " + in_quotes(flag));
    }
  }
  Call call{words[0], "-", words[1], words[2] + "/judgemessage.txt", words[2] + "/teammessage.txt"};
  call.answer_may_be_empty = true;
  return call;
}

/// The answer to hold against the tables, if any.
inline ByteSource usable_answer(const Call& call, const ByteSource& answer) {
  const auto start = std::make_shared<std::string>();
  if (!answer || (!answer(*start) && call.answer_may_be_empty)) return nullptr;
  return [start, answer](std::string& text) {
    if (start->empty()) return answer(text);
    text += *start;
    start->clear();
    return true;
  };
}

}  // namespace prime_ring::checker
