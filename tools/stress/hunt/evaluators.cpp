#include "evaluators.hpp"

#include <fmt/ranges.h>

#include <common/compiler/language.hpp>
#include <common/text.hpp>
#include <stress/generate/features.hpp>

namespace prime_ring::tools {
namespace {

void set_baseline(std::vector<Evaluator>& evaluators) {
  Evaluator& baseline = evaluators.back();
  if (evaluators.size() < 2)
    fail("--baseline: give another compiler to hold against {}", baseline.name());
  baseline.is_baseline = true;
  for (Evaluator& it : std::span(evaluators).first(evaluators.size() - 1)) {
    if (!it.is_peer_of(baseline))
      fail("--baseline: {} has another kind of target than {}", baseline.name(), it.name());
    it.baseline = &baseline;
  }
}

/// A hunt for what no compiler has would find nothing, and seem to have passed.
void check_claims(const HuntPlan& plan, const std::vector<Evaluator>& evaluators) {
  if (plan.only == std::vector<std::string>{"exceptions"} &&
      std::ranges::none_of(evaluators, &Evaluator::can_throw)) {
    fail("no case could run: no compiler here claims C++26's exceptions in constant expressions");
  }
  const auto features = generate::all_features();
  const auto claims_all = [&](const Evaluator& it) {
    return !it.is_baseline && std::ranges::all_of(plan.with, [&](const std::string& name) {
      return it.claims(*features.at(name));
    });
  };
  if (std::ranges::none_of(evaluators, claims_all)) {
    fail("no case could run: no compiler here claims {} in constant expressions",
         fmt::join(plan.with, " and "));
  }
}

/// Nobody asked for it, so it is only left out if it cannot be used.
std::optional<Evaluator> other_evaluator_of(const Evaluator& clang, const HuntPlan& plan) try {
  const Compiler other =
      with_other_evaluator(clang.runner.compiler(), {.bytes = plan.memory_bytes});
  return make_evaluator(other, clang.runner.limits(), plan.standards);
} catch (const Failure& trouble) {
  tell("the other evaluator of {} is left out: {}\n", clang.label, trouble.what());
  return std::nullopt;
}

}  // namespace

std::vector<Compiler> compilers_of(UserFiles& files, const HuntPlan& plan) {
  const Allowance allowance{.bytes = plan.memory_bytes};
  std::vector<Compiler> compilers = find_compilers(files, plan.compilers, allowance);
  if (!plan.baseline.empty()) compilers.push_back(Compiler::named(files, plan.baseline, allowance));
  return compilers;
}

std::vector<Evaluator> make_evaluators(const HuntPlan& plan, const std::vector<Compiler>& compilers,
                                       const RunLimits& limits, Progress<Phase>& progress) {
  if (plan.differing && compilers.size() < 2) fail("--differing needs two compilers or more");
  std::vector<Evaluator> evaluators;
  const auto add = [&](const Evaluator& made) {
    // One evaluator may have been given both with its flag and without.
    std::erase_if(evaluators, [&](const Evaluator& other) { return other.name() == made.name(); });
    evaluators.push_back(made);
  };
  for (const Compiler& it : compilers) {
    progress.during(Phase::probing, one_line(it.name), [&] {
      add(make_evaluator(it, limits, plan.standards));
      if (!plan.takes_both_evaluators || it.family != Compiler::Family::clang) return;
      if (const auto other = other_evaluator_of(evaluators.back(), plan)) add(*other);
    });
  }
  if (!plan.baseline.empty()) set_baseline(evaluators);
  check_claims(plan, evaluators);
  return evaluators;
}

}  // namespace prime_ring::tools
