// What became of one compile. Nothing else reads a compiler's output.
#pragma once

#include <array>
#include <common/process/process.hpp>
#include <string>
#include <string_view>
#include <vector>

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
  std::string limit{};            // which one, for Outcome::limit
  std::string diagnostic{};       // the telling lines
  std::string reason{};           // the most telling, without its place; for `wrong`, the value
  bool admits_lack = false;       // of a feature
  bool refuses_function = false;  // as one that no call could make constant
  bool cut_short = false;         // it gave up before the end of the source
  int errors = 0;
  int warnings = 0;
  int signal = 0;
  std::vector<std::string> frames{};  // of a crash, innermost first
};

/// How a diagnostic starts after a SIGKILL that was not ours.
inline constexpr std::string_view killed_from_outside =
    "killed from outside with SIGKILL, as the system does when memory runs out";

/// What a source says with #error where it needs more than the compiler claims.
inline constexpr std::string_view lacks_feature = "unsupported: this compiler lacks a feature";

std::string signal_text(int signal);

/// Fails if the machine, and not the compiler, was at fault: a full disk, say.
Diagnosis diagnose(const Finished& compile, bool wrote_object);

}  // namespace prime_ring::tools
