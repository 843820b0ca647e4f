// Programs that nobody wrote.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <stress/program/program.hpp>
#include <string_view>

#include "trial_run.hpp"

namespace prime_ring::tools::generate {

inline constexpr auto family_names =
    std::to_array<std::string_view>({"objects", "lifetimes", "exceptions", "classes", "scalars",
                                     "templates", "consteval", "library", "traps"});

struct Order {
  std::string_view family;
  int standard;  // it uses nothing later, but for exceptions and what is wanted
  std::span<const std::string> wanted{};  // constructs that it must have
};

/// The same on every machine. It never ends unless `can_generate(order)`.
Program generate(std::uint32_t seed, std::uint64_t number, const Order& order,
                 const OnRejection& on_rejection = {});

/// Whether programs of that family have all that is wanted often enough.
bool can_generate(const Order& order);

/// Verifies, runs and prints `unit`. Nothing if it is rejected, or has a trap that does not spring.
std::optional<Program> finish(TranslationUnit unit, const std::string& family,
                              const OnRejection& on_rejection = {});

}  // namespace prime_ring::tools::generate
