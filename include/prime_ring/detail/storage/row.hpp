// The packing of a ring into one word.
#pragma once

#include <cstddef>
#include <cstdint>

namespace prime_ring::detail::storage {

/// A ring, or some positions of one, with the other fields zero. Position 0 is always 1 and is not
/// stored. After it values alternate even and odd, so a field holds `value / 2 - 1`: four bits for
/// 2..18, three for 3..17. Earlier positions take higher bits, which makes word order ring order.
using Row = std::uint64_t;

template <std::size_t Count>
struct Rows {
  Row at[Count == 0 ? 1 : Count];  // C++ has no empty arrays
};

inline constexpr int row_positions = 18;
inline constexpr int even_bits = 4;
inline constexpr int odd_bits = 3;

/// The odd size after the longest row has no rings, so it needs no room.
inline constexpr int largest_size = row_positions + 1;

constexpr bool holds_even(int position) { return position % 2 == 1; }

constexpr int field_shift(int position) {
  const int later = row_positions - 1 - position;
  return later / 2 * odd_bits + (later + 1) / 2 * even_bits;
}

/// How many different values the field of `position` can hold.
constexpr unsigned field_range(int position) {
  return 1U << (holds_even(position) ? even_bits : odd_bits);
}

/// The value that `digit` stands for in the field of `position`.
constexpr int value_of_digit(int position, unsigned digit) {
  return static_cast<int>(digit) * 2 + (holds_even(position) ? 2 : 3);
}

/// The row that has `value` at `position`, which is at least 1, and nothing else.
constexpr Row field(int position, int value) {
  return static_cast<Row>(value / 2 - 1) << field_shift(position);
}

constexpr int value_at(Row row, int position) {
  if (position == 0) return 1;
  const auto digit = static_cast<unsigned>(row >> field_shift(position)) % field_range(position);
  return value_of_digit(position, digit);
}

/// The row for the first `n` of `values`.
template <class Values>
constexpr Row pack(const Values& values, int n) {
  Row row = 0;
  for (int position = 1; position < n; ++position) {
    row |= field(position, values[static_cast<unsigned>(position)]);
  }
  return row;
}

}  // namespace prime_ring::detail::storage
