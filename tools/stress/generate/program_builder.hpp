// How a whole program is drawn.
#pragma once

#include <stress/program/random.hpp>

#include "trial_run.hpp"

namespace prime_ring::tools::generate {

/// Grows it a declaration or a statement at a time, and keeps each only if the whole still runs.
TranslationUnit build_program(Random random, Family family, int standard, bool has_trap,
                              const OnRejection& on_rejection);

}  // namespace prime_ring::tools::generate
