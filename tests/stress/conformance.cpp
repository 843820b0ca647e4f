// The table, on a user's own tests and a compiler with planted faults.
#include "planted.hpp"

using namespace prime_ring::tests;
using namespace prime_ring::tools;

namespace {

struct OwnRules : Hunt {
  OwnRules() {
    ok("mkdir rules");
    write("rules/mine-unit.cpp",
          "// [own.decl]: A constant needs\n// an initialiser.\n// Role unit\n#ifdef ILL_FORMED\n"
          "constexpr int quince;\n#else\nconstexpr int quince = 1;\n#endif\n");
    write("rules/mine-expression.cpp",
          "// [own.expr]: No division by <zero>.\n// Role expression\nconstexpr int zero = 0;\n"
          "#ifdef ILL_FORMED\n#define EXPRESSION 1 / zero\n#else\n#define EXPRESSION 1 + "
          "zero\n#endif\n");
    write("rules/mine-extension.cpp",
          "// [own.decl]: No array is empty.\n// Role unit\n// Until C++20\n"
          "static_assert(__cplusplus == 202002L);\n#ifdef ILL_FORMED\nint none[0];\n#endif\n");
    write("rules/mine-future.cpp",
          "// [own.expr]: To come.\n// Role expression\n// Needs __cpp_lambdas > 999999\n"
          "#define EXPRESSION 0\n");
  }

  static std::string conformance(const std::string& options = "") {
    return "prime-ring-stress conformance --compiler './my cxx' --pieces rules --section own "
           "--json "
           "r.json " +
           options;
  }

  /// With single spaces.
  [[nodiscard]] Ran table(const std::string& options = "") const {
    return run("set -o pipefail; " + conformance(options) + " | tr -s ' '");
  }
};

}  // namespace

TEST_CASE_FIXTURE(OwnRules, "a sound compiler passes what it claims, and Clang has two columns") {
  play("");
  const Ran ran = table();
  CHECK(ran.status == 0);
  CHECK(ran.out == "section my cxx\n[own.decl] 2/2\n[own.expr] 1/1\nall 3/3\nnot claimed 1\n");
  check_has(
      run(R"(prime-ring-stress conformance --compiler "$CLANG" --pieces rules --section own.decl)")
          .out,
      " bytecode\n[own.decl] ");
  CHECK(results()["version"] == 1);
  fails("prime-ring-stress conformance --section expr.con", 2, "no test is about expr.con");
  fails("rm rules/mine-{unit,ex*}.cpp; " + conformance(), 2, "no case could run");
}

