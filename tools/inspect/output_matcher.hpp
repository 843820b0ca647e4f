#pragma once

#include <cstddef>
#include <judge/format.hpp>
#include <optional>
#include <prime_ring/view.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "text_stream.hpp"

namespace prime_ring::tools {

/// Holds a solution's output against the right lines, given one at a time, and keeps its first
/// mistake in the words and its first mistake in the spacing.
class OutputMatcher {
 public:
  OutputMatcher(ByteSource output, const detail::Format& format);

  /// The next line is the header of a case with these rings.
  void announce_case(Rings rings) { announced_ = rings; }
  void expect_line(std::string_view line);  // without its line feed
  void expect_end();

  [[nodiscard]] const std::optional<std::string>& wrong() const { return wrong_; }
  [[nodiscard]] const std::optional<std::string>& misspaced() const { return misspaced_; }

 private:
  bool read_gap();
  void match_gap(bool at_end);
  bool match_words(std::string_view words);
  std::string line_ahead();
  std::string whole_line();
  bool comes_later(const std::string& ring);
  std::string explain(const std::string& found, std::string_view expected);
  std::string explain_values(const std::string& found, const std::vector<int>& values);
  [[nodiscard]] std::string place(std::size_t line, std::size_t case_number) const;

  TextStream output_;
  detail::Format format_;
  std::optional<Rings> announced_;
  Rings rings_;  // of the case whose header was matched last
  std::size_t case_ = 0;
  std::size_t lines_matched_ = 0;  // in that case, after the header
  std::size_t line_ = 1;
  std::string expected_gap_;  // the whitespace due before the next word
  std::string gap_;           // the start of the whitespace that was read last
  std::optional<std::string> wrong_;
  std::optional<std::string> misspaced_;
};

}  // namespace prime_ring::tools
