// One run of a tree, which may well be rejected.
#pragma once

#include <functional>
#include <optional>
#include <stress/interpret/interpreter.hpp>

namespace prime_ring::tools::generate {

/// If it is given, it hears of every tree that is thrown away.
using OnRejection = std::function<void(const Rejection&)>;

inline bool is_well_formed(const TranslationUnit& unit, const OnRejection& on_rejection = {}) {
  try {
    verify_tree(unit);
    return true;
  } catch (const Rejection& why) {
    if (on_rejection) on_rejection(why);
    return false;
  }
}

struct TrialRun {
  bool ends = false;
  std::optional<Undefined> undefined{};
  std::int64_t result = 0;
  int catches = 0;
};

/// `finished`, if given, gets each body that ran to its end.
inline TrialRun trial_run(const TranslationUnit& unit, bool sprung, const OnRejection& on_rejection,
                          std::set<const Node*>* finished = nullptr) {
  Interpreter interpreter(unit, sprung);
  interpreter.finished = finished;
  try {
    const std::int64_t result = interpreter.run_program();
    return {.ends = true, .result = result, .catches = interpreter.catches};
  } catch (const Rejection& why) {
    if (on_rejection) on_rejection(why);
    const auto* const undefined = std::get_if<Undefined>(&why);
    return undefined == nullptr ? TrialRun{} : TrialRun{.undefined = *undefined};
  }
}

}  // namespace prime_ring::tools::generate
