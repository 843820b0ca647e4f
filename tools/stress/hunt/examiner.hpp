// Holds one compiler to what the standard says of cases. Threads may share one.
#pragma once

#include <common/compiler/compiler.hpp>
#include <common/compiler/outcome.hpp>
#include <limits>
#include <optional>
#include <span>
#include <stress/findings/findings.hpp>
#include <string>
#include <vector>

namespace prime_ring::tools {

struct Answer {
  std::optional<Kind> fault{};
  bool supported = true;  // or else it is neither right nor at fault
  std::string got{};      // or why it is unsupported
  Diagnosis diagnosis{};
  std::string output{};

  [[nodiscard]] bool is_right() const { return supported && !fault; }
};

class Examiner {
 public:
  Examiner(Compiler compiler, const Allowance& allowance)
      : compiler_(std::move(compiler)), allowance_(allowance) {}

  [[nodiscard]] const Compiler& compiler() const { return compiler_; }
  [[nodiscard]] const Allowance& allowance() const { return allowance_; }
  /// Programs that it builds.
  [[nodiscard]] bool can_run() const { return can_run_; }
  void never_run() { can_run_ = false; }

  /// One that does not name the frames of a crash, which takes LLVM far longer than the compile.
  [[nodiscard]] Examiner terse(double most_seconds = std::numeric_limits<double>::infinity()) const;

  /// The case alone, as its reproducer will be. One that is sprung counts only if its control is
  /// right.
  [[nodiscard]] Answer examine(const Case& test) const;
  /// The same for a case whose control is known to be right.
  [[nodiscard]] Answer examine_sprung(const Case& test) const;
  /// Many cases to a compile. That is quick, but a fault is only a suspicion, and no control is
  /// tried.
  [[nodiscard]] std::vector<Answer> sift(std::span<const Case> tests) const;
  /// As quick: for each, whether it is right on the case and on any control.
  [[nodiscard]] std::vector<bool> are_right(std::vector<Case> tests) const;
  /// Whether it compiles the case when nothing is evaluated.
  [[nodiscard]] bool takes_as_program(const Case& test) const;

  struct Compiled {
    Finished finished;
    Diagnosis diagnosis;
    std::optional<Finished> run;
  };
  [[nodiscard]] Compiled compile(const std::string& source, int standard, bool runs,
                                 const Command& extra = {"-w"}) const;

 private:
  [[nodiscard]] Answer answer(const Case& test) const;
  [[nodiscard]] Answer judge(const Case& test, const Diagnosis& diagnosis) const;
  [[nodiscard]] bool is_only_heavy(const Case& test) const;
  void sift_batch(std::span<const Case> tests, const std::vector<std::size_t>& batch,
                  std::vector<Answer>& answers) const;

  Compiler compiler_;
  Allowance allowance_;
  bool can_run_ = true;
};

}  // namespace prime_ring::tools
