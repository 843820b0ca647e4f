// How the machine begins, copies and ends objects.
#include <algorithm>
#include <ranges>
#include <utility>

#include "machine.hpp"

namespace prime_ring::tools::generate {
namespace {

bool is_scalar(const Object& it) {
  return it.type.is_reference() || it.type.is_number() || it.type.is_pointer();
}
bool has_default(const Object& it) {
  return it.declaration != nullptr && !it.declaration->kids.empty();
}

const Node* element_for(const Object& part, std::span<const Node> elements) {
  const auto found = std::ranges::find(
      elements, part.is_base() ? part.type.cls : part.declaration->name, &Node::name);
  return found == elements.end() ? nullptr : &found->kids[0];
}

void become_dynamic_type(Object& object, Object& subobject) {
  subobject.dynamic = &object;
  for (Object* it : subobject.parts) {
    if (it->is_base()) become_dynamic_type(object, *it);
  }
}
void become_dynamic_type(Object& object) { become_dynamic_type(object, object); }

bool points_within(const Object& part, const Object& outer) {
  if (part.known && part.value.object != nullptr && part.value.object->is_within(outer))
    return true;
  return std::ranges::any_of(part.owned,
                             [&](const Object* it) { return points_within(*it, outer); });
}

}  // namespace

void Machine::build(Object& target, const std::function<void(Object&)>& initialise_part,
                    const Node* finish) {
  const std::size_t temporaries = temporaries_.size();
  const std::size_t locals = locals_.size();
  target.alive = true;
  try {
    for (Object* it : target.owned) {
      if (!it->is_base() && target.type.is_class()) become_dynamic_type(target);
      initialise_part(*it);
    }
    if (target.type.is_class()) become_dynamic_type(target);
    if (finish != nullptr) invoke(*finish, &target);
  } catch (const Thrown&) {
    for (Object* it : target.owned | std::views::reverse) {
      if (!it->complete || it->type.is_reference()) continue;
      // Compilers differ on whether finished parts go before the temporaries that made them.
      require(!types.has_destructor(it->type) ||
              (!has_destructors(temporaries_, temporaries) && !has_destructors(locals_, locals)));
      destroy(*it);
    }
    end_life(target);
    throw;
  }
  target.complete = true;
}

Object& Machine::referent(const Type& type, const Node& node, Extent extent) {
  Object& bound = place(node, {nullptr, extent});
  // [dcl.init.ref] gives the temporary the reference's const.
  if (type.category == Category::constant && is_prvalue(node)) bound.set_const(true);
  return bound;
}

void Machine::initialise_from(Object& target, const Node& node, Extent extent) {
  require(!target.is_base() || node.is(construction) || node.is(braces));  // elision is in doubt
  if (target.type.is_reference())
    return initialise(target, result_of(referent(target.type, node, extent)));
  if (is_scalar(target) && !node.is(uninitialised)) return initialise(target, run(node));
  run(node, {&target, extent});
  if (target.is_field(overlapping_field)) check_passable(target);
}

void Machine::use_default(Object& target, Object& part, Extent extent) {
  const Frame outer = std::exchange(frame, {&target});
  try {
    initialise_from(part, part.declaration->kids[0], extent);
  } catch (const Thrown&) {
    frame = outer;
    throw;
  }
  frame = outer;
}

void Machine::default_initialise(Object& target, bool zeroed) {
  require(!target.type.is_reference() && (zeroed || !target.is_field(const_field)));
  if (is_scalar(target)) {
    initialise(target, {});
    target.known = zeroed;
    return;
  }
  const Node* const own =
      target.type.is_class() ? types.find(target.type.cls, constructor) : nullptr;
  if (own != nullptr) {
    require(own->form == default_constructor);
    return construct(target, {Scalar::i32, own->number});
  }
  const bool is_union = target.type.is_class() && types.is_union(target.type.cls);
  const bool any_default =
      std::ranges::any_of(target.owned, [](const Object* it) { return has_default(*it); });
  build(
      target,
      [&](Object& part) {
        if (is_union && (any_default ? !has_default(part) : !zeroed || &part != target.owned[0]))
          return;
        if (is_union) target.active = &part;
        if (!has_default(part)) return default_initialise(part, zeroed);
        full_expression([&] { return use_default(target, part, Extent::in_doubt), Result{}; });
      },
      nullptr);
}

void Machine::initialise_aggregate(Object& target, std::span<const Node> elements, Extent extent) {
  if (is_scalar(target) || (target.type.is_class() && !types.is_aggregate(target.type.cls))) {
    require(elements.empty());
    return default_initialise(target, true);
  }
  require(elements.size() <= target.owned.size());
  Object* chosen = nullptr;
  if (target.type.is_class() && types.is_union(target.type.cls) && !target.owned.empty()) {
    const auto with_default =
        std::ranges::find_if(target.owned, [](const Object* it) { return has_default(*it); });
    chosen = !elements.empty()                    ? &target.part(elements[0].name)
             : with_default != target.owned.end() ? *with_default
                                                  : target.owned[0];
  }
  target.active = chosen;
  std::size_t index = 0;
  build(
      target,
      [&](Object& part) {
        if (chosen != nullptr && chosen != &part) return;
        const Node* const element = target.type.is_class()    ? element_for(part, elements)
                                    : index < elements.size() ? &elements[index++]
                                                              : nullptr;
        if (element != nullptr) return initialise_from(part, *element, extent);
        has_default(part) ? use_default(target, part, Extent::in_doubt)
                          : initialise_aggregate(part, {}, extent);
      },
      nullptr);
}

void Machine::finish_delegation(Object& target, const Node& delegating) {
  target.complete = false;
  try {
    invoke(delegating.kids[0], &target);
  } catch (const Thrown&) {
    destroy(target);
    throw;
  }
  target.complete = true;
}

void Machine::construct(Object& target, const Number& argument) {
  const Node* const own = types.find(target.type.cls, constructor);
  require(own != nullptr && std::ranges::count(running_, own) == 0);
  running_.push_back(own);
  const Frame outer = std::exchange(frame, {&target});
  const auto leave_it = [&] {
    running_.pop_back();
    frame = outer;
  };
  // A delegating constructor and its target each have a parameter.
  const auto with_parameter = [&](const std::function<void()>& work) {
    scoped([&] {
      Object& passed = create({});
      initialise(passed, {argument});
      bind(own->name, passed);
      passed.in_doubt = true;  // it may last as long as the full-expression
      keep(passed, Extent::scope);
      return work(), Result{};
    });
  };
  try {
    with_parameter([&] {
      build(
          target,
          [&](Object& part) {
            const Node* const element = element_for(part, std::span(own->kids).subspan(1));
            full_expression([&] {
              if (element != nullptr)
                initialise_from(part, *element, Extent::in_doubt);
              else if (has_default(part))
                use_default(target, part, Extent::in_doubt);
              else
                default_initialise(part, false);
              return Result{};
            });
          },
          own->kids.data());
    });
    if (const Node* const it = types.find(target.type.cls, delegation))
      with_parameter([&] { finish_delegation(target, *it); });
  } catch (const Thrown&) {
    if (const Node* const caught = types.find(target.type.cls, constructor_handler))
      record({Scalar::i32, caught->number});
    leave_it();
    throw;
  }
  leave_it();
}

void Machine::copy_initialise(Object& target, Object& source, bool moves) {
  require(source.alive && (source.known || !is_scalar(source)));
  if (is_scalar(target)) return initialise(target, read(source));
  const Node* own = nullptr;
  if (const int cls = target.type.cls; target.type.is_class()) {
    require(!types.is_union(cls) || source.active != nullptr);
    own = moves ? types.find(cls, move_constructor) : nullptr;
    if (own == nullptr) own = types.find(cls, copy_constructor);
    moves = moves && own == nullptr && types.find(cls, destructor) == nullptr &&
            types.find(cls, assignment) == nullptr;
  }
  require(target.owned.size() == source.owned.size());
  std::size_t index = 0;
  build(
      target,
      [&](Object& part) {
        Object& from = *source.owned[index++];
        if (source.active != nullptr && source.active != &from) return;
        if (source.active != nullptr) target.active = &part;
        copy_initialise(part, from, moves);
      },
      own == nullptr ? nullptr : own->kids.data());
}

void Machine::assign(Object& target, Object& source) {
  require(target.alive && !target.is_const && source.alive && (source.known || !is_scalar(source)));
  if (is_scalar(target)) return write(target, read(source));
  if (target.type.is_class() && types.is_union(target.type.cls)) {
    Object& aside = create(target.type);
    copy_initialise(aside, source, false);
    require(target.complete);
    end_life(target);
    return copy_initialise(target, aside, false);
  }
  for (std::size_t at = 0; at < target.parts.size(); ++at)
    assign(*target.parts[at], *source.parts[at]);
  const Node* const own =
      target.type.is_class() ? types.find(target.type.cls, assignment) : nullptr;
  if (own != nullptr) invoke(own->kids[0], &target);
}

void Machine::destroy(Object& object) {
  if (object.type.is_reference() || !types.has_destructor(object.type)) return end_life(object);
  check_alive(object, "second destruction");
  object.set_const(false);
  object.complete = false;
  if (object.type.is_class()) {
    become_dynamic_type(object);
    try {
      if (const Node* const own = types.find(object.type.cls, destructor))
        invoke(own->kids[0], &object);
    } catch (const Thrown&) {
      throw Stop{};
    }
    if (types.is_union(object.type.cls)) return end_life(object);
  }
  for (Object* it : object.owned | std::views::reverse) destroy(*it);
  end_life(object);
}

void Machine::release(Object& object) {
  destroy(object);
  object.released = true;
}

void Machine::check_passable(const Object& object) const {
  require(!types.is_trivially_copied(object.type) || !points_within(object, object));
}

}  // namespace prime_ring::tools::generate
