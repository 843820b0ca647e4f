#pragma once

#include <stress/findings/findings.hpp>

#include "hunt.hpp"

namespace prime_ring::tools {

/// What a hunt prints at its end. The first `present` evaluators were hunted.
void print_summary(const Findings& hunt, const HuntPlan& plan, std::size_t present);

}  // namespace prime_ring::tools
