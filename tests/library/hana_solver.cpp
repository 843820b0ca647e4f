#include <algorithm>
#include <array>
#include <prime_ring/hana_solver.hpp>
#include <prime_ring/rings.hpp>

namespace {

template <class... Values>
constexpr bool same_ring(prime_ring::Ring ring, boost::hana::tuple<Values...> /*typed*/) {
  return std::ranges::equal(ring, std::array{Values::value...});
}

template <class... Typed>
constexpr bool same_rings(prime_ring::Rings rings, boost::hana::tuple<Typed...> /*typed*/) {
  [[maybe_unused]] std::size_t index = 0;
  return rings.size() == sizeof...(Typed) && (same_ring(rings[index++], Typed{}) && ...);
}

template <int... Sizes>
constexpr bool solvers_agree =
    (same_rings(prime_ring::rings<Sizes>, prime_ring::hana_rings<Sizes>) && ...);

static_assert(solvers_agree<1, 2, 3, 4, 5, 6, 7, 8>);

}  // namespace
