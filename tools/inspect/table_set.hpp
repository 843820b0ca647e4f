#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <prime_ring/view.hpp>
#include <string>
#include <vector>

#include "chunk_scan.hpp"

namespace prime_ring::tools {

/// The tables that a command works on: this program's own, or those in an ELF file.
class TableSet {
 public:
  struct FileSizes {
    std::size_t total = 0;
    std::size_t code = 0;
  };

  static TableSet linked();
  static TableSet from_file(const std::string& path);
  static TableSet from_image(std::string image);

  // A copy's views would point into the original.
  TableSet(TableSet&&) = default;
  TableSet& operator=(TableSet&&) = default;

  [[nodiscard]] const std::map<int, Rings>& all() const { return views_; }
  /// Fails if there is no table for `n`.
  [[nodiscard]] Rings rings(int n) const;

  /// Empty for the linked tables, which have no `found` either.
  [[nodiscard]] const std::optional<FileSizes>& file() const { return file_; }
  [[nodiscard]] const FoundTable& found(int n) const { return found_.at(n); }

 private:
  TableSet() = default;

  std::optional<FileSizes> file_;
  std::map<int, FoundTable> found_;
  std::map<int, std::vector<detail::ChunkRef>> chunks_;
  std::map<int, Rings> views_;
};

}  // namespace prime_ring::tools
