#include "addresses.hpp"

#include <algorithm>

namespace prime_ring::tools::generate {

namespace {

bool is_in_union(const Classes& classes, const Object* it) {
  return it != nullptr && (classes.is_union(it->type) || is_in_union(classes, it->parent));
}

}  // namespace

ArrayPosition position_of(const Value& pointer) {
  unspecified_unless(
      pointer.object != nullptr && pointer.object->alive && !pointer.object->is_base(),
      "arithmetic on a pointer to no element");
  const Object* const outer = pointer.object->parent;
  std::vector<Object*> array = {pointer.object};
  if (outer != nullptr && outer->type.is_array())
    array.assign(outer->parts.begin(), outer->parts.end());
  const Wide index =
      std::ranges::find(array, pointer.object) - array.begin() + (pointer.is_past ? 1 : 0);
  return {std::move(array), index};
}

Value moved_by(const Value& pointer, Wide steps) {
  const auto [array, from] = position_of(pointer);
  const Wide to = from + steps;
  undefined_unless(to >= 0 && to <= std::ssize(array), Undefined::pointer_out_of_bounds);
  return {
      {}, array[std::min(static_cast<std::size_t>(to), array.size() - 1)], to == std::ssize(array)};
}

Object* pointee_of(const Value& pointer) {
  unspecified_unless(pointer.object == nullptr || (pointer.object->alive && !pointer.is_past),
                     "a cast of a pointer to no object");
  return pointer.object;
}

bool are_equal(const Classes& classes, const Value& a, const Value& b) {
  if (a.object == nullptr || b.object == nullptr ||
      (a.object == b.object && a.is_past == b.is_past))
    return a.object == b.object;
  const auto has_own_address = [&](const Value& it) {
    return !it.is_past && it.object->alive && !is_in_union(classes, it.object);
  };
  unspecified_unless(has_own_address(a) && has_own_address(b), "whether two pointers are equal");
  return false;
}

}  // namespace prime_ring::tools::generate
