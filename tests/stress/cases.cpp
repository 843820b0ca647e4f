#include <fmt/format.h>

#include <stress/cases/code.hpp>
#include <stress/cases/mixes.hpp>
#include <stress/cases/source.hpp>
#include <support/sandbox.hpp>

using namespace prime_ring::tests;
using namespace prime_ring::tools;

TEST_CASE("a piece declares its role, and comments and strings never change one that does not") {
  const std::string carry =
      "int carry(int value, auto next) { /* bool spring */ return *\"bool spring\"; } // bool "
      "spring";
  CHECK(read_piece("p", "// [a.b] bool spring\n" + carry).role == Role::probe);
  CHECK(read_piece("p", "// [a.b]\nint carry(int, auto, bool\n  spring);").role == Role::trap);
  const Piece declared = read_piece(
      "p",
      "// [a.b] and [c.d]\n// Role probe\n// Since C++26\n// Needs X\nbool spring; int carry();");
  CHECK(declared.role == Role::probe);
  CHECK(declared.facts.standard == 26);
  CHECK(declared.facts.rules == std::set<std::string>{"[a.b]", "[c.d]"});
  CHECK(declared.facts.needs == std::set<std::string>{"X"});
  for (const char* line :
       {"// Role prob", "// Role type", "// Since C++99", "// Role probe\n// Contexts nowhere"}) {
    CHECK_THROWS_AS(read_piece("p", fmt::format("// [a.b]\n{}\n{}", line, carry)), Failure);
  }
}

TEST_CASE("a seed gives the same mixes on any machine, and a new piece changes only its own") {
  std::vector<Piece> pieces = {read_piece("t", "// [a.b]\nint carry(bool spring);"),
                               read_piece("v", "// [a.b]\nstruct Value { T held; };")};
  for (int count = 0; count < 20; ++count)
    pieces.push_back(read_piece(fmt::format("p{}", count), "// [a.b]\nT carry(int);"));
  const auto spelled = [&](std::uint32_t seed, std::uint64_t number, std::size_t count) {
    std::vector<const Piece*> some(count);
    for (std::size_t at = 0; at < count; ++at) some[at] = &pieces[at];
    const Case test = mix(some, seed, number);
    std::string text;
    for (const Use& use : std::get<Pieces>(test.body).uses) {
      text += fmt::format("{}+{}@{} ", use.piece.value_or(Piece{}).name, use.types.size(),
                          static_cast<int>(use.position));
    }
    return text;
  };
  CHECK(spelled(1, 0, 21) == "p18+2@1 p13+1@1 ");
  CHECK(spelled(2, 1ULL << 40, 21) == "p0+2@4 p13+1@4 p11+1@4 p1+2@1 p0+2@3 ");
  int changed = 0;
  for (std::uint64_t number = 0; number < 100; ++number) {
    const bool differs = spelled(1, number, 21) != spelled(1, number, 22);
    CHECK(differs == contains(spelled(1, number, 22), "p19"));
    changed += differs ? 1 : 0;
  }
  CHECK(changed > 0);
}

TEST_CASE("a case that is stored prints the same again") {
  UserFiles files;
  const std::vector<Piece> pieces = all_pieces(files, {});
  std::vector<const Piece*> all(pieces.size());
  std::ranges::transform(pieces, all.begin(), [](const Piece& it) { return &it; });
  for (std::uint64_t number = 0; number < 30; ++number) {
    Case test = mix(all, 1, number);
    draw_context(test, contexts(), {number});
    test.sprung = test.has_trap();
    const ReadJson json = ReadJson::parse(stored_text(test));
    Case again;
    stored::read({json}, again);
    CHECK(source_of(again) == source_of(test));
  }
}

TEST_CASE("no refusal is asked of a context that needs no diagnostic, stored or not") {
  for (const auto& [name, in_20, in_23] : {std::tuple{"variable", true, true},
                                           {"consteval", false, true},
                                           {"template-local", false, false}}) {
    Context restored;
    stored::read({ReadJson::parse(stored_text(context_named(name)))}, restored);
    CAPTURE(restored.name);
    CHECK(restored.refuses_traps_in(20) == in_20);
    CHECK(restored.refuses_traps_in(23) == in_23);
  }
}

TEST_CASE("short blocks are put on one line") {
  CHECK(packed("struct A {\n  int a;\n\n  int b;\n};\nvoid f() {\n  // why\n}\n") ==
        "struct A { int a; int b; };\nvoid f() {\n  // why\n}\n");
}
