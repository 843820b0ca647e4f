// The production table: many evaluations, large aggregates, and their emission into the object.
#include <prime_ring/detail/search/bake.hpp>

#include "harness.hpp"

namespace workload {

using namespace prime_ring::detail::storage;

extern constexpr Table table = prime_ring::detail::search::table<n>;

constexpr Digest mix_chunk(Digest digest, std::size_t index) {
  const Row* rows = table.chunks[index].rows;
  const std::size_t count = table.shape.rows_in(index);
  for (std::size_t row = 0; row < count; ++row) digest = mix(digest, rows[row]);
  return digest;
}

// One evaluation a chunk, so that checking stays within the limits that the table does.
template <std::size_t Chunks>
constexpr Digest digest_of = mix_chunk(digest_of<Chunks - 1>, Chunks - 1);
template <>
constexpr Digest digest_of<0> = 0;

extern constexpr Digest result = verified<digest_of<table.shape.chunks()>>();

}  // namespace workload
