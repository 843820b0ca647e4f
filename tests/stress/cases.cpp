#include <fmt/format.h>

#include <stress/cases/code.hpp>
#include <stress/cases/mixes.hpp>
#include <stress/cases/source.hpp>
#include <stress/findings/causes.hpp>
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
  CHECK(declared.standard == 26);
  CHECK(declared.rules == std::vector<std::string>{"[a.b]", "[c.d]"});
  CHECK(declared.needs == std::vector<std::string>{"X"});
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
    std::string text;
    for (const Use& use : mix(some, seed, number).uses) {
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
    test.sprung = test.has(Role::trap);
    const ReadJson json = ReadJson::parse(stored_text(test));
    Case again;
    stored::read({json}, again);
    CHECK(source_of(again) == source_of(test));
  }
}

TEST_CASE("short blocks are put on one line") {
  CHECK(packed("struct A {\n  int a;\n\n  int b;\n};\nvoid f() {\n  // why\n}\n") ==
        "struct A { int a; int b; };\nvoid f() {\n  // why\n}\n");
}

TEST_CASE("findings are one cause if their frames, or their words and constructs, agree") {
  Findings hunt;
  hunt.evaluators = {{"old", "", "gcc"}, {"new", "", "gcc"}, {"other", "", "clang"}};
  const auto add = [&](const char* compiler, Kind kind, const char* got,
                       std::vector<std::string> constructs, std::vector<std::string> frames = {}) {
    Finding& it = hunt.findings.emplace_back();
    std::tie(it.compiler, it.kind, it.got, it.constructs, it.frames) =
        std::tie(compiler, kind, got, constructs, frames);
    it.test = Case{{{Piece{"objects", Role::probe, Origin::generated}}}};
    it.source = std::string(constructs.size(), 'x');
    return causes_of(hunt).size();
  };
  CHECK(add("old", Kind::rejects_valid, "cannot read 'a' at 1", {"union", "copy", "array"}) == 1);
  CHECK(add("new", Kind::rejects_valid, "cannot read 'b' at 2", {"union", "copy"}) == 1);
  CHECK(causes_of(hunt)[0].first().compiler == "new");
  CHECK(add("other", Kind::rejects_valid, "cannot read 'b' at 2", {"union", "copy"}) == 2);
  CHECK(add("new", Kind::rejects_valid, "cannot write 'b'", {"union", "loop"}) == 3);
  CHECK(add("new", Kind::wrong, "1", {"union", "copy"}) == 4);
  CHECK(add("new", Kind::wrong, "2", {"loop", "lambda"}) == 5);
  CHECK(add("new", Kind::crash, "it crashed", {"loop"}, {"f"}) == 6);
  CHECK(add("new", Kind::crash, "it crashed", {"union"}, {"f"}) == 6);
  CHECK(add("new", Kind::crash, "it crashed", {"union"}, {"g"}) == 7);
  CHECK(add("new", Kind::rejects_valid, "cannot write 'c'", {"loop"}) == 7);
  CHECK(add("new", Kind::rejects_valid, "'a' is uninitialized", {"loop"}) == 8);
  CHECK(add("new", Kind::rejects_valid, "'a' is uninitialized", {"union"}) == 9);
  CHECK(add("new", Kind::crash, "in f, at a.cc:1", {"loop"}) == 10);
  CHECK(add("new", Kind::crash, "in f, at a.cc:1", {"union"}) == 10);
  CHECK(add("new", Kind::crash, "in f, at a.cc:2", {"lambda"}) == 11);
}

