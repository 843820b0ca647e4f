#pragma once

#include "builder.hpp"
#include "trial_run.hpp"

namespace prime_ring::tools::generate {

/// It grows a statement at a time, and each is kept only if the whole still runs.
TranslationUnit build_program(Random random, const Recipe& recipe, const OnRejection& on_rejection);

}  // namespace prime_ring::tools::generate
