// A tree as C++. Each construct writes itself from left to right, and no text is read back.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "immediate.hpp"

namespace prime_ring::tools::generate {

// What `Printer::write` takes, beside text, integers, names, types, operators and operands.

/// In parentheses if it binds less tightly than `least`. A bare Child may not be a comma.
struct Operand {
  const Node& node;
  Precedence least;
};
/// `(type)node`, or what stands for that with a vector
struct CastTo {
  Type type;
  const Node& node;
};
/// A number as `scalar`, so that braces do not narrow it.
struct AsScalar {
  Scalar scalar;
  const Node& node;
};
/// What follows "=" for an object of `type`, or stands among braces.
struct Initialiser {
  Type type;
  const Node& node;
};
/// A statement in braces.
struct Body {
  const Node& node;
};
struct Declarator {
  Type type;
  Name name;
  bool is_const = false;
};
/// The keyword and a space, unless the program is for run time.
struct Constexpr {
  bool is_immediate = false;
};
/// An int, or the template parameter that stands for it.
struct IntConstant {
  std::int64_t value;
};
/// `first` the first time, and after that a comma.
struct Separator {
  std::string_view first{};
};

class Printer {
 public:
  enum class Purpose { compile_time, run_time };
  Printer(const TranslationUnit& unit, Purpose purpose)
      : classes(unit), immediate(unit), radix(unit.radix), unit_(unit), purpose_(purpose) {}

  /// The tree must be well-formed.
  std::string text();
  /// Where the last declaration starts in that.
  [[nodiscard]] std::size_t last_declaration_at() const { return last_declaration_at_; }
  /// Has `declaration` written once, before all the rest.
  void require(std::string_view declaration);
  [[nodiscard]] bool is_for_run_time() const { return purpose_ == Purpose::run_time; }

  void write(auto&&... parts) { (put(parts), ...); }
  void line(auto&&... parts) {
    end_line();
    write(parts...);
    end_line();
  }
  void end_line() { is_line_open_ = false; }
  void statement(const Node& node);
  /// Braces round what `inside` writes, on one line if that is short.
  void block(const std::function<void()>& inside);
  void binary(const Child& left, Operator operation, const Child& right);
  void named_cast(std::string_view cast, const Type& type, const Child& operand);

  /// What the next token follows, where that could make it mean something else.
  enum class Hazard { none, start_of_statement, bracket, plus, minus };
  Hazard hazard = Hazard::none;
  /// Puts what `inside` writes in parentheses if `needed`.
  void parenthesised_if(bool needed, const std::function<void()>& inside);

  /// A type's text round the name that it declares.
  struct Spelling {
    std::string before;
    std::string after;
  };
  Spelling spelling(const Type& type);

  /// `solve` owns the log, and elsewhere it is a pointer.
  [[nodiscard]] const char* log_pointer() const {
    return in_solve ? "&t" : has_explicit_object ? "self.t" : "t";
  }
  [[nodiscard]] const char* log_object() const {
    return in_solve ? "t" : has_explicit_object ? "*self.t" : "*t";
  }
  bool takes_log(Name callee);

  /// Of a template that is being written, with the type or value that it stands for.
  struct Parameter {
    std::variant<Type, std::int64_t> argument{};
    std::string name{};
  };
  std::vector<Parameter> parameters;

  const Classes classes;
  const ImmediateFunctions immediate;
  const int radix;
  Name in_class{};
  bool in_solve = false;
  bool has_explicit_object = false;
  bool has_dependent_base = false;

 private:
  struct Line {
    std::size_t indent;
    std::string text{};
  };

  void put(std::string_view token);
  void put(std::int64_t number) { put(std::to_string(number)); }
  void put(Name name) { put(identifier(name)); }
  void put(Operator operation) { put(facts(operation).spelling); }
  void put(const Type& type);
  void put(const Child& node) { put(Operand{node, Precedence::assignment}); }
  void put(const Operand& it);
  void put(const CastTo& it);
  void put(const AsScalar& it);
  void put(const Initialiser& it);
  void put(const Body& it);
  void put(const Declarator& it);
  void put(Constexpr it) {
    if (!is_for_run_time()) put(it.is_immediate ? "consteval " : "constexpr ");
  }
  void put(IntConstant it) { put(spelling_of(it)); }
  void put(Separator& it) { put(std::exchange(it.first, ", ")); }

  const std::string& identifier(Name name);
  [[nodiscard]] const std::string* parameter_for(const decltype(Parameter::argument)& it) const;
  [[nodiscard]] std::string spelling_of(IntConstant it) const;
  Spelling object_spelling(const Type& type);

  const TranslationUnit& unit_;
  Purpose purpose_;
  std::vector<Line> lines_;
  std::size_t indent_ = 0;
  bool is_line_open_ = false;
  std::map<Name, std::string> identifiers_;
  std::map<Name::Kind, int> counts_;
  std::map<Name, bool> takes_log_;
  std::vector<std::string> required_;
  std::size_t last_declaration_at_ = 0;
};

}  // namespace prime_ring::tools::generate
