// Maps each size to its table's type, and folds the map into a Catalogue.
#pragma once

#include <boost/hana/at_key.hpp>
#include <boost/hana/fold_left.hpp>
#include <boost/hana/map.hpp>
#include <boost/hana/pair.hpp>
#include <boost/hana/range.hpp>
#include <boost/hana/unpack.hpp>
#include <prime_ring/detail/bake.hpp>
#include <prime_ring/detail/table.hpp>

namespace prime_ring::detail {

template <int Largest>
constexpr Catalogue make_catalogue() {
  namespace hana = boost::hana;
  constexpr auto sizes = hana::range_c<int, 1, Largest + 1>;
  constexpr auto by_size = hana::unpack(sizes, [](auto... n) {
    return hana::make_map(hana::make_pair(n, Baked<decltype(n)::value>{})...);
  });
  // A map has no order, so the fold goes over the sizes.
  return hana::fold_left(sizes, Catalogue{}, [by_size](const Catalogue& smaller, auto n) {
    return smaller.with(hana::at_key(by_size, n).table);
  });
}

}  // namespace prime_ring::detail
