#include "builder.hpp"

#include "constructs/construction.hpp"
#include "constructs/initialisers.hpp"
#include "constructs/literals.hpp"
#include "constructs/statements.hpp"
#include "constructs/temporaries.hpp"
#include "constructs/types.hpp"
#include "constructs/variables.hpp"

namespace prime_ring::tools::generate {

namespace {

unsigned percent_for(const Feature& feature, unsigned own_families) {
  if (feature.families == family::all) return 100;
  const bool is_own = (feature.families & own_families) != 0;
  if (feature.families == family::exceptions) return is_own ? 80 : 0;
  // A compiler that lacks one of these loses the whole program.
  if (feature.standard > 20 && !feature.needs.empty()) return is_own ? 35 : 4;
  return is_own ? 70 : 14;
}

}  // namespace

Builder::Builder(Random seeded, Family family, int standard) : random(seeded) {
  const unsigned own_families =
      family | (family == family::exceptions ? family::lifetimes : family);
  for (const Production& production : grammar()) {
    const auto& [features, role] = *production.syntax;
    unsigned forms = 0;
    for (std::size_t form = 0; form < features.size(); ++form) {
      if (random.chance(percent_for(features[form], own_families)) &&
          features[form].standard <= standard)
        forms |= 1U << form;
    }
    const unsigned emphasis = random.chance(20) ? 3 : 1;
    const bool is_allowed = (forms & 1U) != 0;
    if (is_allowed && production.step != nullptr)
      steps_.insert(steps_.end(), role.weight / 5, forms_.size());
    if (is_allowed && production.derive != nullptr) derivations_.push_back(&production);
    forms_.push_back(is_allowed ? forms : 0);
    weights_.push_back(is_allowed ? role.weight * emphasis : 0);
  }
}

Name Builder::declare(const Type& type, bool is_const, Name::Kind kind) {
  variables.push_back(
      {new_name(kind), is_const || type.is_const() ? type.const_lvalue() : type.lvalue()});
  return variables.back().name;
}

std::size_t Builder::draw_form(std::size_t construct) {
  const std::size_t form = random.below(grammar()[construct].syntax->features.size());
  return (forms_[construct] >> form & 1U) != 0 ? form : 0;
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
  Child made = generate_any(type.is_pointer() ? Sort::pointer : Sort::prvalue, type);
  if (made || type.is_pointer()) return made;
  return direct_initialiser(type);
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

Child Builder::block(int most_statements) {
  const Scope scope(*this);
  Block made;
  for (int left = random.between(1, most_statements); left > 0; --left)
    adopt(made.statements, generate_any(Sort::statement));
  return made;
}

Child Builder::loop_body() {
  here.may_break = true;
  return block(2);
}

Type Builder::some_scalar() {
  if (tries<RealTypes>(20)) return {random.chance(50) ? Scalar::f32 : Scalar::f64};
  if (tries<EnumerationTypes>(15))
    return {random.chance(50) ? Scalar::plain_enum : Scalar::scoped_enum};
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
