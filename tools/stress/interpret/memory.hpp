// The interpreter's objects, and what may be done to them.
#pragma once

#include <deque>
#include <memory_resource>
#include <stress/program/classes.hpp>
#include <vector>

#include "numbers.hpp"

namespace prime_ring::tools::generate {

struct Object;

/// A number, a pointer, or the object that a glvalue stands for.
struct Value {
  Number number{};
  Object* object = nullptr;
  bool is_past = false;  // it points just after `object`
  Name member{};         // that a pointer to a member points to
};

struct Object {
  Type type;
  Object* parent = nullptr;
  const Subobject* declaration = nullptr;
  std::pmr::vector<Object*> parts{};  // as declared; virtual bases are shared
  std::pmr::vector<Object*> owned{};  // those that it constructs, in that order
  std::size_t serial = 0;             // its place in the order in which storage was made
  Value value{};
  Object* active = nullptr;   // member of a union
  Object* dynamic = nullptr;  // the object whose functions a virtual call reaches
  bool alive = false;
  bool complete = false;  // its initialisation has ended
  bool known = false;     // its value is not indeterminate
  bool is_const = false;
  bool was_zeroed = false;  // before a constructor within it ran, which may leave zeros or not
  bool changed_by_aggregate = false;  // while that was being initialised
  // These are of complete objects.
  bool released = false;  // its storage
  bool is_static = false;
  bool is_allocated = false;
  bool in_doubt = false;  // when it dies is up to the compiler
  bool is_const_in_doubt = false;

  [[nodiscard]] Name class_name() const { return type.class_name(); }
  /// It has a value, and no parts. A reference counts.
  [[nodiscard]] bool is_scalar() const {
    return type.is_reference() || type.is_number() || type.is_any_pointer();
  }
  [[nodiscard]] bool is_base() const {
    return declaration != nullptr && declaration->is<BaseClass>();
  }
  [[nodiscard]] bool is_field(Field::Form form) const {
    return declaration != nullptr && has_form<Field>(*declaration, form);
  }
  [[nodiscard]] bool may_overlap() const {
    return is_base() || is_field(Field::Form::no_unique_address);
  }
  [[nodiscard]] bool is_within(const Object& outer) const {
    return this == &outer || (parent != nullptr && parent->is_within(outer));
  }
  [[nodiscard]] const Object& root() const { return parent == nullptr ? *this : parent->root(); }
  /// The field of that name, or the direct base of that class.
  [[nodiscard]] Object& part(Name name) const;
  /// This and all of its base subobjects, derived ones first.
  [[nodiscard]] std::vector<Object*> hierarchy();
  /// The one of those that is a `cls`, or null.
  [[nodiscard]] Object* as_class(Name cls);
  void set_const(bool wanted);
};

class Memory {
 public:
  explicit Memory(const TranslationUnit& unit) : classes(unit) { accesses_.reserve(256); }

  /// Storage only: nothing in it is alive.
  Object& create(const Type& type);

  /// Even if it is a pointer to storage that is gone.
  const Value& peek(Object& object);
  const Value& read(Object& object);
  void write(Object& object, const Value& value);
  void initialise(Object& object, const Value& value);
  /// Runs no destructor. It counts as a write to all of the object.
  void end_lifetime(Object& object);
  void check_alive(const Object& object, Undefined otherwise) const;

  const Classes classes;

 protected:
  // A program is run some twenty times as it grows, and allocation would be a quarter of that.
  std::pmr::monotonic_buffer_resource arena_{std::size_t{32} << 10};

  /// The log is the null object.
  struct Access {
    const Object* object;
    bool writes;
  };
  std::pmr::vector<Access> accesses_{&arena_};

 private:
  Object& create(const Type& type, Object* parent, const Subobject* declaration,
                 Object* most_derived);

  std::pmr::deque<Object> objects_{&arena_};
};

}  // namespace prime_ring::tools::generate