TEST_CASE("one bug is one cause, in a written piece or in any generated shape") {
  Findings hunt;
  hunt.evaluators = {{"g++", "", "gcc"}};
  const auto add = [&](Kind kind, const char* got, std::vector<std::string> constructs,
                       const char* expected = "") {
    Finding& it = hunt.findings.emplace_back();
    Piece piece{"objects", Role::probe, Origin::generated};
    piece.expected = expected;
    std::tie(it.compiler, it.kind, it.got, it.constructs) =
        std::tuple("g++", kind, got, std::move(constructs));
    it.test = Case{{{piece}}};
    it.test->in_solver = false;
    it.source = "t = t * 10 + 1;";
    return causes_of(hunt).size();
  };
  const auto add_written = [&](Kind kind, const char* got, const char* name) {
    Finding& it = hunt.findings.emplace_back();
    std::tie(it.compiler, it.kind, it.got, it.pieces) =
        std::tuple("g++", kind, got, std::vector<std::string>{name});
    return causes_of(hunt).size();
  };
  SUBCASE("events in a wrong order") {
    CHECK(add(Kind::wrong, "12", {"comma", "destructor"}, "21") == 1);
    CHECK(add(Kind::wrong, "132", {"lambda", "copy"}, "123") == 1);
    CHECK(add(Kind::wrong, "13", {"typeid", "union"}, "123") == 2);
  }
  SUBCASE("one symptom in other words") {
    CHECK(add(Kind::rejects_valid, "read of object outside its lifetime",
              {"default member initialiser", "lambda"}) == 1);
    CHECK(add(Kind::rejects_valid, "increment of object outside its lifetime",
              {"default member initialiser", "union", "copy"}) == 1);
    CHECK(add_written(Kind::rejects_valid, "read of object outside its lifetime",
                      "default-initialiser-nested") == 1);
    CHECK(add(Kind::rejects_valid, "read of object outside its lifetime", {"loop"}) == 2);
    CHECK(add(Kind::rejects_valid, "read of uninitialized object", {"loop"}) == 3);
  }
  SUBCASE("one shape of program, whatever the words") {
    CHECK(add(Kind::rejects_valid, "no field here", {"base class", "default member initialiser"}) ==
          1);
    CHECK(add(Kind::rejects_valid, "past the end",
              {"array", "base class", "default member initialiser", "union"}) == 1);
    CHECK(add(Kind::rejects_valid, "before the start", {"base class", "union"}) == 2);
  }
  SUBCASE("a plainer case does not part two that are alike") {
    CHECK(add(Kind::rejects_valid, "it is uninitialized", {"loop", "copy"}) == 1);
    CHECK(add(Kind::rejects_valid, "it is uninitialized", {"union", "copy"}) == 1);
    CHECK(add(Kind::rejects_valid, "it is uninitialized", {"loop"}) == 1);
  }
  SUBCASE("one kind of mistake") {
    CHECK(add(Kind::accepts_invalid, "", {"lambda", "undefined: pointer out of bounds"}) == 1);
    CHECK(add(Kind::accepts_invalid, "", {"union", "undefined: pointer out of bounds"}) == 1);
    CHECK(add_written(Kind::accepts_invalid, "", "pointer-beyond-object") == 1);
    CHECK(add_written(Kind::accepts_invalid, "", "subtract-rows") == 2);
  }
}

TEST_CASE("one fault is one finding, whichever type or probe brings it out") {
  using prime_ring::tools::Kind;
  const auto found = [](Kind kind, const char* probe, const char* type, const char* got) {
    prime_ring::tools::Finding finding;
    finding.kind = kind;
    finding.pieces = {probe, type};
    finding.types = {type};
    finding.got = got;
    return finding;
  };
  const auto refusal = found(Kind::rejects_valid, "p", "t", "cannot read 'a'");
  CHECK(accounts_for(refusal, found(Kind::rejects_valid, "p", "u", "cannot read 'b' (aka 'c')")));
  CHECK(accounts_for(refusal, found(Kind::rejects_valid, "q", "t", "cannot read 'b'")));
  CHECK(!accounts_for(refusal, found(Kind::rejects_valid, "q", "u", "cannot read 'a'")));
  CHECK(!accounts_for(refusal, found(Kind::rejects_valid, "p", "u", "cannot write 'a'")));
  const auto wrong = found(Kind::wrong, "p", "t", "-1");
  CHECK(accounts_for(wrong, found(Kind::wrong, "p", "u", "-1")));
  CHECK(!accounts_for(wrong, found(Kind::wrong, "q", "t", "-1")));
  CHECK(!accounts_for(wrong, found(Kind::crash, "p", "t", "-1")));
}
