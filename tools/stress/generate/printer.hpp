// A tree as C++. Each construct prints itself, with these to help.
#pragma once

#include <fmt/format.h>

#include <map>
#include <string>

#include "types.hpp"

namespace prime_ring::tools::generate {

class Printer {
 public:
  explicit Printer(const Node& root) : types(root), radix(root.number), root_(root) {}

  /// Throws Stop if the tree is ill-formed in a way that shows.
  std::string program_text();

  std::string text(const Node& node) { return node.construct->print(*this, node); }
  /// In parentheses, unless it binds tightly.
  std::string operand(const Node& node);
  /// A place, with the dot or arrow that leads to its member.
  std::string selector(const Node& node);
  /// A number as `scalar`, so that braces do not narrow it.
  std::string as_scalar(Scalar scalar, const Node& node);
  /// What follows "=" for an object of `type`, or stands among braces.
  std::string initialiser(const Type& type, const Node& node);
  /// What follows a type or a name, with its parentheses or braces.
  std::string direct_initialiser(const Type& type, const Node& node);
  /// Statements, each on its lines, without braces round them.
  std::string lines(const Node& node);
  std::string body(const Node& node) { return "{\n" + lines(node) + '}'; }

  /// Each letter counts its own names, in order of first use. A class has a capital.
  const std::string& name(int of, char letter = 'v');
  const std::string& class_name(int of) { return name(of, 'A'); }
  /// Without any extent.
  std::string type_name(const Type& type);
  std::string declarator(const Type& type, const std::string& called);

  /// `solve` owns the log, and elsewhere it is a pointer.
  [[nodiscard]] const char* log_pointer() const {
    return in_solve ? "&t" : names_self ? "self.t" : "t";
  }
  [[nodiscard]] const char* log_object() const {
    return in_solve ? "t" : names_self ? "*self.t" : "*t";
  }
  /// The first argument of a call to the function or constructor `callee`, if it takes the log.
  std::string log_argument(int callee, bool has_more);

  const Types types;
  bool in_solve = false;
  int in_class = 0;
  bool names_self = false;  // in a function with an explicit object parameter
  bool calls_note = false;
  const std::int64_t radix;  // by which the log is multiplied at each event

 private:
  const Node& root_;
  std::map<int, std::string> names_;
  std::map<char, int> counts_;
  std::map<int, bool> takes_log_;
};

}  // namespace prime_ring::tools::generate
