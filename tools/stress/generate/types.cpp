#include "types.hpp"

#include <algorithm>

namespace prime_ring::tools::generate {
namespace {

bool is_virtual_base(const Node& it) { return it.is(base) && it.form == virtual_form; }
bool is_virtual(const Node& it) {
  return (it.is(method) || it.is(destructor)) && it.form == virtual_form;
}
bool is_fixed_field(const Node& it) {
  return it.is(field) && (it.type.is_reference() || it.form == const_field);
}
bool holds_class(const Type& type) {
  return type.cls != 0 && !type.pointer && !type.is_reference();
}

/// Whether `holds` of the class in `type`, or of any within that.
bool any_class(const Types& types, const Type& type, const auto& holds) {
  if (!holds_class(type)) return false;
  return holds(type.cls) || std::ranges::any_of(types.declared(type.cls).kids, [&](const Node& it) {
           return (it.is(base) || it.is(field)) && any_class(types, it.type, holds);
         });
}

void add_bases(const Types& types, int cls, std::vector<int>& own, std::vector<int>& shared) {
  for (const Node& it : types.declared(cls).kids) {
    if (!it.is(base) || (is_virtual_base(it) && std::ranges::count(shared, it.type.cls) > 0))
      continue;
    add_bases(types, it.type.cls, own, shared);
    own.push_back(it.type.cls);
    if (is_virtual_base(it)) shared.push_back(it.type.cls);
  }
}

}  // namespace

const Node& Types::declared(int name) const {
  const auto found = std::ranges::find(root_.kids, name, &Node::name);
  require(found != root_.kids.end());
  return *found;
}

const Node* Types::find(int cls, const Construct& construct, int name) const {
  for (const Node& it : declared(cls).kids) {
    if (it.is(construct) && (name == 0 || it.name == name)) return &it;
  }
  return nullptr;
}

std::vector<const Node*> Types::parts(int cls) const {
  std::vector<const Node*> all;
  for (const Node& it : declared(cls).kids) {
    if (it.is(base) || it.is(field)) all.push_back(&it);
  }
  return all;
}

std::vector<int> Types::lineage(int cls) const {
  std::vector<int> all = {cls};
  std::vector<int> shared;
  add_bases(*this, cls, all, shared);
  return all;
}

std::vector<int> Types::unambiguous(int cls) const {
  const std::vector<int> all = lineage(cls);
  std::vector<int> once;
  std::ranges::copy_if(all, std::back_inserter(once),
                       [&](int it) { return std::ranges::count(all, it) == 1; });
  return once;
}

std::vector<int> Types::virtual_bases(int cls) const {
  std::vector<int> all;
  std::vector<int> shared;
  add_bases(*this, cls, all, shared);
  return shared;
}

bool Types::has_within(const Type& type, bool (*holds)(const Node&)) const {
  return any_class(*this, type.object(),
                   [&](int cls) { return std::ranges::any_of(declared(cls).kids, holds); });
}

bool Types::is_polymorphic(int cls) const {
  return std::ranges::any_of(
      lineage(cls), [&](int it) { return std::ranges::any_of(declared(it).kids, is_virtual); });
}

bool Types::has_move_assignment(int cls) const {
  return find(cls, destructor) == nullptr && find(cls, assignment) == nullptr &&
         find(cls, copy_constructor) == nullptr && find(cls, move_constructor) == nullptr;
}

bool Types::has_destructor(const Type& type) const {
  return has_within(type, [](const Node& it) { return it.is(destructor); });
}

bool Types::is_trivially_copied(const Type& type) const {
  return !has_within(type, [](const Node& it) {
    return it.is(destructor) || it.is(copy_constructor) || it.is(move_constructor) ||
           it.is(assignment) || is_virtual(it) || is_virtual_base(it);
  });
}

bool Types::is_trivially_made(const Type& type) const {
  return !has_within(type, [](const Node& it) {
    return it.is(constructor) || is_fixed_field(it) || (it.is(field) && !it.kids.empty());
  });
}

bool Types::is_only_numbers(const Type& type) const {
  return !any_class(*this, type.object(), [&](int cls) {
    return is_union(cls) || !is_aggregate(cls);
  }) && !has_within(type, [](const Node& it) {
    return it.is(field) && (it.type.pointer || it.type.is_reference());
  });
}

const Node* Types::conversion(int cls) const {
  for (const Node& it : declared(cls).kids) {
    if (it.is(method) && it.form == conversion_to_bool) return &it;
  }
  return nullptr;
}

bool Types::can_copy(const Type& type) const {
  return !has_within(type, is_virtual_base) && !any_class(*this, type.object(), [&](int cls) {
    return is_union(cls) && !is_trivially_copied(class_type(cls));
  });
}

bool Types::can_assign(const Type& type) const {
  return can_copy(type) && !has_within(type, is_fixed_field) &&
         !any_class(*this, type.object(), [&](int cls) {
           return find(cls, move_constructor) != nullptr && find(cls, assignment) == nullptr;
         });
}

bool Types::can_default(const Type& type, bool braced) const {
  if (!holds_class(type)) return !type.is_reference();
  if (const Node* const own = find(type.cls, constructor)) return own->form == default_constructor;
  const std::vector<const Node*> all = parts(type.cls);
  const auto is_initialised = [](const Node* it) { return !it->kids.empty(); };
  if (!is_union(type.cls)) {
    return std::ranges::all_of(all, [&](const Node* it) {
      return is_initialised(it) ||
             (can_default(it->type, braced) && (braced || !is_fixed_field(*it)));
    });
  }
  if (braced)
    return all.empty() || std::ranges::any_of(all, is_initialised) ||
           can_default(all[0]->type, true);
  return std::ranges::all_of(all, [&](const Node* it) { return is_trivially_made(it->type); });
}

bool Types::uses_log(const Node& code, int own_class) const {
  return any_node(code, [&](const Node& it) {
    if (it.is(construction)) return it.type.cls != own_class && takes_log(it.type.cls);
    return (it.construct->traits & logs) != 0 || (it.is(call) && takes_log(it.name));
  });
}

bool Types::stores_log(int cls) const {
  return std::ranges::any_of(declared(cls).kids,
                             [&](const Node& it) { return !it.is(constructor) && uses_log(it); });
}

}  // namespace prime_ring::tools::generate
