#pragma once

#include <string>
#include <vector>

namespace prime_ring::tools {

/// The <svg> element that gnuplot draws for each script. Scripts can run commands, so no text of a
/// user's may be in it.
std::vector<std::string> plot_svgs(const std::vector<std::string>& scripts, int width, int height);

}  // namespace prime_ring::tools
