#pragma once

#include <initializer_list>
#include <iterator>
#include <prime_ring/detail/cxx20.hpp>
#include <prime_ring/detail/values.hpp>
#include <prime_ring/is_prime.hpp>
#include <utility>

namespace prime_ring {

/// Whether `values` are 1..n in some order, starting at 1, with a prime sum for every two
/// neighbours, last and first included. It needs no table, so n may exceed max_n.
template <detail::Values Range = std::initializer_list<int>>
[[nodiscard]] constexpr bool is_prime_ring(Range&& values) {
  const auto n = std::ranges::distance(values);
  const auto first = std::ranges::begin(values);
  if (n == 0 || +*first != 1) return false;
  int last = 1;
  for (auto at = std::ranges::next(first); at != std::ranges::end(values); ++at) {
    if (+*at < 1 || std::cmp_greater(+*at, n)) return false;
    for (auto earlier = first; earlier != at; ++earlier) {
      if (*earlier == *at) return false;
    }
    if (!is_prime(last + static_cast<int>(*at))) return false;
    last = static_cast<int>(*at);
  }
  return is_prime(last + 1);
}

}  // namespace prime_ring
