#include "piece.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <common/error.hpp>
#include <common/text.hpp>
#include <embedded/pieces.hpp>
#include <optional>
#include <set>

#include "code.hpp"
#include "context.hpp"
#include "sides.hpp"

namespace prime_ring::tools {
namespace {

std::vector<Piece> pieces_in(UserFiles& files, const std::string& folder) {
  std::error_code error;
  std::set<fs::path> paths;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, error)) {
    const bool hidden = entry.path().filename().string().starts_with('.');
    if (entry.is_regular_file() && entry.path().extension() == ".cpp" && !hidden)
      paths.insert(entry);
  }
  if (error) fail("cannot read the pieces in {}: {}", folder, error.message());
  std::vector<Piece> pieces;
  for (const fs::path& path : paths) {
    const std::string text = read_source(files, path);
    if (is_reproducer(path, text)) continue;
    pieces.push_back(read_piece(path.stem(), text));
    pieces.back().facts.is_users = true;
  }
  if (pieces.empty()) fail("{} holds no pieces, which are files whose names end in .cpp", folder);
  return pieces;
}

std::vector<std::string> sections_in(std::string_view comment) {
  std::vector<std::string> sections;
  for (std::size_t at = 0; (at = comment.find('[', at)) != std::string_view::npos; ++at) {
    const std::size_t end =
        comment.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.", at + 1);
    if (end > at + 2 && end < comment.size() && comment[end] == ']' && comment[at + 1] >= 'a') {
      sections.emplace_back(comment.substr(at, end + 1 - at));
    }
  }
  return sections;
}

bool defines(const std::string& code, Role role) {
  if (role == Role::probe || role == Role::trap) {
    return has_phrase(code, "carry(") && (role == Role::probe || has_phrase(code, "spring"));
  }
  return std::ranges::any_of(split("struct class union using", ' '), [&](const std::string& key) {
    return has_phrase(code, key + (role == Role::type ? " Value" : " Result"));
  });
}

/// For a piece that declares none.
Role role_shown_by(const std::string& code) {
  if (!defines(code, Role::probe)) return Role::type;
  return has_phrase(code, "bool spring") ? Role::trap : Role::probe;
}

int standard_named(const std::string& piece, const std::string& text) {
  constexpr std::pair<std::string_view, int> names[] = {{"11", 20}, {"14", 20}, {"17", 20},
                                                        {"20", 20}, {"2a", 20}, {"23", 23},
                                                        {"2b", 23}, {"26", 26}, {"2c", 26}};
  for (const auto& [name, standard] : names) {
    if (text.starts_with(name)) return standard;
  }
  fail("the piece {} names C++{:.20}, and this program knows up to C++26", piece, text);
}

/// What follows `start`, if `line` has it.
std::optional<std::string> after(std::string_view start, const std::string& line) {
  return line.starts_with(start) ? std::optional(line.substr(start.size())) : std::nullopt;
}

/// Whether `line` is one of those that may stand anywhere.
bool read_fact(Piece& piece, const std::string& line) {
  Facts& facts = piece.facts;
  if (line.starts_with("#include")) {
    facts.includes.insert(line);
    return true;
  }
  if (!line.starts_with("// ")) return false;
  if (const auto edition = after("// Since C++", line)) {
    facts.standard = std::max(facts.standard, standard_named(piece.name, *edition));
  } else if (const auto condition = after("// Needs ", line)) {
    facts.needs.insert(*condition);
  } else if (const auto topic = named<Topic>(after("// Topic ", line).value_or(""))) {
    facts.topics.insert(*topic);
  } else if (const auto undefined = named<Undefined>(after("// Trap ", line).value_or(""))) {
    facts.undefined = undefined;
  } else {
    return false;
  }
  return true;
}

