// Makes a failing case smaller.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "evaluator.hpp"

namespace prime_ring::tools {

/// A case that seems to fail, as a finding with nothing confirmed. `verdict` has a failure.
Finding suspect_from(const Evaluator& own, const Case& test, const Verdict& verdict);
/// Gives `finding` another case or verdict. It keeps the names of what it was made from.
void restate(Finding& finding, const Case& test, const Verdict& verdict);

/// `suspect`, or a part of it, that fails without what brings about any of `known`. Nothing if it
/// needs all of one of them.
std::optional<Finding> apart_from(const std::vector<Signature>& known, const Evaluator& own,
                                  const Finding& suspect);

/// Ever smaller suspects, from `suspect` on. It drops pieces, the solver, the context and what a
/// generated program does not need, until one `is_enough` or its budget is spent.
std::vector<Finding> reduce(const Evaluator& own, const Finding& suspect,
                            const std::function<bool(const Finding&)>& is_enough);

/// Its written pieces as one shorter text. `witness`, if any, gets it right and must go on doing
/// so.
Case trim(const Evaluator& own, const Finding& finding, const Evaluator* witness);

}  // namespace prime_ring::tools
