// One meaning of "the same cause", which the counts, `compare` and `--known` share.
#include <rapidcheck.h>

#include <common/compiler/outcome.hpp>
#include <random>
#include <stress/cases/mixes.hpp>
#include <stress/cases/rewrites.hpp>
#include <stress/cases/source.hpp>
#include <stress/findings/causes.hpp>
#include <stress/findings/file.hpp>
#include <stress/findings/ledger.hpp>
#include <stress/findings/merge.hpp>
#include <stress/hunt/suspect.hpp>

#include "planted.hpp"

using namespace prime_ring::tests;
using namespace prime_ring::tools;

namespace {

constexpr Topic a_union = "union"_topic, a_copy = "copy"_topic, a_loop = "loop"_topic;
constexpr Kind a_refusal = Kind::rejects_valid;

Finding generated_finding(Kind kind, const std::string& got, const std::set<Topic>& topics,
                          const Experiments& shown = {}, const std::string& code = "") {
  Finding it;
  it.compiler = "g++";
  it.got = got;
  it.test = {.body = Program{.code = code, .facts = {.topics = topics}, .family = "objects"},
             .in_solver = false};
  it.code = source_of(it.test);
  it.symptom = symptom_of(kind, got, {}, failed_assertion(got));
  it.cause = cause_key(it, CompilerFamily::gcc, shown);
  return it;
}

CauseKey key_of(Kind kind, const std::string& got, const std::set<Topic>& topics,
                const Experiments& shown = {}) {
  return generated_finding(kind, got, topics, shown).cause;
}

/// Some of forty cases, many of which share a cause.
std::vector<Finding> any_findings() {
  const std::set<Topic> shapes[] = {{a_union}, {a_union, a_copy}, {a_loop}};
  std::vector<Finding> all;
  for (const std::size_t number : *rc::gen::container<std::set<std::size_t>>(
           *rc::gen::inRange<std::size_t>(0, 12),
           rc::gen::resize(100, rc::gen::inRange(0UL, 40UL)))) {
    all.push_back(generated_finding(number % 2 == 0 ? a_refusal : Kind::wrong,
                                    number % 4 == 0 ? "no" : "never", shapes[number % 3],
                                    {.cure = number % 7 == 0 ? "a flag" : ""},
                                    fmt::format("int v{};\n", number)));
  }
  return all;
}

Findings stored_and_read(const std::vector<Finding>& findings) {
  const Findings hunt{.evaluators = {{"g++", "", CompilerFamily::gcc}}, .findings = findings};
  return read_findings(ReadJson::parse(findings_text(hunt)));
}

std::vector<std::vector<CaseId>> grouping_of(const Findings& hunt) {
  return transformed(causes_of(hunt),
                     [](const Cause& it) { return transformed(it.findings, &Finding::case_id); });
}

std::set<CauseKey> keys_in(const Findings& hunt, State state) {
  std::set<CauseKey> keys;
  for (const Cause& it : causes_of(hunt)) {
    if (it.state() == state) keys.insert(it.first().cause);
  }
  return keys;
}

}  // namespace

TEST_CASE("a symptom is the same under other names and numbers, and in no other way") {
  const auto match = [](const Symptom& a, const Symptom& b) { return a.matches(b); };
  CHECK(match(symptom_of(a_refusal, "cannot read 'a' at 1"),
              symptom_of(a_refusal, "cannot read 'b' (aka 'c') at -2")));
  CHECK(
      !match(symptom_of(a_refusal, "cannot read 'a'"), symptom_of(a_refusal, "cannot write 'a'")));
  CHECK(match(symptom_of(a_refusal, "error: variable does not have a constant initializer"),
              symptom_of(a_refusal, "error: non-constant condition for static assertion")));
  CHECK(match(symptom_of(Kind::wrong, "1"), symptom_of(Kind::wrong, "another value")));
  CHECK(!match(symptom_of(Kind::wrong, ""), symptom_of(Kind::hang, "")));
  CHECK(match(symptom_of(Kind::crash, "", {"inlined", "f"}),
              symptom_of(Kind::crash, "", {"f", "g"})));
  CHECK(!match(symptom_of(Kind::crash, "", {"f", "main"}),
               symptom_of(Kind::crash, "", {"g", "main"})));
}

