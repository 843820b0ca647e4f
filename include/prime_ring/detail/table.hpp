// What run-time code indexes: tables with their sizes erased from their types.
#pragma once

#include <cstddef>
#include <prime_ring/detail/chunk.hpp>
#include <prime_ring/limits.hpp>

namespace prime_ring::detail {

struct ChunkRef {
  const Header* header;  // keeps an empty chunk in the binary too
  const Row* rows;
};

struct Table {
  int n = 0;
  std::size_t size = 0;
  const ChunkRef* chunks = nullptr;

  constexpr Row operator[](std::size_t index) const {
    return chunks[index / chunk_capacity(n)].rows[index % chunk_capacity(n)];
  }
};

/// The tables for 1..largest_n(). Its header tells a tool which tables the binary must hold.
struct Catalogue {
  Header header{catalogue_marker, byte_order_mark, format_version, 0, 0, 0, 0, 0};
  Table tables[max_n]{};

  [[nodiscard]] constexpr int largest_n() const { return static_cast<int>(header.n); }
  constexpr const Table& operator[](int n) const { return tables[n - 1]; }

  /// This catalogue with the table for the next size added.
  [[nodiscard]] constexpr Catalogue with(const Table& next) const {
    Catalogue longer = *this;
    longer.tables[longer.header.n++] = next;
    return longer;
  }
};

/// Every size up to max_n, compiled once into the library prime_ring::tables.
extern const Catalogue linked_catalogue;

}  // namespace prime_ring::detail
