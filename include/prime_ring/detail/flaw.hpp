// Why a list of values is not a prime ring.
#pragma once

#include <concepts>
#include <iterator>
#include <optional>
#include <prime_ring/is_prime.hpp>
#include <ranges>
#include <utility>

namespace prime_ring::detail {

template <class Range>
concept Values =
    std::ranges::forward_range<Range> && std::integral<std::ranges::range_value_t<Range>>;

struct Flaw {
  enum class Kind { empty, out_of_range, repeat, wrong_start, composite_sum };
  Kind kind;
  int position;  // from 0; for a sum, that of its first term
};

template <Values Range>
constexpr std::optional<Flaw> first_flaw(Range&& values) {
  const auto n = static_cast<int>(std::ranges::distance(values));
  if (n == 0) return Flaw{Flaw::Kind::empty, 0};

  const auto first = std::ranges::begin(values);
  auto at = first;
  for (int position = 0; position < n; ++position, ++at) {
    const auto value = +*at;
    if (value < 1 || std::cmp_greater(value, n)) return Flaw{Flaw::Kind::out_of_range, position};
    for (auto earlier = first; earlier != at; ++earlier) {
      if (*earlier == value) return Flaw{Flaw::Kind::repeat, position};
    }
  }

  at = first;
  for (int position = 0; position < n; ++position) {
    const auto value = static_cast<int>(*at);
    const auto next = static_cast<int>(position + 1 < n ? *++at : *first);
    if (!is_prime(value + next)) return Flaw{Flaw::Kind::composite_sum, position};
  }
  if (*first != 1) return Flaw{Flaw::Kind::wrong_start, 0};
  return std::nullopt;
}

}  // namespace prime_ring::detail
