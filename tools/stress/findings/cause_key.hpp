// The one meaning of "the same cause": equal keys. A key holds only what a compiler showed of one
// finding, so it does not depend on any other.
#pragma once

#include <common/files/stored.hpp>
#include <optional>
#include <set>
#include <stress/cases/case.hpp>
#include <string>

#include "compiler_family.hpp"
#include "symptom.hpp"

namespace prime_ring::tools {

/// Beside the evaluator it has the strongest evidence that there is: a cure, or else the place of a
/// crash, or else all the rest.
struct CauseKey {
  std::string evaluator{};  // its family, or "clang bytecode" if Clang's other one is not at fault

  std::string cure{};  // a small change that makes the failure go away

  std::string place{};  // an assertion, or two frames

  std::optional<Kind> kind{};
  std::string words{};
  std::optional<Undefined> undefined{};  // that it let pass
  std::set<std::string> constructs{};    // that reduction could not remove

  [[nodiscard]] bool blames_bytecode() const;

  friend auto operator<=>(const CauseKey&, const CauseKey&) = default;

  static void fields(auto& it, auto& field) {
    field("evaluator", it.evaluator);
    field("cure", it.cure, may_lack);
    field("place", it.place, may_lack);
    field("kind", it.kind, may_lack);
    field("words", it.words, may_lack);
    field("undefined", it.undefined, may_lack);
    field("constructs", it.constructs, may_lack);
  }
};

inline constexpr std::string_view cure_of_assignment =
    "the right operand of the assignment passed through a lambda";

struct Finding;

/// What experiments on a finding showed, beyond its own symptom.
struct Experiments {
  bool needs_bytecode = false;
  std::string cure{};
  std::optional<Symptom> uncovered_crash{};  // that an error before it had hidden
};

CauseKey cause_key(const Finding& finding, CompilerFamily family, const Experiments& shown);

/// Without those that are only the nearest way to have an object, unless there is little else.
std::set<Topic> telling_topics(const Case& test);

}  // namespace prime_ring::tools
