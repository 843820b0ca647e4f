#include "explain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <judge/message.hpp>
#include <prime_ring/detail/flaw.hpp>

namespace prime_ring::tools {

std::vector<int> values_of(Ring ring) { return {ring.begin(), ring.end()}; }

std::string ring_text(Ring ring) { return fmt::format("{}", fmt::join(ring, " ")); }

std::string in_quotes(std::string_view bytes) {
  return std::string(detail::Message().quote(bytes, 60).view());
}

std::optional<std::vector<int>> parse_values(std::string_view text, std::string_view separators) {
  std::vector<int> values;
  for (std::size_t at = 0; (at = text.find_first_not_of(separators, at)) != std::string::npos;) {
    const std::size_t end = std::min(text.find_first_of(separators, at), text.size());
    const auto read = std::from_chars(text.data() + at, text.data() + end, values.emplace_back());
    if (read.ec != std::errc{} || read.ptr != text.data() + end) return std::nullopt;
    at = end;
  }
  return values;
}

std::optional<std::string> why_no_ring(const std::vector<int>& values) {
  using Kind = detail::Flaw::Kind;
  const std::optional<detail::Flaw> flaw = detail::first_flaw(values);
  if (!flaw) return std::nullopt;
  if (flaw->kind == Kind::empty) return "there are no values";
  const auto at = static_cast<std::size_t>(flaw->position);
  const int value = values[at];
  if (flaw->kind == Kind::wrong_start) return fmt::format("it starts with {}, not 1", value);
  if (flaw->kind == Kind::composite_sum) {
    const int next = values[(at + 1) % values.size()];
    return fmt::format(
        "{} + {} = {} is not prime{}", value, next, value + next,
        at + 1 == values.size() ? " (the last value and the first are neighbours)" : "");
  }
  int gap = 1;
  while (std::ranges::find(values, gap) != values.end()) ++gap;
  if (flaw->kind == Kind::repeat)
    return fmt::format("{} is repeated and {} is missing", value, gap);
  return fmt::format("{} is outside 1..{} and {} is missing", value, values.size(), gap);
}

}  // namespace prime_ring::tools
