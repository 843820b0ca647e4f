// Evaluates every table but the largest, and lists them all.
#include <boost/hana/range.hpp>
#include <boost/hana/unpack.hpp>
#include <prime_ring/detail/hana_check.hpp>
#include <prime_ring/detail/search/bake.hpp>
#include <prime_ring/detail/storage/linked.hpp>
#include <prime_ring/limits.hpp>

#include "largest_table.hpp"

namespace prime_ring::detail {
namespace {

namespace hana = boost::hana;

template <int N>
constexpr const storage::Table* table_for = &search::table<N>;

template <>
constexpr const storage::Table* table_for<largest_table_n> = &largest_table;

}  // namespace

[[gnu::used]] constexpr storage::Catalogue storage::linked_catalogue =
    hana::unpack(hana::range_c<int, 1, max_n + 1>, [](auto... n) {
      return Catalogue{catalogue_header(max_n), {table_for<decltype(n)::value>...}};
    });

static_assert(
    agrees_with_hana<8>(storage::linked_catalogue),
    "this compiler gave the two solvers different rings, so its tables cannot be trusted");

}  // namespace prime_ring::detail