TEST_CASE_FIXTURE(OwnRules, "a failure has its rule and a file, the same on every run") {
  play(R"(sed -i 's/int quince;/int quince = 1;/' "$source")");
  const Ran ran = table(R"(--compiler "$GCC")");
  CHECK(ran.status == 1);
  check_has(ran.out, "[own.decl] 1/2 2/2\n");
  check_has(ran.out,
            "another passes:\n\n[own.decl] A constant needs an initialiser.\n"
            " conformance/my_cxx-accepts-invalid-mine-unit.cpp\n");
  fails(R"("$GCC" -fsyntax-only conformance/*.cpp)", 1, "quince");
  const std::string first = read("r.json");
  CHECK(table(R"(--compiler "$GCC" --jobs 1)").out == ran.out);
  CHECK(read("r.json") == first);

  const std::string page = ok("prime-ring-stress report r.json -o -");
  check_has(page, R"(>1/2</summary><a class="error" href="#test0-1">mine-unit</a>)");
  check_has(page, R"(<details id="test0-1"><summary>A constant needs)");
  check_lacks(page, "<zero>");

  const Ran alone = table();
  check_has(alone.out, "[own.decl] 1/2*\n");
  check_has(alone.out, "no evaluator for the same target passes");
}

TEST_CASE_FIXTURE(OwnRules, "a compiler for another kind of target confirms nothing") {
  play(R"(sed -i 's/int quince;/int quince = 1;/' "$source")");
  ok("rm rules/mine-expression.cpp");
  check_has(table(R"(--compiler "$GCC -fno-rtti")").out, "[own.decl] 1/2* 2/2\n");
  check_has(ok("cat conformance/*.cpp"), "// Confirmed: no");
}

TEST_CASE_FIXTURE(OwnRules, "a test is tried in the first and last standards that it applies to") {
  play("");
  ok("rm rules/*");
  write("rules/mine-late.cpp",
        "// [own.late]: A rule.\n// Role unit\n// Since C++23\nstatic_assert(__cplusplus > "
        "202002L);\n");
  write("rules/mine-first.cpp",
        "// [own.first]: A rule.\n// Role unit\nstatic_assert(__cplusplus > 202002L);\n");
  write("rules/mine-last.cpp",
        "// [own.last]: A rule.\n// Role unit\nstatic_assert(__cplusplus == 202002L);\n");
  check_has(table().out, "[own.first] 0/1*\n[own.last] 0/1*\n[own.late] 1/1\n");
  check_has(table("--compiler \"$GCC -std=c++20\"").out, "[own.late] 1/1 -\n");
}

TEST_CASE_FIXTURE(OwnRules, "an expression is tried in other contexts, and a hunt finds the same") {
  play(R"(sed -i '/^enum/s|/ zero|+ zero|' "$source")");
  CHECK(run(conformance()).status == 1);
  CHECK(results()["conformance"][2]["failures"][0]["context"] == "enumerator");

  fails(
      R"(rm r.json; prime-ring-stress hunt --compiler './my cxx' "$GCC" --pieces rules --only mine- --written --cases 80 --json r.json)",
      1, "for a constant in the value of an enumerator");
  REQUIRE(results()["findings"].size() == 1);
  const Json finding = results()["findings"][0];
  CHECK(finding["contexts"]["fail"] == Json{"enumerator"});
  check_has(finding["command"], "-pedantic-errors");
  CHECK(run(shell_text({finding["script"]}) + R"( bisect "$GCC")").status == 0);
}

TEST_CASE_FIXTURE(OwnRules, "a refusal is not asked for where no diagnostic is required") {
  play(
      R"(grep -q '^template void ask<int>' "$source" && sed -i '/^template <class>$/,/^template void/s|/ zero|+ zero|' "$source")");
  ok(conformance());
}

TEST_CASE_FIXTURE(OwnRules, "an error without a place is not taken for another test's") {
  write("rules/mine-last.cpp", "// [own.decl]: A rule.\n// Role unit\nint medlar;\n");
  play(
      R"(grep -q medlar "$source" && { grep -q quince "$source" && echo 'prime-ring-case-0.cpp:1:1: note: here'
    echo 'cc1plus: error: no'; exit 1; })");
  check_has(table().out, "rejects-valid-mine-last");
}

TEST_CASE_FIXTURE(OwnRules, "a mistake in both sides does not pass for a refusal") {
  play("");
  CHECK(run("sed -i 's/constexpr/constexp/' rules/mine-unit.cpp; " + conformance()).status == 1);
  CHECK(results()["conformance"][1]["failures"][0]["kind"] == "rejects-valid");
}

TEST_CASE_FIXTURE(OwnRules, "a test without the form of one is refused by name") {
  play("");
  for (const auto& [text, complaint] : std::map<std::string, std::string>{
           {"unit\n#ifdef ILL_FORMED\n#endif\n", "the same with ILL_FORMED"},
           {"unit\n#ifndef ILL_FORMED\nint a;\n#endif\n", "no conditional but"},
           {"unit\n// Since C++23\n// Until C++20\nint a;\n", "applies to no standard"},
           {"expression\n#ifdef ILL_FORMED\n#define EXPRESSION 1\n#endif\n", "on each side"}}) {
    write("rules/mine-bad.cpp", "// [own.bad]: Bad.\n// Role " + text);
    fails(conformance(), 2, complaint);
  }
}
