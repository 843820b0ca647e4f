// Our pieces must be right, or a hunt would blame a compiler for our mistake.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <stress/hunt/generator.hpp>
#include <support/sandbox.hpp>

using namespace prime_ring::tests;
using namespace prime_ring::tools;

namespace {

struct Pieces {
  UserFiles files;
  std::vector<Piece> pieces = all_pieces(files, {});
};

/// One program with all the cases that the compiler has the features for. It prints the names of
/// those of which `holds` is false, and then how many it tried.
std::string program_of(const std::vector<Case>& cases, const std::string& holds) {
  std::set<std::string> includes = {"#include <cstdio>", "#include <type_traits>"};
  std::string text;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    std::set<std::string> needs = {"1"};
    std::vector<std::string> names;
    for (const Piece* piece : cases[index].pieces()) {
      includes.insert(piece->includes.begin(), piece->includes.end());
      needs.insert(piece->needs.begin(), piece->needs.end());
      names.push_back(piece->name);
    }
    text += fmt::format(
        "#if ({})\nnamespace case{} {{\n{}constexpr long long expected = {};\n"
        "int done = (++tried, ({}) || std::puts(\"{}\"));\n}}\n#endif\n",
        fmt::join(needs, ") && ("), index, cases[index].program(), cases[index].expected(), holds,
        fmt::join(names, " + "));
  }
  return fmt::format(R"({}
int tried = 0;
long long at_run_time(long long (*solve)()) {{ return solve(); }}
template <auto solve> constexpr bool is_constant = requires {{ std::bool_constant<solve() != 0>(); }};
{}int main() {{ std::fprintf(stderr, "%d", tried); }})",
                     fmt::join(includes, "\n"), text);
}

std::string failures(const std::string& compiler, const std::vector<Case>& cases,
                     const std::string& holds) {
  const Sandbox box;
  box.write("all.cpp", program_of(cases, holds));
  const std::string failed = box.ok(
      compiler +
      R"( -std=c++2b -w -pedantic-errors -fsanitize=address,undefined -fno-sanitize-recover=all all.cpp
    ASAN_OPTIONS=detect_stack_use_after_return=1 ./a.out 2> tried || { cat tried >&2; false; })");
  const std::size_t lacking_features = cases.size() - std::stoul(box.read("tried"));
  CHECK(lacking_features <= 2 + cases.size() / 10);
  return failed;
}

}  // namespace

TEST_CASE_FIXTURE(Pieces, "there are enough pieces of each kind") {
  CHECK(std::ranges::count(pieces, Piece::Role::probe, &Piece::role) >= 100);
  CHECK(std::ranges::count(pieces, Piece::Role::trap, &Piece::role) >= 60);
}

TEST_CASE_FIXTURE(
    Pieces, "every probe, type and control, and a sample of mixes, is right under sanitizers") {
  std::vector<Case> cases;
  // Clang 19 generates no code, or wrong code, for these, as GCC 11 does for the last.
  const std::set<std::string> beyond_clang = {"bit-field-conditional", "range-for-default-argument",
                                              "range-for-extension", "temporary-in-branch",
                                              "temporary-in-default-initialiser"};
  std::vector<Case> for_gcc;
  std::vector<const Piece*> all;
  for (const Piece& piece : pieces) {
    (beyond_clang.contains(piece.name) ? for_gcc : cases).push_back(alone(piece));
    if (!beyond_clang.contains(piece.name)) all.push_back(&piece);
  }
  for (std::uint64_t number = 0; number < 60; ++number) cases.push_back(mix(all, 1, number));
  const std::string holds = "at_run_time(solve) == expected";
  std::string failed = failures(R"("$CLANG")", cases, holds);
  if (Sandbox().gcc_release() >= 12) failed += failures(R"("$GCC")", for_gcc, holds);
  CHECK_MESSAGE(failed.empty(), failed);
}

TEST_CASE_FIXTURE(Pieces, "each trap is reached, and is no constant expression") {
  // Read against the standard's text instead: Clang 19 takes these for constants.
  const std::set<std::string> beyond_clang = {"null-empty-copy",
                                              "null-reference",
                                              "reference-past-end",
                                              "enum-out-of-range",
                                              "enum-from-float",
                                              "unborn-base-call",
                                              "union-nontrivial-activation",
                                              "virtual-call-on-sibling"};
  std::vector<Case> cases;
  for (const Piece& piece : pieces) {
    if (piece.role != Piece::Role::trap || beyond_clang.contains(piece.name)) continue;
    cases.push_back(alone(piece));
    cases.back().sprung = true;
  }
  const std::string accepted = failures(R"("$CLANG")", cases, "!is_constant<solve>");
  CHECK_MESSAGE(accepted.empty(), accepted);
}
