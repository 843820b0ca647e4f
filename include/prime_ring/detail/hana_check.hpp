// Holds the baked tables against the solver that works in types.
#pragma once

#include <boost/hana/range.hpp>
#include <boost/hana/tuple.hpp>
#include <boost/hana/unpack.hpp>
#include <cstddef>
#include <prime_ring/detail/storage/catalogue.hpp>
#include <prime_ring/hana_solver.hpp>

namespace prime_ring::detail {

template <class... Values>
constexpr bool spells(storage::Row row, boost::hana::tuple<Values...> /*ring*/) {
  int position = 0;
  return ((storage::value_at(row, position++) == Values::value) && ...);
}

/// Whether `table` has just these rings, in their order.
template <class... Rings>
constexpr bool holds_just(const storage::Table& table, boost::hana::tuple<Rings...> /*rings*/) {
  [[maybe_unused]] std::size_t index = 0;
  return table.shape.size == sizeof...(Rings) && (spells(table[index++], Rings{}) && ...);
}

template <int Largest>
constexpr bool agrees_with_hana(const storage::Catalogue& tables) {
  return boost::hana::unpack(boost::hana::range_c<int, 1, Largest + 1>, [&](auto... n) {
    return (holds_just(tables[n], hana_rings<decltype(n)::value>) && ...);
  });
}

}  // namespace prime_ring::detail
