// What became of one compile.
#pragma once

#include <array>
#include <common/process.hpp>
#include <string>
#include <string_view>

namespace prime_ring::tools {

enum class Outcome { ok, unsupported, limit, timeout, memory, error, crash, wrong };

inline constexpr std::array<std::string_view, 8> outcome_names = {
    "ok", "unsupported", "limit", "timeout", "memory", "error", "crash", "wrong"};

constexpr std::string_view name_of(Outcome outcome) {
  return outcome_names.at(static_cast<std::size_t>(outcome));
}

/// The compiler is at fault, and not merely out of its depth.
constexpr bool is_fault(Outcome outcome) { return outcome >= Outcome::error; }

struct Diagnosis {
  Outcome outcome = Outcome::ok;
  std::string limit;       // which one, for Outcome::limit
  std::string diagnostic;  // the telling lines
};

Diagnosis diagnose(const Finished& compile, bool wrote_object);

}  // namespace prime_ring::tools
