// How long a hunt waits: for a compile, and in all. Threads may share these.
#pragma once

#include <algorithm>
#include <atomic>
#include <common/stopwatch.hpp>
#include <limits>
#include <optional>
#include <stdexcept>

namespace prime_ring::tools {

struct OutOfTime : std::runtime_error {
  OutOfTime() : std::runtime_error("--seconds ran out before the compilers had answered") {}
};

struct Deadline {
  double seconds = std::numeric_limits<double>::infinity();
  Stopwatch time{};

  /// From then on nothing new is begun.
  [[nodiscard]] bool has_passed() const { return time.seconds() > seconds; }
  /// For what has been begun, which gets a little more.
  [[nodiscard]] double seconds_left() const { return seconds + 7 - time.seconds(); }
};

/// Compiles that agree in these take about as long.
struct Weight {
  bool has_library = false;
  bool is_batch = false;
};

/// Limits on CPU time, which follow the longest compiles that one compiler has finished.
class Timeouts {
 public:
  explicit Timeouts(std::optional<double> given) : given_(given) {}

  /// What takes longer is suspected of hanging.
  [[nodiscard]] double brief(Weight weight) const {
    return std::min(3 * usual(weight), full(weight));
  }
  /// What takes longer does hang.
  [[nodiscard]] double full(Weight weight) const {
    return given_.value_or(std::clamp(25 * usual(weight), 5.0, 60.0));
  }

  [[nodiscard]] double of(Weight weight, bool is_brief) const {
    return is_brief ? brief(weight) : full(weight);
  }

  void note(Weight weight, double seconds) {
    std::atomic<double>& longest = longest_[weight.has_library ? 1 : 0][weight.is_batch ? 1 : 0];
    for (double old = longest; old < seconds && !longest.compare_exchange_weak(old, seconds);) {
    }
  }

 private:
  /// Until others have been seen, it goes by the lightest.
  [[nodiscard]] double usual(Weight weight) const {
    const double lightest = std::max(0.15, longest_[0][0].load());
    return std::max(longest_[weight.has_library ? 1 : 0][weight.is_batch ? 1 : 0].load(),
                    lightest * (weight.has_library ? 6 : 1) * (weight.is_batch ? 3 : 1));
  }

  std::optional<double> given_;
  std::atomic<double> longest_[2][2]{};
};

}  // namespace prime_ring::tools
