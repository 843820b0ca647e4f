#pragma once

#include <common/process/process.hpp>
#include <optional>
#include <string>
#include <vector>

namespace prime_ring::tools {

/// The wall time of `command`, started directly with `input` as its standard input. It writes to
/// the file `output`, or else to a pipe that is drained. Fails unless it succeeds.
double time_once(Command command, const std::string& input,
                 const std::optional<std::string>& output);

/// Fails if that is too short to tell from nothing.
double measurable_median(const std::vector<double>& seconds, const std::string& name);

}  // namespace prime_ring::tools
