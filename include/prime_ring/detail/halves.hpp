// The backtracking. For even N a ring is cut at the value opposite 1:
//
//     1  2 3 4 7 6 5 8 9   10   13 16 15 14 17 12 11 18
//     `----- head -----' middle `-------- tail -------'
//
// Heads and tails are searched apart, and join.hpp pairs those that share no value.
// The loops spell out their set arithmetic: in the evaluator a call costs as much as a whole step.
#pragma once

#include <cstddef>
#include <prime_ring/detail/neighbours.hpp>
#include <prime_ring/detail/row.hpp>

namespace prime_ring::detail {

template <int N>
inline constexpr int middle_position = N / 2;

// Capacities below are room, not results: the compiler rejects a write past one.

/// Every path from 1 to just before the middle, in ascending order.
template <int N>
struct Heads {
  static constexpr std::size_t capacity = values_up_to(N) / 2 + 1;

  std::size_t count;
  Row row[capacity];
  ValueSet unused[capacity];
  ValueSet middles[capacity];  // the unused values that can come next
};

/// Puts each of `choices` at `Position` of the path `row`, and goes on from there.
template <int N, int Position>
constexpr void extend_head(Heads<N>& heads, Row row, ValueSet choices, ValueSet unused) {
  for (; choices != 0; choices &= choices - 1) {
    const Member next = __builtin_ctzll(choices);
    const ValueSet left = unused - (choices & -choices);
    if constexpr (Position + 1 < middle_position<N>) {
      extend_head<N, Position + 1>(heads, row | fields<Position>.of[next],
                                   neighbours<N>.of[next] & left, left);
    } else {
      const std::size_t head = heads.count++;
      heads.row[head] = row | fields<Position>.of[next];
      heads.unused[head] = left;
      heads.middles[head] = neighbours<N>.of[next] & left;
    }
  }
}

template <int N>
constexpr Heads<N> search_heads() {
  Heads<N> found{};
  if constexpr (middle_position<N> == 1) {
    found.unused[0] = values_up_to(N);
    found.middles[found.count++] = beside_one<N>;
  } else {
    extend_head<N, 1>(found, 0, beside_one<N>, values_up_to(N));
  }
  return found;
}

template <int N>
inline constexpr Heads<N> heads = search_heads<N>();

/// The tails that use one set of values, in ascending order. Their rows include the middle.
struct TailGroup {
  static constexpr std::size_t capacity = 128;

  std::size_t count;
  Row row[capacity];
};

/// Every path from one middle value to a last value beside 1, grouped by the values it uses.
template <int N>
struct Tails {
  // A group is found at `values % groups`, which drops N - 1 and N from the set. All tails have as
  // many odd and as many even values, so the rest of the set implies those two.
  static constexpr ValueSet groups = values_up_to(N) / 4 + 1;

  TailGroup group[groups];
};

/// The values that may stand at `Position`, whatever comes before them.
template <int N, int Position>
inline constexpr ValueSet allowed_at = Position == N - 1 ? beside_one<N> : values_up_to(N);

template <int N, int Middle, int Position>
constexpr void extend_tail(Tails<N>& tails, Row row, ValueSet choices, ValueSet unused) {
  constexpr ValueSet all = values_up_to(N) - only(Middle);
  for (; choices != 0; choices &= choices - 1) {
    const Member next = __builtin_ctzll(choices);
    const ValueSet left = unused - (choices & -choices);
    if constexpr (Position + 1 < N) {
      extend_tail<N, Middle, Position + 1>(
          tails, row | fields<Position>.of[next],
          neighbours<N>.of[next] & left & allowed_at<N, Position + 1>, left);
    } else {
      const ValueSet used = (all - left) % Tails<N>::groups;
      tails.group[used].row[tails.group[used].count++] = row | fields<Position>.of[next];
    }
  }
}

template <int N, int Middle>
constexpr Tails<N> search_tails() {
  constexpr Row middle = field(middle_position<N>, Middle);
  constexpr int first = middle_position<N> + 1;
  Tails<N> found{};
  if constexpr (first < N) {
    extend_tail<N, Middle, first>(found, middle, beside(Middle, N) & allowed_at<N, first>,
                                  values_up_to(N) - only(Middle));
  } else if constexpr (is_prime(Middle + 1)) {
    found.group[0].row[found.group[0].count++] = middle;
  }
  return found;
}

// One constant a middle value, since compilers limit the work of each evaluation.
template <int N, int Middle>
inline constexpr Tails<N> tails = search_tails<N, Middle>();

}  // namespace prime_ring::detail
