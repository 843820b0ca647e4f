// The whole library, but for hana_solver.hpp. Including it computes nothing and needs no Boost.
#pragma once

#include <prime_ring/detail/cxx20.hpp>
#include <prime_ring/is_prime.hpp>
#include <prime_ring/is_prime_ring.hpp>
#include <prime_ring/limits.hpp>
#include <prime_ring/make_ring.hpp>
#include <prime_ring/ring.hpp>
#include <prime_ring/rings.hpp>
#include <prime_ring/rings_for.hpp>
#include <prime_ring/view.hpp>
