#pragma once

#include <mutex>
#include <optional>

namespace prime_ring::tools {

/// A value that is worked out when it is first asked for. Threads may share one.
template <class Value>
class Lazy {
 public:
  /// If `make` throws, the next call tries again.
  Value get(const auto& make) {
    const std::lock_guard lock(mutex_);
    if (!value_) value_ = make();
    return *value_;
  }

 private:
  std::mutex mutex_;
  std::optional<Value> value_;
};

}  // namespace prime_ring::tools
