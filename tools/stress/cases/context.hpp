// Where a case's constant is asked for. Each is a file in contexts/; docs/developing.md has the
// form.
#pragma once

#include <common/text.hpp>
#include <string>
#include <vector>

namespace prime_ring::tools {

struct Context {
  std::string name;
  std::string code;

  /// Such as "the bound of an array".
  [[nodiscard]] std::string place() const;
  /// Whether a compiler must then refuse what is no constant here.
  [[nodiscard]] bool refuses_traps_in(int standard) const;
  /// Reduction ends in one of these, unless a failure needs another.
  [[nodiscard]] bool is_plain() const { return name == "variable" || name == "assertion"; }
  /// The program is then linked and run.
  [[nodiscard]] bool runs() const { return contains(code, "reads_right"); }
  [[nodiscard]] bool calls_at_run_time() const { return contains(code, "call()"); }

  static void fields(auto& it, auto& field) {
    field("name", it.name);
    field("code", it.code);
  }
};

/// The plainest, a constexpr variable, comes first.
const std::vector<Context>& contexts();
/// It must be one of those.
const Context& context_named(std::string_view name);

}  // namespace prime_ring::tools
