// Draws trees that are well-formed. Whether they are also defined is for the machine to say.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <stress/program/random.hpp>
#include <vector>

#include "types.hpp"

namespace prime_ring::tools::generate {

using Fits = std::function<bool(const Type&)>;

class Builder {
 public:
  /// Draws the subset of the features of `standard` that this program may use, mostly from
  /// `family`.
  Builder(Random seeded, Family family, int standard);

  /// What is allowed where the next node goes.
  struct Setting {
    int depth = 3;
    int self = 0;  // the class that `this` points to
    Category self_category = Category::lvalue;
    bool has_whole_self = false;  // or else only its members may be named
    bool in_function = true;
    bool may_log = true;
    bool may_throw = true;
    bool may_extend = true;  // a temporary may be bound to a reference member
    bool may_break = false;
    bool in_handler = false;
    bool is_wild = false;  // what is always undefined may be drawn too
    int counter = 0;       // of the innermost loop
    std::optional<Type> returns{};
  };

  /// Puts back the setting, and forgets the variables that were declared meanwhile.
  class Scope {
   public:
    explicit Scope(Builder& builder)
        : builder_(builder), setting_(builder.here), variables_(builder.variables.size()) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() {
      builder_.here = setting_;
      builder_.variables.resize(variables_);
    }

   private:
    Builder& builder_;
    Setting setting_;
    std::size_t variables_;
  };

  [[nodiscard]] bool allows(const Construct& construct, int form = 0) const {
    return (forms_[construct.index] >> form & 1U) != 0;
  }
  /// True that often, if the form is allowed.
  bool tries(const Construct& construct, unsigned percent, int form = 0) {
    return allows(construct, form) && random.chance(percent);
  }
  int new_name() { return ++names_; }
  /// Makes a variable visible, and returns its name.
  int declare(const Type& type, bool is_const = false);

  Grown grow(const Construct& construct, const Type& type = {});
  /// Of any construct of that sort.
  Grown grow_any(Sort sort, const Type& type = {});
  /// An integer of some type.
  Node value();
  Node real_value();
  /// One that often makes a temporary, which must die before what the condition decides.
  Node condition();
  /// A value, a pointer or a prvalue of a class or an array, or for a reference a place to bind.
  Grown initialiser(const Type& type);
  Grown place(const Fits& fits);
  /// A place of just that type, in any category.
  Grown source(const Type& type);
  /// A value or a place, for its effects alone.
  Node effect();
  Node statements(int most);

  Type some_scalar();
  Type some_type();
  /// 0 if there is none.
  int some_class();

  Random random;
  Node root;
  const Types types{root};
  Setting here;
  std::vector<Node> variables;  // as places
  std::set<int> statics;        // the names of those with static storage
  std::vector<int> usable_classes;

 private:
  Node start(const Construct& construct, const Type& type);
  bool take_step(Node& from);

  struct Choice {
    const Construct* construct;
    unsigned weight;
  };
  std::vector<Choice> choices_;
  std::vector<unsigned> forms_;  // by construct, a bit for each that is allowed
  std::vector<const Construct*> steps_;
  // One for each unit of weight, by sort and by whether any depth is left.
  std::map<std::pair<Sort, bool>, std::vector<const Construct*>> tickets_;
  int names_ = 0;
};

/// Adds to `into`, if anything was grown.
inline bool adopt(std::vector<Node>& into, Grown grown) {
  if (grown) into.push_back(std::move(*grown));
  return grown.has_value();
}

}  // namespace prime_ring::tools::generate
