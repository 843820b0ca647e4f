// Goes into the one-file checker too, and so keeps to C++14.
#pragma once

#include <string>

namespace prime_ring::tools {

/// Whether `path` stands for a descriptor that is open already, whatever file is behind that.
inline bool names_stream(const std::string& path) {
  const auto starts_with = [&](const char* start) { return path.rfind(start, 0) == 0; };
  return path == "-" || starts_with("/dev/std") || starts_with("/dev/fd/") ||
         starts_with("/proc/self/fd/");
}

}  // namespace prime_ring::tools
