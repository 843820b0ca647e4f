#pragma once

#include <array>
#include <string_view>

namespace prime_ring::tools {

/// Whose front end it has. A stored file may name a compiler and say nothing of it.
enum class CompilerFamily { unknown, gcc, clang, edg };
inline constexpr std::array<std::string_view, 4> compiler_family_names = {"", "gcc", "clang",
                                                                          "edg"};
constexpr const auto& names_of(CompilerFamily /*any*/) { return compiler_family_names; }
constexpr std::string_view name_of(CompilerFamily family) {
  return compiler_family_names.at(static_cast<std::size_t>(family));
}

}  // namespace prime_ring::tools
