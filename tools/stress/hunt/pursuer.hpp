// Tries cases on one compiler, and follows each fault up to the logbook. Threads may share one.
#pragma once

#include <functional>
#include <vector>

#include "logbook.hpp"
#include "steering.hpp"

namespace prime_ring::tools {

class Pursuer {
 public:
  /// No generated program is reduced once the hunt `is_over`.
  Pursuer(const HuntPlan& plan, const std::vector<Subject>& subjects, std::size_t own,
          Logbook& logbook, std::function<bool()> is_over)
      : plan_(plan),
        subjects_(subjects),
        own_(own),
        logbook_(logbook),
        is_over_(std::move(is_over)) {}

  /// Springs the traps of those that are right too. Unless `is_own`, as another shard's cases are
  /// not, nothing is counted or followed up.
  std::vector<Answer> try_cases(std::vector<Drawn> drawn, bool is_own);
  /// Only one that `is_known` can be fixed or unchanged.
  void replay(const Finding& old, bool is_known);
  bool avoids(const Drawn& drawn) { return steering_.avoids(drawn); }

 private:
  /// False if the compiler turns out not to be at fault.
  bool follow_up(const Drawn& drawn, const Answer& answer,
                 const std::vector<const Subject*>& witnesses);

  const HuntPlan& plan_;
  const std::vector<Subject>& subjects_;
  std::size_t own_;
  Logbook& logbook_;
  std::function<bool()> is_over_;
  Steering steering_;
};

}  // namespace prime_ring::tools
