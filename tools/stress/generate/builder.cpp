#include "builder.hpp"

#include "constructs/construction.hpp"
#include "constructs/initialisers.hpp"
#include "constructs/literals.hpp"
#include "constructs/statements.hpp"
#include "constructs/temporaries.hpp"
#include "constructs/types.hpp"
#include "constructs/variables.hpp"
#include "trial_run.hpp"

namespace prime_ring::tools::generate {

namespace {

unsigned percent_for(const Feature& feature, unsigned own_families) {
  constexpr unsigned exclusive = family::exceptions | family::consteval_ | family::library;
  if (feature.families == family::all) return 100;
  const bool is_own = (feature.families & own_families) != 0;
  if ((feature.families & ~exclusive) == 0) return is_own ? 80 : 0;
  // A compiler that lacks one of these loses the whole program.
  if (feature.standard > 20 && !feature.needs.empty()) return is_own ? 35 : 4;
  return is_own ? 70 : 14;
}

}  // namespace

Builder::Builder(Random seeded, const Recipe& recipe) : random(seeded) {
  for (const Production& production : grammar()) {
    const Forms forms = draw_forms(*production.syntax, recipe);
    const unsigned weight = forms.allowed == 0 ? 0 : production.syntax->role.weight;
    const unsigned emphasis = forms.wanted != 0 ? 4 : random.chance(20) ? 3 : 1;
    if (production.step != nullptr) steps_.insert(steps_.end(), weight / 5, forms_.size());
    if (weight > 0 && production.derive != nullptr) derivations_.push_back(&production);
    forms_.push_back(forms);
    weights_.push_back(weight * emphasis);
  }
}

Builder::Forms Builder::draw_forms(const Syntax& syntax, const Recipe& recipe) {
  Forms forms;
  for (unsigned bit = 1; const Feature& it : syntax.features) {
    if (random.chance(percent_for(it, recipe.families)) && it.standard <= recipe.standard)
      forms.allowed |= bit;
    if (std::ranges::count(recipe.wanted, it.name) > 0) forms.wanted |= bit;
    bit <<= 1;
  }
  forms.allowed |= forms.wanted;
  if (overlap(syntax.role.traits, Trait::has_unrelated_forms)) return forms;
  if (forms.wanted != 0) forms.allowed |= 1;
  return (forms.allowed & 1) != 0 ? forms : Forms{};
}

Name Builder::declare(const Type& type, bool is_const, Name::Kind kind) {
  variables.push_back(
      {new_name(kind), is_const || type.is_const() ? type.const_lvalue() : type.lvalue()});
  return variables.back().name;
}

std::size_t Builder::draw_form(std::size_t construct) {
  const auto& [features, role] = *grammar()[construct].syntax;
  const auto [allowed, wanted] = forms_[construct];
  const bool insists = wanted != 0 && random.chance(60);
  for (;;) {
    const std::size_t form = random.below(features.size());
    if (((insists ? wanted : allowed) >> form & 1U) != 0) return form;
    if (!insists && (allowed == 0 || !overlap(role.traits, Trait::has_unrelated_forms))) return 0;
  }
}

void Builder::add_specifiers() {
  for (std::size_t construct = 0; construct < forms_.size(); ++construct) {
    const auto specify = grammar()[construct].specify;
    if (specify == nullptr || forms_[construct].allowed == 0) continue;
    for_each_node(unit, [&](Node& node) {
      auto* const owner = dynamic_cast<Definition*>(&node);
      if (owner != nullptr &&
          adopt(owner->specifiers, specify(*this, *owner, draw_form(construct))) &&
          !is_well_formed(unit))
        owner->specifiers.pop_back();
    });
  }
}

Child Builder::generate(std::size_t construct, const Type& type) {
  const std::size_t form = draw_form(construct);
  const std::size_t visible = variables.size();
  --here.depth;
  Child made = grammar()[construct].generate(*this, type, form);
  ++here.depth;
  if (!made) variables.resize(visible);
  return made;
}

Child Builder::generate_any(Sort sort, const Type& type) {
  const bool has_depth = here.depth > 0;
  const auto [entry, is_new] = by_sort_and_depth_.try_emplace({sort, has_depth});
  std::vector<std::uint16_t>& choices = entry->second;
  if (is_new) choices.reserve(1024);
  for (std::size_t construct = 0; is_new && construct < weights_.size(); ++construct) {
    const Role& role = grammar()[construct].syntax->role;
    if (overlap(role.sorts, sort) && (has_depth || overlap(role.traits, Trait::leaf)))
      choices.insert(choices.end(), weights_[construct], static_cast<std::uint16_t>(construct));
  }
  for (int tries_left = has_depth ? 5 : 3; tries_left > 0 && !choices.empty(); --tries_left) {
    if (Child made = generate(random.one_of(choices), type)) return made;
  }
  return {};
}

Child Builder::initialiser(const Type& type) {
  if (type.is_reference()) {
    if (type.is_const() && here.may_extend && random.chance(60)) {
      Child made = initialiser(type.object());
      return made ? make<Temporary>(type.xvalue(), std::move(made)) : Child();
    }
    return glvalue([&](const Type& it) {
      return it.object() == type.object() &&
             (it.is_modifiable() || (type.is_const() && (here.may_extend || it.is_const())));
    });
  }
  if (type.is_number()) return type.is_real() ? real() : integer();
  if (type.is_any_pointer())
    return generate_any(type.is_pointer() ? Sort::pointer : Sort::member_pointer, type);
  if (Child made = generate_any(Sort::prvalue, type)) return made;
  return direct_initialiser(type);
}

Child Builder::closed_initialiser(const Type& type) {
  const std::vector<VisibleVariable> visible = variables;
  const Context outer = std::exchange(here, {.depth = std::min(here.depth + 1, 3),
                                             .in_function = false,
                                             .may_log = false,
                                             .may_throw = false,
                                             .may_extend = false});
  std::erase_if(variables, [&](const VisibleVariable& it) { return !statics.contains(it.name); });
  Child made = initialiser(type);
  variables = visible;
  here = outer;
  return made;
}

Child Builder::direct_initialiser(const Type& type) {
  return type.is_class() && !classes.is_aggregate(type.class_name()) ? generate<Construction>(type)
                                                                     : generate<Braces>(type);
}

bool Builder::take_step(Child& from) {
  const std::size_t first = random.below(steps_.size());
  for (std::size_t turn = 0; turn < steps_.size(); ++turn) {
    const std::size_t construct = steps_[(first + turn) % steps_.size()];
    if (grammar()[construct].step(*this, from, draw_form(construct))) return true;
  }
  return false;
}

Child Builder::glvalue(const std::function<bool(const Type&)>& fits) {
  constexpr int longest_path = 7;
  for (int tries_left = here.depth > 1 ? 4 : 3; tries_left > 0; --tries_left) {
    Child at = generate_any(Sort::glvalue, int_type.lvalue());
    for (int steps = 0; at && steps < longest_path; ++steps) {
      const bool is_number = at->type.is_number();
      // An anonymous union has no name to stop at.
      if (!classes.is_anonymous_union(at->type) && fits(at->type) &&
          (is_number || random.chance(85)))
        return at;
      if (is_number || !take_step(at)) break;
    }
  }
  return {};
}

Child Builder::glvalue_of(const Type& type) {
  return glvalue([&](const Type& it) { return it.object() == type.object(); });
}

Child Builder::integer() {
  if (Child made = generate_any(Sort::integer)) return made;
  return literal(random.between(1, 9));
}

Child Builder::real() {
  if (Child made = generate_any(Sort::real, {random.chance(50) ? Scalar::f32 : Scalar::f64}))
    return made;
  return literal(random.between(1, 9));
}

Child Builder::condition() {
  Child made = tries<Destructor>(55) ? generate<Temporary>() : Child();
  for (int steps = 0; made && steps < 4 && !made->type.is_number() && take_step(made);) ++steps;
  if (made && made->type.object() == int_type) return make<Load>(int_type, std::move(made));
  return integer();
}

Child Builder::effect() {
  Child made = random.chance(45) ? generate_any(Sort::glvalue, int_type.lvalue()) : Child();
  if (made && !is_pure(made)) return made;
  return integer();
}

Children Builder::statements(int least, int most) {
  here.in_body = true;
  Children made;
  for (int left = random.between(least, most); left > 0; --left)
    adopt(made, generate_any(Sort::statement));
  return made;
}

Child Builder::block(int most_statements) {
  const Scope scope(*this);
  return make<Block>(int_type, statements(1, most_statements));
}

Child Builder::loop_body() {
  here.may_break = true;
  return block(2);
}

Type Builder::some_scalar() {
  if (tries<RealTypes>(20)) return {random.chance(50) ? Scalar::f32 : Scalar::f64};
  if (tries<EnumerationTypes>(15))
    return {random.chance(50) ? Scalar::plain_enum : Scalar::scoped_enum};
  if (tries<VectorTypes>(15)) return {Scalar::vector};
  return {tries<IntegerTypes>(70) ? some_integer_type() : Scalar::i32};
}

Name Builder::some_class() {
  if (usable_classes.empty()) return {};
  return random.chance(45) ? usable_classes.back() : random.one_of(usable_classes);
}

Type Builder::some_type() {
  if (allows<ArrayTypes>() && tries<StringLiteral>(7)) {
    const Scalar character = random.one_of(StringLiteral::characters).scalar;
    return array_of({character}, random.between(1, 5));
  }
  const Name cls = random.chance(62) ? some_class() : Name{};
  Type type = cls ? class_type(cls) : some_scalar();
  for (const Production* it : derivations_) type = it->derive(*this, type);
  return type;
}

}  // namespace prime_ring::tools::generate
