// The interpreter. It gives a program's result, or stops at whatever the standard does not fix.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <vector>

#include "memory.hpp"

namespace prime_ring::tools::generate {

enum class Flow { onward, breaks, continues, returns };

struct Result : Value {
  Flow flow = Flow::onward;
};

inline Result result_of(const Number& number) { return {{number}}; }
inline Result result_of(Object& object) { return {{{}, &object}}; }

/// How long a temporary lives that a reference is bound to here.
enum class Extent { full_expression, scope, in_doubt };
/// What is about to be done to a place.
enum class Purpose { other, access, store_into };

/// What an expression is evaluated for.
struct Site {
  Object* target = nullptr;  // that a class or array prvalue initialises
  Extent extent = Extent::full_expression;
  Purpose purpose = Purpose::other;
};

/// An exception of the program's own.
struct Thrown {
  Object* object;
};

class Machine : public Memory {
 public:
  Machine(const Node& root, bool is_sprung) : Memory(root), sprung(is_sprung), root_(root) {}

  /// What `solve` gives.
  std::int64_t run_program();

  Result run(const Node& node, const Site& site = {});
  Number number(const Node& node) { return run(node).number; }
  Object& place(const Node& node, const Site& site = {});
  /// As a full-expression.
  bool holds(const Node& condition);
  /// Calls `evaluate` with each index, and stops if their order could matter.
  void unsequenced(std::span<const Node> operands,
                   const std::function<void(std::size_t)>& evaluate);

  /// Temporaries that `work` makes die after it.
  Result full_expression(const std::function<Result()>& work);
  /// Likewise the variables that it declares.
  Result scoped(const std::function<Result()>& work);
  Result run_scoped(const Node& node) {
    return scoped([&] { return run(node); });
  }
  /// Has a complete object destroyed when `extent` ends.
  void keep(Object& object, Extent extent);
  /// The order in which objects are made is that of their destructors, and so counts as an event.
  void note_destructor(const Object& object);
  /// For a parameter, which may die now or at the end of the full-expression.
  void destroy_early(Object& object);
  /// For those after the first `from`, if a standard may let them live longer.
  void doubt_temporaries(std::size_t from);
  [[nodiscard]] std::size_t temporaries() const { return temporaries_.size(); }
  /// `result` is for a class that it returns.
  Result invoke(const Node& body, Object* on, const Type& returns = {}, Object* result = nullptr);

  // lives.cpp
  /// What `node` gives to a reference of that type.
  Object& referent(const Type& type, const Node& node, Extent extent);
  void initialise_from(Object& target, const Node& node, Extent extent);
  /// Scalars get zero if `zeroed`.
  void default_initialise(Object& target, bool zeroed);
  /// `elements` are an array's in order, or a class's by name.
  void initialise_aggregate(Object& target, std::span<const Node> elements, Extent extent);
  void construct(Object& target, const Number& argument);
  void copy_initialise(Object& target, Object& source, bool moves);
  void assign(Object& target, Object& source);
  void destroy(Object& object);
  void release(Object& object);
  /// A trivial object may be copied on its way into or out of a function.
  void check_passable(const Object& object) const;

  void record(const Number& event);
  void bind(int name, Object& object) { variables_[name] = &object; }
  Object& named(int name);
  /// A number, or an object with an `operator bool`.
  bool is_true(Object& object);

  struct Frame {
    Object* self = nullptr;
    Type returns{};
    Object* result = nullptr;
  } frame;
  const bool sprung;
  std::uint32_t log = 0;
  int allocations = 0;
  int catches = 0;
  std::vector<Object*> being_handled;
  std::map<int, Number>* seen = nullptr;  // if given, it gets the last number of each node, by id
  std::set<const Node*>* finished = nullptr;  // if given, it gets each body that ran to its end

 private:
  struct Cleanup {
    Object* object;  // null where a parameter may die
    int events;
  };

  Result with_cleanups(std::vector<Cleanup>& list, const std::function<Result()>& work);
  [[nodiscard]] bool has_destructors(const std::vector<Cleanup>& list, std::size_t from) const;
  /// Calls `initialise` for each part that `target` owns, then `finish`, and unwinds if one throws.
  void build(Object& target, const std::function<void(Object&)>& initialise, const Node* finish);
  /// The object is whole by now, and so is destroyed if the body throws.
  void finish_delegation(Object& target, const Node& delegating);
  void use_default(Object& target, Object& part, Extent extent);

  const Node& root_;
  std::pmr::map<int, Object*> variables_{&arena_};
  std::vector<Cleanup> temporaries_;
  std::vector<Cleanup> locals_;
  std::vector<const Node*> running_;
  int events_ = 0;
  int steps_ = 0;
};

}  // namespace prime_ring::tools::generate
