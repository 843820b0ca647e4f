// Grows a program a declaration or a statement at a time, and keeps each only if the machine can
// run the whole.
#include "generate.hpp"

#include <stress/cases/code.hpp>

#include "kit.hpp"

namespace prime_ring::tools::generate {
namespace {

struct Run {
  bool ends = false;
  std::string_view undefined{};
  std::int64_t result = 0;
  int catches = 0;
};

Run run_tree(const Node& tree, bool sprung, std::set<const Node*>* finished = nullptr) {
  Machine machine(tree, sprung);
  machine.finished = finished;
  try {
    const std::int64_t result = machine.run_program();
    return {true, "", result, machine.catches};
  } catch (const Stop& stop) {
    return {false, stop.undefined};
  }
}

bool has_untried_function(const Node& tree, const std::set<const Node*>& finished) {
  return any_node(tree, [&](const Node& it) {
    const bool is_function = it.is(function) || it.is(method) || it.is(constructor) ||
                             it.is(delegation) || it.is(copy_constructor) ||
                             it.is(move_constructor) || it.is(assignment) || it.is(destructor);
    return is_function && !finished.contains(it.kids.data());
  });
}

/// Its statements stand in a block, so that every destructor has run when the log is read.
Node entry(std::vector<Node> list) {
  return make(solve, {},
              {make(block, {},
                    {make(block, {}, std::move(list)),
                     make(leave, {Scalar::i64}, {make(log_value, {Scalar::u32})})})});
}

Node caught(Node tried) {
  return make(attempt, {}, {std::move(tried), make(handler, {}, {make(block)})});
}

class Grower {
 public:
  Grower(Random random, Family family, int standard, bool has_trap)
      : b_(random, family, standard), family_(family), has_trap_(has_trap) {}

  Node grow() {
    const int most_classes = family_ == scalars                         ? 1
                             : family_ == classes || family_ == objects ? 4
                                                                        : 3;
    for (int left = b_.random.between(family_ == scalars ? 0 : 2, most_classes); left > 0; --left)
      add_declaration(definition);
    for (int left = b_.allows(function) ? b_.random.between(0, 2) : 0; left > 0; --left)
      add_declaration(function);
    for (int left = b_.allows(constant) ? b_.random.between(0, 2) : 0; left > 0; --left)
      add_declaration(constant);
    b_.root.kids.push_back(entry({}));
    const int count = b_.random.between(3, 7);
    for (int at = 0; at < count; ++at)
      add_statement(at < (family_ == lifetimes || family_ == exceptions ? 0 : 2));
    has_trap_ ? add_trap() : observe();
    return std::move(b_.root);
  }

 private:
  std::vector<Node>& body() { return b_.root.kids.back().kids[0].kids[0].kids; }

  /// A function that can never be constant is ill-formed, so each must have run once.
  bool can_use(const Node& declared) {
    const Builder::Scope scope(b_);
    b_.here.depth = 2;
    std::vector<Node> trial;
    if (declared.is(definition)) {
      const Type type = class_type(declared.name);
      Grown made = b_.grow(b_.types.is_aggregate(type.cls) ? braces : construction, type);
      if (!made) return false;
      const Node held = make(variable, type.as(Category::lvalue), {}, b_.new_name());
      trial.push_back(make(declaration, type, {std::move(*made)}, held.name));
      for (const Node& it : b_.types.declared(type.cls).kids) {
        if (it.is(method))
          trial.push_back(discarded({&method_call, it.type, {held}, it.name, 1, type.cls}));
      }
    } else if (declared.is(function)) {
      for (const Node& it : std::span(declared.kids).subspan(1)) {
        Grown made = it.type.is_reference() ? b_.initialiser(it.type.object()) : std::nullopt;
        if (made)
          trial.push_back(make(declaration, it.type.object(), {std::move(*made)},
                               b_.declare(it.type.object())));
      }
      Node called = make(call, declared.type, {}, declared.name);
      if (!call.grow(b_, called)) return false;
      trial.push_back(discarded(std::move(called)));
    }
    if (b_.allows(attempt)) trial = {caught(make(block, {}, std::move(trial)))};
    b_.root.kids.push_back(entry(std::move(trial)));
    const bool ends = run_tree(b_.root, false).ends;
    b_.root.kids.pop_back();
    return ends;
  }

  void add_declaration(const Construct& construct) {
    for (int tries_left = 3; tries_left > 0; --tries_left) {
      const std::size_t declarations = b_.root.kids.size();
      const std::size_t variables = b_.variables.size();
      const Grown grown = b_.grow(construct);
      if (grown && !grown->is(definition)) b_.root.kids.push_back(*grown);
      if (grown && can_use(*grown)) {
        if (grown->is(definition)) b_.usable_classes.push_back(grown->name);
        return;
      }
      b_.root.kids.resize(declarations);
      b_.variables.resize(variables);
    }
  }

  void add_statement(bool declares_object) {
    for (int tries_left = 4; tries_left > 0; --tries_left) {
      const std::size_t variables = b_.variables.size();
      b_.here.depth = b_.random.between(3, 4);
      const bool should_throw = b_.allows(attempt) && tries_left > 1 && b_.random.chance(75);
      if (!adopt(body(), declares_object ? b_.grow(declaration) : b_.grow_any(statement))) continue;
      if (should_throw && b_.variables.size() == variables)
        body().back() = caught(std::move(body().back()));
      const Run run = run_tree(b_.root, false);
      if (run.ends && (!should_throw || run.catches > catches_ || b_.random.chance(25))) {
        catches_ = run.catches;
        return;
      }
      body().pop_back();
      b_.variables.resize(variables);
    }
  }

