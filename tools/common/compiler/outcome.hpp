// What became of one compile.
#pragma once

#include <array>
#include <common/process/process.hpp>
#include <string>
#include <string_view>

namespace prime_ring::tools {

enum class Outcome { ok, unsupported, limit, timeout, memory, error, crash, wrong };

inline constexpr std::array<std::string_view, 8> outcome_names = {
    "ok", "unsupported", "limit", "timeout", "memory", "error", "crash", "wrong"};

constexpr const auto& names_of(Outcome /*any*/) { return outcome_names; }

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

/// How a diagnostic starts after a SIGKILL that was not ours.
inline constexpr std::string_view killed_from_outside =
    "killed from outside with SIGKILL, as the system does when memory runs out";

/// Fails if the machine, and not the compiler, was at fault: a full disk, say.
Diagnosis diagnose(const Finished& compile, bool wrote_object);

}  // namespace prime_ring::tools
