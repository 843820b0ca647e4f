// Builtins, and other operations on two integers that are written one way. Each is a row.
#pragma once

#include <bit>

#include "literals.hpp"

namespace prime_ring::tools::generate {

/// What the string builtins look at. GCC evaluates them only on a constant.
inline constexpr std::string_view sample_text = "abcabdac";

struct IntegerOperation {
  Feature feature;
  std::string_view before, between, after;      // its two operands
  std::uint32_t mask;                           // that each is cut down by
  Wide (*value)(std::uint32_t, std::uint32_t);  // an int
};

// Clang 14 refuses a consteval call in a default argument.
inline constexpr Topic builtin_topic = "builtin"_topic;

constexpr Feature builtin(std::string_view name, std::string_view needs,
                          Topic topic = builtin_topic) {
  return {name, topic, "", family::scalars, 20, needs};
}
constexpr Feature string_builtin(std::string_view name, std::string_view needs) {
  return builtin(name, needs, "string builtin"_topic);
}
constexpr std::size_t index_of_letter(std::uint32_t from, std::uint32_t letter) {
  return sample_text.find(static_cast<char>('a' + letter), from);
}

// Clang's manual lists these builtins as constant. GCC's library relies on the first two.
inline constexpr IntegerOperation integer_operations[] = {
    {builtin("__builtin_popcount", "__has_builtin(__builtin_popcount)"), "__builtin_popcount(",
     " ^ ", ")", ~0U, [](auto a, auto b) -> Wide { return std::popcount(a ^ b); }},
    {builtin("__builtin_clz", "__has_builtin(__builtin_clz)"), "__builtin_clz(", " ^ ", " | 1)",
     ~0U, [](auto a, auto b) -> Wide { return std::countl_zero((a ^ b) | 1); }},
    {string_builtin("__builtin_strlen", "__has_builtin(__builtin_strlen)"),
     "(int)__builtin_strlen(text + ", " + ", ")", 3,
     [](auto a, auto b) -> Wide { return std::ssize(sample_text.substr(a + b)); }},
    {string_builtin("__builtin_strchr", "__has_builtin(__builtin_strchr)"),
     "(int)(__builtin_strchr(text + ", ", 'a' + ", ") - text)", 3,
     [](auto a, auto b) -> Wide { return index_of_letter(a, b); }},
    {string_builtin("__builtin_memchr", "__has_builtin(__builtin_memchr)"),
     "(int)(__builtin_memchr(text + ", ", 'a' + ", ", 5) == text + 4)", 3,
     [](auto a, auto b) -> Wide { return index_of_letter(a, b) == 4; }},
    {string_builtin("__builtin_strcmp", "__has_builtin(__builtin_strcmp)"),
     "(int)(__builtin_strcmp(text + ", ", text + ", ") < 0)", 3,
     [](auto a, auto b) -> Wide { return sample_text.substr(a) < sample_text.substr(b); }},
    {string_builtin("__builtin_memcmp", "__has_builtin(__builtin_memcmp)"),
     "(int)(__builtin_memcmp(text + ", ", text + 3, ", ") < 0)", 3,
     [](auto a, auto b) -> Wide { return sample_text.substr(a, b) < sample_text.substr(3, b); }},
    {builtin("__int128", "defined(__SIZEOF_INT128__)", "integer types"_topic), "(int)(-(__int128)",
     " * 4294967297 * ", " >> 70)", ~0U,
     [](auto a, auto b) -> Wide { return -Wide{a} * 4294967297 * b >> 70; }},
    {{"fold expression", "pack"_topic, "[expr.prim.fold]", family::templates | family::scalars},
     "(int)[](auto... v) { return (v * ... * sizeof...(v)); }(",
     ", ",
     ")",
     63,
     [](auto a, auto b) -> Wide { return Wide{a} * b * 2; }},
    {{"pack indexing", "pack"_topic, "[expr.prim.pack.index]", family::templates, 26,
      "__cpp_pack_indexing"},
     "(int)[](auto... v) { return v...[1]; }(",
     ", ",
     ")",
     63,
     [](auto /*a*/, auto b) -> Wide { return b; }},
    {{"operator <=>", "comparison"_topic, "[expr.spaceship]", family::scalars, 20, "", "<compare>"},
     "(int)(",
     " <=> ",
     " < 0)",
     ~0U,
     [](auto a, auto b) -> Wide { return a < b; }}};

struct TabledOperation : Construct<TabledOperation> {
  enum class Form : std::size_t {};
  static constexpr auto features = features_of(integer_operations);
  static constexpr Role role = {Sort::integer, Trait::exact_type | Trait::has_unrelated_forms, 14};
  Form form{};
  Child left, right;
  auto operands() { return std::tie(left, right); }

