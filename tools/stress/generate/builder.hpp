// Draws trees that are well-formed. Whether they are also defined is for the interpreter to say.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <stress/program/classes.hpp>
#include <stress/program/random.hpp>
#include <vector>

#include "grammar.hpp"

namespace prime_ring::tools::generate {

struct VisibleVariable {
  Name name;
  Type type;  // of an expression that names it
};

struct Recipe {
  unsigned families;  // that it mostly draws on
  int standard;
  bool has_trap = false;
  std::span<const std::string> wanted{};  // features that are allowed, and drawn often
};

class Builder {
 public:
  /// Draws the features that this program may use.
  Builder(Random seeded, const Recipe& recipe);

  /// What is allowed where the next node goes.
  struct Context {
    int depth = 3;
    Name self{};  // the class that `this` points to
    Category self_category = Category::lvalue;
    bool has_whole_self = false;  // or else only its members may be named
    bool in_function = true;
    bool in_body = false;  // and not in an initialiser of a class's or a default argument
    bool may_log = true;
    bool may_throw = true;
    bool may_extend = true;  // a temporary may be bound to a reference member
    bool may_break = false;
    bool in_handler = false;
    bool in_trap = false;  // what is always undefined may be drawn too
    Name counter{};        // of the innermost loop
    std::optional<Type> returns{};
  };

  /// Puts back the context, and forgets the variables that were declared meanwhile.
  class Scope {
   public:
    explicit Scope(Builder& builder)
        : builder_(builder), context_(builder.here), variables_(builder.variables.size()) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() {
      builder_.here = context_;
      builder_.variables.resize(variables_);
    }

   private:
    Builder& builder_;
    Context context_;
    std::size_t variables_;
  };

  /// Whether this program may use that form of T, by default the first.
  template <class T, class Form = int>
  [[nodiscard]] bool allows(Form form = {}) const {
    return (forms_of<T>().allowed >> static_cast<unsigned>(form) & 1U) != 0;
  }
  /// True that often, if the form is allowed.
  template <class T, class Form = int>
  bool tries(unsigned percent, Form form = {}) {
    const bool is_wanted = (forms_of<T>().wanted >> static_cast<unsigned>(form) & 1U) != 0;
    return allows<T>(form) && random.chance(is_wanted ? std::max(percent, 60U) : percent);
  }

  Name new_name(Name::Kind kind = Name::Kind::variable) { return {kind, ++names_}; }
  /// Makes a variable visible.
  Name declare(const Type& type, bool is_const = false, Name::Kind kind = Name::Kind::variable);
  /// The counter of a loop, which only the loop may change.
  Name declare_counter() { return here.counter = declare(int_type, true, Name::Kind::counter); }

  // Where these find nothing that fits, the Child is empty.

  template <class T>
  Child generate(const Type& type = {}) {
    static const std::size_t index = index_in_grammar(syntax_of<T>);
    return generate(index, type);
  }
  /// Of any construct of that sort.
  Child generate_any(Sort sort, const Type& type = {});
  /// A number, a pointer or a prvalue of a class or an array, or for a reference a glvalue.
  Child initialiser(const Type& type);
  /// By braces, or by its constructor.
  Child direct_initialiser(const Type& type);
  /// One that names no variable but constants, and neither logs nor throws.
  Child closed_initialiser(const Type& type);
  Child glvalue(const std::function<bool(const Type&)>& fits);
  /// Of just that type, in any category.
  Child glvalue_of(const Type& type);

  // These always find something.

  Child integer();
  Child real();
  /// One that often makes a temporary, which must die before what the condition decides.
  Child condition();
  /// A number or a glvalue, for its effects alone.
  Child effect();
  /// In the scope that the caller has opened.
  Children statements(int least, int most);
  Child block(int most_statements);
  Child loop_body();

  Scalar some_integer_type() { return static_cast<Scalar>(random.below(integer_types)); }
  Type some_scalar();
  Type some_type();
  /// No name if there is none.
  Name some_class();
  /// Whether it is a class that is finished, and has run.
  [[nodiscard]] bool is_usable(const Type& type) const {
    return type.is_class() && std::ranges::count(usable_classes, type.class_name()) > 0;
  }

  /// Gives the finished definitions their specifiers.
  void add_specifiers();

  Random random;
  TranslationUnit unit;
  const Classes classes{unit};
  Context here;
  std::vector<VisibleVariable> variables;
  std::set<Name> statics;  // the variables with static storage
  std::vector<Name> usable_classes;
  std::vector<Type> thrown_types;

 private:
  /// Of one construct, a bit for each.
  struct Forms {
    unsigned allowed = 0;
    unsigned wanted = 0;
  };
  template <class T>
  [[nodiscard]] Forms forms_of() const {
    static const std::size_t index = index_in_grammar(syntax_of<T>);
    return forms_[index];
  }
  Forms draw_forms(const Syntax& syntax, const Recipe& recipe);

  // A construct goes by its index in the grammar.
  std::size_t draw_form(std::size_t construct);
  Child generate(std::size_t construct, const Type& type);
  bool take_step(Child& from);

  std::vector<Forms> forms_;
  std::vector<unsigned> weights_;  // 0 for a construct that is not allowed
  std::vector<const Production*> derivations_;
  // In these a construct stands as often as its weight says.
  std::vector<std::size_t> steps_;
  std::map<std::pair<Sort, bool>, std::vector<std::uint16_t>> by_sort_and_depth_;
  int names_ = 0;
};

/// These keep what was generated, and say whether anything was.
inline bool adopt(Child& operand, Child made) {
  operand = std::move(made);
  return static_cast<bool>(operand);
}
inline bool adopt(Children& list, Child made) {
  if (!made) return false;
  list.push_back(std::move(made));
  return true;
}

}  // namespace prime_ring::tools::generate
