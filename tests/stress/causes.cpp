#include <doctest/doctest.h>

#include <stress/findings/causes.hpp>

using namespace prime_ring::tools;

namespace {

struct Grouping {
  Finding& add(Kind kind, const std::string& got, const Case& test,
               const std::vector<std::string>& frames = {}) {
    Finding& it = hunt.findings.emplace_back();
    std::tie(it.compiler, it.got, it.test) = std::tie(compiler, got, test);
    it.signature = signature_of(kind, got, frames, test);
    it.code = std::string(test.facts().topics.size(), 'x');
    return it;
  }

  /// These return the number of causes so far.
  std::size_t generated(Kind kind, const std::string& got, const std::set<Topic>& topics,
                        const std::vector<std::string>& frames = {}) {
    add(kind, got,
        {.body = Program{.expected = expected,
                         .facts = {.topics = topics, .undefined = undefined},
                         .family = "objects",
                         .logs_in_decimal = true},
         .in_solver = false},
        frames);
    return causes_of(hunt).size();
  }
  std::size_t written(Kind kind, const std::string& got, const std::set<Topic>& topics,
                      const std::string& rule = "") {
    add(kind, got, {.body = Program{.facts = {.topics = topics, .undefined = undefined}}}).rules = {
        rule};
    return causes_of(hunt).size();
  }

  Findings hunt{.evaluators = {{"old", "", "gcc"}, {"new", "", "gcc"}, {"other", "", "clang"}}};
  std::string compiler = "new";
  std::string expected;
  std::optional<Undefined> undefined;
};

constexpr Topic a_union = "union"_topic, a_copy = "copy"_topic, a_loop = "loop"_topic,
                a_call = "call"_topic, a_comma = "comma"_topic, a_destructor = "destructor"_topic,
                a_default = "default member initialiser"_topic,
                a_conversion = "conversion to a base"_topic;
constexpr Kind rejected = Kind::rejects_valid;

}  // namespace

TEST_CASE("a failure is the same under other names and numbers, and in no other way") {
  const auto failure = [](Kind kind, const char* got, const std::vector<std::string>& frames = {}) {
    return signature_of(kind, got, frames, {});
  };
  CHECK(same_failure(failure(rejected, "cannot read 'a' at 1"),
                     failure(rejected, "cannot read 'b' (aka 'c') at -2")));
  CHECK(!same_failure(failure(rejected, "cannot read 'a'"), failure(rejected, "cannot write 'a'")));
  CHECK(same_failure(failure(Kind::wrong, "1"), failure(Kind::wrong, "another value")));
  CHECK(!same_failure(failure(Kind::wrong, ""), failure(Kind::hang, "")));
  CHECK(same_failure(failure(Kind::crash, "", {"inlined", "f"}),
                     failure(Kind::crash, "", {"f", "g"})));
  CHECK(!same_failure(failure(Kind::crash, "", {"f", "main"}),
                      failure(Kind::crash, "", {"g", "main"})));
  CHECK(!same_failure(failure(Kind::crash, "in f, at a.cc:1"),
                      failure(Kind::crash, "in g, at a.cc:1")));
}

