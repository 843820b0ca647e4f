// Holds one compiler to what the standard says of a case.
#pragma once

#include <common/compiler/compiler.hpp>
#include <common/compiler/outcome.hpp>
#include <optional>
#include <string>

#include "case.hpp"
#include "findings.hpp"

namespace prime_ring::tools {

struct Answer {
  std::optional<Kind> fault{};
  bool supported = true;  // or else it is neither right nor at fault
  std::string got{};
  int warnings = 0;

  [[nodiscard]] bool is_right() const { return supported && !fault; }
};

class Examiner {
 public:
  /// Fails if the compiler refuses even an empty C++20 file.
  Examiner(Compiler compiler, const Allowance& allowance);

  [[nodiscard]] const Compiler& compiler() const { return compiler_; }

  /// Tries the case and then, if that is right and it has a trap, springs it.
  [[nodiscard]] Answer examine_both_ways(Case& test) const;
  /// A sprung case counts only if its control is right.
  [[nodiscard]] Answer examine(const Case& test) const;
  /// Whether it compiles the case when nothing is evaluated.
  [[nodiscard]] bool takes_as_program(const Case& test) const;

 private:
  struct Compiled {
    Diagnosis diagnosis;
    std::string output;
    double seconds;
  };

  [[nodiscard]] Compiled compile(const std::string& source, int standard) const;
  [[nodiscard]] Answer answer(const Case& test) const;
  [[nodiscard]] Answer spring(const Case& test, const Answer& control) const;

  Compiler compiler_;
  Allowance allowance_;
  bool has_cxx23_;
};

}  // namespace prime_ring::tools
