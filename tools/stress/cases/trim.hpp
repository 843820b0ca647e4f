// Reduces the text of written pieces.
#pragma once

#include <functional>
#include <vector>

#include "case.hpp"

namespace prime_ring::tools {

/// For each case, whether it has the fault that is being reduced.
using StillFail = std::function<std::vector<bool>(const std::vector<Case>&)>;

/// `test`, which is of Pieces, as one program, without wrappers and unused declarations. Statements
/// go too if `boldly`, which may change the meaning and so needs an evaluator that would notice.
Case trimmed(const Case& test, bool boldly, const StillFail& still_fail);

}  // namespace prime_ring::tools
