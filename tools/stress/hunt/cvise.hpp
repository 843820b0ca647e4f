#pragma once

#include "evaluator.hpp"

namespace prime_ring::tools {

/// The text of `finding`, as far as cvise reduces it in a minute or two with the finding's script.
/// It is unchanged if cvise is not installed.
Case reduced_by_cvise(const Evaluator& own, Finding finding, const Evaluator* witness);

}  // namespace prime_ring::tools
