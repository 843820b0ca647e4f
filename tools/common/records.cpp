#include "records.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <vector>

namespace prime_ring::tools {
namespace {

using Line = std::vector<std::string>;

std::string plain(const Json& value) {
  if (value.is_null()) return "";
  if (value.is_string()) return one_line(value.get<std::string>());
  if (value.is_number_float()) return fmt::format("{:.2f}", value.get<double>());
  if (!value.is_array()) return value.dump();
  Line parts;
  for (const Json& part : value) parts.push_back(part.dump());
  return fmt::format("{}", fmt::join(parts, " "));
}

std::string csv_cell(const Json& value) {
  std::string text = plain(value);
  // A spreadsheet would run text that starts like a formula.
  if (value.is_string() && text.find_first_of("=+-@") == 0) text.insert(text.begin(), '\'');
  if (text.find_first_of(",\"") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::vector<Line> lines_of(const Json& records, std::string (*cell)(const Json&)) {
  if (records.empty()) return {};
  Line keys;
  for (const auto& item : records.front().items()) keys.push_back(item.key());
  std::vector<Line> lines{keys};
  for (const Json& record : records) {
    Line& line = lines.emplace_back();
    for (const std::string& key : keys) line.push_back(cell(record.value(key, Json())));
  }
  return lines;
}

}  // namespace

void print_columns(const Json& records) {
  std::vector<Line> lines = lines_of(records, plain);
  for (std::size_t column = 0; !lines.empty() && column < lines[0].size(); ++column) {
    const std::string key = lines[0][column];
    const bool numbers = std::ranges::any_of(
        records, [&](const Json& record) { return record.value(key, Json()).is_number(); });
    std::size_t width = 0;
    for (const Line& line : lines) width = std::max(width, line[column].size());
    for (Line& line : lines) {
      line[column].insert(numbers ? 0 : line[column].size(), width - line[column].size(), ' ');
    }
  }
  for (const Line& line : lines) {
    const std::string text = fmt::format("{}", fmt::join(line, "  "));
    fmt::print("{}\n", text.substr(0, text.find_last_not_of(' ') + 1));
  }
}

void print_csv(const Json& records) {
  for (const Line& line : lines_of(records, csv_cell)) fmt::print("{}\n", fmt::join(line, ","));
}

std::string json_text(const Json& document) {
  return document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string one_line(std::string_view text) {
  std::string line(text);
  std::ranges::replace_if(line, [](unsigned char c) { return std::iscntrl(c) != 0; }, ' ');
  return line;
}

}  // namespace prime_ring::tools