TEST_CASE("a failed assertion is read from GCC's and Clang's words") {
  CHECK(failed_assertion("a.cpp:1:2: internal compiler error: in f, at cp/a.cc:12\n") ==
        "f, at cp/a.cc:12");
  CHECK(failed_assertion("clang: /b/lib/Pointer.h:34: int f(): Assertion `x' failed.\n") ==
        "Pointer.h:34");
  CHECK(failed_assertion("odd\nUNREACHABLE executed at /b/lib/Expr.cpp:56!\n") == "Expr.cpp:56");
  CHECK(failed_assertion("a.cpp:1:2: internal compiler error: Segmentation fault\n").empty());
}

TEST_CASE("only evidence joins two findings") {
  const std::string ice = "internal compiler error: in f, at a.cc:";
  CHECK(key_of(Kind::crash, ice + "1", {a_union}) == key_of(Kind::crash, ice + "1", {a_loop}));
  CHECK(key_of(Kind::crash, ice + "1", {a_union}) != key_of(Kind::crash, ice + "2", {a_union}));
  CHECK(key_of(Kind::crash, "it crashed", {a_union, a_copy}) !=
        key_of(a_refusal, "no", {a_union, a_copy}));
  CHECK(key_of(Kind::crash, ice + "1", {a_union}, {.cure = "a flag"}) ==
        key_of(a_refusal, "no", {a_loop}, {.cure = "a flag"}));
  CHECK(key_of(a_refusal, "no 'a'", {a_union, "array"_topic}) ==
        key_of(a_refusal, "no 'b'", {a_union}));
  CHECK(key_of(a_refusal, "no", {a_union}) != key_of(a_refusal, "never", {a_union}));
  CHECK(key_of(a_refusal, "no", {a_union}) != key_of(a_refusal, "no", {a_union, a_copy}));
  CHECK(key_of(a_refusal, "no", {a_union}) !=
        key_of(a_refusal, "no", {a_union}, {.needs_bytecode = true}));
}

TEST_CASE("a suspect is passed over only if it has all that is left in a finding") {
  const Finding known = generated_finding(a_refusal, "no", {a_union, a_copy});
  CHECK(could_reduce_to(known, generated_finding(a_refusal, "no", {a_union, a_copy, a_loop})));
  CHECK(!could_reduce_to(known, generated_finding(a_refusal, "no", {a_union, a_loop})));
  CHECK(!could_reduce_to(known, generated_finding(a_refusal, "never", {a_union, a_copy})));
}

TEST_CASE("a cure puts one construct in another form") {
  CHECK(with_conditionals("return f(a && b < 1 || c, 2) ? x : y;") ==
        "return f(((a ? bool(b < 1) : false) ? true : bool(c)), 2) ? x : y;");
  CHECK(with_right_operands_copied("int r[1] = {}; auto [b] = c; r[f()] += g(1, 2);") ==
        "int r[1] = {}; auto [b] = c; r[f()] += [](auto same) { return same; }(g(1, 2));");
  CHECK(with_inner_braces("delete new A{}; A{}; new A{1};") == "delete new A{{}}; A{}; new A{1};");
}

TEST_CASE("causes depend neither on the order of findings nor on their files") {
  CHECK(rc::check([] {
    std::vector<Finding> findings = any_findings();
    const auto whole = grouping_of(stored_and_read(findings));
    std::shuffle(findings.begin(), findings.end(), std::mt19937(*rc::gen::arbitrary<unsigned>()));
    std::vector<Finding> files[3];
    for (const Finding& it : findings) {
      files[*rc::gen::inRange(0, 3)].push_back(it);
      if (*rc::gen::arbitrary<bool>()) files[2].push_back(it);
    }
    const auto same_case = [](const Finding& a, const Finding& b) { return a.code == b.code; };
    // NOLINTNEXTLINE(modernize-use-ranges): Clang 14 cannot compile the view that it returns
    files[2].erase(std::unique(files[2].begin(), files[2].end(), same_case), files[2].end());
    RC_ASSERT(grouping_of(merged(transformed(files, stored_and_read))) == whole);
  }));
}

