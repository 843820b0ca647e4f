// The ways to compile one cell.
#pragma once

#include <common/compiler/compiler.hpp>
#include <common/files/files.hpp>
#include <cstdint>
#include <optional>
#include <string>

#include "cell.hpp"
#include "workload.hpp"

namespace prime_ring::tools {

/// `compiler`, able to find the headers beside a user's workload.
Compiler for_workload(Compiler compiler, const Workload& workload);

class Trial {
 public:
  Trial(const Compiler& compiler, const Workload& workload, int n, const Limits& limits,
        const Allowance& allowance);

  /// A cell with one sample.
  [[nodiscard]] Cell compile() const;

  // These are for a cell that compiles.

  /// Of the compiler and all its children, by Cachegrind.
  [[nodiscard]] std::uint64_t count_instructions() const;
  /// The compiler's own account of its time. Empty if it gives none.
  [[nodiscard]] std::string profile() const;

 private:
  /// Each compile has a new folder, which also defeats any cache that knows a source by its path.
  struct Attempt {
    ScratchFolder folder;
    Command command;
    Finished finished;
    std::uint64_t object_bytes = 0;
    Diagnosis diagnosis;

    Attempt(const Trial& trial, const std::string& source, const Allowance& allowance,
            const Command& before = {}, const Command& after = {});
  };

  [[nodiscard]] bool lacks_feature() const;

  Compiler compiler_;
  const Workload& workload_;
  int n_;
  Limits limits_;
  Allowance allowance_;
  std::string source_;
};

}  // namespace prime_ring::tools
