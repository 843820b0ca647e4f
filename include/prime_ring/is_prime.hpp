#pragma once

#include <prime_ring/detail/cxx20.hpp>
#include <prime_ring/detail/search/prime.hpp>

namespace prime_ring {

/// `constexpr bool is_prime(int number)`: whether `number` is prime.
using detail::search::is_prime;

}  // namespace prime_ring
