// What SIGINT, SIGTERM and SIGHUP do to a tool.
#pragma once

#include <stdexcept>

namespace prime_ring::tools {

struct Interrupted : std::runtime_error {
  Interrupted() : std::runtime_error("interrupted") {}
};

/// From now on an interrupt ends the program at once, unless a DeferInterrupts exists.
void catch_interrupts();

/// Held by whatever has to clean up. Its owner polls `was_interrupted`.
class DeferInterrupts {
 public:
  DeferInterrupts();
  DeferInterrupts(const DeferInterrupts&) = delete;
  DeferInterrupts& operator=(const DeferInterrupts&) = delete;
  ~DeferInterrupts();
};

bool was_interrupted();

/// Of that very signal, since only then does a shell stop its loop.
void die_if_interrupted();

}  // namespace prime_ring::tools
