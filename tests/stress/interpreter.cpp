// Our interpreter must be right, or a hunt would blame a compiler for our mistake. Each compiler
// has bugs at run time too, so it is enough that one agrees.
#include <set>
#include <stress/cases/source.hpp>
#include <stress/generate/constructs/solve.hpp>
#include <stress/generate/generate.hpp>
#include <support/sandbox.hpp>
#include <support/sweep.hpp>

#include "evaluators.hpp"

using namespace prime_ring::tests;
using namespace prime_ring::tools;

namespace {

/// Without those that only the newest Clang claims.
std::vector<Case> portable_cases(std::uint32_t seed, std::size_t count,
                                 const generate::Order& order) {
  std::vector<Case> tests;
  for (std::uint64_t number = 0; tests.size() < count; ++number) {
    const Program program = generate::generate(seed, number, order);
    if (!program.constructs.contains("vector type"))
      tests.push_back({.body = program, .in_solver = false});
  }
  return tests;
}

}  // namespace

TEST_CASE("generated programs give at run time what the interpreter says, under sanitizers") {
  std::vector<Case> tests;
  for (const std::string_view family : generate::family_names) {
    for (std::uint64_t number = 0; number < (family == "library" ? sweep(1, 16) : sweep(4, 96));
         ++number) {
      tests.push_back(as_ordinary_program(
          {.body = generate::generate(1, number, {family, standards.at(number % 3)}),
           .in_solver = false}));
    }
  }
  const std::size_t count = tests.size();
  const std::vector<Verdict> by_gcc =
      verdicts_of(evaluator_named(GCC_PATH + with_sanitizers), tests);
  const std::vector<Verdict> by_clang =
      verdicts_of(evaluator_named(CLANG_PATH + with_sanitizers), tests);
  std::size_t by_both = 0;
  for (std::size_t at = 0; at < count; ++at) {
    // One alone may refuse a constant in it by mistake.
    const bool is_beyond_both = (!by_gcc[at].supported || !by_clang[at].supported) &&
                                !by_gcc[at].is(Kind::wrong) && !by_clang[at].is(Kind::wrong);
    CHECK_MESSAGE((is_beyond_both || by_gcc[at].is_right() || by_clang[at].is_right()),
                  source_of(tests[at]), by_clang[at].got);
    by_both += by_gcc[at].is_right() && by_clang[at].is_right() ? 1U : 0U;
  }
  CHECK(by_both >= count * sweep(80, 90) / 100);
}

TEST_CASE("a generated program means the same when a module exports its types") {
  std::vector<Case> tests;
  for (Case& it : portable_cases(1, 48, {"classes", 20})) {
    it.in_module = true;
    if (it.can_be_in_module() && tests.size() < 24) tests.push_back(it);
  }
  std::get<Program>(tests.back().body).expected = "-1";
  for (const char* const compiler : {GCC_PATH, CLANG_PATH}) {
    const Evaluator evaluator = evaluator_named(compiler);
    if (std::string_view(compiler) == GCC_PATH && !evaluator.runner.has_modules()) continue;
    const std::vector<Verdict> verdicts = verdicts_of(evaluator, tests);
    CHECK(std::ranges::count_if(verdicts, &Verdict::is_right) >= 16);
    CHECK(verdicts.back().is(Kind::wrong));
  }
}

TEST_CASE("whatever calls a consteval function is consteval, so that Clang takes the program") {
  const std::vector<std::string> wanted = {"consteval"};
  const std::vector<Case> tests = portable_cases(1, sweep(48, 96), {"consteval", 23, wanted});
  // It has bugs of its own here.
  CHECK(std::ranges::count_if(verdicts_of(evaluator_named(CLANG_PATH), tests),
                              &Verdict::is_right) >= std::ssize(tests) * 5 / 6);
}

TEST_CASE("a generated trap is no constant expression") {
  std::vector<Case> traps;
  std::vector<Case> controls;
  for (const Case& test : portable_cases(2, 72, {"traps", 20})) {
    // GCC 12 and Clang 19 both let a union be destroyed twice.
    if (const Facts facts = test.facts();
        facts.undefined == Undefined::second_destruction && facts.topics.contains("union"_topic))
      continue;
    traps.push_back(test.with_trap(true));
    controls.push_back(test.with_trap(false));
  }
  std::set<std::size_t> judged;
  std::set<std::size_t> refused;
  for (const char* const compiler : {GCC_PATH, CLANG_PATH}) {
    const Evaluator evaluator = evaluator_named(compiler);
    const std::vector<Verdict> to_traps = verdicts_of(evaluator, traps);
    const std::vector<Verdict> to_controls = verdicts_of(evaluator, controls);
    for (std::size_t at = 0; at < traps.size(); ++at) {
      // A compiler that gets the control wrong may never reach the trap.
      if (!to_controls[at].is_right()) continue;
      judged.insert(at);
      if (to_traps[at].is_right()) refused.insert(at);
    }
  }
  for (const std::size_t at : judged) CHECK_MESSAGE(refused.contains(at), source_of(traps[at]));
  CHECK(judged.size() >= traps.size() * 90 / 100);
}

TEST_CASE("a refused function is no finding in a program that has one that never ran") {
  namespace g = generate;
  const auto returning = [&](const g::Child& value) {
    return g::block_of(g::make<g::Return>(g::result_type, value));
  };
  constexpr g::Name callee{g::Name::Kind::function, 1};
  const Evaluator clang = evaluator_named(CLANG_PATH);
  const auto answer_to = [&](const g::Child& result) {
    g::TranslationUnit tree;
    tree.declarations = {
        g::make<g::Function>(callee, g::result_type, returning(g::literal(1)), g::Children()),
        g::make<g::Solve>(g::int_type, returning(result))};
    Program program = g::finish(tree, "x").value_or(Program{});
    REQUIRE(program.expected == "1");
    program.code += "constexpr int never() { return 1 >> 32; }\n";
    return clang.runner.run_alone({.body = program, .in_solver = false});
  };
  CHECK(answer_to(g::make<g::Call>(callee, g::result_type)).is(Kind::rejects_valid));
  CHECK_FALSE(answer_to(g::literal(1)).supported);
}

TEST_CASE("a refusal is no finding where the compiler may be right") {
  const Evaluator gcc = evaluator_named(GCC_PATH);
  const auto is_finding = [&](const Case& test, const char* reason) {
    Diagnosis refusal{Outcome::error, "", reason, reason};
    refusal.names_error = true;
    return judge(gcc.runner.compiler(), test, refusal).failure.has_value();
  };
  const char* const exposure = "error: 'f' exposes TU-local entity '<lambda()>'";
  CHECK(is_finding({.body = Program{}, .in_module = true}, "error: no"));
  CHECK_FALSE(is_finding({.body = Program{}, .in_module = true}, exposure));
  Program with_strchr;
  with_strchr.facts.topics = {"string builtin"_topic};
  CHECK_FALSE(is_finding({.body = with_strchr}, "error: no"));
}
