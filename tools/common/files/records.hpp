// Prints lists of flat JSON objects for people and for spreadsheets.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace prime_ring::tools {

using Json = nlohmann::ordered_json;

/// Aligned columns under the keys of the first record.
void print_columns(const Json& records);
void print_csv(const Json& records);
void print_csv_line(std::vector<std::string> cells);

/// Indented, with a final line feed. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& document);

}  // namespace prime_ring::tools
