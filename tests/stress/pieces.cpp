// Our pieces must be right, or a hunt would blame a compiler for our mistake.
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <stress/cases/mixes.hpp>
#include <support/sandbox.hpp>
#include <support/sweep.hpp>

#include "evaluators.hpp"

using namespace prime_ring::tests;
using namespace prime_ring::tools;

namespace {

struct OurPieces {
  UserFiles files;
  std::vector<Piece> pieces = all_pieces(files, {});
};

using Names = std::set<std::string>;

/// Neither Clang 19 nor GCC 12, with that one's library, has what these need. They are tried where
/// there is a compiler that has, as in the matrix's `newest` row.
const Names too_new = {"binding-as-condition",
                       "binding-pack",
                       "exception-bad-cast",
                       "exception-pointer",
                       "exception-through-noexcept",
                       "expansion-statement",
                       "explicit-object",
                       "explicit-object-assignment",
                       "explicit-object-lambda",
                       "library-stable-sort",
                       "placement-new-array",
                       "placement-new-too-long",
                       "range-for-default-argument",
                       "range-for-extension",
                       "virtual-base-shared"};

/// The first compiler is right on most. The others get those that it is not.
void check_right(std::vector<Case> tests, const std::vector<std::string>& compilers) {
  std::vector<bool> was_tried(tests.size());
  for (const std::string& compiler : compilers) {
    const Evaluator evaluator = evaluator_named(compiler);
    const std::vector<Verdict> verdicts = verdicts_of(evaluator, tests);
    for (std::size_t at = tests.size(); at-- > 0;) {
      const bool has_standard = tests[at].facts().standard <= evaluator.standards.back();
      was_tried[at] = was_tried[at] || (verdicts[at].supported && has_standard);
      if (!verdicts[at].is_right() || !has_standard) continue;
      tests.erase(tests.begin() + static_cast<std::ptrdiff_t>(at));
      was_tried.erase(was_tried.begin() + static_cast<std::ptrdiff_t>(at));
    }
  }
  for (std::size_t at = 0; at < tests.size(); ++at) {
    const std::string name = tests[at].pieces().front()->name;
    CHECK_MESSAGE((too_new.contains(name) && !was_tried[at]), name, " in ", tests[at].context.name);
  }
}

}  // namespace

TEST_CASE_FIXTURE(OurPieces, "every file is a piece, under a name of its own") {
  Names names;
  for (const Piece& piece : pieces) names.insert(piece.name);
  CHECK(names.size() ==
        std::stoul(Sandbox().ok(R"(find "$SOURCE/tools/stress/pieces" -name '*.cpp' | wc -l)")));
}

TEST_CASE_FIXTURE(
    OurPieces, "every probe, type and control, and a sample of mixes, is right under sanitizers") {
  // Clang 19 generates no code, or wrong code, for these, and would spoil the program of all.
  const Names beyond_clang = {"bit-field-conditional", "range-for-default-argument",
                              "range-for-extension", "temporary-in-branch",
                              "temporary-in-default-initialiser"};
  std::vector<Case> tests;
  std::vector<Case> for_gcc;
  std::vector<const Piece*> mixed;
  for (std::size_t at = 0; at < pieces.size(); at += sweep(12, 1)) {
    const Piece& piece = pieces[at];
    if (piece.role == Role::result || piece.is_rule_test()) continue;
    (beyond_clang.contains(piece.name) ? for_gcc : tests)
        .push_back(as_ordinary_program(alone(piece)));
    if (!beyond_clang.contains(piece.name) && piece.facts.needs.empty()) mixed.push_back(&piece);
  }
  for (std::uint64_t number = 0; number < sweep(4, 120); ++number)
    tests.push_back(as_ordinary_program(mix(mixed, 1, number)));
  check_right(tests, {CLANG_PATH + with_sanitizers, GCC_PATH + with_sanitizers});
  if (Sandbox().gcc_release() >= 12) check_right(for_gcc, {GCC_PATH + with_sanitizers});
}

