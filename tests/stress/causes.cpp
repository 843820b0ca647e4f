#include <doctest/doctest.h>

#include <stress/findings/causes.hpp>

using namespace prime_ring::tools;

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
  CHECK(add("new", Kind::wrong, "1", {"union", "comma"}) == 4);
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
  CHECK(add("new", Kind::crash, "it crashed", {"switch"}, {"h", "g"}) == 11);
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
  SUBCASE("one shape of program, whatever the kind") {
    CHECK(add(Kind::rejects_valid, "no", {"conversion to a base", "range-based for"}) == 1);
    CHECK(add(Kind::wrong, "1", {"conversion to a base", "destructor", "structured binding"}) == 1);
    CHECK(add(Kind::hang, "", {"conversion to a base", "range-based for", "union"}) == 1);
    CHECK(causes_of(hunt)[0].kinds() ==
          std::vector<std::string_view>{"rejects-valid", "wrong", "hang"});
    CHECK_FALSE(is_repeat_of(hunt.findings[0], hunt.findings[2]));
    CHECK(add(Kind::crash, "in f, at a.cc:1", {"conversion to a base", "range-based for"}) == 2);
  }
  SUBCASE("a destructor or an implied base is no likeness") {
    CHECK(add(Kind::rejects_valid, "no", {"base class", "destructor", "virtual base"}) == 1);
    CHECK(add(Kind::wrong, "1", {"base class", "destructor", "virtual base"}) == 2);
  }
  SUBCASE("written pieces on one subject") {
    CHECK(add_written(Kind::wrong, "-21", "order-overloaded-assignment") == 1);
    CHECK(add_written(Kind::wrong, "-21", "explicit-object-assignment") == 1);
    CHECK(add_written(Kind::wrong, "-1", "extend-conditional") == 2);
    CHECK(add_written(Kind::wrong, "-1", "comma-conditional") == 3);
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

TEST_CASE("what was tried parts findings that look alike") {
  Findings hunt;
  hunt.evaluators = {{"tree", "", "clang"}, {"bytecode", "", "clang"}};
  for (const char* compiler : {"tree", "bytecode"}) {
    Finding& it = hunt.findings.emplace_back();
    std::tie(it.compiler, it.pieces) = std::pair(compiler, std::vector<std::string>{"same"});
  }
  REQUIRE(causes_of(hunt).size() == 1);
  SUBCASE("one is right on the other's evaluator") { hunt.findings[1].evaluators.pass = {"tree"}; }
  SUBCASE("only one is wrong at run time") {
    hunt.findings[0].at_run_time = AtRunTime::wrong;
    hunt.findings[1].at_run_time = AtRunTime::right;
  }
  CHECK(causes_of(hunt).size() == 2);
}

TEST_CASE("one fault is one finding, whichever type or probe brings it out") {
  const auto found = [](Kind kind, const char* probe, const char* type, const char* got) {
    Finding finding;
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
