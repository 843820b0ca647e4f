#include "output_matcher.hpp"

#include <fmt/core.h>
#include <strings.h>

#include <algorithm>
#include <judge/case_reader.hpp>

#include "explain.hpp"

namespace prime_ring::tools {
namespace {

using detail::is_space;

constexpr std::string_view spaces = " \t\r\v\f";
constexpr std::size_t endless_gap = std::size_t{1} << 20;

bool starts_with_words(std::string_view text, std::string_view words) {
  return text.starts_with(words) && (text.size() == words.size() || is_space(text[words.size()]));
}

std::string_view explain_gap(std::string_view found, std::string_view expected, bool at_end) {
  if (found.find('\r') != std::string::npos) return "the line ends in CRLF, not in LF alone";
  const auto found_breaks = std::ranges::count(found, '\n');
  const auto expected_breaks = std::ranges::count(expected, '\n');
  if (found_breaks == 0 && expected_breaks > 0) {
    return at_end ? "the last line has no line feed" : "a line break is missing";
  }
  if (expected_breaks == 0)
    return expected.empty() ? "whitespace before the first case"
                            : "words must be one space apart, on one line";
  if (found.find('\n') > expected.find('\n')) return "a trailing space ends the line";
  if (found.front() != expected.front()) return "the trailing space is missing";
  if (found_breaks > expected_breaks) {
    return at_end ? "a blank line too many at the end" : "a blank line too many follows";
  }
  if (found_breaks < expected_breaks) {
    return at_end ? "a blank line is missing at the end" : "a blank line must follow";
  }
  return "the next line starts with a space";
}

}  // namespace

OutputMatcher::OutputMatcher(ByteSource output, const detail::Format& format)
    : output_(std::move(output)), format_(format) {
  if (output_.peek().starts_with(detail::utf8_byte_order_mark)) {
    output_.skip(detail::utf8_byte_order_mark.size());
    misspaced_ = place(1, 1) + "the output starts with a byte-order mark";
  }
}

void OutputMatcher::expect_line(std::string_view line) {
  if (wrong_) return;
  const std::string_view words = line.substr(0, line.find_last_not_of(' ') + 1);
  if (!words.empty()) {
    match_gap(false);
    if (wrong_ || !match_words(words)) return;
    ++lines_matched_;
    if (announced_) {
      rings_ = *announced_;
      announced_.reset();
      lines_matched_ = 0;
      ++case_;
    }
  }
  expected_gap_.append(line.substr(words.size())) += '\n';
}

void OutputMatcher::expect_end() {
  if (!wrong_) match_gap(true);
  if (!wrong_ && !output_.peek().empty()) wrong_ = explain(whole_line(), "");
}

std::string OutputMatcher::place(std::size_t line, std::size_t case_number) const {
  const bool n_is_known = case_number == case_ && case_ > 0;
  return fmt::format("case {}{}, line {}: ", std::max<std::size_t>(case_number, 1),
                     n_is_known ? fmt::format(" (n = {})", rings_.n()) : "", line);
}

/// False if the whitespace does not end.
bool OutputMatcher::read_gap() {
  gap_.clear();
  for (std::size_t length = 0; length < endless_gap; ++length) {
    const std::string_view ahead = output_.peek();
    if (ahead.empty() || !is_space(ahead[0])) return true;
    if (length < TextStream::lookahead) gap_ += ahead[0];
    if (ahead[0] == '\n') ++line_;
    output_.skip(1);
  }
  return false;
}

void OutputMatcher::match_gap(bool at_end) {
  const std::size_t line = line_;
  if (!read_gap()) {
    wrong_ = place(line, case_) + "the output never stops: over a mebibyte of whitespace follows";
  } else if (gap_ != expected_gap_ && !misspaced_) {
    misspaced_ = place(line, case_).append(explain_gap(gap_, expected_gap_, at_end));
  }
  expected_gap_.clear();
}

bool OutputMatcher::match_words(std::string_view words) {
  if (starts_with_words(output_.peek(), words)) {
    output_.skip(words.size());
    return true;
  }
  const std::string found = whole_line();
  const std::size_t line = line_;
  for (std::string_view rest = words; !wrong_;) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    if (!starts_with_words(output_.peek(), word)) {
      line_ = line;
      wrong_ = explain(found, words);
      break;
    }
    output_.skip(word.size());
    if (word.size() == rest.size()) return true;
    rest.remove_prefix(word.size() + 1);
    expected_gap_ = ' ';
    match_gap(false);
  }
  return false;
}

