#pragma once

#include <common/process.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace prime_ring::tools {

/// How much constant evaluation a compile may do.
struct Limits {
  bool raised = true;
  std::optional<std::uint64_t> work;  // GCC's operations or Clang's steps, instead of the most
};

struct Compiler {
  std::string name;  // as the user wrote it
  Command words;
  std::string version;
  bool is_clang = false;  // anything else is given GCC's flags

  /// Fails if the program is missing.
  static Compiler named(const std::string& name, const Allowance& allowance);

  /// Flags among `words` win over ours.
  [[nodiscard]] Command command(const std::string& source, const std::string& object,
                                const Limits& limits) const;
  [[nodiscard]] std::string work_flag() const;
  [[nodiscard]] std::uint64_t most_work() const;
};

/// The compilers with these names or, for none, each different GCC and Clang on PATH.
std::vector<Compiler> find_compilers(const std::vector<std::string>& names,
                                     const Allowance& allowance);

}  // namespace prime_ring::tools
