// What the language says of a program's classes.
#pragma once

#include <functional>
#include <vector>

#include "constructs.hpp"

namespace prime_ring::tools::generate {

class Types {
 public:
  explicit Types(const Node& root) : root_(root) {}

  /// A class or a function.
  [[nodiscard]] const Node& declared(int name) const;
  /// The first member of that construct, and of that name if one is given, or null.
  [[nodiscard]] const Node* find(int cls, const Construct& construct, int name = 0) const;
  /// Its own `operator bool`, or null.
  [[nodiscard]] const Node* conversion(int cls) const;
  /// The bases, then the fields.
  [[nodiscard]] std::vector<const Node*> parts(int cls) const;
  /// The class and its bases at any depth, once for each subobject.
  [[nodiscard]] std::vector<int> lineage(int cls) const;
  /// Those of them that occur once.
  [[nodiscard]] std::vector<int> unambiguous(int cls) const;
  [[nodiscard]] std::vector<int> virtual_bases(int cls) const;
  /// Whether `holds` of a member of the class or of any class within it.
  [[nodiscard]] bool has_within(const Type& type, bool (*holds)(const Node&)) const;

  [[nodiscard]] bool is_union(int cls) const { return declared(cls).form == union_class; }
  [[nodiscard]] bool is_aggregate(int cls) const { return find(cls, constructor) == nullptr; }
  [[nodiscard]] bool is_polymorphic(int cls) const;
  [[nodiscard]] bool has_move_assignment(int cls) const;
  [[nodiscard]] bool has_destructor(const Type& type) const;
  [[nodiscard]] bool is_trivially_copied(const Type& type) const;
  [[nodiscard]] bool is_trivially_made(const Type& type) const;
  /// Aggregates, with no union, pointer or reference.
  [[nodiscard]] bool is_only_numbers(const Type& type) const;
  [[nodiscard]] bool can_copy(const Type& type) const;
  [[nodiscard]] bool can_assign(const Type& type) const;
  /// As in `T t;` or, if `braced`, in `T t = {};`.
  [[nodiscard]] bool can_default(const Type& type, bool braced) const;

  // The log is passed to the functions and constructors that need it, and classes keep it for their
  // members.
  [[nodiscard]] bool uses_log(const Node& code, int own_class = 0) const;
  [[nodiscard]] bool takes_log(int name) const { return uses_log(declared(name), name); }
  [[nodiscard]] bool stores_log(int cls) const;

 private:
  const Node& root_;
};

}  // namespace prime_ring::tools::generate
