#pragma once

#include <sys/utsname.h>
#include <unistd.h>

#include <common/files/stored.hpp>
#include <cstdint>
#include <fstream>
#include <string>

namespace prime_ring::tools {

/// What a reader needs to know to weigh a timing.
struct Machine {
  std::string processor;
  std::uint64_t cores = 0;
  std::uint64_t memory_bytes = 0;
  std::string system;

  static void fields(auto& it, auto& field) {
    field("processor", it.processor, may_lack);
    field("cores", it.cores, may_lack);
    field("memory_bytes", it.memory_bytes, may_lack);
    field("system", it.system, may_lack);
  }
};

inline Machine this_machine() {
  std::string processor = "unknown";
  std::ifstream cpuinfo("/proc/cpuinfo");
  for (std::string line; std::getline(cpuinfo, line);) {
    if (line.starts_with("model name")) processor = line.substr(line.find(':') + 2);
  }
  utsname system{};
  ::uname(&system);
  const auto ask = [](int what) { return static_cast<std::uint64_t>(::sysconf(what)); };
  return {processor, ask(_SC_NPROCESSORS_ONLN), ask(_SC_PHYS_PAGES) * ask(_SC_PAGESIZE),
          std::string(system.sysname) + ' ' + system.machine};
}

}  // namespace prime_ring::tools