TEST_CASE_FIXTURE(Grouping,
                  "findings are one cause if their frames, or their words and topics, agree") {
  compiler = "old";
  CHECK(generated(rejected, "cannot read 'a' at 1", {a_union, a_copy, "array"_topic}) == 1);
  compiler = "other";
  CHECK(generated(rejected, "cannot read 'b' at 2", {a_union, a_copy}) == 2);
  compiler = "new";
  CHECK(generated(rejected, "cannot read 'b' at 2", {a_union, a_copy}) == 2);
  CHECK(causes_of(hunt)[0].first().compiler == "new");
  CHECK(generated(rejected, "cannot write 'b'", {a_union, a_loop}) == 3);
  CHECK(generated(Kind::wrong, "1", {a_union, a_comma}) == 4);
  CHECK(generated(Kind::wrong, "2", {a_loop, a_call}) == 5);
  CHECK(generated(Kind::crash, "it crashed", {a_loop}, {"f"}) == 6);
  CHECK(generated(Kind::crash, "it crashed", {a_union}, {"f"}) == 6);
  CHECK(generated(Kind::crash, "it crashed", {a_comma}, {"g"}) == 7);
  CHECK(generated(rejected, "cannot write 'c'", {a_loop}) == 7);
  CHECK(generated(rejected, "'a' is uninitialized", {a_loop}) == 8);
  CHECK(generated(rejected, "'a' is uninitialized", {a_union}) == 9);
  CHECK(generated(Kind::crash, "in f, at a.cc:1", {a_loop}) == 10);
  CHECK(generated(Kind::crash, "in f, at a.cc:2", {a_union}) == 10);
  CHECK(generated(Kind::crash, "in g, at a.cc:1", {a_call}) == 11);
  CHECK(generated(Kind::crash, "it crashed", {"switch"_topic}, {"h", "g"}) == 11);
}

TEST_CASE_FIXTURE(Grouping, "one bug is one cause, in a written piece or in any generated shape") {
  SUBCASE("events in a wrong order") {
    expected = "123";
    CHECK(generated(Kind::wrong, "213", {a_comma, a_destructor}) == 1);
    CHECK(generated(Kind::wrong, "132", {a_call, a_copy}) == 1);
    CHECK(generated(Kind::wrong, "13", {"typeid"_topic, a_union}) == 2);
  }
  SUBCASE("one symptom in other words") {
    CHECK(generated(rejected, "read of object outside its lifetime", {a_default, a_call}) == 1);
    CHECK(generated(rejected, "increment of object outside its lifetime",
                    {a_default, a_union, a_copy}) == 1);
    CHECK(written(rejected, "read of object outside its lifetime", {a_default}) == 1);
    CHECK(generated(rejected, "read of object outside its lifetime", {a_loop}) == 2);
    CHECK(generated(rejected, "read of uninitialized object", {a_loop}) == 3);
  }
  SUBCASE("one shape of program, whatever the words or the kind") {
    CHECK(generated(rejected, "no", {a_conversion, "range-based for"_topic}) == 1);
    CHECK(generated(Kind::wrong, "1", {a_conversion, a_destructor, "structured binding"_topic}) ==
          1);
    CHECK(generated(Kind::hang, "", {a_conversion, "range-based for"_topic, a_union}) == 1);
    CHECK(causes_of(hunt)[0].kinds() ==
          std::vector<std::string_view>{"rejects-valid", "wrong", "hang"});
    CHECK_FALSE(explains(hunt.findings[0], hunt.findings[2]));
    CHECK(generated(Kind::crash, "in f, at a.cc:1", {a_conversion, "range-based for"_topic}) == 2);
  }
  SUBCASE("a refusal in other words needs the same shape, and not a part of it") {
    CHECK(generated(rejected, "no matching constructor for initialization", {a_union, a_comma}) ==
          1);
    CHECK(generated(rejected, "undefined function", {a_union, a_comma, a_default}) == 2);
    CHECK(generated(rejected, "it is not initialized", {a_union}) == 3);
    CHECK(generated(rejected, "too many initializers", {a_union, a_comma}) == 3);
  }
  SUBCASE("a destructor or an implied base is no likeness") {
    CHECK(generated(rejected, "no", {"base class"_topic, a_destructor, "virtual base"_topic}) == 1);
    CHECK(generated(Kind::wrong, "1", {"base class"_topic, a_destructor, "virtual base"_topic}) ==
          2);
  }
  SUBCASE("written pieces on one subject") {
    CHECK(written(Kind::wrong, "-21", {a_copy, a_call}, "[a]") == 1);
    CHECK(written(Kind::wrong, "-21", {a_copy, a_loop}, "[b]") == 1);
    CHECK(written(Kind::wrong, "-1", {a_union, a_call}, "[c]") == 2);
    CHECK(written(Kind::wrong, "-1", {a_union, a_comma}, "[d]") == 3);
  }
  SUBCASE("a plainer case does not part two that are alike") {
    CHECK(generated(rejected, "it is uninitialized", {a_loop, a_copy}) == 1);
    CHECK(generated(rejected, "it is uninitialized", {a_union, a_copy}) == 1);
    for (Finding& it : hunt.findings) it.code.clear();
    CHECK(generated(rejected, "it is uninitialized", {a_loop}) == 1);
  }
  SUBCASE("one kind of mistake") {
    undefined = Undefined::pointer_out_of_bounds;
    CHECK(generated(Kind::accepts_invalid, "", {a_call}) == 1);
    CHECK(generated(Kind::accepts_invalid, "", {a_union}) == 1);
    CHECK(written(Kind::accepts_invalid, "", {}) == 1);
    undefined = Undefined::unrelated_pointers;
    CHECK(written(Kind::accepts_invalid, "", {}) == 2);
  }
}

