// Where each specifier is drawn. That is done last, and one that proves ill-formed is taken back.
#pragma once

#include "allocations.hpp"
#include "lambdas.hpp"
#include "traps.hpp"

namespace prime_ring::tools::generate {

inline bool specify(Builder& b, const Definition& owner, Consteval& /*made*/) {
  const bool may_be = owner.is<Function>() || owner.is<MemberFunction>() ||
                      owner.is<Constructor>() || owner.is<Lambda>();
  return may_be && b.random.chance(45);
}

inline bool specify(Builder& b, const Definition& owner, Escalation& /*made*/) {
  return (owner.is<Lambda>() || (owner.is_template() && !owner.is<ClassDefinition>())) &&
         !owner.is_specified<Consteval>() && b.random.chance(60) &&
         ImmediateFunctions(b.unit).are_called_by(owner);
}

inline bool may_be_template(const Definition& it) {
  return it.is<Function>() || it.is<MemberFunction>() || it.is<Lambda>() ||
         it.is<ClassDefinition>();
}

inline bool specify(Builder& b, const Definition& owner, TypeParameter& made) {
  if (!may_be_template(owner) || !b.random.chance(55)) return false;
  std::vector<Type> named = {int_type};
  for_each_node(owner, [&](const Node& it) {
    const Name cls = it.type.class_name();
    if (cls && cls != owner.name && !b.classes.definition(cls).is_anonymous)
      named.push_back(class_type(cls));
  });
  // An explicit object parameter would be deduced as a derived class, and compilers refuse `~T` on
  // an object whose type is not dependent.
  const bool may_be_class =
      !has_form<MemberFunction>(owner, MemberFunction::Form::explicit_object) &&
      !contains_a<Replacement>(owner) && !contains_a<DestructorCall>(owner);
  made.type = may_be_class && b.random.chance(75) ? b.random.one_of(named) : int_type;
  return true;
}

inline bool specify(Builder& b, const Definition& owner, ValueParameter& made) {
  if (!may_be_template(owner) || !b.random.chance(40)) return false;
  std::vector<std::int64_t> named = {0};
  for_each_node(owner, [&](const Node& it) {
    if (it.is<Literal>() && it.type == int_type) named.push_back(it.get_if<Literal>()->number);
    if (it.type.is_array()) named.push_back(it.type.extent());
  });
  made.value = b.random.one_of(named);
  return made.value >= 0 && made.value < 100;
}

inline bool specify(Builder& b, const Definition& owner, LateDefinition& /*made*/) {
  return owner.is<MemberFunction>() && b.random.chance(40);
}

}  // namespace prime_ring::tools::generate
