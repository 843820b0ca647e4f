#include "immediate.hpp"

namespace prime_ring::tools::generate {

ImmediateFunctions::ImmediateFunctions(const TranslationUnit& unit)
    : has_any_(contains_a<Consteval>(unit)) {
  for (bool has_grown = has_any_; has_grown;) {
    const std::size_t before = names_.size();
    for (const Child& it : unit.declarations) add_callers(it);
    has_grown = names_.size() > before;
  }
}

void ImmediateFunctions::add_callers(const Node& declaration) {
  if (declaration.name.kind == Name::Kind::function && are_called_by(declaration))
    names_.insert(declaration.name);
  if (!declaration.is<ClassDefinition>()) return;
  for (const Child& member : declaration.get_if<ClassDefinition>()->members) {
    add_callers(member);
    if (are_called_to_initialise(member)) names_.insert(declaration.name);
  }
}

bool ImmediateFunctions::holds_one(const Type& type) const {
  return !type.is_reference() && type.without_extents().is_class() && contains(type.class_name());
}

bool ImmediateFunctions::are_called_to_initialise(const Node& member) const {
  if (as_subobject(member) != nullptr) return holds_one(member.type) || are_called_by(member);
  return (member.is<Constructor>() || member.is<Delegation>()) && are_called_by(member);
}

bool ImmediateFunctions::are_called_by(const Node& code) const {
  if (!has_any_ || code.has(Trait::is_immediate_context)) return false;
  const bool initialises = code.is_of(Sort::prvalue) || code.has(Trait::default_initialises);
  bool calls =
      code.is<Consteval>() || (initialises && holds_one(code.type)) ||
      (code.has(Trait::refers) && code.name.kind == Name::Kind::function && contains(code.name));
  for_each_operand(
      code, [&](const Child& it, bool /*is_optional*/) { calls = calls || are_called_by(it); });
  return calls;
}

void ImmediateFunctions::verify(const ClassDefinition& definition) const {
  const bool inherits = std::ranges::any_of(definition.members, [](const Child& it) {
    return has_form<Constructor>(it, Constructor::Form::inherited);
  });
  for (const Child& member : definition.members) {
    if (member->is<Field>() || member->is<Constructor>() || member->is<Delegation>()) {
      const bool is_own =
          member->is<Field>() ? are_called_to_initialise(member) : contains_a<Consteval>(member);
      ill_formed_unless(!inherits || !is_own, "an inherited constructor that is consteval");
      continue;
    }
    // The others are called without being named, or through a base.
    const auto* const function = member->get_if<MemberFunction>();
    ill_formed_unless(
        (function != nullptr && function->is_bound_by_name()) || !are_called_by(member),
        "a member that cannot be consteval");
  }
}

}  // namespace prime_ring::tools::generate