TEST_CASE("`compare` and a hunt with --known call new just the causes that the old file lacks") {
  CHECK(rc::check([] {
    const Findings old = stored_and_read(any_findings());
    const Findings now = stored_and_read(any_findings());
    std::set<CauseKey> wanted = keys_in(now, State::is_new);
    for (const Finding& it : old.findings) wanted.erase(it.cause);

    Ledger night(carried_over({old}, now.evaluators));
    for (const Finding& it : now.findings) night.note_failure(it);
    RC_ASSERT(keys_in(night.all(), State::is_new) == wanted);
    RC_ASSERT(keys_in(compared(old, now), State::is_new) == wanted);
    RC_ASSERT(keys_in(compared(old, night.all()), State::is_new) == wanted);
  }));
}

TEST_CASE_FIXTURE(Sandbox, "`compare`, the page and the gallery count the same causes") {
  std::vector<Finding> five;
  for (const std::set<Topic>& topics :
       {std::set{a_union}, {a_union}, {a_union, a_copy}, {a_union, a_copy}, {a_union, a_loop}})
    five.push_back(
        generated_finding(Kind::wrong, "1", topics, {}, fmt::format("int v{};", five.size())));
  write("one.json", findings_text(stored_and_read({five[0]})));
  write("five.json", findings_text(stored_and_read(five)));
  check_has(run("prime-ring-stress compare one.json five.json").out, "2 new, 0 fixed, 1 unchanged");
  check_has(ok("prime-ring-stress report five.json -o -"), "3 causes, from 5 findings");
  check_has(ok("prime-ring-stress export five.json --as summary --out .; cat findings.md"),
            "3 causes");
}

TEST_CASE_FIXTURE(Hunt, "two assertions in one function are two causes, and their lines may move") {
  const auto plant_assertions = [&](int apple, int berry) {
    plant(fmt::format(
        R"(ice() {{ echo "a.cpp:1:1: internal compiler error: in f, at a.cc:$1"; exit 4; }}
          has apple && ice {}; has berry && ice {})",
        apple, berry));
  };
  plant_assertions(10, 20);
  check_has(run(hunt("--brief --known r.json")).out, "2 new, 0 fixed");
  const std::string script = shell_text({results()["findings"][0]["script"]});
  plant_assertions(15, 25);
  ok(script);
  check_has(ok("cp r.json old.json; " + hunt("--brief --known r.json")),
            "0 new, 0 fixed, 2 unchanged");
  check_has(ok("prime-ring-stress compare old.json r.json"), "0 new, 0 fixed, 2 unchanged");
}

TEST_CASE_FIXTURE(Hunt, "a cure joins a crash and a refusal, and is given as the workaround") {
  ok("sed -i 's/+ 0)/+ (0 || 0))/' own/mine-{apple,berry}.cpp");
  plant(R"(has 'apple + (0 ||' && kill -SEGV $$
    has 'berry + (0 ||' && { echo 'a.cpp:1:1: error: no'; exit 1; }
    has cherry && { echo 'a.cpp:1:1: error: no'; exit 1; })");
  check_has(run(hunt("--brief")).out, "2 causes");
  CHECK(results()["findings"].size() == 3);
  check_has(ok("cat found/*crash*.cpp"), "// Workaround: `?:` in place of");
  CHECK(ok("prime-ring-stress export r.json --as markdown --out md >names; grep -l Workaround md/* "
           "| wc -l") == "1\n");
  CHECK(ok("prime-ring-stress export r.json --as dejagnu --out tests | wc -l") == "3\n");
  check_has(ok("prime-ring-stress report r.json -o -"), "rejects-valid new");
}

TEST_CASE_FIXTURE(Hunt, "a crash that an error hides is known by its place") {
  plant(R"(has apple && {
    has computed && echo 'a.cpp:1:1: internal compiler error: in f, at a.cc:1' ||
      echo 'a.cpp:1: confused by earlier errors, bailing out'; exit 4; })");
  Finding hidden;
  hidden.compiler = "./my cxx";
  hidden.test = alone(read_piece("mine-apple", read("own/mine-apple.cpp")));
  hidden.test.context = context_named("assertion");
  hidden.got = "confused by earlier errors, bailing out";
  hidden.symptom.kind = Kind::crash;
  write("r.json", findings_text({.evaluators = {{"./my cxx", "", CompilerFamily::gcc}},
                                 .findings = {hidden}}));
  ok(hunt("--known r.json", 0));
  CHECK(results()["findings"][0]["cause"]["place"] == "f, at a.cc:1");
}
