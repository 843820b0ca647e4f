// What run-time code indexes: tables with their sizes erased from their types.
#pragma once

#include <cstddef>
#include <cstdint>
#include <prime_ring/detail/storage/chunk.hpp>

namespace prime_ring::detail::storage {

/// How a table is cut: every chunk but the last holds 2 to the power `chunk_bits` rows.
struct Shape {
  int n = 0;
  int chunk_bits = 0;
  std::size_t size = 0;

  [[nodiscard]] constexpr std::size_t full_chunk() const { return std::size_t{1} << chunk_bits; }

  /// An empty table still has one chunk, which records that it is empty.
  [[nodiscard]] constexpr std::size_t chunks() const {
    return size == 0 ? 1 : (size - 1) / full_chunk() + 1;
  }

  [[nodiscard]] constexpr std::size_t rows_in(std::size_t chunk) const {
    const std::size_t left = size - chunk * full_chunk();
    return left < full_chunk() ? left : full_chunk();
  }

  [[nodiscard]] constexpr Header header(std::size_t chunk) const {
    return {chunk_marker,
            byte_order_mark,
            format_version,
            static_cast<std::uint32_t>(n),
            static_cast<std::uint32_t>(chunk),
            static_cast<std::uint32_t>(chunks()),
            static_cast<std::uint32_t>(rows_in(chunk)),
            static_cast<std::uint32_t>(size)};
  }
};

struct ChunkRef {
  const Header* header;  // keeps an empty chunk in the binary too
  const Row* rows;
};

struct Table {
  Shape shape;
  const ChunkRef* chunks = nullptr;

  constexpr Row operator[](std::size_t index) const {
    return chunks[index / shape.full_chunk()].rows[index % shape.full_chunk()];
  }
};

/// The tables for 1..largest_n(), but for any one that is left out. Its header tells a tool up to
/// which size the binary must hold them all.
struct Catalogue {
  Header header{catalogue_marker, byte_order_mark, format_version, 0, 0, 0, 0, 0};
  const Table* tables[largest_size]{};
  int count = 0;

  [[nodiscard]] constexpr int largest_n() const { return count; }
  /// 0 if there is none.
  [[nodiscard]] constexpr int left_out() const {
    return static_cast<int>(header.n) < count ? static_cast<int>(header.n) + 1 : 0;
  }
  constexpr const Table& operator[](int n) const { return *tables[n - 1]; }

  /// This catalogue with the table for the next size added.
  [[nodiscard]] constexpr Catalogue with(const Table* next) const {
    Catalogue longer = *this;
    longer.tables[longer.count++] = next;
    if (left_out() == 0) ++longer.header.n;
    return longer;
  }

  [[nodiscard]] constexpr Catalogue without_next() const {
    Catalogue longer = *this;
    ++longer.count;
    return longer;
  }
};

/// Compiled once: into the library prime_ring::tables, or into a one-file program.
extern const Catalogue linked_catalogue;

}  // namespace prime_ring::detail::storage
