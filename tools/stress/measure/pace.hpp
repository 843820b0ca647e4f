#pragma once

namespace prime_ring::tools {

/// The wall time of a fixed job, which shows how fast the machine is at this moment.
double measure_pace();

}  // namespace prime_ring::tools
