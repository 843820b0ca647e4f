// Copies the batches into exactly sized chunks, the only constants that reach the binary.
#pragma once

#include <cstddef>
#include <prime_ring/detail/chunk.hpp>
#include <prime_ring/detail/join.hpp>
#include <prime_ring/detail/table.hpp>
#include <utility>

namespace prime_ring::detail {

template <std::size_t Count, std::size_t Capacity>
constexpr Chunk<Count> trim(const Header& header, [[maybe_unused]] const Rows<Capacity>& rows) {
  if constexpr (Count == 0) {
    return {header};
  } else {
    Chunk<Count> last{header, {}};
    for (std::size_t row = 0; row < Count; ++row) last.rows.at[row] = rows.at[row];
    return last;
  }
}

template <int N, std::size_t Index, std::size_t Count = rows_in_chunk(N, ring_count<N>, Index)>
inline constexpr Chunk<Count> chunk =
    trim<Count>(chunk_header(N, ring_count<N>, Index), batch<N, Index>.rows);

template <int N, std::size_t Index, std::size_t Count>
  requires(Count == chunk_capacity(N))
inline constexpr Chunk<Count> chunk<N, Index, Count> = {chunk_header(N, ring_count<N>, Index),
                                                        batch<N, Index>.rows};

template <std::size_t Count>
constexpr ChunkRef refer_to(const Chunk<Count>& stored) {
  return {&stored.header, stored.rows.at};
}
constexpr ChunkRef refer_to(const Chunk<0>& stored) { return {&stored.header, nullptr}; }

/// The table for one size, as a type of its own.
template <int N, class = std::make_index_sequence<chunks_for(N, ring_count<N>)>>
struct Baked;

template <int N, std::size_t... Index>
struct Baked<N, std::index_sequence<Index...>> {
  static constexpr ChunkRef chunks[] = {refer_to(chunk<N, Index>)...};
  static constexpr Table table{N, ring_count<N>, chunks};
};

}  // namespace prime_ring::detail
