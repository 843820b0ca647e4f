// A small C++ file that takes a solver's value through one corner of the language. docs/pieces.md
// says how to write one.
#pragma once

#include <array>
#include <common/files/stored.hpp>
#include <string>
#include <vector>

namespace prime_ring::tools {

enum class Role {
  probe,   // defines carry(value, next)
  trap,    // defines carry(value, next, spring)
  type,    // defines Value, which may stand as another piece's T
  result,  // defines Result, the type of the constant that a context asks for
};
inline constexpr std::array<std::string_view, 4> role_names = {"probe", "trap", "type", "result"};
constexpr const auto& names_of(Role /*any*/) { return role_names; }

enum class Origin { ours, user, generated };
inline constexpr std::array<std::string_view, 3> origin_names = {"ours", "user", "generated"};
constexpr const auto& names_of(Origin /*any*/) { return origin_names; }

inline constexpr std::array<int, 3> standards = {20, 23, 26};

struct Piece {
  std::string name;
  Role role = Role::probe;
  Origin origin = Origin::ours;
  std::string comment{};
  std::vector<std::string> rules{};     // such as "[stmt.while]"
  int standard = 20;                    // the least
  std::vector<std::string> needs{};     // preprocessor conditions
  std::vector<std::string> contexts{};  // those that it suits; none is all
  std::vector<std::string> includes{};
  std::string code{};
  /// If not empty, the piece is a whole program: in place of carry it defines solve(), or
  /// solve(bool spring), and this is the number that it gives.
  std::string expected{};
  /// Such a function may be constant for no argument, which [dcl.constexpr] forbids in C++20.
  bool has_untried_function = false;

  [[nodiscard]] bool uses_t() const;

  static void fields(auto& it, auto& field) {
    field("name", it.name);
    field("role", it.role);
    field("origin", it.origin);
    field("comment", it.comment, may_lack);
    field("rules", it.rules, may_lack);
    field("standard", it.standard);
    field("needs", it.needs, may_lack);
    field("contexts", it.contexts, may_lack);
    field("includes", it.includes, may_lack);
    field("code", it.code);
    field("expected", it.expected, may_lack);
    field("has_untried_function", it.has_untried_function, may_lack);
  }
};

/// Fails, naming the piece, unless `text` has a piece's form.
Piece read_piece(const std::string& name, const std::string& text);

/// Those in `folders`, then ours, each in the order of their names. Reproducers are passed over.
std::vector<Piece> all_pieces(UserFiles& files, const std::vector<std::string>& folders);

}  // namespace prime_ring::tools