TEST_CASE_FIXTURE(Grouping, "what was tried parts findings that look alike") {
  written(Kind::wrong, "", {a_union});
  compiler = "old";
  REQUIRE(written(Kind::wrong, "", {a_union}) == 1);
  SUBCASE("one is right on the other's evaluator") { hunt.findings[1].evaluators.pass = {"new"}; }
  SUBCASE("one is right as a constant") { hunt.findings[0].test.context.code = "reads_right"; }
  SUBCASE("only one is wrong at run time") {
    hunt.findings[0].at_run_time = AtRunTime::wrong;
    hunt.findings[1].at_run_time = AtRunTime::right;
  }
  CHECK(causes_of(hunt).size() == 2);
}

TEST_CASE_FIXTURE(Grouping, "a known finding explains only what has all of its trigger") {
  generated(rejected, "no", {a_union, a_copy});
  generated(rejected, "no", {a_union, a_copy, a_loop});
  REQUIRE(generated(rejected, "no", {a_union, a_loop}) == 1);
  CHECK(explains(hunt.findings[0], hunt.findings[1]));
  CHECK(!explains(hunt.findings[0], hunt.findings[2]));
}

TEST_CASE_FIXTURE(Grouping, "one fault is one finding, whichever type or probe brings it out") {
  const auto found = [&](Kind kind, const char* probe, const char* type, const char* got) {
    Finding finding = add(kind, got, {});
    finding.pieces = {probe, type};
    finding.types = {type};
    return finding;
  };
  const auto refusal = found(rejected, "p", "t", "cannot read 'a'");
  CHECK(explains(refusal, found(rejected, "p", "u", "cannot read 'b' (aka 'c')")));
  CHECK(explains(refusal, found(rejected, "p", "u", "cannot read 'b' {aka 'c'}")));
  CHECK(explains(refusal, found(rejected, "q", "t", "cannot read 'b'")));
  CHECK(!explains(refusal, found(rejected, "q", "u", "cannot read 'a'")));
  CHECK(!explains(refusal, found(rejected, "p", "u", "cannot write 'a'")));
  const auto wrong = found(Kind::wrong, "p", "t", "-1");
  CHECK(explains(wrong, found(Kind::wrong, "p", "u", "-1")));
  CHECK(!explains(wrong, found(Kind::wrong, "q", "t", "-1")));
  CHECK(!explains(wrong, found(Kind::crash, "p", "t", "-1")));
}

TEST_CASE("a refusal without a reason is the same in every context, and groups nothing") {
  const auto refusal = [](const char* got) { return signature_of(rejected, got, {}, {}); };
  CHECK(same_failure(
      refusal("error: variable does not have a constant initializer"),
      refusal("error: call to consteval function 'ask' is not a constant expression")));
  Grouping all;
  all.generated(rejected, "non-constant condition", {a_union});
  CHECK(all.generated(rejected, "non-constant condition", {a_loop}) == 2);
}
