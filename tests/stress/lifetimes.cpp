// Rules that a run cannot hold the interpreter to, since a program that breaks them still runs.
#include <doctest/doctest.h>

#include <stress/generate/constructs/solve.hpp>
#include <stress/generate/constructs/subobjects.hpp>

namespace prime_ring::tools::generate {

namespace {

constexpr Name the_class{Name::Kind::class_, 1};
constexpr Name the_field{Name::Kind::member, 2};
constexpr Name the_variable{Name::Kind::variable, 3};

TranslationUnit with_class(Children members, ClassDefinition::Form form = {}) {
  auto definition = make<ClassDefinition>(the_class, int_type, std::move(members));
  definition.form = form;
  return make<TranslationUnit>(int_type, Children{definition});
}

/// Whether `work` is rejected for that kind of reason.
template <class Reason>
bool is_rejected_as(const auto& work) {
  try {
    work();
    return false;
  } catch (const Rejection& why) {
    return std::holds_alternative<Reason>(why);
  }
}

}  // namespace

TEST_CASE("only a constructor may change a member of a const object that is being made") {
  const auto change_and_make_const = [](Children members) {
    const TranslationUnit unit = with_class(std::move(members));
    Memory memory(unit);
    Object& object = memory.create(class_type(the_class));
    memory.initialise(object.part(the_field), {});
    memory.write(object.part(the_field), {});
    object.set_const(true);
  };
  const auto number = make<Field>(the_field, int_type);
  CHECK_NOTHROW(change_and_make_const({number, Constructor()}));
  CHECK(is_rejected_as<Unspecified>([&] { change_and_make_const({number}); }));
}

TEST_CASE("a temporary is const if the reference that it is made for is") {
  const TranslationUnit unit = with_class({make<Field>(the_field, int_type)});
  const Type type = class_type(the_class);
  const Child made = make<Temporary>(type.xvalue(), make<Braces>(type));
  Interpreter interpreter(unit, false);
  CHECK(interpreter.referent(type.const_lvalue(), made, Duration::scope).part(the_field).is_const);
  CHECK_FALSE(interpreter.referent(type.xvalue(), made, Duration::scope).part(the_field).is_const);
}

TEST_CASE("the parameter of a constructor is gone in the body of one that delegates to it") {
  const Type reference = int_type.const_lvalue();
  const Child parameter = make<Variable>(the_variable, reference);
  const auto construct_and_read = [&](const Child& source) {
    const TranslationUnit unit = with_class(
        {make<Field>(the_field, reference),
         make<Constructor>(the_variable, int_type, Block(),
                           Children{make<NamedInitialiser>(the_field, reference, parameter)}),
         make<Delegation>(int_type, block_of(logged(make<Load>(int_type, source))))});
    Interpreter interpreter(unit, false);
    interpreter.construct(interpreter.create(class_type(the_class)), {});
  };
  CHECK_NOTHROW(construct_and_read(parameter));
  const Child member =
      make<Member>(the_field, reference, make<This>(class_type(the_class).lvalue()));
  CHECK(is_rejected_as<Unspecified>([&] { construct_and_read(member); }));
}

TEST_CASE("a store into a union's member that was just ended is no trap") {
  const TranslationUnit unit =
      with_class({make<Field>(the_field, int_type)}, ClassDefinition::Form::union_);
  Interpreter interpreter(unit, false);
  Object& object = interpreter.create(class_type(the_class));
  interpreter.default_initialise(object, true);
  interpreter.bind(the_variable, object);
  interpreter.end_lifetime(object.part(the_field));
  const Child member =
      make<Member>(the_field, int_type, make<Variable>(the_variable, object.type.lvalue()));
  CHECK(is_rejected_as<Unspecified>(
      [&] { interpreter.write(interpreter.glvalue(member, {.usage = Usage::assignment}), {}); }));
}

TEST_CASE("an assignment past the end of an array is a trap only if it stores something") {
  const auto assign_past_end = [](Children members) {
    const TranslationUnit unit = with_class(std::move(members));
    const Type type = class_type(the_class);
    Interpreter interpreter(unit, false);
    Object& array = interpreter.create(array_of(type, 1));
    interpreter.default_initialise(array, true);
    interpreter.bind(the_variable, array);
    const auto element = [&](int index) {
      return make<Subscript>(type.lvalue(), make<Variable>(the_variable, array.type.lvalue()),
                             literal(index));
    };
    interpreter.run(make<ObjectAssignment>(type, element(1), element(0)));
  };
  CHECK(is_rejected_as<Undefined>([&] { assign_past_end({make<Field>(the_field, int_type)}); }));
  CHECK(is_rejected_as<Unspecified>([&] { assign_past_end({}); }));
}

TEST_CASE("a rejection says which kind it is") {
  const auto run_statement = [](const Child& statement) {
    const auto unit = make<TranslationUnit>(int_type, Children{solve_with(statement)});
    verify_tree(unit);
    Interpreter(unit, false).run_program();
  };
  CHECK(is_rejected_as<Unspecified>([] { converted({Scalar::f64, 0, 0.1}, Scalar::f32); }));
  CHECK(is_rejected_as<IllFormed>([&] { run_statement(make<Return>(int_type, literal(1))); }));
  CHECK(is_rejected_as<TooLong>(
      [&] { run_statement(make<Block>(int_type, Children(5000, Block()))); }));
  CHECK(is_rejected_as<Undefined>([] { operate(int_of(1), Operator::divide, int_of(0)); }));
}

}  // namespace prime_ring::tools::generate
