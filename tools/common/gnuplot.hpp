#pragma once

#include <string>

namespace prime_ring::tools {

/// The <svg> element that gnuplot draws for `script`. Scripts can run commands, so no text of a
/// user's may be in it.
std::string plot_svg(const std::string& script, int width, int height);

}  // namespace prime_ring::tools
