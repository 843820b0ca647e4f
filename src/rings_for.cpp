#include <prime_ring/detail/storage/linked.hpp>
#include <prime_ring/rings_for.hpp>
#include <stdexcept>
#include <string>

namespace prime_ring {

Rings rings_for(int n) {
  if (n < 1 || n > max_n) {
    throw std::out_of_range("prime_ring::rings_for requires n from 1 to " + std::to_string(max_n) +
                            ", not " + std::to_string(n));
  }
  return detail::Access::view(detail::storage::linked_catalogue[n]);
}

}  // namespace prime_ring
