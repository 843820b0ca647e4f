// What is right, a line at a time. It shares no code with the judge's printer.
#pragma once

#include <cstddef>
#include <judge/format.hpp>
#include <prime_ring/detail/storage/digits.hpp>
#include <prime_ring/detail/storage/table.hpp>
#include <string>

namespace prime_ring::checker {

namespace storage = detail::storage;

constexpr judge::Format with_trailing_space(judge::Format format, bool wanted) {
  format.trailing_space = wanted;
  return format;
}

/// Calls `on_line` with each line of case `number`, from 1, without its line feed.
template <class OnLine>
void for_each_line(const judge::Format& format, std::size_t number, const storage::Table& table,
                   OnLine on_line) {
  const int n = table.shape.n;
  const std::size_t rings = n > 1 || format.one_is_a_ring ? table.shape.size : 0;
  if (format.blank_line == judge::BlankLine::between_cases && number > 1) on_line("");
  if (format.labels_cases) on_line("Case " + std::to_string(number) + ':');
  if (rings == 0 && format.says_no_answer) on_line("No Answer");
  for (std::size_t index = 0; index < rings; ++index) {
    const storage::Row row = table[index];
    char line[sizeof "18" * storage::largest_size];
    char* end = line;
    for (int position = 0; position < n; ++position) {
      end = storage::write_value(end, storage::value_at(row, position));
      *end++ = ' ';
    }
    on_line(std::string(line, format.trailing_space ? end : end - 1));
  }
  if (format.blank_line == judge::BlankLine::after_each_case) on_line("");
}

}  // namespace prime_ring::checker
