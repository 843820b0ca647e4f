// A small C++ file that takes a solver's value through one corner of the language. docs/hunt.md
// says how to write one.
#pragma once

#include <common/files/user_files.hpp>
#include <string>
#include <vector>

namespace prime_ring::tools {

struct Piece {
  enum class Role {
    probe,  // defines carry(value, next)
    trap,   // defines carry(value, next, spring)
    type,   // defines Value, which may stand as another piece's T
  };

  std::string name;
  Role role = Role::probe;
  std::string rule;  // its opening comment
  int standard = 20;
  std::vector<std::string> needs;  // preprocessor conditions
  std::vector<std::string> includes;
  std::string code;
  bool uses_t = false;
  bool is_ours = true;  // and so is known to be valid
};

/// Fails, naming the piece, unless `text` has a piece's form.
Piece read_piece(const std::string& name, const std::string& text);

/// Those in `folders`, then ours, each in the order of their names.
std::vector<Piece> all_pieces(UserFiles& files, const std::vector<std::string>& folders);

}  // namespace prime_ring::tools
