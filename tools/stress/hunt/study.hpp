// From a case that fails to a finding: smaller, confirmed and surveyed.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "deck.hpp"
#include "subject.hpp"

namespace prime_ring::tools {

class Study {
 public:
  /// `answer` has a fault. Reduction gives up once `must_stop`.
  Study(const std::vector<Subject>& subjects, std::size_t own, Drawn drawn, Answer answer,
        std::function<bool()> must_stop)
      : subjects_(subjects),
        own_(subjects[own]),
        drawn_(std::move(drawn)),
        answer_(std::move(answer)),
        must_stop_(std::move(must_stop)) {}

  /// That another evaluator is right on the case as it is now, which saves asking it again.
  void take_word(const Subject& right);
  /// Drops pieces, the solver and what a generated program does not need. False if the fault does
  /// not show a second time, as when a busy machine was all that hung.
  bool reduce();
  /// Asks the other evaluators and, unless one is right and this is `brief`, runs the case.
  void confirm(bool brief);
  /// Why the compiler is not to blame after all. Empty if it is.
  [[nodiscard]] std::string excuse() const;
  /// Shortens the text of written pieces, with a witness in agreement.
  void trim();
  /// Tries the other contexts and standards.
  void survey();

  [[nodiscard]] Finding finding() const;
  [[nodiscard]] const Subject* witness() const { return witness_; }

 private:
  [[nodiscard]] bool is_same_fault(const Answer& other) const;
  [[nodiscard]] std::vector<bool> still_fail(const std::vector<Case>& tests) const;
  bool adopt(const Case& other);
  void reduce_program(const generate::Program& start);

  const std::vector<Subject>& subjects_;
  const Subject& own_;
  Drawn drawn_;
  Answer answer_;
  std::function<bool()> must_stop_;
  std::optional<Case> untrimmed_;
  std::string told_of_;
  std::set<const Subject*> told_right_;
  Finding learned_;
  const Subject* witness_ = nullptr;
};

}  // namespace prime_ring::tools
