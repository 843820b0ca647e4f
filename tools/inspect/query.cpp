#include <fmt/format.h>

#include <algorithm>
#include <common/error.hpp>

#include "answer.hpp"
#include "commands.hpp"
#include "explain.hpp"

namespace prime_ring::tools {
namespace {

/// Values as people type or paste them: 1 4 3, "1,4,3" or "[1, 4, 3]".
std::vector<int> typed_values(const std::string& text) {
  const auto values = parse_values(text, " \t\r\n,[](){}");
  if (!values) fail("expected whole numbers, not {}", in_quotes(text));
  return *values;
}

std::size_t rank_in(Rings rings, const std::vector<int>& ring) {
  const std::optional<std::size_t> index = rings.rank(ring);
  if (!index) fail("the table lacks the ring {}; run `verify`", fmt::join(ring, " "));
  return *index + 1;
}

// Written directly, as the largest table would take a gigabyte as JSON values.
void print_ring(Ring ring, std::size_t rank, bool first, bool raw, DataFormat format) {
  const std::string row = raw ? fmt::format("0x{:016x}", detail::Access::row(ring)) : "";
  if (format == DataFormat::text) {
    fmt::print("{}{}{}\n", fmt::join(ring, " "), raw ? "  " : "", row);
  } else if (format == DataFormat::csv) {
    fmt::print("{},{}{}{}\n", rank, fmt::join(ring, " "), raw ? "," : "", row);
  } else {
    fmt::print("{}\n  {{\"rank\": {}, \"ring\": [{}]{}}}", first ? "" : ",", rank,
               fmt::join(ring, ", "), raw ? R"(, "row": ")" + row + '"' : "");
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
  const std::size_t start = part.empty() ? 0 : rank_in(rings, values_of(part.front())) - 1;
  const std::size_t end = std::min(start + part.size(), rings.size());

  if (format == DataFormat::csv) fmt::print("rank,ring{}\n", selection.raw ? ",row" : "");
  if (format == DataFormat::json) fmt::print("[");
  std::size_t shown = 0;
  for (std::size_t index = std::max(start, selection.from.value_or(1) - 1);
       index < end && shown < selection.count; ++index) {
    const Ring ring = rings[index];
    // Of a ring and its mirror image, the earlier has the smaller second value.
    if (selection.unique && ring.size() > 2 && ring[1] > ring[ring.size() - 1]) continue;
    print_ring(ring, index + 1, shown++ == 0, selection.raw, format);
  }
  if (format == DataFormat::json) fmt::print("\n]\n");
  if (shown == 0) fmt::print(stderr, "no rings to show\n");
}

int find(const TableSet& tables, const std::vector<std::string>& words, DataFormat format) {
  std::vector<int> ring = typed_values(fmt::format("{}", fmt::join(words, " ")));
  std::ranges::rotate(ring, std::ranges::find(ring, 1));
  if (const auto reason = why_no_ring(ring)) {
    print_answer(format, {{"found", false}, {"reason", *reason}}, "not a prime ring: " + *reason);
    return 1;
  }
  const Rings rings = tables.rings(static_cast<int>(ring.size()));
  std::vector<int> mirror = ring;
  std::reverse(mirror.begin() + 1, mirror.end());
  const std::size_t rank = rank_in(rings, ring);
  const std::size_t mirror_rank = rank_in(rings, mirror);
  print_answer(format,
               {{"found", true},
                {"n", rings.n()},
                {"ring", ring},
                {"rank", rank},
                {"mirror", mirror},
                {"mirror_rank", mirror_rank}},
               fmt::format("ring    {}  rank {} of {}\nmirror  {}  rank {}", fmt::join(ring, " "),
                           rank, rings.size(), fmt::join(mirror, " "), mirror_rank));
  return 0;
}

}  // namespace prime_ring::tools
