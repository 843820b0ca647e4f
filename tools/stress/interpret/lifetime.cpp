// How objects are initialised, copied and destroyed.
#include <algorithm>
#include <boost/range/adaptor/reversed.hpp>

#include "interpreter.hpp"

namespace prime_ring::tools::generate {

namespace {

bool has_default_initialiser(const Object* it) {
  return it->declaration != nullptr && it->declaration->default_initialiser;
}

/// Null if none names `part`.
const Child* initialiser_for(const Object& part, const Children& named) {
  for (const Child& it : named) {
    if (it->name == part.declaration->name) return &it.get<NamedInitialiser>().value;
  }
  return nullptr;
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

/// It, or a part of it, is under construction or destruction.
bool is_unfinished(const Object* object) {
  return object->alive && (!object->complete || std::ranges::any_of(object->owned, is_unfinished));
}

/// An array counts only with all of its elements.
bool is_alive(const Object* object) {
  return object->alive &&
         (!object->type.is_array() || std::ranges::all_of(object->owned, is_alive));
}

/// The member of a union that braces initialise, if it has any.
Object* chosen_member(Object& target, const Children& elements) {
  if (target.owned.empty()) return nullptr;
  if (!elements.empty()) return &target.part(elements.front()->name);
  const auto with_default = std::ranges::find_if(target.owned, has_default_initialiser);
  return with_default != target.owned.end() ? *with_default : target.owned.front();
}

}  // namespace

void Interpreter::build(Object& target, const std::function<void(Object&)>& initialise_part,
                        const FunctionDefinition* function) {
  const std::size_t temporaries = temporaries_.size();
  const std::size_t locals = locals_.size();
  target.alive = true;
  accesses_.push_back({&target, true});
  try {
    for (Object* it : target.owned) {
      if (!it->is_base() && target.type.is_class()) become_dynamic_type(target);
      initialise_part(*it);
    }
    if (target.type.is_class()) become_dynamic_type(target);
    if (function != nullptr)
      run_function(function->body, {.self = &target, .initialises_self = true});
  } catch (const Thrown&) {
    for (Object* it : boost::adaptors::reverse(target.owned)) {
      if (!it->complete || it->type.is_reference()) continue;
      unspecified_unless(
          !classes.has_destructor(it->type) ||
              (!has_destructors(temporaries_, temporaries) && !has_destructors(locals_, locals)),
          "whether finished parts die before the temporaries that made them");
      destroy(*it);
    }
    end_lifetime(target);
    throw;
  }
  target.complete = true;
}

Object& Interpreter::referent(const Type& type, const Child& node, Duration duration) {
  Object& bound = glvalue(node, {.duration = duration});
  // [dcl.init.ref] gives the temporary the reference's const.
  if (type.is_const() && node->is_printed_as_prvalue()) bound.set_const(true);
  return bound;
}

void Interpreter::initialise_from(Object& target, const Child& node, Duration duration) {
  unspecified_unless(!target.is_base() || node->has(Trait::initialises_base),
                     "elision into a base");
  if (target.type.is_reference())
    return initialise(target, result_of(referent(target.type, node, duration)));
  if (target.is_scalar() && !node->has(Trait::default_initialises))
    return initialise(target, run(node));
  run(node, {&target, duration});
  if (target.is_field(Field::Form::no_unique_address)) check_passable(target);
}

void Interpreter::use_default_initialiser(Object& target, Object& part) {
  const Activation activation(*this, nullptr, {.self = &target, .initialises_self = true});
  initialise_from(part, part.declaration->default_initialiser, Duration::in_doubt);
}

void Interpreter::default_initialise(Object& target, bool zeroed) {
  ill_formed_unless(
      !target.type.is_reference() && (zeroed || !target.is_field(Field::Form::const_)),
      "a reference or a constant without an initialiser");
  if (target.is_scalar()) {
    initialise(target, {});
    target.known = zeroed;
    return;
  }
  const auto* const own =
      target.type.is_class() ? classes.find<Constructor>(target.class_name()) : nullptr;
  if (own != nullptr && own->form != Constructor::Form::beside_defaulted) {
    ill_formed_unless(own->form == Constructor::Form::default_argument, "no default constructor");
    return void(full_expression([&] { construct(target, number(own->default_argument)); }));
  }
  target.was_zeroed = zeroed && target.type.is_class();
  const bool is_union = classes.is_union(target.type);
  const bool is_left_empty =
      is_union && !zeroed && std::ranges::none_of(target.owned, has_default_initialiser);
  Object* const chosen = is_union && !is_left_empty ? chosen_member(target, {}) : nullptr;
  build(target, [&](Object& part) {
    if (is_union && &part != chosen) return;
    if (is_union) target.active = &part;
    if (!has_default_initialiser(&part)) return default_initialise(part, zeroed);
    full_expression([&] { use_default_initialiser(target, part); });
  });
}

void Interpreter::initialise_aggregate(Object& target, const Children& elements,
                                       Duration duration) {
  if (target.is_scalar() ||
      (target.type.is_class() && !classes.is_aggregate(target.class_name()))) {
    ill_formed_unless(elements.empty(), "elements for what is no aggregate");
    return default_initialise(target, true);
  }
  ill_formed_unless(elements.size() <= target.owned.size(), "too many elements");
  Object* const chosen = classes.is_union(target.type) ? chosen_member(target, elements) : nullptr;
  target.active = chosen;
  std::size_t index = 0;
  build(target, [&](Object& part) {
    if (chosen != nullptr && chosen != &part) return;
    const Child* const element = target.type.is_class()    ? initialiser_for(part, elements)
                                 : index < elements.size() ? &elements[index++]
                                                           : nullptr;
    if (element != nullptr) return initialise_from(part, *element, duration);
    if (has_default_initialiser(&part)) return use_default_initialiser(target, part);
    initialise_aggregate(part, {}, duration);
  });
}

void Interpreter::run_constructor(Object& target, const Constructor& own) {
  const bool is_union = classes.is_union(target.type);
  if (is_union) {
    ill_formed_unless(own.initialisers.size() == 1, "a union's constructor without its member");
    target.active = &target.part(own.initialisers.front()->name);
  }
  const auto initialise_part = [&](Object& part) {
    if (is_union && &part != target.active) return;
    if (const Child* const value = initialiser_for(part, own.initialisers))
      return initialise_from(part, *value, Duration::in_doubt);
    if (has_default_initialiser(&part)) return use_default_initialiser(target, part);
    default_initialise(part, false);
  };
  build(target, [&](Object& part) { full_expression([&] { initialise_part(part); }); }, &own);
}

void Interpreter::finish_delegation(Object& target, const Delegation& delegation) {
  target.complete = false;
  try {
    invoke(delegation.body, &target);
  } catch (const Thrown&) {
    destroy(target);
    throw;
  }
  target.complete = true;
}

void Interpreter::construct(Object& target, const Number& argument) {
  const auto* const own = classes.find<Constructor>(target.class_name());
  ill_formed_unless(own != nullptr, "a call of a constructor that the class lacks");
  const Activation activation(*this, own, {.self = &target, .initialises_self = true});
  // A delegating constructor and its target each have a parameter.
  const auto with_parameter = [&](const auto& work) {
    scoped([&] {
      define(own->name, int_type, {argument}).in_doubt = true;  // it may outlast the call
      work();
    });
  };
  try {
    with_parameter([&] { run_constructor(target, *own); });
    if (const auto* const delegation = classes.find<Delegation>(target.class_name()))
      with_parameter([&] { finish_delegation(target, *delegation); });
  } catch (const Thrown&) {
    if (const auto* const handler = classes.find<FunctionTryBlock>(target.class_name()))
      record(int_of(handler->event));
    throw;
  }
}

void Interpreter::copy_initialise(Object& target, Object& source, bool moves) {
  unspecified_unless(source.alive && (source.known || !source.is_scalar()),
                     "a copy of what has no value");
  if (target.is_scalar()) return initialise(target, read(source));
  const FunctionDefinition* own = nullptr;
  if (target.type.is_class()) {
    const Name cls = target.class_name();
    unspecified_unless(!classes.is_union(cls) || source.active != nullptr,
                       "a copy of an empty union");
    if (moves) own = classes.find<MoveConstructor>(cls);
    if (own == nullptr) own = classes.find<CopyConstructor>(cls);
    moves = moves && own == nullptr && !classes.has<Destructor>(cls) &&
            !classes.has<AssignmentOperator>(cls);
  }
  unspecified_unless(target.owned.size() == source.owned.size(),
                     "a copy that slices off virtual bases");
  std::size_t index = 0;
  const auto copy_part = [&](Object& part) {
    Object& from = *source.owned[index++];
    if (source.active != nullptr && source.active != &from) return;
    if (source.active != nullptr) target.active = &part;
    copy_initialise(part, from, moves);
  };
  build(target, copy_part, own);
}

Object& Interpreter::local_copy(Object& source, bool moves) {
  Object& made = create(source.type);
  copy_initialise(made, source, moves);
  keep(made, Duration::scope);
  return made;
}

void Interpreter::assign(Object& target, Object& source) {
  unspecified_unless(
      target.alive && !target.is_const && source.alive && (source.known || !source.is_scalar()),
      "an assignment of a whole object, some of which is not there");
  if (target.is_scalar()) return write(target, read(source));
  if (classes.is_union(target.type)) {
    Object& aside = create(target.type);
    copy_initialise(aside, source, false);
    check_can_end(target);
    end_lifetime(target);
    return copy_initialise(target, aside, false);
  }
  for (std::size_t at = 0; at < target.parts.size(); ++at)
    assign(*target.parts[at], *source.parts[at]);
  if (!target.type.is_class()) return;
  if (const auto* const own = classes.find<AssignmentOperator>(target.class_name()))
    invoke(own->body, &target);
}

void Interpreter::destroy(Object& object) {
  if (object.is_scalar() || !classes.has_destructor(object.type)) {
    // [class.dtor] forbids any second destruction, but [basic.life] only one that is not trivial.
    unspecified_unless(is_alive(&object), "a second trivial destruction");
    return end_lifetime(object);
  }
  check_alive(object, Undefined::second_destruction);
  object.set_const(false);
  object.complete = false;
  if (object.type.is_class()) {
    become_dynamic_type(object);
    try {
      if (const auto* const own = classes.find<Destructor>(object.class_name()))
        invoke(own->body, &object);
    } catch (const Thrown&) {
      reject(Unspecified{"an exception out of a destructor"});
    }
    if (classes.is_union(object.type)) return end_lifetime(object);
  }
  for (Object* part : boost::adaptors::reverse(object.owned)) {
    // [class.cdtor]: while one base is destroyed, the others have no dynamic type.
    if (part->is_base()) {
      for (Object* it : object.hierarchy()) it->dynamic = nullptr;
    }
    destroy(*part);
  }
  end_lifetime(object);
}

void Interpreter::release(Object& object) {
  destroy(object);
  object.released = true;
}

// [basic.life]: the old object is gone before the initialiser is evaluated.
void Interpreter::replace(Object& object, const Child& initialiser) {
  unspecified_unless(!object.may_overlap() && !object.is_const && !object.root().is_const,
                     "whether an object is transparently replaced");
  // [intro.object] makes the new object a subobject only of one whose lifetime has begun.
  for (const Object* it = object.parent; it != nullptr; it = it->parent)
    unspecified_unless(it->complete, "a new part of what is not within its lifetime");
  vacate(object);
  being_replaced_.push_back(&object);
  try {
    full_expression([&] {
      initialise_from(object, initialiser, Duration::in_doubt);
      being_replaced_.pop_back();
    });
  } catch (const Thrown&) {
    reject(Unspecified{"storage that an exception leaves empty"});
  }
}

void Interpreter::vacate(Object& object) {
  if (object.alive) {
    check_can_end(object);
    return destroy(object);
  }
  unspecified_unless(object.parent != nullptr && classes.is_union(object.parent->type) &&
                         !classes.has_destructor(object.type),
                     "the replacement of what is not alive");
  switch_member(*object.parent, object);
}

void Interpreter::switch_member(Object& in_union, Object& member) {
  if (in_union.active != nullptr) {
    check_can_end(*in_union.active);
    end_lifetime(*in_union.active);
  }
  in_union.active = &member;
}

void Interpreter::check_can_end(const Object& object) const {
  const auto is_part = [&](const Object* it) { return it->is_within(object); };
  unspecified_unless(!is_unfinished(&object) && std::ranges::none_of(being_replaced_, is_part),
                     "the end of what is being made or destroyed");
}

// [class.cdtor]: what any other path gives of an object that is being initialised is unspecified.
bool Interpreter::is_out_of_reach(const Object& object) const {
  return std::ranges::any_of(being_replaced_, [&](const Object* whole) {
    const auto has_this = [&](const Running& it) {
      return it.initialised != nullptr && it.initialised->is_within(*whole);
    };
    return object.is_within(*whole) && std::ranges::none_of(running_, has_this);
  });
}

void Interpreter::check_passable(const Object& object) const {
  unspecified_unless(!classes.is_trivial_for_calls(object.type) || !points_within(object, object),
                     "whether an object that points into itself is copied");
}

}  // namespace prime_ring::tools::generate
