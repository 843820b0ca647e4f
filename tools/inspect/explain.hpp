// Rings to text and back, and the reason that a list of values is no ring.
#pragma once

#include <optional>
#include <prime_ring/ring.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace prime_ring::tools {

std::vector<int> values_of(Ring ring);
std::string ring_text(Ring ring);

/// Someone else's bytes in quotes, escaped and cut to about a line of rings.
std::string in_quotes(std::string_view bytes);

/// The integers in `text` between any of `separators`; nothing if it holds anything else.
std::optional<std::vector<int>> parse_values(std::string_view text, std::string_view separators);

/// Such as "4 + 5 = 9 is not prime"; nothing for a ring.
std::optional<std::string> why_no_ring(const std::vector<int>& values);

}  // namespace prime_ring::tools