TEST_CASE_FIXTURE(OurPieces, "every result is right in each context that it names") {
  // Clang 19 has bugs here that these pieces were written to show.
  const Names beyond_clang = {"result-consteval-this static", "result-static-local constinit",
                              "result-static-local emitted"};
  std::vector<Case> tests;
  for (const Piece& piece : pieces) {
    for (const Context& context : contexts()) {
      if (beyond_clang.contains(piece.name + ' ' + context.name)) continue;
      if (piece.role == Role::result && alone(piece).suits(context))
        tests.emplace_back(alone(piece)).context = context;
    }
  }
  REQUIRE(tests.size() > 20);
  check_right(tests, {CLANG_PATH, GCC_PATH});
}

TEST_CASE_FIXTURE(OurPieces, "each trap is reached, and is no constant expression") {
  // Read against the standard's text instead: Clang 19 takes these for constants.
  const Names beyond_clang = {
      "null-empty-copy", "null-reference",   "reference-past-end",         "enum-out-of-range",
      "enum-from-float", "unborn-base-call", "union-nontrivial-activation"};
  std::vector<Case> tests;
  for (const Piece& piece : pieces) {
    if (piece.role == Role::trap && !beyond_clang.contains(piece.name))
      tests.push_back(alone(piece).with_trap(true));
  }
  check_right(tests, {CLANG_PATH, GCC_PATH});
}

TEST_CASE_FIXTURE(OurPieces, "each piece declares what a key is made from") {
  for (const Piece& piece : pieces) {
    CAPTURE(piece.name);
    CHECK(piece.facts.undefined.has_value() == (piece.role == Role::trap));
    check_lacks(piece.comment, "// Topic ");
    check_lacks(piece.comment, "// Trap ");
  }
  const Facts division = std::ranges::find(pieces, "divide-by-zero", &Piece::name)->facts;
  CHECK(division.undefined == Undefined::division_by_zero);
  CHECK(!division.topics.contains("value-initialisation"_topic));
}

TEST_CASE_FIXTURE(OurPieces, "each test of a rule stands under its section, and states its rule") {
  const std::string paths = Sandbox().ok(R"(cd "$SOURCE/tools/stress/pieces"; ls rules/*/*)");
  for (const Piece& piece : pieces) {
    if (!piece.is_rule_test()) continue;
    CAPTURE(piece.name);
    const std::string section = piece.section().substr(1, piece.section().size() - 2);
    CHECK(contains(paths, fmt::format("rules/{}/{}.cpp\n", section, piece.name)));
    CHECK(piece.rule().ends_with('.'));
    for (const char* unread : {"// Role", "// Since", "// Until", "// Needs", "// Source"})
      check_lacks(piece.comment + piece.code, unread);
  }
}

TEST_CASE_FIXTURE(OurPieces, "each twin compiles where what it needs is claimed") {
  std::vector<Case> twins;
  for (const Piece& piece : pieces) {
    if (piece.is_rule_test() && alone(piece).has_trap()) twins.push_back(alone(piece));
  }
  REQUIRE(twins.size() > 300);
  std::map<std::string, std::string> refusals;
  for (const char* compiler : {GCC_PATH, CLANG_PATH}) {
    const Evaluator evaluator = evaluator_named(compiler);
    std::vector<Case> left;
    std::vector<Case> tried;
    for (const Case& it : twins) (evaluator.has(it.standard) ? tried : left).push_back(it);
    const std::vector<Verdict> verdicts = evaluator.run_batch(tried);
    for (std::size_t at = 0; at < tried.size(); ++at) {
      const std::string name = tried[at].rule_test()->name;
      if (verdicts[at].is_right()) refusals.erase(name);
      if (verdicts[at].failure) refusals[name] = verdicts[at].got;
      if (!verdicts[at].is_right()) left.push_back(tried[at]);
    }
    twins = left;
  }
  CHECK_MESSAGE(refusals.empty(), fmt::format("{}", refusals));
}
