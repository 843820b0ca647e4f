#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <checker/explain.hpp>
#include <common/error.hpp>
#include <common/output.hpp>
#include <prime_ring/limits.hpp>

#include "answer.hpp"
#include "commands.hpp"

namespace prime_ring::tools {
namespace {

/// Values as people type or paste them: 1 4 3, "1,4,3" or "[1, 4, 3]".
std::vector<int> typed_values(const std::string& text) {
  std::vector<int> values;
  if (!checker::parse_values(text, " \t\r\n,[](){}", values)) {
    fail("expected whole numbers, not {}", checker::in_quotes(text));
  }
  return values;
}

std::size_t rank_in(Rings rings, const std::vector<int>& ring) {
  const std::optional<std::size_t> index = rings.rank(ring);
  if (!index) fail("the table lacks the ring {}; run `verify`", fmt::join(ring, " "));
  return *index + 1;
}

void print_csv_ring(const std::string& rank, const std::string& ring, const std::string& row) {
  print_csv_line(row.empty() ? std::vector{rank, ring} : std::vector{rank, ring, row});
}

// Written directly, as the largest table would take a gigabyte as JSON values.
void print_ring(Ring ring, std::size_t rank, bool first, bool raw, DataFormat format) {
  const std::string row = raw ? fmt::format("0x{:016x}", row_of(ring)) : "";
  if (format == DataFormat::text) {
    put("{}{}{}\n", fmt::join(ring, " "), raw ? "  " : "", row);
  } else if (format == DataFormat::csv) {
    print_csv_ring(std::to_string(rank), fmt::format("{}", fmt::join(ring, " ")), row);
  } else {
    put("{}\n  {{\"rank\": {}, \"ring\": [{}]{}}}", first ? "" : ",", rank, fmt::join(ring, ", "),
        raw ? R"(, "row": ")" + row + '"' : "");
  }
}

}  // namespace

Ring ring_at(Rings rings, std::size_t rank) {
  if (rings.empty()) fail("n = {} has no rings", rings.n());
  if (rank < 1 || rank > rings.size()) {
    fail("there is no rank {}: for n = {} they go from 1 to {}", rank, rings.n(), rings.size());
  }
  return rings[rank - 1];
}

void show(Rings rings, const Selection& selection, DataFormat format) {
  const std::vector<int> prefix = typed_values(selection.prefix);
  if (!prefix.empty() && prefix[0] != 1) fail("a prefix starts with 1, as every ring does");
  if (selection.from) ring_at(rings, *selection.from);
  const Rings part = rings.with_prefix(prefix);
  const auto start = static_cast<std::size_t>(part.begin() - rings.begin());
  const std::size_t end = start + part.size();

  const auto for_each_chosen = [&](auto visit) {
    std::size_t chosen = 0;
    for (std::size_t index = std::max(start, selection.from.value_or(1) - 1);
         index < end && chosen < selection.count; ++index) {
      const Ring ring = rings[index];
      if (!selection.unique || ring <= ring.mirror()) visit(ring, index + 1, chosen++ == 0);
    }
    return chosen;
  };
  if (selection.total) {
    const std::size_t total = for_each_chosen([](Ring, std::size_t, bool) {});
    return print_answer(format, {{"total", total}}, std::to_string(total));
  }

  if (format == DataFormat::csv) print_csv_ring("rank", "ring", selection.raw ? "row" : "");
  if (format == DataFormat::json) put("[");
  const std::size_t shown = for_each_chosen([&](Ring ring, std::size_t rank, bool first) {
    print_ring(ring, rank, first, selection.raw, format);
  });
  if (format == DataFormat::json) put("\n]\n");
  if (shown == 0) tell("no rings to show\n");
}

int find(const TableSet& tables, const std::vector<std::string>& words, DataFormat format) {
  std::vector<int> ring = typed_values(fmt::format("{}", fmt::join(words, " ")));
  // NOLINTNEXTLINE(modernize-use-ranges): Clang 14 cannot compile the view that it returns
  std::rotate(ring.begin(), std::ranges::find(ring, 1), ring.end());
  if (const std::string reason = checker::why_no_ring(ring); !reason.empty()) {
    print_answer(format, {{"found", false}, {"reason", reason}}, "not a prime ring: " + reason);
    return 1;
  }
  std::vector<int> mirror = ring;
  std::reverse(mirror.begin() + 1, mirror.end());
  Json record = {{"found", true},   {"n", ring.size()}, {"ring", ring},
                 {"rank", nullptr}, {"mirror", mirror}, {"mirror_rank", nullptr}};
  if (std::ssize(ring) > max_n) {
    print_answer(format, record,
                 fmt::format("{} is a prime ring. It is not ranked: the tables end at n = {}.",
                             fmt::join(ring, " "), max_n));
    return 0;
  }
  const Rings rings = tables.rings(static_cast<int>(ring.size()));
  const std::size_t rank = rank_in(rings, ring);
  const std::size_t mirror_rank = rank_in(rings, mirror);
  record.update({{"rank", rank}, {"mirror_rank", mirror_rank}});
  print_answer(format, record,
               fmt::format("ring    {}  rank {} of {}\nmirror  {}  rank {}", fmt::join(ring, " "),
                           rank, rings.size(), fmt::join(mirror, " "), mirror_rank));
  return 0;
}

}  // namespace prime_ring::tools
