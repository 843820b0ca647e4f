// Rules that a run cannot hold the interpreter to, since a program that breaks them still runs.
#include <doctest/doctest.h>

#include <stress/generate/constructs.hpp>
#include <stress/generate/machine.hpp>

namespace prime_ring::tools::generate {

TEST_CASE("only a constructor may change a member of a const object that is being made") {
  const auto change_and_make_const = [](std::vector<Node> members) {
    const Node tree = make(program, {}, {make(definition, {}, std::move(members), 1)});
    Memory memory(tree);
    Object& object = memory.create({.cls = 1});
    memory.initialise(object.part(2), {});
    memory.write(object.part(2), {});
    object.set_const(true);
  };
  const Node number = make(field, {}, {}, 2);
  CHECK_NOTHROW(change_and_make_const({number, make(constructor)}));
  CHECK_THROWS_AS(change_and_make_const({number}), Stop);
}

TEST_CASE("a temporary is const if the reference that it is made for is") {
  const Node tree = make(program, {}, {make(definition, {}, {make(field, {}, {}, 2)}, 1)});
  const Type type{.cls = 1};
  const Node made = make(temporary, type.as(Category::xvalue), {make(braces, type)});
  Machine machine(tree, false);
  const auto is_const_for = [&](Category category) {
    return machine.referent(type.as(category), made, Extent::scope).part(2).is_const;
  };
  CHECK(is_const_for(Category::constant));
  CHECK_FALSE(is_const_for(Category::xvalue));
}

TEST_CASE("the parameter of a constructor is gone in the body of one that delegates to it") {
  const Type reference = Type{}.as(Category::constant);
  const Node bound = make(given, reference, {make(variable, reference, {}, 3)}, 2);
  const auto construct_and_read = [&](const Node& place) {
    const Node body = make(block, {}, {make(note, {}, {make(load, {}, {place})})});
    const Node tree =
        make(program, {},
             {make(definition, {},
                   {make(field, reference, {}, 2), make(constructor, {}, {make(block), bound}, 3),
                    make(delegation, {}, {body})},
                   1)});
    Machine machine(tree, false);
    machine.construct(machine.create({.cls = 1}), {});
  };
  CHECK_NOTHROW(construct_and_read(make(variable, reference, {}, 3)));
  const Node object = make(self, Type{.cls = 1}.as(Category::lvalue));
  CHECK_THROWS_AS(construct_and_read(make(member, reference, {object}, 2)), Stop);
}

TEST_CASE("a store into a union's member that was just ended is no trap") {
  Node either = make(definition, {}, {make(field, {}, {}, 2)}, 1);
  either.form = union_class;
  const Node tree = make(program, {}, {either});
  Machine machine(tree, false);
  Object& object = machine.create({.cls = 1});
  machine.default_initialise(object, true);
  machine.bind(3, object);
  machine.end_life(object.part(2));
  const Node named = make(variable, Type{.cls = 1}.as(Category::lvalue), {}, 3);
  std::string_view undefined = "nothing stopped it";
  try {
    machine.write(machine.place(make(member, {}, {named}, 2), {.purpose = Purpose::store_into}),
                  {});
  } catch (const Stop& stop) {
    undefined = stop.undefined;
  }
  CHECK(undefined.empty());
}

}  // namespace prime_ring::tools::generate
