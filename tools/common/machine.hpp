#pragma once

#include <sys/utsname.h>
#include <unistd.h>

#include <fstream>
#include <string>

#include "records.hpp"

namespace prime_ring::tools {

/// What a reader needs to know to weigh a timing.
inline Json describe_machine() {
  std::string processor = "unknown";
  std::ifstream cpuinfo("/proc/cpuinfo");
  for (std::string line; std::getline(cpuinfo, line);) {
    if (line.starts_with("model name")) processor = line.substr(line.find(':') + 2);
  }
  utsname system{};
  ::uname(&system);
  return {{"processor", processor},
          {"cores", ::sysconf(_SC_NPROCESSORS_ONLN)},
          {"memory_bytes", ::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE)},
          {"system", std::string(system.sysname) + ' ' + system.machine}};
}

}  // namespace prime_ring::tools
