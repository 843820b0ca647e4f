// As much of C++'s form as pieces need. Nothing here recurses on the text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace prime_ring::tools {

/// Views into `code`: words, numbers, literals and single marks, without comments.
std::vector<std::string_view> tokens(std::string_view code);

/// Whether `code` has the tokens of `phrase` in a row.
bool has_phrase(std::string_view code, std::string_view phrase);
std::string with_phrase_replaced(std::string_view code, std::string_view phrase,
                                 std::string_view by);

struct Statement {
  std::size_t begin;
  std::size_t end;
  int depth;  // of braces round it

  friend auto operator<=>(const Statement&, const Statement&) = default;
};

/// The statements and declarations at every depth, as near as punctuation tells.
std::vector<Statement> statements(std::string_view code);

/// Without empty lines, and with each short block on one line.
std::string packed(std::string_view code);

}  // namespace prime_ring::tools
