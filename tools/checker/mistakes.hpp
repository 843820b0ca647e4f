// Puts a solution's first mistake into words.
#pragma once

#include <algorithm>
#include <cstddef>
#include <judge/format.hpp>
#include <prime_ring/detail/storage/table.hpp>
#include <string>
#include <vector>

#include "explain.hpp"
#include "right_lines.hpp"

namespace prime_ring::checker {

inline constexpr char line_spaces[] = " \t\r\v\f";

/// How far a case has been matched.
struct Progress {
  std::size_t number = 0;  // from 1; 0 before the first case
  storage::Table table;
  std::size_t lines = 0;  // after its label

  [[nodiscard]] int n() const { return table.shape.n; }

  [[nodiscard]] std::string ring_text(std::size_t index) const {
    std::string text = "1";
    for (int position = 1; position < n(); ++position) {
      text += ' ' + std::to_string(storage::value_at(table[index], position));
    }
    return text;
  }
};

inline std::string explain_gap(const std::string& found, const std::string& expected, bool at_start,
                               bool at_end) {
  const std::size_t last_return = found.rfind('\r');
  if (last_return != std::string::npos) {
    return found.find('\n', last_return) == std::string::npos
               ? "the line ends in a lone CR, not in LF"
               : "the line ends in CRLF, not in LF alone";
  }
  const auto found_breaks = std::count(found.begin(), found.end(), '\n');
  const auto expected_breaks = std::count(expected.begin(), expected.end(), '\n');
  if (found_breaks == 0 && expected_breaks > 0) {
    return at_end ? "the last line has no line feed" : "a line break is missing";
  }
  if (expected.empty()) {
    return at_start ? "whitespace before the first case" : "whitespace where there should be none";
  }
  if (expected_breaks == 0) return "words must be one space apart, on one line";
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

/// For a line of numbers. `comes_later(ring)` looks for a ring in the rest of the case.
template <class ComesLater>
std::string explain_values(const std::string& found, const std::vector<int>& values,
                           const Progress& at, const judge::Format& format,
                           ComesLater comes_later) {
  const std::string line = in_quotes(found);
  if (values.size() != static_cast<std::size_t>(at.n())) {
    return joined(line, " has ", values.size(), " values, not ", at.n());
  }
  const std::string reason = why_no_ring(values);
  if (!reason.empty()) return line + " is not a prime ring: " + reason;
  if (at.n() == 1 && !format.one_is_a_ring) {
    return joined("the ", format.name, " format prints no ring for n = 1");
  }
  const storage::Row row = storage::pack(values, at.n());
  if (at.lines >= at.table.shape.size || row < at.table[at.lines]) {
    return joined("the ring ", line, " is repeated",
                  at.n() == 2 ? ": n = 2 has one ring, which is its own mirror" : "");
  }
  const std::string due = at.ring_text(at.lines);
  if (row == at.table[at.lines]) return "write " + line + " as " + in_quotes(due);
  if (comes_later(due)) {
    return joined("rings are out of order: ", in_quotes(due), " must come before ", line,
                  ", in ascending numeric order");
  }
  return "the ring " + in_quotes(due) + " is missing before " + line;
}

}  // namespace prime_ring::checker
