// What other versions of a compiler make of a finding.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "compiler_family.hpp"

namespace prime_ring::tools {

/// One that lacks a feature, or fails in another way, is neither good nor bad.
enum class Standing { good, bad, neither };
inline constexpr std::array<std::string_view, 3> standing_names = {"good", "bad", "neither"};
constexpr const auto& names_of(Standing /*any*/) { return standing_names; }

using Version = std::vector<int>;  // such as {16, 2, 0}

struct VersionTrial {
  CompilerFamily family = CompilerFamily::unknown;
  Version version;
  Standing standing = Standing::neither;

  static void fields(auto& it, auto& field) {
    field("family", it.family);
    field("version", it.version);
    field("standing", it.standing);
  }
};

struct Regression {
  Version last_good;
  std::vector<Version> bad;  // from the first on
};

/// In ascending order.
std::vector<Version> versions_that_are(Standing standing, CompilerFamily family,
                                       const std::vector<VersionTrial>& trials);

/// If the latest bad version of `family` has a good one before it.
std::optional<Regression> regression_in(CompilerFamily family,
                                        const std::vector<VersionTrial>& trials);

std::string version_text(const Version& version);

}  // namespace prime_ring::tools
