// The one translation unit that evaluates every table.
#include <prime_ring/detail/hana_catalogue.hpp>

namespace prime_ring::detail {

[[gnu::used]] constexpr Catalogue linked_catalogue = make_catalogue<max_n>();

}  // namespace prime_ring::detail
