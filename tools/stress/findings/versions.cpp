#include "versions.hpp"

#include <fmt/ranges.h>

#include <set>

namespace prime_ring::tools {

std::vector<Version> versions_that_are(Standing standing, CompilerFamily family,
                                       const std::vector<VersionTrial>& trials) {
  std::set<Version> versions;
  for (const VersionTrial& it : trials) {
    if (it.family == family && it.standing == standing && !it.version.empty())
      versions.insert(it.version);
  }
  return {versions.begin(), versions.end()};
}

std::optional<Regression> regression_in(CompilerFamily family,
                                        const std::vector<VersionTrial>& trials) {
  std::vector<Version> bad = versions_that_are(Standing::bad, family, trials);
  if (bad.empty()) return std::nullopt;
  std::vector<Version> good = versions_that_are(Standing::good, family, trials);
  std::erase_if(good, [&](const Version& it) { return it >= bad.back(); });
  if (good.empty()) return std::nullopt;
  std::erase_if(bad, [&](const Version& it) { return it <= good.back(); });
  return Regression{good.back(), bad};
}

std::string version_text(const Version& version) {
  return fmt::format("{}", fmt::join(version, "."));
}

}  // namespace prime_ring::tools
