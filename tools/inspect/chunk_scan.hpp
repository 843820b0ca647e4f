// Finds tables in bytes that nobody vouches for, by the layout in docs/table-format.md.
#pragma once

#include <cstddef>
#include <map>
#include <prime_ring/detail/row.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace prime_ring::tools {

/// A stretch of a file that is loaded with the program.
struct Region {
  std::string name;
  std::size_t offset = 0;
  std::string_view bytes;
};

struct FoundTable {
  std::vector<detail::Row> rows;
  std::string section;     // of the first chunk
  std::size_t offset = 0;  // of the first chunk's header
};

/// Whole tables by n. Fails if there is none, or if a part is missing, doubled or malformed.
std::map<int, FoundTable> scan_for_tables(const std::vector<Region>& regions);

}  // namespace prime_ring::tools
