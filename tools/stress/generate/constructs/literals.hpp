// Literals.
#pragma once

#include <fmt/format.h>

#include "types.hpp"

namespace prime_ring::tools::generate {

struct Literal : Construct<Literal> {
  static constexpr Feature features[] = {{"", {}, "[lex.literal]"}};
  static constexpr Role role = {Sort::integer | Sort::real, Trait::exact_type | Trait::leaf, 45};
  std::int64_t number = 0;  // wrapped to the type; a real counts quarters

  bool generate(Builder& b) {
    number = type.is_real() ? b.random.between(-12, 40) : b.random.between(0, 9);
    if (type.is_real() || !b.tries<IntegerTypes>(30)) return true;
    type = {b.some_integer_type()};
    const Wide most = most_of(type.scalar());
    const Wide edges[] = {least_of(type.scalar()), most, most - 1, most / 2 + 1, -1,
                          b.random.next()};
    number = static_cast<std::int64_t>(b.random.one_of(edges));
    return true;
  }

  [[nodiscard]] bool converts_to(Scalar scalar) const override {
    const bool is_small = type == int_type && number >= 0 && number < 100;
    return has_scalar(scalar) ||
           (is_small && scalar != Scalar::boolean && facts(scalar).is_arithmetic());
  }

  [[nodiscard]] Precedence precedence() const override {
    if (type.is_real()) return number < 0 ? Precedence::unary : Precedence::postfix;
    if (!has_suffix()) return Precedence::unary;
    return is_least()      ? Precedence::additive
           : integer() < 0 ? Precedence::unary
                           : Precedence::postfix;
  }

  void print(Printer& p) const override {
    if (type.is_real())
      return p.write(fmt::format("{:.2f}", real()), type.scalar() == Scalar::f32 ? "f" : "");
    if (!has_suffix()) return p.write("(", type, ")", fmt::to_string(integer()));
    if (type == int_type && integer() >= 0)
      return p.write(IntConstant{static_cast<int>(integer())});
    constexpr std::array suffixes = {"", "U", "LL", "ULL"};
    const char* const suffix = suffixes.at(static_cast<std::size_t>(type.scalar()));
    p.write(fmt::to_string(is_least() ? integer() + 1 : integer()), suffix,
            is_least() ? " - 1" : "");
  }

  Result run(Interpreter& /*i*/) const override {
    return result_of(type.is_real() ? converted({Scalar::f64, 0, real()}, type.scalar())
                                    : Number{type.scalar(), integer()});
  }

 private:
  [[nodiscard]] double real() const { return static_cast<double>(number) / 4; }
  [[nodiscard]] Wide integer() const {
    return converted({Scalar::i64, number}, type.scalar()).integer;
  }
  [[nodiscard]] bool has_suffix() const { return type.scalar() <= Scalar::u64; }
  /// Its magnitude would not fit the type.
  [[nodiscard]] bool is_least() const {
    return integer() < 0 && integer() == least_of(type.scalar());
  }
};

inline Child literal(std::int64_t number) {
  Literal made;
  made.number = number;
  return made;
}

/// The first letters of the alphabet, for an array.
struct StringLiteral : Construct<StringLiteral> {
  static constexpr Feature features[] = {{"string literal", "string literal"_topic,
                                          "[dcl.init.string]", family::objects | family::scalars}};
  static constexpr Role role = {Sort::prvalue, Trait::leaf, 100};
  struct Character {
    Scalar scalar;
    const char* prefix;
  };
  static constexpr Character characters[] = {{Scalar::i8, ""},
                                             {Scalar::u8, ""},
                                             {Scalar::c8, "u8"},
                                             {Scalar::c16, "u"},
                                             {Scalar::c32, "U"}};
  int length = 0;

  bool generate(Builder& b) {
    if (prefix() == nullptr) return false;
    length = b.random.between(0, type.extent() - 1);
    return true;
  }

  void verify(const Classes& /*classes*/) const override {
    ill_formed_unless(prefix() != nullptr && length < type.extent(),
                      "a string that does not suit its array");
  }

  void print(Printer& p) const override { p.write(prefix(), "\"", letters(), "\""); }

  Result run_at(Interpreter& i, const Site& site) const override {
    Children elements;
    for (const char letter : letters()) elements.push_back(literal(letter));
    i.initialise_aggregate(site.result_object(), elements, site.duration);
    return {};
  }

 private:
  [[nodiscard]] std::string_view letters() const {
    return std::string_view("abcdefghijk").substr(0, static_cast<std::size_t>(length));
  }
  /// Null for a type that no string initialises.
  [[nodiscard]] const char* prefix() const {
    for (const Character& it : characters) {
      if (type.is_array() && type.element() == Type{it.scalar}) return it.prefix;
    }
    return nullptr;
  }
};

}  // namespace prime_ring::tools::generate