std::string OutputMatcher::line_ahead() {
  const std::string_view ahead = output_.peek();
  const std::string_view line = ahead.substr(0, ahead.find_first_of("\r\n"));
  return std::string(line.substr(0, line.find_last_not_of(spaces) + 1));
}

/// The line ahead, with its start put back if that was taken for the previous ring.
std::string OutputMatcher::whole_line() {
  std::string line = line_ahead();
  const bool goes_on = lines_matched_ > 0 && !rings_.empty() && !line.empty() &&
                       gap_.find_first_of("\r\n") == std::string::npos;
  return goes_on ? fmt::format("{} {}", ring_text(rings_[lines_matched_ - 1]), line) : line;
}

/// Whether the rest of this case holds `ring`. It reads no more lines than the case should have.
bool OutputMatcher::comes_later(const std::string& ring) {
  for (std::size_t left = rings_.size() - lines_matched_ + 1; left > 0; --left) {
    if (!read_gap() || output_.peek().starts_with("Case")) break;
    const std::string line = line_ahead();
    if (line == ring) return true;
    output_.skip(line.size());
  }
  return false;
}

std::string OutputMatcher::explain_values(const std::string& found,
                                          const std::vector<int>& values) {
  if (std::ssize(values) != rings_.n()) {
    return fmt::format("{} has {} values, not {}", in_quotes(found), values.size(), rings_.n());
  }
  if (const auto reason = why_no_ring(values)) {
    return fmt::format("{} is not a prime ring: {}", in_quotes(found), *reason);
  }
  if (rings_.n() == 1 && !format_.one_is_a_ring) {
    return fmt::format("the {} format prints no ring for n = 1", format_.name);
  }
  const std::optional<std::size_t> rank = rings_.rank(values);
  if (rank < lines_matched_) {
    return fmt::format("the ring {} is repeated{}", in_quotes(found),
                       rings_.n() == 2 ? ": n = 2 has one ring, which is its own mirror" : "");
  }
  const std::string due = ring_text(rings_[lines_matched_]);
  if (rank == lines_matched_)
    return fmt::format("write {} as {}", in_quotes(found), in_quotes(due));
  if (comes_later(due)) {
    return fmt::format("rings are out of order: {} must come before {}, in ascending numeric order",
                       in_quotes(due), in_quotes(found));
  }
  return fmt::format("the ring {} is missing before {}", in_quotes(due), in_quotes(found));
}

/// `found` is empty at the end of the output, and `expected` where that end is due.
std::string OutputMatcher::explain(const std::string& found, std::string_view expected) {
  const std::string here = place(line_, case_);
  const bool ring_is_due = expected.starts_with('1');
  const bool says_none = ::strncasecmp(found.c_str(), "no", 2) == 0;
  if (found.find('\0') != std::string::npos) {
    return here + in_quotes(found) + " is not plain text (if it is UTF-16, save it as UTF-8)";
  }
  if (found.size() > TextStream::lookahead / 2) {
    return here + in_quotes(found) + " is far too long: the line may never end";
  }
  if (const auto values = parse_values(found, spaces); case_ > 0 && values && !values->empty()) {
    return here + explain_values(found, *values);
  }
  const std::string instead = found.empty() ? "the output ends" : "found " + in_quotes(found);
  if (ring_is_due && rings_.n() == 1) {
    return here + instead + ", but n = 1 has the ring \"1\", since 1 + 1 is prime";
  }
  if (ring_is_due) {
    return here + fmt::format("{}, but the ring {} is missing: only {} of {} were printed", instead,
                              in_quotes(expected), lines_matched_, rings_.size());
  }
  if (says_none && case_ > 0 && format_.no_ring_line.empty()) {
    return here + fmt::format("{}, but the {} format prints nothing for a case without rings",
                              instead, format_.name);
  }
  if (expected.empty()) {
    return here + instead + " after the last case: the output should stop where the input ends";
  }
  return (announced_ ? place(line_, case_ + 1) : here) +
         fmt::format("{}, but expected {}{}", instead, in_quotes(expected),
                     says_none && !announced_ ? ", with exactly these capitals" : "");
}

}  // namespace prime_ring::tools
