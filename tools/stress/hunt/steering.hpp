// Keeps a hunt away from the causes that it meets again and again. Threads may share it.
#pragma once

#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "deck.hpp"
#include "examiner.hpp"

namespace prime_ring::tools {

class Steering {
 public:
  /// True for most programs that have all the constructs of a cause which such programs often hit.
  bool avoids(const Drawn& drawn);
  /// True for most failures that look just like a common cause, and so are not worth reducing.
  bool is_repeat(const Drawn& drawn, const Answer& answer);
  /// From a case that has been reduced.
  void learn(const Finding& cause);

 private:
  struct Lesson {
    Kind kind;
    std::string words;
    std::set<std::string> constructs;
    std::uint64_t tried = 0;  // programs with those constructs
    std::uint64_t hits = 0;
  };

  std::vector<Lesson> lessons_;
  std::mutex mutex_;
};

}  // namespace prime_ring::tools
