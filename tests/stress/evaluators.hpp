#pragma once

#include <stress/hunt/evaluator.hpp>
#include <string>

namespace prime_ring::tests {

inline tools::Evaluator evaluator_named(const std::string& name) {
  tools::UserFiles files;
  return make_evaluator(tools::Compiler::named(files, name, {}), {300}, {});
}

inline const std::string with_sanitizers =
    " -fsanitize=address,undefined -fno-sanitize-recover=all";

/// Many to a compile, in the newest standard that the compiler has.
inline std::vector<tools::Verdict> verdicts_of(const tools::Evaluator& evaluator,
                                               std::vector<tools::Case> tests) {
  for (tools::Case& it : tests) it.standard = evaluator.standards.back();
  std::vector<tools::Verdict> verdicts;
  for (const tools::Case& it : tests) {
    constexpr std::size_t most = 48;
    const auto at = static_cast<std::size_t>(&it - tests.data());
    if (at % most == 0)
      std::ranges::move(evaluator.runner.run_batch({&it, std::min(most, tests.size() - at)}),
                        std::back_inserter(verdicts));
    if (verdicts[at].is(tools::Kind::hang)) verdicts[at] = evaluator.runner.run_alone(it);
  }
  return verdicts;
}

}  // namespace prime_ring::tests
