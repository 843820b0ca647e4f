#include "interrupt.hpp"

#include <atomic>
#include <csignal>

namespace prime_ring::tools {
namespace {

std::atomic<int> deferring = 0;
std::atomic<int> interrupted_by = 0;

void on_signal(int signal) {
  interrupted_by = signal;
  if (deferring == 0) die_if_interrupted();
}

}  // namespace

void catch_interrupts() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const auto before = std::signal(signal, on_signal);
    if (signal == SIGHUP && before == SIG_IGN) std::signal(signal, SIG_IGN);  // under nohup
  }
}

DeferInterrupts::DeferInterrupts() { ++deferring; }
DeferInterrupts::~DeferInterrupts() { --deferring; }

bool was_interrupted() { return interrupted_by != 0; }

void die_if_interrupted() {
  if (!was_interrupted()) return;
  std::signal(interrupted_by, SIG_DFL);
  std::raise(interrupted_by);
}

}  // namespace prime_ring::tools
