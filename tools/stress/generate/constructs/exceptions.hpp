// Throwing, from C++26.
#pragma once

#include "conversions.hpp"
#include "pointers.hpp"

namespace prime_ring::tools::generate {

constexpr Feature exception_feature(std::string_view name, std::string_view rule) {
  return {name, "try"_topic, rule, family::exceptions, 26, "__cpp_constexpr_exceptions"};
}

struct ThrownPointers {
  static constexpr Feature features[] = {
      {"", {}, "[except.handle] of a pointer", family::exceptions}};
};

struct Throwing : Node {
  Child exception;

 protected:
  bool generate_exception(Builder& b) {
    if (!b.here.may_throw || !b.here.in_function) return false;
    const Builder::Scope scope(b);
    b.here.may_extend = false;
    const Type thrown = some_exception_type(b);
    b.thrown_types.push_back(thrown);
    if (thrown == int_type) return adopt(exception, literal(b.random.between(1, 9)));
    if (thrown.is_null_pointer()) return adopt(exception, make<NullPointer>(thrown));
    Child value = b.initialiser(thrown);
    if (value && thrown.is_number()) value = make<Conversion>(thrown, std::move(value));
    return adopt(exception, std::move(value));
  }

  /// A number is thrown as an int, unless it is cast.
  [[nodiscard]] Type exception_type() const {
    return exception->type.is_number() && !exception->is<Conversion>() ? int_type : exception->type;
  }

  void print_throw(Printer& p) const {
    exception_type() == int_type ? p.write("throw ", AsScalar{Scalar::i32, exception})
                                 : p.write("throw ", exception);
  }

  [[noreturn]] void run_throw(Interpreter& i) const {
    Object& made = i.create(exception_type());
    i.initialise_from(made, exception, Duration::in_doubt);
    throw Thrown{&made};
  }

 private:
  static Type some_exception_type(Builder& b) {
    if (b.random.chance(35)) return int_type;
    if (b.tries<ThrownPointers>(12)) return {NullPointerType{}};
    const Type type = b.some_type().without_extents();
    if (type.is_class() && b.tries<ThrownPointers>(20)) return pointer_to(type);
    return b.classes.can_copy(type) ? type : int_type;
  }
};

struct Throw : Construct<Throw, Throwing> {
  static constexpr Feature features[] = {exception_feature("throw", "[except.throw]")};
  static constexpr Role role = {Sort::statement, Trait::has_effects | Trait::leaf, 8};
  auto operands() { return std::tie(exception); }

  bool generate(Builder& b) { return generate_exception(b); }
  void print(Printer& p) const override {
    print_throw(p);
    p.write(";");
  }
  Result run(Interpreter& i) const override {
    return i.full_expression([&]() -> Result { run_throw(i); });
  }
};

/// It gives 1 if it does not throw.
struct ConditionalThrow : Construct<ConditionalThrow, Throwing> {
  static constexpr Feature features[] = {
      exception_feature("throw in an expression", "[expr.throw]")};
  static constexpr Role role = {Sort::integer, Trait::has_effects | Trait::exact_type};
  Child condition;
  auto operands() { return std::tie(exception, condition); }

  bool generate(Builder& b) { return generate_exception(b) && adopt(condition, b.integer()); }

  [[nodiscard]] Precedence precedence() const override { return Precedence::assignment; }
  void print(Printer& p) const override {
    p.write(Operand{condition, Precedence::logical_or}, " ? ");
    print_throw(p);
    p.write(" : 1");
  }

  Result run(Interpreter& i) const override {
    if (i.number(condition).is_true()) run_throw(i);
    return result_of(int_of(1));
  }
};

struct Rethrow : Construct<Rethrow> {
  static constexpr Feature features[] = {exception_feature("rethrow", "[expr.throw]")};
  static constexpr Role role = {Sort::statement, Trait::has_effects | Trait::leaf, 20};

  bool generate(Builder& b) { return b.here.in_handler && b.here.may_throw; }
  void print(Printer& p) const override { p.write("throw;"); }
  Result run(Interpreter& i) const override {
    unspecified_unless(!i.being_handled.empty(), "a rethrow of nothing");
    throw Thrown{i.being_handled.back()};
  }
};

}  // namespace prime_ring::tools::generate
