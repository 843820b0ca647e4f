#include "piece.hpp"

#include <algorithm>
#include <common/error.hpp>
#include <common/files/user_files.hpp>
#include <common/text.hpp>
#include <embedded/pieces.hpp>
#include <regex>
#include <set>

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
  if (paths.empty()) fail("{} holds no pieces, which are files whose names end in .cpp", folder);
  std::vector<Piece> pieces;
  for (const fs::path& path : paths) {
    pieces.push_back(read_piece(path.stem(), read_source(files, path)));
    pieces.back().is_ours = false;
  }
  return pieces;
}

}  // namespace

Piece read_piece(const std::string& name, const std::string& text) {
  static const std::regex rule(R"(\[[a-z][a-z0-9.]{1,60}\])");
  static const std::regex probe(R"(\bcarry\s{0,9}\()");
  static const std::regex trap(R"(\bbool\s{1,9}spring\b)");
  static const std::regex type(R"(\b(struct|class|union|using)\s{1,9}Value\b)");
  static const std::regex t(R"(\bT\b)");
  Piece piece;
  piece.name = name;
  for (std::string line : split(text, '\n')) {
    line.erase(line.find_last_not_of(" \t") + 1);
    const std::string bare = line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
    if (bare.starts_with("// Since C++23")) {
      piece.standard = 23;
    } else if (constexpr std::string_view needs = "// Needs "; bare.starts_with(needs)) {
      piece.needs.push_back(bare.substr(needs.size()));
    } else if (bare.starts_with("#include")) {
      piece.includes.push_back(bare);
    } else if (bare.starts_with("//") && piece.code.empty()) {
      piece.rule += bare + '\n';
    } else if (!bare.empty()) {
      piece.code += line + '\n';
    }
  }
  if (!std::regex_search(piece.rule, rule)) {
    fail("the piece {} must open with a comment that names its rule, such as // [stmt.while]",
         name);
  }
  if (std::regex_search(piece.code, probe)) {
    if (std::regex_search(piece.code, trap)) piece.role = Piece::Role::trap;
  } else if (std::regex_search(piece.code, type)) {
    piece.role = Piece::Role::type;
  } else {
    fail(
        "the piece {} must define carry(int value, auto next), with `bool spring` after them if it "
        "is a trap, or else the type Value",
        name);
  }
  piece.uses_t = std::regex_search(piece.code, t);
  return piece;
}

std::vector<Piece> all_pieces(UserFiles& files, const std::vector<std::string>& folders) {
  std::vector<Piece> pieces;
  for (const std::string& folder : folders)
    std::ranges::move(pieces_in(files, folder), std::back_inserter(pieces));
  for (const auto& [path, text] : embedded_pieces)
    pieces.push_back(read_piece(fs::path(path).stem(), text));
  std::ranges::sort(pieces, {},
                    [](const Piece& piece) { return std::pair(piece.is_ours, piece.name); });
  std::set<std::string> names;
  for (const Piece& piece : pieces) {
    if (!names.insert(piece.name).second) fail("two pieces are named {}: rename yours", piece.name);
  }
  return pieces;
}

}  // namespace prime_ring::tools