/// The same for those of the opening comment. Most count only after a role is `declared`.
bool read_setting(Piece& piece, std::optional<Role>& declared, const std::string& line) {
  const auto role = after("// Role ", replaced(line, "// Role: ", "// Role "));
  if (role && !contains(*role, " ")) {
    declared = named<Role>(*role);
    if (!declared) {
      fail("the piece {} has the role {:.40}: expected one of {}", piece.name, *role,
           fmt::join(role_names, ", "));
    }
    return true;
  }
  if (!declared) return false;
  if (const auto names = after("// Contexts ", line)) {
    piece.contexts = split_words(replaced(*names, ",", " "));
  } else if (const auto edition = after("// Until C++", line)) {
    piece.facts.last_standard = standard_named(piece.name, *edition);
  } else if (const auto papers = after("// Source ", line)) {
    for (const std::string& it : split(replaced(*papers, ", ", ","), ','))
      piece.facts.rules.insert(it);
  } else {
    return false;
  }
  return true;
}

void check_piece(const Piece& piece) {
  const std::string& name = piece.name;
  if (piece.section().empty())
    fail("the piece {} must open with a comment that names its rule, such as // [stmt.while]",
         name);
  if (!piece.facts.applies_to(piece.facts.standard))
    fail("the piece {} applies to no standard: its Until is before its Since", name);
  for (const std::string& context : piece.contexts) {
    if (std::ranges::count(contexts(), context, &Context::name) == 0)
      fail("the piece {} names {:.40}, which is no context", name, context);
  }
  if (piece.is_rule_test()) return check_sides(piece);
  if (piece.facts.last_standard)
    fail("the piece {} is mixed with others, and so can have no Until", name);
  if (!defines(piece.code, piece.role)) {
    fail(
        "the piece {} must define carry(int value, auto next), with `bool spring` after them if it "
        "is a trap, or else the type Value or Result, as its role says",
        name);
  }
}

}  // namespace

bool is_reproducer(fs::path path, const std::string& text) {
  path.replace_extension(".sh");
  return (contains(text, "\n// Command: ") && contains(text, "\n// Expected: ")) ||
         (fs::is_regular_file(path) &&
          read_file(path).starts_with("#!/bin/sh\n# Tests for this finding"));
}

bool Piece::uses_t() const { return has_phrase(code, "T"); }

std::string Piece::section() const {
  const std::vector<std::string> sections = sections_in(comment);
  return sections.empty() ? "" : sections.front();
}

std::string Piece::rule() const {
  std::string text = replaced(replaced(comment, "\n// ", " "), "\n", "");
  if (const std::size_t colon = text.find("]: "); colon != std::string::npos)
    return text.substr(colon + 3);
  return text.substr(std::min(text.find_first_not_of("/ "), text.size()));
}

Piece read_piece(const std::string& name, const std::string& text) {
  Piece piece{name};
  std::optional<Role> declared;
  for (std::string line : split(text, '\n')) {
    line.erase(line.find_last_not_of(" \t") + 1);
    const std::string bare = line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
    if (bare.empty() || read_fact(piece, bare)) continue;
    if (!piece.code.empty() || !bare.starts_with("//")) {
      piece.code += line + '\n';
    } else if (!read_setting(piece, declared, bare)) {
      piece.comment += bare + '\n';
    }
  }
  piece.role = declared ? *declared : role_shown_by(piece.code);
  piece.facts.is_pedantic = piece.is_rule_test();
  for (const std::string& it : sections_in(piece.comment)) piece.facts.rules.insert(it);
  check_piece(piece);
  return piece;
}

std::vector<Piece> all_pieces(UserFiles& files, const std::vector<std::string>& folders) {
  std::vector<Piece> pieces;
  for (const std::string& folder : folders)
    std::ranges::move(pieces_in(files, folder), std::back_inserter(pieces));
  std::set<std::string> names;
  for (const Piece& piece : pieces) {
    if (!names.insert(piece.name).second) fail("two pieces are named {}: rename one", piece.name);
  }
  for (const auto& [path, text] : embedded_pieces) {
    const std::string name = fs::path(path).stem();
    // A user's piece keeps its name when a later release has one of the same.
    if (!names.contains(name)) pieces.push_back(read_piece(name, text));
  }
  std::ranges::sort(pieces, {}, [](const Piece& it) {
    return std::pair(!it.facts.is_users, std::string_view(it.name));
  });
  return pieces;
}

}  // namespace prime_ring::tools
