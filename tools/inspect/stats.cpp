#include <common/error.hpp>
#include <common/files/records.hpp>
#include <common/output.hpp>
#include <prime_ring/is_prime_ring.hpp>

#include "commands.hpp"

namespace prime_ring::tools {
namespace {

using Grid = std::vector<std::vector<std::size_t>>;

void print_grid(const std::string& title, const std::string& corner, const Grid& grid) {
  Json records = Json::array();
  for (std::size_t row = 0; row < grid.size(); ++row) {
    Json record = {{corner, row + 1}};
    for (std::size_t column = 0; column < grid.size(); ++column) {
      record[std::to_string(column + 1)] = grid[row][column];
    }
    records.push_back(record);
  }
  put("{}\n", title);
  print_columns(records);
}

void print_cells(const std::string& kind, const Grid& grid) {
  for (std::size_t row = 0; row < grid.size(); ++row) {
    for (std::size_t column = 0; column < grid.size(); ++column) {
      print_csv_line({kind, std::to_string(row + 1), std::to_string(column + 1),
                      std::to_string(grid[row][column])});
    }
  }
}

}  // namespace

void stats(Rings rings, DataFormat format) {
  const auto n = static_cast<std::size_t>(rings.n());
  Grid positions(n, std::vector<std::size_t>(n));
  Grid adjacent = positions;
  const std::size_t links = n == 2 ? 1 : n;  // both links of that ring join the same pair
  for (const Ring ring : rings) {
    const std::vector<int> values = values_of(ring);
    if (!is_prime_ring(values)) fail("the table holds a row that is no ring; run `verify`");
    for (std::size_t position = 0; position < n; ++position) {
      const auto value = static_cast<std::size_t>(values[position] - 1);
      const auto next = static_cast<std::size_t>(values[(position + 1) % n] - 1);
      ++positions[position][value];
      if (position < links) adjacent[next][value] = ++adjacent[value][next];
    }
  }

  if (format == DataFormat::json) {
    put("{}",
        json_text(
            {{"n", n}, {"rings", rings.size()}, {"positions", positions}, {"adjacent", adjacent}}));
  } else if (format == DataFormat::csv) {
    print_csv_line({"kind", "row", "value", "rings"});
    print_cells("position", positions);
    print_cells("adjacent", adjacent);
  } else {
    print_grid("Rings with each value (across) at each position", "position", positions);
    print_grid("\nRings in which two values are adjacent", "value", adjacent);
  }
}

}  // namespace prime_ring::tools
