#include "classes.hpp"

#include <algorithm>

namespace prime_ring::tools::generate {

namespace {

bool is_virtual_base(const Node& it) { return has_form<BaseClass>(it, BaseClass::Form::virtual_); }
bool is_virtual_function(const Node& it) {
  return has_form<MemberFunction>(it, MemberFunction::Form::virtual_) ||
         has_form<Destructor>(it, Destructor::Form::virtual_);
}
bool is_unassignable_field(const Node& it) {
  return (it.is<Field>() && it.type.is_reference()) || has_form<Field>(it, Field::Form::const_);
}
bool has_default(const Subobject* it) { return static_cast<bool>(it->default_initialiser); }
bool holds_class(const Type& type) {
  return !type.is_reference() && type.without_extents().is_class();
}

bool any_member(const Children& members, const auto& holds) {
  return std::ranges::any_of(members, [&](const Child& it) { return holds(*it); });
}

/// Whether `holds` of the class in `type`, or of any within that.
bool any_class(const Classes& classes, const Type& type, const auto& holds) {
  if (!holds_class(type)) return false;
  const ClassDefinition& own = classes.definition(type.class_name());
  return holds(own) || any_member(own.members, [&](const Node& it) {
           return as_subobject(it) != nullptr && any_class(classes, it.type, holds);
         });
}

void add_bases(const Classes& classes, Name cls, std::vector<Name>& all,
               std::vector<Name>& shared) {
  for (const Child& it : classes.members(cls)) {
    if (!it->is<BaseClass>()) break;
    if (is_virtual_base(*it) && std::ranges::count(shared, it->name) > 0) continue;
    add_bases(classes, it->name, all, shared);
    all.push_back(it->name);
    if (is_virtual_base(*it)) shared.push_back(it->name);
  }
}

}  // namespace

const Child& Classes::declaration(Name name) const {
  for (const Child& it : unit_.declarations) {
    if (it->name == name) return it;
  }
  reject(IllFormed{"a class or function that is not declared"});
}

const MemberFunction* Classes::conversion(Name cls) const {
  for (const Child& it : members(cls)) {
    if (has_form<MemberFunction>(*it, MemberFunction::Form::conversion_to_bool))
      return it->get_if<MemberFunction>();
  }
  return nullptr;
}

std::vector<const Subobject*> Classes::subobjects(Name cls) const {
  std::vector<const Subobject*> all;
  for (const Child& it : members(cls)) {
    if (const Subobject* const part = as_subobject(*it)) all.push_back(part);
  }
  return all;
}

std::vector<Name> Classes::int_fields(Name cls) const {
  std::vector<Name> all;
  for (const Child& it : members(cls)) {
    if (has_form<Field>(it, Field::Form::plain) && it->type == int_type) all.push_back(it->name);
  }
  return all;
}

std::vector<Name> Classes::hierarchy(Name cls) const {
  std::vector<Name> all = {cls};
  std::vector<Name> shared;
  add_bases(*this, cls, all, shared);
  return all;
}

std::vector<Name> Classes::unambiguous(Name cls) const {
  std::vector<Name> all = hierarchy(cls);
  if (all.size() < 3) return all;
  std::vector<Name> once;
  std::ranges::copy_if(all, std::back_inserter(once),
                       [&](Name it) { return std::ranges::count(all, it) == 1; });
  return once;
}

std::vector<Name> Classes::virtual_bases(Name cls) const {
  std::vector<Name> all;
  std::vector<Name> shared;
  add_bases(*this, cls, all, shared);
  return shared;
}

bool Classes::derives(Name cls, Name base) const {
  return std::ranges::count(hierarchy(cls), base) > 0;
}

bool Classes::derives_unambiguously(Name cls, Name base) const {
  return std::ranges::count(hierarchy(cls), base) == 1;
}

bool Classes::has_within(const Type& type, bool (*holds)(const Node&)) const {
  return any_class(*this, type.object(),
                   [&](const ClassDefinition& it) { return any_member(it.members, holds); });
}

bool Classes::is_polymorphic(Name cls) const {
  return any_member(members(cls), [&](const Node& it) {
    return is_virtual_function(it) || (it.is<BaseClass>() && is_polymorphic(it.name));
  });
}

bool Classes::has_virtual_destructor(Name cls) const {
  const auto* const own = find<Destructor>(cls);
  return own != nullptr && own->form == Destructor::Form::virtual_;
}

bool Classes::has_move_assignment(Name cls) const {
  return !has<Destructor>(cls) && !has<AssignmentOperator>(cls) && !has<CopyConstructor>(cls) &&
         !has<MoveConstructor>(cls);
}

bool Classes::has_destructor(const Type& type) const {
  return has_within(type, [](const Node& it) { return it.is<Destructor>(); });
}

bool Classes::is_trivial_for_calls(const Type& type) const {
  return !has_within(type, [](const Node& it) {
    return it.is<Destructor>() || it.is<CopyConstructor>() || it.is<MoveConstructor>() ||
           is_virtual_function(it) || is_virtual_base(it);
  });
}

bool Classes::is_trivially_copyable(const Type& type) const {
  return is_trivial_for_calls(type) &&
         !has_within(type, [](const Node& it) { return it.is<AssignmentOperator>(); });
}

bool Classes::is_trivially_constructible(const Type& type) const {
  return !has_within(type, [](const Node& it) {
    return (it.is<Constructor>() &&
            !has_form<Constructor>(it, Constructor::Form::beside_defaulted)) ||
           is_virtual_function(it) || is_virtual_base(it) || is_unassignable_field(it) ||
           (it.is<Field>() && has_default(as_subobject(it)));
  });
}

bool Classes::is_only_numbers(const Type& type) const {
  const auto is_no_plain_struct = [&](const ClassDefinition& it) {
    return is_union(it.name) || !is_aggregate(it.name);
  };
  return !any_class(*this, type.object(), is_no_plain_struct) && !has_destructor(type) &&
         !has_within(type, [](const Node& it) {
           return it.is<Field>() && (it.type.holds_pointer() || it.type.is_reference());
         });
}

bool Classes::can_copy(const Type& type) const {
  return !has_within(type, is_virtual_base) &&
         !any_class(*this, type.object(), [&](const ClassDefinition& it) {
           return is_union(it.name) && !is_trivially_copyable(class_type(it.name));
         });
}

bool Classes::can_assign(const Type& type) const {
  return can_copy(type) && !has_within(type, is_unassignable_field) &&
         !any_class(*this, type.object(), [&](const ClassDefinition& it) {
           return has<MoveConstructor>(it.name) && !has<AssignmentOperator>(it.name);
         });
}

bool Classes::may_omit(const Subobject& part) const {
  return part.default_initialiser ||
         (!has_form<Field>(part, Field::Form::const_) && can_default_initialise(part.type));
}

bool Classes::can_omit(const Type& type, bool braced) const {
  if (!holds_class(type)) return !type.is_reference();
  const Name cls = type.class_name();
  if (const auto* const own = find<Constructor>(cls)) {
    if (own->form != Constructor::Form::beside_defaulted)
      return own->form == Constructor::Form::default_argument;
    braced = false;
    for (const Name base : virtual_bases(cls)) {
      if (!can_omit(class_type(base), false)) return false;
    }
  }
  const std::vector<const Subobject*> all = subobjects(cls);
  if (!is_union(cls)) {
    return std::ranges::all_of(all, [&](const Subobject* it) {
      return has_default(it) ||
             (can_omit(it->type, braced) && (braced || !is_unassignable_field(*it)));
    });
  }
  if (braced)
    return all.empty() || std::ranges::any_of(all, has_default) ||
           can_omit(all.front()->type, true);
  return std::ranges::all_of(
      all, [&](const Subobject* it) { return is_trivially_constructible(it->type); });
}

bool Classes::uses_log(const Node& code, Name own_class) const {
  return any_node(code, [&](const Node& it) {
    const Name callee = it.callee();
    return it.has(Trait::logs) || (callee && callee != own_class && takes_log(callee));
  });
}

bool Classes::stores_log(Name cls) const {
  return any_member(members(cls),
                    [&](const Node& it) { return !it.is<Constructor>() && uses_log(it); });
}

}  // namespace prime_ring::tools::generate
