#include "generate.hpp"

#include "constructs/constants.hpp"
#include "constructs/traps.hpp"
#include "features.hpp"
#include "program_builder.hpp"
#include "reduce/tidy.hpp"

namespace prime_ring::tools::generate {

namespace {

bool is_well_formed(const TranslationUnit& unit, const OnRejection& on_rejection) {
  try {
    verify_tree(unit);
    return true;
  } catch (const Rejection& why) {
    if (on_rejection) on_rejection(why);
    return false;
  }
}

bool has_untried_function(const TranslationUnit& unit, const std::set<const Node*>& finished) {
  const auto is_untried = [&](const Child& it) {
    const auto* const function = dynamic_cast<const FunctionDefinition*>(&*it);
    return function != nullptr && !finished.contains(&*function->body);
  };
  return std::ranges::any_of(unit.declarations, [&](const Child& it) {
    return it->is<ClassDefinition>()
               ? std::ranges::any_of(it.get<ClassDefinition>().members, is_untried)
               : is_untried(it);
  });
}

void declare_features(const TranslationUnit& unit, Program& program) {
  std::vector<const Feature*> features;
  for_each_node(unit, [&](const Node& it) { add_features(it, features); });
  Facts& facts = program.facts;
  for (const Feature* it : features) {
    if (!it->topic || !program.constructs.insert(std::string(it->name)).second) continue;
    facts.topics.insert(*it->topic);
    facts.rules.emplace(it->rule);
    facts.standard = std::max(facts.standard, it->standard);
    if (!it->needs.empty()) facts.needs.emplace(it->needs);
    if (!it->header.empty()) facts.includes.insert("#include " + std::string(it->header));
  }
}

void declare_trap(Undefined undefined, Program& program) {
  program.comment = "// [expr.const]: With spring, this is undefined: " +
                    std::string(undefined_names.at(static_cast<std::size_t>(undefined))) + ".\n";
  program.facts.rules.emplace("[expr.const]");
  program.facts.undefined = undefined;
}

bool needs_constant_evaluation(const Child& declaration) {
  return has_form<Constant>(declaration, Constant::Form::template_argument);
}

}  // namespace

std::optional<Program> finish(TranslationUnit unit, const std::string& family,
                              const OnRejection& on_rejection) {
  if (!is_well_formed(unit, on_rejection)) return std::nullopt;
  std::set<const Node*> finished;
  const TrialRun run = trial_run(unit, false, on_rejection, &finished);
  if (!run.ends) return std::nullopt;
  Program made{.expected = std::to_string(run.result),
               .has_trap = contains_a<Trap>(unit),
               .family = family,
               .logs_in_decimal = unit.radix == 10};
  if (made.has_trap) {
    const std::optional<Undefined> undefined = trial_run(unit, true, on_rejection).undefined;
    if (!undefined) return std::nullopt;
    declare_trap(*undefined, made);
  }
  made.facts.has_untried_function = has_untried_function(unit, finished);
  declare_features(unit, made);
  made.code = Printer(unit, Printer::Purpose::compile_time).text();
  if (!made.facts.needs.empty() &&
      std::ranges::none_of(unit.declarations, needs_constant_evaluation))
    made.ordinary_code = Printer(unit, Printer::Purpose::run_time).text();
  made.tree = std::make_shared<const TranslationUnit>(std::move(unit));
  return made;
}

Program generate(std::uint32_t seed, std::uint64_t number, std::string_view family, int standard,
                 const OnRejection& on_rejection) {
  using enum Family;
  constexpr Family families[] = {objects, lifetimes, exceptions, classes, scalars};
  constexpr Family with_traps[] = {objects, objects, lifetimes, lifetimes, classes, scalars};
  const auto index =
      static_cast<std::size_t>(std::ranges::find(family_names, family) - family_names.begin());
  const bool has_trap = index >= std::size(families);
  for (std::uint64_t turn = 0;; ++turn) {
    Random random{seed, number, index, turn};
    const Family drawn = has_trap ? random.one_of(with_traps) : families[index];
    TranslationUnit unit = build_program(
        random, drawn, drawn == exceptions ? standards.back() : standard, has_trap, on_rejection);
    tidy(unit);
    std::optional<Program> made = finish(std::move(unit), std::string(family), on_rejection);
    if (made && made->has_trap == has_trap) return std::move(*made);
  }
}

}  // namespace prime_ring::tools::generate
