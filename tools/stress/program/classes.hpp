// What the language says of a program's classes.
#pragma once

#include <vector>

#include "members.hpp"

namespace prime_ring::tools::generate {

class Classes {
 public:
  explicit Classes(const TranslationUnit& unit) : unit_(unit) {}

  /// A class or a function.
  [[nodiscard]] const Child& declaration(Name name) const;
  [[nodiscard]] const ClassDefinition& definition(Name cls) const {
    return declaration(cls).get<ClassDefinition>();
  }
  [[nodiscard]] const Children& members(Name cls) const { return definition(cls).members; }
  /// Its first member that is a T, and has that name if one is given, or null.
  template <class T>
  [[nodiscard]] const T* find(Name cls, Name name = {}) const {
    for (const Child& it : members(cls)) {
      if (it->is<T>() && (!name || it->name == name)) return it->get_if<T>();
    }
    return nullptr;
  }
  template <class T>
  [[nodiscard]] bool has(Name cls) const {
    return find<T>(cls) != nullptr;
  }
  /// Its own `operator bool`, or null.
  [[nodiscard]] const MemberFunction* conversion(Name cls) const;
  /// The direct bases, then the fields.
  [[nodiscard]] std::vector<const Subobject*> subobjects(Name cls) const;
  /// Its own fields that are plain ints.
  [[nodiscard]] std::vector<Name> int_fields(Name cls) const;
  /// The class and its bases at any depth, once for each subobject.
  [[nodiscard]] std::vector<Name> hierarchy(Name cls) const;
  /// Those of them that occur once.
  [[nodiscard]] std::vector<Name> unambiguous(Name cls) const;
  [[nodiscard]] std::vector<Name> virtual_bases(Name cls) const;
  /// Both hold if the two are the same.
  [[nodiscard]] bool derives(Name cls, Name base) const;
  [[nodiscard]] bool derives_unambiguously(Name cls, Name base) const;
  /// Whether `holds` of a member of the class, or of any class within it.
  [[nodiscard]] bool has_within(const Type& type, bool (*holds)(const Node&)) const;

  [[nodiscard]] bool is_union(Name cls) const {
    return definition(cls).form == ClassDefinition::Form::union_;
  }
  [[nodiscard]] bool is_union(const Type& type) const {
    return type.is_class() && is_union(type.class_name());
  }
  [[nodiscard]] bool is_anonymous_union(const Type& type) const {
    return type.is_class() && definition(type.class_name()).is_anonymous;
  }
  [[nodiscard]] bool is_aggregate(Name cls) const { return !has<Constructor>(cls); }
  [[nodiscard]] bool is_polymorphic(Name cls) const;
  [[nodiscard]] bool has_virtual_destructor(Name cls) const;
  [[nodiscard]] bool has_move_assignment(Name cls) const;
  [[nodiscard]] bool has_destructor(const Type& type) const;
  /// By [class.temporary], it may be copied when it is passed or returned.
  [[nodiscard]] bool is_trivial_for_calls(const Type& type) const;
  [[nodiscard]] bool is_trivially_copyable(const Type& type) const;
  [[nodiscard]] bool is_trivially_constructible(const Type& type) const;
  /// Aggregates, with no union, pointer or reference.
  [[nodiscard]] bool is_only_numbers(const Type& type) const;
  [[nodiscard]] bool can_copy(const Type& type) const;
  [[nodiscard]] bool can_assign(const Type& type) const;
  /// As in `T t;`.
  [[nodiscard]] bool can_default_initialise(const Type& type) const {
    return can_omit(type, false);
  }
  /// Whether a constructor may leave it out of its initialisers.
  [[nodiscard]] bool may_omit(const Subobject& part) const;
  /// As in `T t = {};`.
  [[nodiscard]] bool can_initialise_empty(const Type& type) const { return can_omit(type, true); }

  // The log is passed to the functions and constructors that need it, and a class keeps it for its
  // other members.
  [[nodiscard]] bool uses_log(const Node& code, Name own_class = {}) const;
  [[nodiscard]] bool takes_log(Name callee) const { return uses_log(*declaration(callee), callee); }
  [[nodiscard]] bool stores_log(Name cls) const;

 private:
  [[nodiscard]] bool can_omit(const Type& type, bool braced) const;

  const TranslationUnit& unit_;
};

}  // namespace prime_ring::tools::generate
