// Programs that nobody wrote.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <stress/program/program.hpp>
#include <string_view>

#include "trial_run.hpp"

namespace prime_ring::tools::generate {

inline constexpr std::array<std::string_view, 6> family_names = {
    "objects", "lifetimes", "exceptions", "classes", "scalars", "traps"};

/// The same on every machine. It uses nothing later than `standard`, but for exceptions.
Program generate(std::uint32_t seed, std::uint64_t number, std::string_view family, int standard,
                 const OnRejection& on_rejection = {});

/// Verifies, runs and prints `unit`. Nothing if it is rejected, or has a trap that does not spring.
std::optional<Program> finish(TranslationUnit unit, const std::string& family,
                              const OnRejection& on_rejection = {});

}  // namespace prime_ring::tools::generate
