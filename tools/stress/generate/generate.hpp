// Programs that nobody wrote.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <stress/program/program.hpp>
#include <string_view>
#include <vector>

#include "tree.hpp"

namespace prime_ring::tools::generate {

inline constexpr std::array<std::string_view, 6> family_names = {
    "objects", "lifetimes", "exceptions", "classes", "scalars", "traps"};

/// The same on every machine. It uses nothing later than `standard`, but for exceptions.
Program generate(std::uint32_t seed, std::uint64_t number, std::string_view family, int standard);

/// Runs and prints `tree`. Nothing if it is ill-formed, undefined or unspecified, or has a trap
/// that does not spring.
std::optional<Program> finish(Node tree, const std::string& family);

/// The names of all that programs can have.
std::set<std::string> all_features();

/// Without the declarations that `solve` does not need, and whatever names one that is gone.
void tidy(Node& tree);

/// `whole` with nothing left of `topic`, if that can be done.
std::optional<Program> without(const Program& whole, Topic topic);

/// Those of the node itself, and not of its kids.
void add_features(const Node& node, std::vector<const Feature*>& features);

/// Whether a reduction could lead from `b` to `a`.
bool is_simpler(const Program& a, const Program& b);

/// The smallest that it can make `start` while `still_fail` holds, which judges `width` at once.
Program reduced(Program start, std::size_t width,
                const std::function<std::vector<bool>(const std::vector<Program>&)>& still_fail);

}  // namespace prime_ring::tools::generate
