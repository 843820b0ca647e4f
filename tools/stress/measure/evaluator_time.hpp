#pragma once

#include <optional>
#include <string>

namespace prime_ring::tools {

/// The seconds of constant evaluation in GCC's time report or Clang's time trace, if it tells them.
std::optional<double> evaluator_seconds(const std::string& profile);

}  // namespace prime_ring::tools
