// A compiler that has shown that it can be hunted, and what it showed.
#pragma once

#include <stress/findings/findings.hpp>
#include <stress/program/syntax.hpp>
#include <string>
#include <vector>

#include "runner.hpp"

namespace prime_ring::tools {

struct Evaluator {
  Runner runner;
  EvaluatorRecord record;
  std::string label{};           // short, for the terminal
  std::vector<int> standards{};  // that it has, in ascending order
  std::string dialect{};         // what differs between targets, such as the size of long
  bool can_throw = false;        // in a constant expression
  std::optional<Runner> without_bytecode{};  // if it is Clang with that evaluator
  bool is_baseline = false;
  const Evaluator* baseline = nullptr;  // of any other, if the hunt has one

  [[nodiscard]] const std::string& name() const { return record.compiler; }
  [[nodiscard]] bool has(int standard) const { return std::ranges::count(standards, standard) > 0; }
  /// In its latest standard.
  [[nodiscard]] bool claims(const generate::Feature& feature) const;
  /// `test` in the nearest standard that it has, if that is late enough.
  [[nodiscard]] std::optional<Case> fitted(Case test) const;
  /// As it stands, in its own standard.
  [[nodiscard]] bool can_try(const Case& test) const { return has(test.standard) && fitted(test); }
  /// Only a peer's verdict says anything of this one's.
  [[nodiscard]] bool is_peer_of(const Evaluator& other) const {
    return &other != this && other.dialect == dialect;
  }
  /// As the runner's, but what the baseline does not get right is no failure.
  [[nodiscard]] std::vector<Verdict> run_batch(std::span<const Case> tests) const;
  /// As quick. It goes on to spring the trap of each that is right, and leaves each as it was last
  /// tried.
  [[nodiscard]] std::vector<Verdict> run_both_sides(std::vector<Case>& tests) const;
};

/// One that gets `finding` right, the baseline before any other, or null.
const Evaluator* witness_of(const Finding& finding, const Evaluator& own,
                            const std::vector<Evaluator>& all);

/// Leaves out its warnings, and asks it things whose answers are certain. Fails, naming the cause,
/// if its language is too old or lets errors through, or if its diagnostics cannot be read.
/// `wanted` are the standards to use; none is all.
Evaluator make_evaluator(const Compiler& given, const RunLimits& limits,
                         const std::vector<int>& wanted);

}  // namespace prime_ring::tools
