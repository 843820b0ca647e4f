#pragma once

#include <cstddef>
#include <judge/case_reader.hpp>
#include <judge/format.hpp>
#include <string>
#include <utility>
#include <vector>

#include "mistakes.hpp"
#include "text_stream.hpp"

namespace prime_ring::checker {

/// Holds a solution's output against the right lines, given one at a time, and keeps its first
/// mistake in the words and its first mistake in the spacing. Whitespace is only spacing, except
/// between digits, where it decides what the numbers are.
class OutputMatcher {
 public:
  OutputMatcher(ByteSource output, const judge::Format& format)
      : output_(std::move(output)), format_(format) {
    if (output_.starts_with(judge::utf8_byte_order_mark)) {
      output_.skip(sizeof judge::utf8_byte_order_mark - 1);
      misspaced_ = place(1) + "the output starts with a byte-order mark";
    }
  }

  /// The lines of a case with this table come next.
  void announce_case(const storage::Table& table) { next_ = {next_.number + 1, table, 0}; }

  /// `line` lacks its line feed.
  void expect_line(const std::string& line) {
    if (!wrong_.empty()) return;
    const std::string words = line.substr(0, line.find_last_not_of(' ') + 1);
    if (!words.empty()) {
      match_gap(false);
      if (!format_.labels_cases) enter_case();
      if (!wrong_.empty() || !match_words(words)) return;
      ++at_.lines;
      enter_case();
    }
    expected_gap_.append(line, words.size(), std::string::npos) += '\n';
  }

  void expect_end() {
    if (wrong_.empty()) match_gap(true);
    enter_case();
    if (wrong_.empty() && !output_.ends_at(0)) wrong_ = explain(whole_line(), "");
  }

  /// Empty if there is no such mistake.
  [[nodiscard]] const std::string& wrong() const { return wrong_; }
  [[nodiscard]] const std::string& misspaced() const { return misspaced_; }

 private:
  [[nodiscard]] bool label_is_due() const { return next_.number != at_.number; }

  void enter_case() {
    if (label_is_due()) at_ = next_;
  }

  [[nodiscard]] std::string place(std::size_t line) const {
    if (at_.number == 0) return joined("case 1, line ", line, ": ");
    return joined("case ", at_.number, " (n = ", at_.n(), "), line ", line, ": ");
  }

  /// False if the whitespace does not end.
  bool read_gap() {
    constexpr std::size_t endless = std::size_t{1} << 20;
    gap_.clear();
    std::size_t lone_returns = 0;
    for (std::size_t length = 0; judge::is_space(output_[0]); ++length, output_.skip(1)) {
      if (length == endless) return false;
      if (length < TextStream::lookahead()) gap_ += output_[0];
      if (output_[0] == '\r') ++lone_returns;
      if (output_[0] != '\n') continue;
      ++line_;
      lone_returns = 0;
    }
    line_ += lone_returns;
    return true;
  }

  void match_gap(bool at_end) {
    const std::size_t line = line_;
    if (!read_gap()) {
      wrong_ = place(line) + "the output never stops: over a mebibyte of whitespace follows";
    } else if (gap_ != expected_gap_ && misspaced_.empty()) {
      misspaced_ = place(line) + explain_gap(gap_, expected_gap_, at_start_, at_end);
    }
    at_start_ = false;
    expected_gap_.clear();
  }

  /// Takes `text` if it stands ahead whole. After the last of a line, only the next line may start.
  bool take(const std::string& text, bool ends_line) {
    if (!output_.starts_with(text)) return false;
    const char next = output_[text.size()];
    if (judge::is_digit(text.back()) && judge::is_digit(next)) return false;
    const bool line_may_start = next == '1' || next == 'C' || next == 'N';
    if (ends_line && !judge::is_space(next) && !output_.ends_at(text.size()) && !line_may_start) {
      return false;
    }
    output_.skip(text.size());
    return true;
  }

