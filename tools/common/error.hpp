#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace prime_ring::tools {

/// Stops a command with a message for its user.
template <class... Values>
[[noreturn]] void fail(fmt::format_string<Values...> message, Values&&... values) {
  throw std::runtime_error(fmt::format(message, std::forward<Values>(values)...));
}

}  // namespace prime_ring::tools
