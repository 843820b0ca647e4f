#include "chunk_scan.hpp"

#include <algorithm>
#include <common/error.hpp>
#include <cstring>
#include <prime_ring/detail/table.hpp>

namespace prime_ring::tools {
namespace {

using detail::Header;
using detail::Row;

struct FoundChunk {
  Header header;
  bool swapped;
  const Region* region;
  std::size_t offset;
  std::string_view rows;
};

// The markers come from the linked tables. As constants of this file they would be stored once
// more, and this program would then look damaged to itself.
const Header& catalogue_sample() { return detail::linked_catalogue.header; }
const Header& chunk_sample() { return *detail::linked_catalogue[1].chunks[0].header; }

bool same_marker(const void* bytes, const Header& sample) {
  return std::memcmp(bytes, &sample.marker, sizeof sample.marker) == 0;
}

/// Reads the header at `at` and puts its fields in this machine's byte order.
FoundChunk read_header(const Region& region, std::size_t at) {
  FoundChunk found{{}, false, &region, region.offset + at, {}};
  Header& header = found.header;
  if (region.bytes.size() - at < sizeof header) {
    fail("the header at offset {} is cut short", found.offset);
  }
  std::memcpy(&header, region.bytes.data() + at, sizeof header);
  found.swapped = header.byte_order != detail::byte_order_mark;
  if (found.swapped) {
    for (auto* field : {&header.byte_order, &header.version}) *field = __builtin_bswap16(*field);
    for (auto* field :
         {&header.n, &header.index, &header.chunks, &header.rows, &header.table_rows}) {
      *field = __builtin_bswap32(*field);
    }
  }
  if (header.byte_order != detail::byte_order_mark || header.version == 0) {
    fail("the header at offset {} is corrupt: bad byte order or version", found.offset);
  }
  if (header.version > detail::format_version) {
    fail(
        "the header at offset {} has table format version {}, and this program reads up to {}: "
        "use a later prime-ring-inspect",
        found.offset, header.version, detail::format_version);
  }
  if (header.n < 1 || header.n > max_n) {
    fail("the header at offset {} is corrupt: n = {}", found.offset, header.n);
  }
  return found;
}

void take_rows(FoundChunk& chunk, std::string_view after_header) {
  const Header& header = chunk.header;
  const auto n = static_cast<int>(header.n);
  if (header.chunks != detail::chunks_for(n, header.table_rows) || header.index >= header.chunks ||
      header.rows != detail::rows_in_chunk(n, header.table_rows, header.index)) {
    fail("the header at offset {} is corrupt: its counts do not fit together", chunk.offset);
  }
  if (after_header.size() / sizeof(Row) < header.rows) {
    fail("the chunk at offset {} is cut short", chunk.offset);
  }
  chunk.rows = after_header.substr(0, header.rows * sizeof(Row));
}

FoundTable assemble(int n, std::vector<FoundChunk>& chunks) {
  std::ranges::sort(chunks, {}, [](const FoundChunk& chunk) { return chunk.header.index; });
  const FoundChunk& first = chunks.front();
  FoundTable table{{}, first.region->name, first.offset};
  for (std::size_t index = 0; index < first.header.chunks || index < chunks.size(); ++index) {
    if (index == chunks.size() || chunks[index].header.index > index) {
      fail("n = {}: chunk {} of {} is missing", n, index + 1, first.header.chunks);
    }
    const FoundChunk& chunk = chunks[index];
    if (chunk.header.index < index) fail("n = {}: chunk {} is stored twice", n, index);
    if (chunk.header.table_rows != first.header.table_rows) {
      fail("n = {}: chunks 1 and {} disagree on the number of rows", n, index + 1);
    }
    for (std::size_t at = 0; at < chunk.rows.size(); at += sizeof(Row)) {
      Row row = 0;
      std::memcpy(&row, chunk.rows.data() + at, sizeof row);
      table.rows.push_back(chunk.swapped ? __builtin_bswap64(row) : row);
    }
  }
  return table;
}

}  // namespace

std::map<int, FoundTable> scan_for_tables(const std::vector<Region>& regions) {
  std::map<int, std::vector<FoundChunk>> chunks;
  int promised = 0;
  for (const Region& region : regions) {
    for (std::size_t at = 0; at + sizeof(detail::Marker) <= region.bytes.size();) {
      const bool is_chunk = same_marker(&region.bytes[at], chunk_sample());
      if (!is_chunk && !same_marker(&region.bytes[at], catalogue_sample())) {
        at += alignof(Header);
        continue;
      }
      FoundChunk found = read_header(region, at);
      const auto n = static_cast<int>(found.header.n);
      at += sizeof(Header);
      if (is_chunk) {
        take_rows(found, region.bytes.substr(at));
        at += found.rows.size();
        chunks[n].push_back(found);
      } else {
        promised = std::max(promised, n);
      }
    }
  }
  if (chunks.empty()) fail("it holds no prime-ring tables");
  for (int n = 1; n <= promised; ++n) {
    if (!chunks.contains(n)) fail("n = {}: the table is missing", n);
  }
  std::map<int, FoundTable> tables;
  for (auto& [n, parts] : chunks) tables.emplace(n, assemble(n, parts));
  return tables;
}

}  // namespace prime_ring::tools
