// What a binary stores. docs/table-format.md specifies it; any change needs a new version.
#pragma once

#include <cstddef>
#include <cstdint>
#include <prime_ring/detail/row.hpp>

namespace prime_ring::detail {

inline constexpr std::uint16_t format_version = 1;
inline constexpr std::uint16_t byte_order_mark = 0x0102;

struct Marker {
  unsigned char bytes[8];
};
inline constexpr Marker chunk_marker = {{0x89, 'P', 'R', 'I', 'N', 'G', 0xF7, 'C'}};
inline constexpr Marker catalogue_marker = {{0x89, 'P', 'R', 'I', 'N', 'G', 0xF7, 'L'}};

/// Free of pointers, so that a tool can find it in a stripped file and trust what it reads.
struct alignas(8) Header {
  Marker marker;
  std::uint16_t byte_order;
  std::uint16_t version;
  std::uint32_t n;
  std::uint32_t index;       // of this chunk in its table, from 0
  std::uint32_t chunks;      // in its table
  std::uint32_t rows;        // in this chunk
  std::uint32_t table_rows;  // in all chunks together
};

/// Every chunk of a table but the last holds 2 to this power rows. Larger chunks cost more to
/// instantiate, and smaller ones deepen the recursion that counts them.
constexpr int chunk_bits(int n) { return n / 2 + 2; }
constexpr std::size_t chunk_capacity(int n) { return std::size_t{1} << chunk_bits(n); }

/// An empty table still has one chunk, which records that it is empty.
constexpr std::size_t chunks_for(int n, std::size_t rows) {
  return rows == 0 ? 1 : (rows - 1) / chunk_capacity(n) + 1;
}

constexpr std::size_t rows_in_chunk(int n, std::size_t table_rows, std::size_t index) {
  const std::size_t left = table_rows - index * chunk_capacity(n);
  return left < chunk_capacity(n) ? left : chunk_capacity(n);
}

constexpr Header chunk_header(int n, std::size_t table_rows, std::size_t index) {
  return {chunk_marker,
          byte_order_mark,
          format_version,
          static_cast<std::uint32_t>(n),
          static_cast<std::uint32_t>(index),
          static_cast<std::uint32_t>(chunks_for(n, table_rows)),
          static_cast<std::uint32_t>(rows_in_chunk(n, table_rows, index)),
          static_cast<std::uint32_t>(table_rows)};
}

template <std::size_t Count>
struct Rows {
  Row at[Count];
};

template <std::size_t Count>
struct Chunk {
  Header header;
  Rows<Count> rows;
};

template <>
struct Chunk<0> {
  Header header;
};

}  // namespace prime_ring::detail
