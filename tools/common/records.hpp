// Prints lists of flat JSON objects for people and for spreadsheets.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace prime_ring::tools {

using Json = nlohmann::ordered_json;

/// Aligned columns under the keys of the first record.
void print_columns(const Json& records);
void print_csv(const Json& records);

/// Indented, with a final line feed. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& document);

/// `text` with its control characters replaced, for one line of a terminal or a comment.
std::string one_line(std::string_view text);

}  // namespace prime_ring::tools
