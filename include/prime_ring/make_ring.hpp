#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <prime_ring/detail/cxx20.hpp>
#include <prime_ring/detail/values.hpp>
#include <prime_ring/is_prime_ring.hpp>
#include <prime_ring/limits.hpp>
#include <prime_ring/ring.hpp>
#include <prime_ring/view.hpp>
#include <span>
#include <utility>

namespace prime_ring {

/// The ring that `values` spell in any rotation. Nothing if they are no prime ring, or are more
/// than max_n. It needs no table.
template <detail::Values Range = std::initializer_list<int>>
[[nodiscard]] constexpr std::optional<Ring> make_ring(Range&& values) {
  int turned[max_n]{};
  int n = 0;
  for (const auto value : values) {
    if (n == max_n || +value < 1 || std::cmp_greater(+value, max_n)) return std::nullopt;
    turned[n++] = static_cast<int>(value);
  }
  std::rotate(turned, std::find(turned, turned + n, 1), turned + n);
  if (!is_prime_ring(std::span(turned, turned + n))) return std::nullopt;
  return detail::Access::ring(n, detail::storage::pack(turned, n));
}

}  // namespace prime_ring