  /// Logs what the variables hold at the end.
  void observe() {
    b_.here.depth = 0;
    std::vector<Node> reads;
    for (int left = family_ == lifetimes || family_ == exceptions ? 2 : 6; left > 0; --left) {
      if (Grown read = b_.grow(load)) reads.push_back(make(note, {}, {std::move(*read)}));
    }
    if (add_if_it_runs(reads)) return;
    for (const Node& it : reads) add_if_it_runs({&it, 1});
  }

  bool add_if_it_runs(std::span<const Node> statements) {
    body().insert(body().end(), statements.begin(), statements.end());
    if (run_tree(b_.root, false).ends) return true;
    body().resize(body().size() - statements.size());
    return false;
  }

  /// The commonest mistakes are passed over at first, so that the others get their turn.
  void add_trap() {
    b_.here.is_wild = true;
    for (int tries_left = 40; tries_left > 0; --tries_left) {
      b_.here.depth = b_.random.between(2, 3);
      body().push_back(make(spring, {}, {b_.statements(2)}));
      const std::string_view undefined = run_tree(b_.root, true).undefined;
      const bool is_common = undefined.starts_with("index") || undefined.starts_with("division");
      if (!undefined.empty() && (!is_common || tries_left < 10 || b_.random.chance(10))) return;
      body().pop_back();
    }
  }

  Builder b_;
  Family family_;
  bool has_trap_;
  int catches_ = 0;
};

}  // namespace

void add_features(const Node& node, std::vector<const Feature*>& features) {
  const auto add = [&](bool holds, const Construct& construct) {
    if (holds) features.push_back(construct.forms.data());
  };
  // An anonymous union is told by its field.
  if (node.is(definition) && node.number != 0) return;
  add(node.form == 0 || !node.is(braces), *node.construct);
  if (node.form != 0)
    features.push_back(&node.construct->forms.at(static_cast<std::size_t>(node.form)));
  const ScalarFacts& scalar = facts(node.type.scalar);
  add(node.type.is_array(), arrays);
  add(node.type.pointer, pointers);
  add(scalar.is_real, reals);
  add(scalar.is_enum, enumerations);
  add(node.type.scalar != Scalar::i32 && !scalar.is_real && !scalar.is_enum && !node.is(leave) &&
          !node.is(log_value),
      other_integers);
  add(node.is(field) && !node.kids.empty(), default_initialiser);
}

std::optional<Program> finish(Node tree, const std::string& family) {
  const bool has_trap = any_node(tree, [](const Node& it) { return it.is(spring); });
  std::set<const Node*> finished;
  const Run run = run_tree(tree, false, &finished);
  const std::string_view undefined = run.ends && has_trap ? run_tree(tree, true).undefined : "";
  if (!run.ends || (has_trap && undefined.empty())) return std::nullopt;
  Program made{.expected = std::to_string(run.result),
               .has_trap = has_trap,
               .family = family,
               .logs_in_decimal = tree.number == 10};
  Facts& facts = made.facts;
  try {
    made.code = Printer(tree).program_text();
  } catch (const Stop&) {
    return std::nullopt;
  }
  facts.has_untried_function = has_untried_function(tree, finished);
  if (has_trap) {
    made.comment = fmt::format("// [expr.const]: With spring, this is undefined: {}.\n", undefined);
    facts.rules = {"[expr.const]"};
    facts.undefined = named<Undefined>(undefined);
  }
  std::vector<const Feature*> features;
  for_each_node(tree, [&](const Node& it) { add_features(it, features); });
  for (const Feature* it : features) {
    if (!it->topic || !made.constructs.emplace(it->name).second) continue;
    facts.topics.insert(*it->topic);
    facts.rules.emplace(it->rule);
    facts.standard = std::max(facts.standard, it->standard);
    if (!it->needs.empty()) facts.needs.emplace(it->needs);
    if (!it->header.empty()) facts.includes.insert(fmt::format("#include {}", it->header));
  }
  if (!facts.needs.empty() && !has_phrase(made.code, "p > constexpr")) {
    made.ordinary_code = with_phrase_replaced(made.code, "constexpr", "");
  }
  made.tree = std::make_shared<const Node>(std::move(tree));
  return made;
}

Program generate(std::uint32_t seed, std::uint64_t number, std::string_view family, int standard) {
  constexpr Family families[] = {objects, lifetimes, exceptions, classes, scalars};
  constexpr Family with_traps[] = {objects, objects, lifetimes, lifetimes, classes, scalars};
  const auto index =
      static_cast<std::size_t>(std::ranges::find(family_names, family) - family_names.begin());
  const bool has_trap = index >= std::size(families);
  for (std::uint64_t turn = 0;; ++turn) {
    Random random{seed, number, index, turn};
    const Family drawn = has_trap ? random.one_of(with_traps) : families[index];
    Node tree =
        Grower(random, drawn, drawn == exceptions ? standards.back() : standard, has_trap).grow();
    tidy(tree);
    std::optional<Program> made = finish(std::move(tree), std::string(family));
    if (made && made->has_trap == has_trap) return std::move(*made);
  }
}

std::set<std::string> all_features() {
  std::set<std::string> names;
  for (const Construct* construct : grammar()) {
    for (const Feature& it : construct->forms) names.emplace(it.name);
  }
  names.erase("");
  return names;
}

}  // namespace prime_ring::tools::generate