  bool match_words(const std::string& words) {
    if (take(words, true)) return true;
    const std::string found = whole_line();
    const std::size_t line = line_;
    for (std::size_t at = 0; wrong_.empty();) {  // a number or one other character at a time
      std::size_t end = at + 1;
      while (judge::is_digit(words[at]) && judge::is_digit(words[end])) ++end;
      if (!take(words.substr(at, end - at), end == words.size())) {
        line_ = line;
        wrong_ = explain(found, words);
      } else if (end == words.size()) {
        return true;
      } else {
        expected_gap_ = words[end] == ' ' ? " " : "";
        at = end + expected_gap_.size();
        match_gap(false);
      }
    }
    return false;
  }

  [[nodiscard]] std::string line_ahead() const {
    const std::string ahead = output_.ahead();
    const std::string line = ahead.substr(0, ahead.find_first_of("\r\n"));
    return line.substr(0, line.find_last_not_of(line_spaces) + 1);
  }

  /// The line ahead, with its start put back if that was taken for the previous ring.
  [[nodiscard]] std::string whole_line() const {
    const std::string line = line_ahead();
    const bool goes_on = at_.lines > 0 && at_.table.shape.size > 0 && !line.empty() &&
                         gap_.find_first_of("\r\n") == std::string::npos;
    return goes_on ? at_.ring_text(at_.lines - 1) + gap_.substr(0, 1) + line : line;
  }

  /// Whether the rest of this case holds `ring`. It reads no more lines than the case should have.
  bool comes_later(const std::string& ring) {
    for (std::size_t left = at_.table.shape.size - at_.lines + 1; left > 0; --left) {
      if (!read_gap() || output_.starts_with("Case")) break;
      const std::string line = line_ahead();
      if (line == ring) return true;
      output_.skip(line.size());
    }
    return false;
  }

  /// `found` is empty at the end of the output, and `expected` where that end is due.
  std::string explain(const std::string& found, const std::string& expected) {
    const std::string here = place(line_);
    if (found.find('\0') != std::string::npos) {
      return here + in_quotes(found) + " is not plain text (if it is UTF-16, save it as UTF-8)";
    }
    if (found.size() > TextStream::lookahead() / 2) {
      return here + in_quotes(found) + " is far too long: the line may never end";
    }
    std::vector<int> values;
    if (at_.number > 0 && parse_values(found, line_spaces, values) && !values.empty()) {
      return here + explain_values(found, values, at_, format_,
                                   [this](const std::string& ring) { return comes_later(ring); });
    }
    const std::string instead = found.empty() ? "the output ends" : "found " + in_quotes(found);
    if (expected[0] == '1' && at_.n() == 1) {
      return here + instead + ", but n = 1 has the ring \"1\", since 1 + 1 is prime";
    }
    if (expected[0] == '1') {
      return joined(here, instead, ", but the ring ", in_quotes(expected), " is missing: only ",
                    at_.lines, " of ", at_.table.shape.size, " were printed");
    }
    const bool says_none = found.find_first_of("nN") == 0 && found.find_first_of("oO") == 1;
    if (says_none && at_.number > 0 && !format_.says_no_answer) {
      return joined(here, instead, ", but the ", format_.name,
                    " format prints nothing for a case without rings");
    }
    if (expected.empty()) {
      return here + instead + " after the last case: the output should stop where the input ends";
    }
    return joined(label_is_due() ? joined("case ", next_.number, ", line ", line_, ": ") : here,
                  instead, ", but expected ", in_quotes(expected),
                  says_none && !label_is_due() ? ", with exactly these capitals" : "");
  }

  TextStream output_;
  judge::Format format_;
  Progress at_;
  Progress next_;
  bool at_start_ = true;
  std::size_t line_ = 1;
  std::string expected_gap_;  // the whitespace due before the next word
  std::string gap_;           // the start of the whitespace that was read last
  std::string wrong_;
  std::string misspaced_;
};

}  // namespace prime_ring::checker