  bool generate(Builder& b) { return adopt(left, b.integer()) && adopt(right, b.integer()); }

  [[nodiscard]] Precedence precedence() const override { return Precedence::unary; }
  void print(Printer& p) const override {
    if (row().feature.topic == "string builtin"_topic)
      p.require(fmt::format("constexpr char text[] = \"{}\";", sample_text));
    p.write(row().before);
    print_operand(p, left);
    p.write(row().between);
    print_operand(p, right);
    p.write(row().after);
  }

  Result run(Interpreter& i) const override {
    const auto [a, b] = i.unsequenced(left, right);
    return result_of(int_of(row().value(masked(a.number), masked(b.number))));
  }

 private:
  [[nodiscard]] const IntegerOperation& row() const { return integer_operations[form_index()]; }
  [[nodiscard]] std::uint32_t masked(const Number& number) const {
    return static_cast<std::uint32_t>(converted(number, Scalar::u32).integer) & row().mask;
  }

  void print_operand(Printer& p, const Child& it) const {
    const CastTo as_unsigned{{Scalar::u32}, it};
    if (row().mask == ~0U) return p.write(as_unsigned);
    if (it->is<Literal>() && it->type == int_type)
      return p.write(std::int64_t{masked(int_of(it.get<Literal>().number))});
    p.write("(", as_unsigned, " & ", std::int64_t{row().mask}, ")");
  }
};

/// It stores the wrapped result, and gives whether that differs from the true one.
struct OverflowBuiltin : Construct<OverflowBuiltin> {
  static constexpr Feature features[] = {
      builtin("__builtin_add_overflow", "__has_builtin(__builtin_add_overflow)")};
  static constexpr Role role = {Sort::integer, Trait::has_effects, 6};
  Child left, right, target;
  auto operands() { return std::tie(left, right, target); }

  bool generate(Builder& b) {
    target = b.glvalue([](const Type& it) {
      return it.is_modifiable() && it.is_number() && !it.is_bit_field() &&
             it.scalar() <= Scalar::u16 && it.scalar() != Scalar::boolean;
    });
    left = b.generate<Literal>();
    return target && adopt(right, b.integer());
  }

  void print(Printer& p) const override {
    p.write("__builtin_add_overflow(", CastTo{{Scalar::i64}, left}, ", ",
            CastTo{{Scalar::u32}, right}, ", &", Operand{target, Precedence::unary}, ")");
  }

  Result run(Interpreter& i) const override {
    const std::array operands = {&left, &right, &target};
    std::array<Value, 3> values;
    i.unsequenced(operands, [&](std::size_t at) {
      values[at] = at == 2 ? result_of(i.glvalue(target)) : i.run(*operands[at]);
    });
    const Wide sum = converted(values[0].number, Scalar::i64).integer +
                     converted(values[1].number, Scalar::u32).integer;
    Object& stored = *values[2].object;
    i.write(stored, {{Scalar::i64, sum}});
    return result_of(bool_of(stored.value.number.integer != sum));
  }
};

/// Between objects or arrays that hold only numbers. GCC does not claim it.
struct MemoryCopy : Construct<MemoryCopy> {
  static constexpr Feature features[] = {
      {"__builtin_memmove", "builtin"_topic, "", family::none, 20, "defined(__clang__)"}};
  static constexpr Role role = {Sort::statement, Trait::has_effects, 8};
  Child target, source;
  auto operands() { return std::tie(target, source); }

  bool generate(Builder& b) {
    target = b.glvalue([&](const Type& it) { return it.is_modifiable() && suits(b.classes, it); });
    return target && adopt(source, b.glvalue([&](const Type& it) {
             return it.object() == target->type.object() && !it.is_xvalue();
           }));
  }

  void print(Printer& p) const override {
    p.write("__builtin_memmove(&", Operand{target, Precedence::unary}, ", &",
            Operand{source, Precedence::unary}, ", sizeof(", target->type.object(), "));");
  }

  Result run(Interpreter& i) const override {
    return i.full_expression([&] {
      const auto [to, from] = i.unsequenced(target, source);
      unspecified_unless(!to.object->may_overlap() && !from.object->may_overlap() &&
                             to.object->complete && from.object->complete,
                         "the bytes of a subobject");
      i.assign(*to.object, *from.object);
    });
  }

 private:
  static bool suits(const Classes& classes, const Type& type) {
    return !type.is_bit_field() && !type.holds_pointer() && classes.is_only_numbers(type) &&
           classes.can_assign(type) && !classes.has_within(type, [](const Node& it) {
             return has_form<Field>(it, Field::Form::mutable_);
           });
  }
};

}  // namespace prime_ring::tools::generate
