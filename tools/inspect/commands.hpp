// The commands that read tables. Those that answer yes or no return the exit status.
#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "table_set.hpp"

namespace prime_ring::tools {

enum class DataFormat { text, csv, json };

struct Selection {
  std::optional<std::size_t> from;  // a rank in the whole table, from 1
  std::size_t count = std::numeric_limits<std::size_t>::max();
  std::string prefix;
  bool unique = false;
  bool raw = false;
};

/// The ring of rank `rank`, from 1. Fails if there is none.
Ring ring_at(Rings rings, std::size_t rank);

void list(const TableSet& tables, DataFormat format);
void show(Rings rings, const Selection& selection, DataFormat format);
int find(const TableSet& tables, const std::vector<std::string>& words, DataFormat format);
void stats(Rings rings, DataFormat format);
std::string draw(Rings rings, std::size_t rank);
void verify(const TableSet& tables, DataFormat format);
int diff(const TableSet& a, const TableSet& b, DataFormat format);

}  // namespace prime_ring::tools
