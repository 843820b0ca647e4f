// The packing of a ring into one word. Only the GDB printer repeats this layout.
#pragma once

#include <cstdint>
#include <prime_ring/detail/neighbours.hpp>

namespace prime_ring::detail {

/// A ring, or some positions of one, with the other fields zero. Position 0 is always 1 and is not
/// stored. After it values alternate even and odd, so a field holds `value / 2 - 1`: four bits for
/// 2..18, three for 3..17. Earlier positions take higher bits, which makes word order ring order.
using Row = std::uint64_t;

inline constexpr int row_positions = 18;
inline constexpr int even_bits = 4;
inline constexpr int odd_bits = 3;

constexpr bool holds_even(int position) { return position % 2 == 1; }

constexpr int field_shift(int position) {
  const int later = row_positions - 1 - position;
  return later / 2 * odd_bits + (later + 1) / 2 * even_bits;
}

/// How many different values the field of `position` can hold.
constexpr unsigned field_range(int position) {
  return 1U << (holds_even(position) ? even_bits : odd_bits);
}

/// What a field holds for `value`.
constexpr int digit_of(int value) { return value / 2 - 1; }

/// The value that `digit` stands for in the field of `position`.
constexpr int value_of_digit(int position, unsigned digit) {
  return static_cast<int>(digit) * 2 + (holds_even(position) ? 2 : 3);
}

/// The row that has `value` at `position`, which is at least 1, and nothing else.
constexpr Row field(int position, int value) {
  return static_cast<Row>(digit_of(value)) << field_shift(position);
}

constexpr int value_at(Row row, int position) {
  if (position == 0) return 1;
  const auto digit = static_cast<unsigned>(row >> field_shift(position)) % field_range(position);
  return value_of_digit(position, digit);
}

/// A pair is the fields of an even value and of the odd one after it, read as one number.
inline constexpr unsigned pair_range = 1U << (even_bits + odd_bits);

/// The pair that starts at `position`. The last position is followed by a zero field.
constexpr unsigned pair_at(Row row, int position) {
  return static_cast<unsigned>(row << odd_bits >> field_shift(position)) % pair_range;
}

/// The row that has `pair` at positions 1 and 2, and nothing else.
constexpr Row first_pair_row(unsigned pair) { return Row{pair} << field_shift(2); }

/// The fields of `row` up to and including `position`, as a number.
constexpr Row through(Row row, int position) { return row >> field_shift(position); }

/// The row for the first `n` of `values`.
template <class Values>
constexpr Row pack(const Values& values, int n) {
  Row row = 0;
  for (int position = 1; position < n; ++position) {
    row |= field(position, values[static_cast<unsigned>(position)]);
  }
  return row;
}

/// `field` as a look-up, which costs the evaluator less than a call.
struct Fields {
  Row of[row_positions - 1];  // by Member
};

constexpr Fields make_fields(int position) {
  Fields made{};
  for (int value = 2; value <= row_positions; ++value) {
    made.of[member_for(value)] = field(position, value);
  }
  return made;
}

template <int Position>
inline constexpr Fields fields = make_fields(Position);

}  // namespace prime_ring::detail
