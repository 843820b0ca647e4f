// The production table: many evaluations, large aggregates, and their emission into the object.
#include <prime_ring/detail/bake.hpp>

#include "harness.hpp"

namespace workload {

using namespace prime_ring::detail;

extern constexpr Table table = Baked<n>::table;

constexpr Digest mix_chunk(Digest digest, std::size_t index) {
  const Row* rows = table.chunks[index].rows;
  const std::size_t count = rows_in_chunk(n, table.size, index);
  for (std::size_t row = 0; row < count; ++row) digest = mix(digest, rows[row]);
  return digest;
}

// One evaluation a chunk, so that checking stays within the limits that the table does.
template <std::size_t Chunks>
constexpr Digest digest_of = mix_chunk(digest_of<Chunks - 1>, Chunks - 1);
template <>
constexpr Digest digest_of<0> = 0;

extern constexpr Digest result = verified<digest_of<chunks_for(n, table.size)>>();

}  // namespace workload
