// The solver in Boost.Hana types: template instantiation.
#include <prime_ring/hana_solver.hpp>

#include "harness.hpp"

namespace workload {

template <class... Values>
constexpr Digest mix_ring(Digest digest, boost::hana::tuple<Values...> /*ring*/) {
  ((digest = mix(digest, Values::value)), ...);
  return digest;
}

template <class... Rings>
constexpr Digest mix_rings(boost::hana::tuple<Rings...> /*rings*/) {
  Digest digest = 0;
  ((digest = mix_ring(digest, Rings{})), ...);
  return digest;
}

constexpr Digest computed = mix_rings(prime_ring::hana_rings<n>);
extern constexpr Digest result = verified<computed>();

}  // namespace workload
