#include "memory.hpp"

#include <algorithm>

namespace prime_ring::tools::generate {

Object& Object::part(int name) const {
  const auto found = std::ranges::find(parts, name, [](const Object* it) {
    return it->declaration == nullptr ? 0 : part_name(*it->declaration);
  });
  require(found != parts.end());
  return **found;
}

std::vector<Object*> Object::lineage() {
  std::vector<Object*> all = {this};
  for (std::size_t at = 0; at < all.size(); ++at) {
    for (Object* it : all[at]->parts) {
      if (it->is_base() && std::ranges::count(all, it) == 0) all.push_back(it);
    }
  }
  return all;
}

Object* Object::as_class(int cls) {
  if (type.cls == cls) return this;
  std::vector<Object*> all = lineage();
  std::erase_if(all, [&](const Object* it) { return it->type.cls != cls; });
  return all.size() == 1 ? all[0] : nullptr;
}

void Object::set_const(bool wanted) {
  if (is_field(mutable_field) || is_field(const_field)) return;
  // [class.ctor] lets a constructor change a const object, but is silent on an aggregate.
  require(!wanted || !changed_by_aggregate);
  is_const = wanted;
  for (Object* it : owned) it->set_const(wanted);
}

Object& Memory::create(const Type& type) {
  return create(type.object(), nullptr, nullptr, nullptr);
}

Object& Memory::create(const Type& type, Object* parent, const Node* own, Object* most_derived) {
  constexpr std::size_t most_objects = 4000;
  require(objects_.size() < most_objects);
  Object& made = objects_.emplace_back(Object{type, parent, own, std::pmr::vector<Object*>(&arena_),
                                              std::pmr::vector<Object*>(&arena_)});
  made.serial = objects_.size();
  made.is_const = made.is_field(const_field);
  if (type.is_reference()) return made;
  for (int at = 0; at < type.extent; ++at)
    made.parts.push_back(&create(type.element(), &made, nullptr, nullptr));
  made.owned = made.parts;
  if (!type.is_class()) return made;
  if (most_derived == nullptr) {
    static const Node shared = {.construct = &base, .form = virtual_form};
    most_derived = &made;
    for (const int cls : types.virtual_bases(type.cls))
      made.owned.push_back(&create(class_type(cls), &made, &shared, &made));
  }
  for (const Node& it : types.declared(type.cls).kids) {
    if (it.is(base) && it.form == virtual_form) {
      made.parts.push_back(*std::ranges::find(most_derived->owned, it.type.cls,
                                              [](Object* shared) { return shared->type.cls; }));
      made.parts.back()->declaration = &it;
    } else if (it.is(base) || it.is(field)) {
      made.parts.push_back(&create(it.type, &made, &it, it.is(base) ? most_derived : nullptr));
      made.owned.push_back(made.parts.back());
    }
  }
  return made;
}

void Memory::check_alive(const Object& object, std::string_view otherwise) const {
  if (object.alive) return;
  require(!object.root().in_doubt);
  if (object.root().released) throw Stop{"use of storage that is gone"};
  for (const Object* it = object.parent; it != nullptr; it = it->parent) {
    if (it->alive && it->type.is_class() && types.is_union(it->type.cls))
      throw Stop{"use of an inactive union member"};
  }
  throw Stop{otherwise};
}

const Value& Memory::peek(Object& object) {
  check_alive(object, "read outside a lifetime");
  // A byte may be copied without a value.
  require(object.known || facts(object.type.scalar).bits != 8);
  if (!object.known) throw Stop{"read of an indeterminate value"};
  accesses_.push_back({&object, false});
  return object.value;
}

const Value& Memory::read(Object& object) {
  const Value& value = peek(object);
  require(value.object == nullptr || !value.object->root().released);
  return value;
}

void Memory::write(Object& object, const Value& value) {
  check_alive(object, "write outside a lifetime");
  if (object.is_const) throw Stop{"write to a const object"};
  const Object* unfinished = object.parent;
  while (unfinished != nullptr && unfinished->complete) unfinished = unfinished->parent;
  if (unfinished != nullptr &&
      (unfinished->type.is_array() || types.is_aggregate(unfinished->type.cls)))
    object.changed_by_aggregate = true;
  initialise(object, value);
}

void Memory::end_life(Object& object) {
  if (object.known) accesses_.push_back({&object, true});
  for (Object* it : object.owned) end_life(*it);
  object.alive = object.complete = object.known = false;
  object.active = nullptr;
}

void Memory::initialise(Object& object, const Value& value) {
  object.value = value;
  if (object.type.is_number() && !object.type.is_reference()) {
    object.value = {converted(value.number, object.type.scalar, object.type.bits)};
  }
  object.alive = object.complete = object.known = true;
  accesses_.push_back({&object, true});
}

}  // namespace prime_ring::tools::generate
