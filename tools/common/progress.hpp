// Where the time of long work goes, and a line about it every few seconds. Threads may share it.
#pragma once

#include <fmt/ranges.h>

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <thread>

#include "output.hpp"
#include "stopwatch.hpp"

namespace prime_ring::tools {

/// `Phase` is an enumeration with names_of.
template <class Phase>
class Progress {
 public:
  Progress() : speaker_([this] { speak(); }) {}
  ~Progress() {
    {
      const std::lock_guard lock(mutex_);
      is_over_ = true;
    }
    ending_.notify_one();
    speaker_.join();
  }

  /// Returns what `work` does. Meanwhile the line says that `phase` goes on, on `subject`.
  auto during(Phase phase, const std::string& subject, const auto& work) {
    const Activity activity(*this, std::string(names_of(phase).at(static_cast<std::size_t>(phase))),
                            subject);
    return work();
  }

  /// By the name of the phase, over all threads.
  [[nodiscard]] std::map<std::string, double> seconds() const {
    const std::lock_guard lock(mutex_);
    return seconds_;
  }

  /// Of the time in the phases from `whole` on, the share of those from `part` on.
  [[nodiscard]] double share(Phase part, Phase whole) const {
    std::map<std::string, double> spent = seconds();
    const auto from = [&](Phase first) {
      double sum = 0;
      for (auto at = static_cast<std::size_t>(first); at < names_of(first).size(); ++at)
        sum += spent[std::string(names_of(first)[at])];
      return sum;
    };
    return from(part) / std::max(from(whole), 1.0);
  }

  std::atomic<std::uint64_t> cases = 0;

 private:
  struct Activity {
    Activity(Progress& of, std::string its_phase, const std::string& subject)
        : owner(of), phase(std::move(its_phase)) {
      const std::lock_guard lock(owner.mutex_);
      words = owner.under_way_.insert(phase + " on " + subject);
    }
    ~Activity() {
      const std::lock_guard lock(owner.mutex_);
      owner.under_way_.erase(words);
      owner.seconds_[phase] += time.seconds();
    }

    Progress& owner;
    std::string phase;
    Stopwatch time;
    std::multiset<std::string>::iterator words;
  };

  void speak() {
    const Stopwatch time;
    std::unique_lock lock(mutex_);
    while (!ending_.wait_for(lock, std::chrono::seconds(3), [&] { return is_over_; })) {
      tell("[{:.0f} s, {} cases] {}\n", time.seconds(), cases.load(),
           fmt::join(std::set(under_way_.begin(), under_way_.end()), ", "));
    }
  }

  std::map<std::string, double> seconds_;
  std::multiset<std::string> under_way_;
  bool is_over_ = false;
  mutable std::mutex mutex_;
  std::condition_variable ending_;
  std::thread speaker_;
};

}  // namespace prime_ring::tools
