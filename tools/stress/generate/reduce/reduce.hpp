// Shrinks a generated program.
#pragma once

#include <functional>
#include <optional>
#include <stress/program/program.hpp>
#include <vector>

namespace prime_ring::tools::generate {

/// The smallest that it can make `start` while `still_fail` holds, which judges `width` at once.
Program reduced(Program start, std::size_t width,
                const std::function<std::vector<bool>(const std::vector<Program>&)>& still_fail);

/// `program` with nothing left of `topic`, if that can be done.
std::optional<Program> without(const Program& program, Topic topic);

/// Whether a reduction could lead from `b` to `a`.
bool is_simpler(const Program& a, const Program& b);

}  // namespace prime_ring::tools::generate
