#pragma once

#include <stress/findings/findings.hpp>

#include "hunt.hpp"

namespace prime_ring::tools {

void print_hunt_summary(const Findings& hunt, const HuntPlan& plan);

}  // namespace prime_ring::tools
