#include "records.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <common/output.hpp>
#include <common/text.hpp>
#include <utility>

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

std::vector<Line> lines_of(const Json& records) {
  if (records.empty()) return {};
  Line keys;
  for (const auto& item : records.front().items()) keys.push_back(item.key());
  std::vector<Line> lines{keys};
  for (const Json& record : records) {
    Line& line = lines.emplace_back();
    for (const std::string& key : keys) line.push_back(plain(record.value(key, Json())));
  }
  return lines;
}

}  // namespace

void print_columns(const Json& records) {
  std::vector<Line> lines = lines_of(records);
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
    put("{}\n", text.substr(0, text.find_last_not_of(' ') + 1));
  }
}

void print_csv(const Json& records) {
  for (Line& line : lines_of(records)) print_csv_line(std::move(line));
}

void print_csv_line(Line cells) {
  for (std::string& cell : cells) {
    // A spreadsheet would run text that starts like a formula. None of our numbers has a sign.
    if (cell.find_first_of("=+-@") == 0) cell.insert(cell.begin(), '\'');
    if (cell.find_first_of(",\";") != std::string::npos) {
      cell = fmt::format("\"{}\"", replaced(cell, "\"", "\"\""));
    }
  }
  put("{}\n", fmt::join(cells, ","));
}

std::string json_text(const Json& document) {
  return document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace prime_ring::tools
