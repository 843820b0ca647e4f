#pragma once

#include <fmt/format.h>

#include <common/files/records.hpp>
#include <common/output.hpp>
#include <string>

#include "commands.hpp"

namespace prime_ring::tools {

/// Prints an answer that is one record for programs and one sentence for people.
inline void print_answer(DataFormat format, const Json& record, const std::string& sentence) {
  if (format == DataFormat::csv) {
    print_csv(Json::array({record}));
  } else {
    put("{}", format == DataFormat::json ? json_text(record) : sentence + '\n');
  }
}

}  // namespace prime_ring::tools
