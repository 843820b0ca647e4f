// Types. They nest, and are still cheap to copy and to compare.
#pragma once

#include <functional>
#include <variant>

#include "name.hpp"
#include "scalar.hpp"

namespace prime_ring::tools::generate {

struct Type;

/// Equal types have one address, so a type holds another by pointer.
using TypeId = const Type*;

struct BitField {
  Scalar scalar;
  int width;
  friend auto operator<=>(const BitField&, const BitField&) = default;
};
struct Class {
  Name name;
  friend auto operator<=>(const Class&, const Class&) = default;
};
struct Pointer {
  TypeId pointee;
  friend auto operator<=>(const Pointer&, const Pointer&) = default;
};
struct Array {
  TypeId element;
  int extent;
  friend auto operator<=>(const Array&, const Array&) = default;
};
struct MemberPointer {
  Name cls;
  TypeId member;
  friend auto operator<=>(const MemberPointer&, const MemberPointer&) = default;
};

/// std::nullptr_t
struct NullPointerType {
  friend auto operator<=>(const NullPointerType&, const NullPointerType&) = default;
};

/// Of an expression. A declaration that has any but `prvalue` is a reference that binds to it.
enum class Category { prvalue, lvalue, const_lvalue, xvalue };

struct Type {
  std::variant<Scalar, BitField, Class, Pointer, Array, MemberPointer, NullPointerType> shape =
      Scalar::i32;
  Category category = Category::prvalue;

  friend auto operator<=>(const Type&, const Type&) = default;

  [[nodiscard]] bool is_bit_field() const { return std::holds_alternative<BitField>(shape); }
  [[nodiscard]] bool is_number() const {
    return std::holds_alternative<Scalar>(shape) || is_bit_field();
  }
  [[nodiscard]] bool is_real() const { return is_number() && facts(scalar()).is_real(); }
  [[nodiscard]] bool is_vector() const { return is_number() && scalar() == Scalar::vector; }
  [[nodiscard]] bool is_class() const { return std::holds_alternative<Class>(shape); }
  [[nodiscard]] bool is_pointer() const { return std::holds_alternative<Pointer>(shape); }
  [[nodiscard]] bool is_member_pointer() const {
    return std::holds_alternative<MemberPointer>(shape);
  }
  [[nodiscard]] bool is_null_pointer() const {
    return std::holds_alternative<NullPointerType>(shape);
  }
  [[nodiscard]] bool is_any_pointer() const {
    return is_pointer() || is_member_pointer() || is_null_pointer();
  }
  [[nodiscard]] bool is_array() const { return std::holds_alternative<Array>(shape); }
  [[nodiscard]] bool is_reference() const { return category != Category::prvalue; }
  [[nodiscard]] bool is_modifiable() const { return category == Category::lvalue; }
  [[nodiscard]] bool is_const() const { return category == Category::const_lvalue; }
  [[nodiscard]] bool is_xvalue() const { return category == Category::xvalue; }
  /// It is a pointer of any kind, or an array of them.
  [[nodiscard]] bool holds_pointer() const { return without_extents().is_any_pointer(); }

  [[nodiscard]] Type as(Category other) const { return {shape, other}; }
  [[nodiscard]] Type object() const { return as(Category::prvalue); }
  [[nodiscard]] Type lvalue() const { return as(Category::lvalue); }
  [[nodiscard]] Type const_lvalue() const { return as(Category::const_lvalue); }
  [[nodiscard]] Type xvalue() const { return as(Category::xvalue); }

  /// Of an array, in the array's category.
  [[nodiscard]] Type element() const { return std::get<Array>(shape).element->as(category); }
  [[nodiscard]] Type pointee() const { return std::get<Pointer>(shape).pointee->lvalue(); }
  [[nodiscard]] Type without_extents() const {
    return is_array() ? element().without_extents() : *this;
  }
  [[nodiscard]] Type without_width() const {
    return is_bit_field() ? Type{scalar(), category} : *this;
  }
  /// 0 unless it is an array.
  [[nodiscard]] int extent() const { return is_array() ? std::get<Array>(shape).extent : 0; }
  /// 0 unless it is a bit-field.
  [[nodiscard]] int width() const { return is_bit_field() ? std::get<BitField>(shape).width : 0; }

  /// The scalar at the bottom of any arrays and pointers, or int.
  [[nodiscard]] Scalar scalar() const {
    const Type& it = innermost();
    if (it.is_bit_field()) return std::get<BitField>(it.shape).scalar;
    return it.is_number() ? std::get<Scalar>(it.shape) : Scalar::i32;
  }
  /// The class there, or that of a pointer to a member, or no name.
  [[nodiscard]] Name class_name() const {
    if (const auto* const to_member = std::get_if<MemberPointer>(&innermost().shape))
      return to_member->cls;
    const Class* const found = std::get_if<Class>(&innermost().shape);
    return found == nullptr ? Name{} : found->name;
  }

 private:
  [[nodiscard]] const Type& innermost() const {
    if (const auto* const array = std::get_if<Array>(&shape)) return array->element->innermost();
    if (const auto* const pointer = std::get_if<Pointer>(&shape))
      return pointer->pointee->innermost();
    return *this;
  }
};

inline constexpr Type int_type{};

inline Type class_type(Name name) { return {Class{name}}; }
Type pointer_to(const Type& pointee);
Type array_of(const Type& element, int extent);
Type member_pointer(Name cls, const Type& member);

/// `type` with `change` applied to each type within it, the innermost first.
Type rewritten(const Type& type, const std::function<Type(const Type&)>& change);

}  // namespace prime_ring::tools::generate
