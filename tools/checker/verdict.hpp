// Judges a solution's output, in constant memory. This folder is also the one-file checker, so it
// keeps to what a bundle may use.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <judge/case_reader.hpp>
#include <judge/printer.hpp>
#include <string>
#include <vector>

#include "output_matcher.hpp"

namespace prime_ring::checker {

struct Verdict {
  enum Kind { accepted, wrong_answer, presentation_error, failure };  // testlib's statuses
  Kind kind;
  std::string message;
};

inline constexpr const char* verdict_names[] = {"ok", "wrong answer", "presentation error", "FAIL"};

struct Rules {
  judge::Format format;
  bool lenient;
  int largest_n;
  std::function<const storage::Table&(int)> table;  // may throw
  int left_out = 0;
};

/// `answer` may be empty.
inline Verdict judge_output(const Rules& rules, const ByteSource& input, const ByteSource& output,
                            const ByteSource& answer) {
  std::vector<OutputMatcher> matchers{{output, rules.format}};
  if (answer) matchers.emplace_back(answer, rules.format);

  // The judge's own printer says what is right.
  std::string line;
  const auto sink = [&](const char* at, std::size_t size) {
    for (const char* const end = at + size;;) {
      const char* const line_end = std::find(at, end, '\n');
      line.append(at, line_end);
      if (line_end == end) return 0;
      for (OutputMatcher& matcher : matchers) matcher.expect_line(line);
      line.clear();
      at = line_end + 1;
    }
  };
  judge::Printer<decltype(sink)> printer(rules.format, sink);

  // The input is read to its end even after a mistake, since a bad test outranks a bad solution.
  std::size_t cases = 0;
  const auto match_case = [&](int n) {
    ++cases;
    const storage::Table& table = rules.table(n);
    if (!matchers.front().wrong().empty() && !matchers.back().wrong().empty()) return;
    for (OutputMatcher& matcher : matchers) matcher.announce_case(table);
    printer.print_case(table);
    printer.flush();
  };
  using State = judge::CaseReader::State;
  judge::CaseReader reader(rules.largest_n, rules.left_out);
  for (State state = State::reading; state != State::ended;) {
    std::string block;
    input(block);
    state = reader.feed(block.data(), block.size(), match_case);
    if (state == State::bad_value) {
      return {Verdict::failure, joined("bad input: ", reader.complaint().text)};
    }
  }
  for (OutputMatcher& matcher : matchers) matcher.expect_end();

  if (answer && !matchers.back().wrong().empty()) {
    return {Verdict::failure,
            "the answer file disagrees with the tables: " + matchers.back().wrong()};
  }
  const OutputMatcher& solution = matchers.front();
  if (!solution.wrong().empty()) return {Verdict::wrong_answer, solution.wrong()};
  if (!solution.misspaced().empty() && !rules.lenient) {
    return {Verdict::presentation_error, solution.misspaced()};
  }
  return {Verdict::accepted, joined(cases, cases == 1 ? " case" : " cases")};
}

}  // namespace prime_ring::checker
