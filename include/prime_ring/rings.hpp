#pragma once

#include <prime_ring/detail/cxx20.hpp>
#include <prime_ring/detail/search/bake.hpp>
#include <prime_ring/limits.hpp>
#include <prime_ring/view.hpp>

namespace prime_ring {

namespace detail {

template <int N>
constexpr Rings checked_rings() {
  static_assert(1 <= N && N <= max_n, "prime_ring::rings<N> requires N from 1 to 19");
  if constexpr (1 <= N && N <= max_n) {
    return Access::view(search::table<N>);
  } else {
    return {};  // so that the message above is the only one
  }
}

}  // namespace detail

/// Every ring of size `N`, for N from 1 to max_n. Each translation unit that names one evaluates
/// it, which takes seconds for 16 and 18. The linker keeps one copy.
template <int N>
inline constexpr Rings rings = detail::checked_rings<N>();

}  // namespace prime_ring
