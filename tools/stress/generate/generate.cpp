#include "generate.hpp"

#include "constructs/traps.hpp"
#include "features.hpp"
#include "program_builder.hpp"

namespace prime_ring::tools::generate {

namespace {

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
    if (!it->rule.empty() && !is_scaffolding(*it->topic)) facts.rules.emplace(it->rule);
    facts.standard = std::max(facts.standard, it->standard);
    if (!it->needs.empty()) facts.needs.emplace(it->needs);
    if (!it->header.empty()) facts.includes.insert("#include " + std::string(it->header));
  }
}

void declare_trap(Undefined undefined, Program& program) {
  program.comment =
      "// [expr.const]: With spring, this is undefined: " + std::string(name_of(undefined)) + ".\n";
  program.facts.rules.emplace("[expr.const]");
  program.facts.undefined = undefined;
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
  Printer printer(unit, Printer::Purpose::compile_time);
  made.code = printer.text();
  made.solve_at = printer.last_declaration_at();
  made.facts.is_constant_only =
      printer.immediate.are_called_by(unit.declarations.back()) ||
      any_node(unit, [](const Node& it) { return it.has(Trait::needs_constant_evaluation); });
  if (!made.facts.needs.empty())
    made.ordinary_code = Printer(unit, Printer::Purpose::run_time).text();
  made.tree = std::make_shared<const TranslationUnit>(std::move(unit));
  return made;
}

namespace {

Recipe recipe_for(const Order& order, Random& random) {
  using namespace family;
  constexpr unsigned bases[] = {objects, objects, lifetimes, lifetimes, classes, scalars};
  const unsigned base = random.one_of(bases);  // for a family that is laid over another
  const std::pair<std::string_view, unsigned> drawn_on[family_names.size()] = {
      {"objects", objects},
      {"lifetimes", lifetimes},
      {"exceptions", exceptions | lifetimes},
      {"classes", classes},
      {"scalars", scalars},
      {"templates", templates | base},
      {"consteval", consteval_ | base},
      {"library", library},
      {"traps", base}};
  Recipe recipe{
      std::ranges::find(drawn_on, order.family, [](const auto& it) { return it.first; })->second,
      order.standard, order.family == "traps", order.wanted};
  if ((recipe.families & exceptions) != 0) recipe.standard = standards.back();
  static const std::map<std::string, const Feature*> features = all_features();
  for (const std::string& name : order.wanted) {
    const Feature& it = *features.at(name);
    recipe.standard = std::max(recipe.standard, it.standard);
    // One of its families brings in what it depends on.
    if ((it.families & recipe.families) == 0) recipe.families |= it.families & -it.families;
  }
  return recipe;
}

std::optional<Program> attempt(Random random, const Order& order, const OnRejection& on_rejection) {
  const Recipe recipe = recipe_for(order, random);
  std::optional<Program> made =
      finish(build_program(random, recipe, on_rejection), std::string(order.family), on_rejection);
  const auto has = [&](const std::string& name) { return made->constructs.contains(name); };
  return made && made->has_trap == recipe.has_trap && std::ranges::all_of(order.wanted, has)
             ? std::move(made)
             : std::nullopt;
}

}  // namespace

Program generate(std::uint32_t seed, std::uint64_t number, const Order& order,
                 const OnRejection& on_rejection) {
  constexpr int most_passed_over = 6;
  for (std::uint64_t turn = 0, passed_over = 0;; ++turn) {
    std::optional<Program> made =
        attempt({seed, number, Random{}.for_name(order.family), turn}, order, on_rejection);
    if (made && (order.wanted.size() < 2 || are_together(*made->tree, order.wanted) ||
                 ++passed_over > most_passed_over))
      return std::move(*made);
  }
}

bool can_generate(const Order& order) {
  constexpr std::uint64_t most_turns = 600;
  int still_needed = 3;
  for (std::uint64_t turn = 0; turn < most_turns && still_needed > 0; ++turn)
    still_needed -= attempt({turn}, order, {}) ? 1 : 0;
  return still_needed == 0;
}

}  // namespace prime_ring::tools::generate
