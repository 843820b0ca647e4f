// No work: what starting the compiler costs.
#include "harness.hpp"

extern constexpr auto result = workload::verified<0>();
