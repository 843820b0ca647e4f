// The way from a new finding to a report that can be posted.
#include <stress/cases/plain_code.hpp>
#include <stress/findings/versions.hpp>

#include "planted.hpp"

using namespace prime_ring::tests;
using namespace prime_ring::tools;

namespace {

struct Way : Hunt {
  /// With the default files.
  static std::string night(const std::string& options = "") {
    return R"(prime-ring-stress hunt --compiler './my cxx' "$GCC" --std 20 --pieces own --only mine- --cases 5 )" +
           options;
  }

  /// The planted compiler as it is now, under another name and version.
  void release_as(const std::string& name, const std::string& version) const {
    ok(fmt::format(
        R"(sed '1a [[ $* == --version ]] && echo "g++ (GCC) {1}" && exit' 'my cxx' > {0}; chmod +x {0})",
        name, version));
  }
};

}  // namespace

TEST_CASE_FIXTURE(Way, "a hunt saves by default, keeps the new apart, and names the next command") {
  plant("has apple && spoil apple");
  check_has(run(night("--brief")).out, "prime-ring-stress export found/hunt.json\n");
  plant("has apple && spoil apple; has berry && kill -SEGV $$");
  const Ran second =
      run("set -o pipefail; " + night("--brief --known found/hunt.json | tr -s ' '"));
  CHECK(second.status == 1);
  check_has(second.out,
            "New:\ncompiler cases unsupported wrong rejects-valid accepts-invalid crash hang\n./my "
            "cxx 5 0 0 0 0 1 0\n");
  check_has(second.out, "hang\n./my cxx 5 0 1 0 0 0 0\n");
  CHECK(ok("ls found/*.cpp found/known/*.cpp") ==
        "found/known/my_cxx-wrong-mine-apple.cpp\nfound/my_cxx-crash-mine-berry.cpp\n");
  ok("found/known/*.sh");
  CHECK(ok("prime-ring-stress export found/hunt.json --new") ==
        "reports/my_cxx-crash-mine-berry.txt\n");
  const std::string page = ok("prime-ring-stress report found/hunt.json -o -");
  CHECK(page.find("<h3>1 new") < page.find("mine berry"));
  CHECK(page.find("mine berry") < page.find("<h3>1 known"));
  ok(R"(prime-ring-stress hunt --compiler "$GCC" --replay found/hunt.json)");
}

TEST_CASE_FIXTURE(Sandbox, "a plain Clang's other evaluator is named, and --file tries it") {
  check_has(ok(R"(prime-ring-stress hunt --compiler "$CLANG" --cases 0)"),
            " -fexperimental-new-constant-interpreter'\n");
  check_has(
      ok(R"(echo 'int a;' > a.cpp; prime-ring-stress hunt --compiler "$CLANG" --std 20 --file a.cpp)"),
      " bytecode\n");
}

TEST_CASE("a regression is a good version before the latest bad one") {
  const auto history = [](const std::string& standings) {
    std::vector<VersionTrial> trials = {{CompilerFamily::clang, {1}, Standing::good}};
    for (const char it : standings) {
      trials.push_back({CompilerFamily::gcc,
                        {static_cast<int>(trials.size()) + 7},
                        it == 'g'   ? Standing::good
                        : it == 'b' ? Standing::bad
                                    : Standing::neither});
    }
    const std::optional<Regression> found = regression_in(CompilerFamily::gcc, trials);
    return found ? version_text(found->last_good) + '>' + version_text(found->bad.front()) : "";
  };
  CHECK(history("ggbb") == "9>10");
  CHECK(history("bg-b") == "9>11");
  CHECK(history("-bb").empty());
  CHECK(history("bbg").empty());
}

TEST_CASE_FIXTURE(Way, "versions marks a regression, and the report has it in Bugzilla's form") {
  plant("has apple && { echo 'sorry, unimplemented: apples'; exit 1; }");
  release_as("oldest", "8.1.0");
  plant("has berry && spoil berry");
  release_as("older", "9.1.0");
  plant("has apple && spoil apple; has berry && spoil berry");
  release_as("newer", "10.1.0");
  release_as("newest", "11.1.0");
  run("mv newest 'my cxx'; " + night("--brief"));
  const std::string rows = ok(
      "prime-ring-stress versions found/hunt.json --compiler ./oldest ./older ./newer --timeout 9 "
      "--run-stored | tr -s ' '");
  check_has(
      rows,
      "\n- good BAD regression: 9.1.0 good, 10.1.0 bad my cxx: Wrong value with mine apple\n");
  check_has(rows, "2 causes tried, 2 regressions\n");
  run(night("--brief --known found/hunt.json"));
  const std::string report =
      ok("prime-ring-stress export found/hunt.json > names; cat reports/*apple.txt");
  CHECK(report.starts_with("Summary: [10/11 Regression] "));
  check_has(report, "Keywords: wrong-code\nKnown to work: 9.1.0\nKnown to fail: 10.1.0, 11.1.0\n");
  check_lacks(report, "```");
}

TEST_CASE_FIXTURE(Way, "a version that lacks a finding's standard is neither good nor bad") {
  plant("[[ $* == *++2[3b]* ]] && has apple && spoil apple");
  run(hunt("--brief --std 23"));
  const std::string versions = "prime-ring-stress versions r.json --compiler ";
  check_has(ok(versions + R"("$GCC" | tr -s ' ')"), "\ngood ");
  check_has(ok(versions + R"("$GCC -std=c++20" | tr -s ' ')"), "\n- ");
}

TEST_CASE("our scaffolding goes, as far as the fault stays") {
  const auto plain = [](const std::string& code, const std::string& needed) {
    const KeepsFault keeps = [&](const std::string& it, bool /*is_safe*/) {
      return contains(it, needed);
    };
    return with_plain_question(with_plain_program(without_spring(code), keeps), keeps);
  };
  CHECK(plain("constexpr long long solve(bool spring) { if (spring) { return (int)(g(1) / 0); } "
              "return 1; }\n"
              "static_assert(solve(true) || true);\n",
              "") == "constexpr int f() { return g(1) / 0; }\nconstexpr int x = f();\n");
  CHECK(plain("// [a.b]: A rule.\nconstexpr int solve() { int value = 5; return (int)a + (int)b + "
              "value; }\n"
              "static_assert(solve() == 5, \"wrong result\");\n",
              "(int)a") ==
        "constexpr int f() { return (int)a + b + 5; }\nstatic_assert(f() == 5);\n");
}

TEST_CASE_FIXTURE(Way, "a report's code is plain, still fails, and is still right") {
  write("own/mine-apple.cpp",
        "// [expr]\nconstexpr int carry(int value, auto next) {\n"
        "  const int apple = (int)(value / 2.0);\n  return next(apple + 0 + 3);\n}\n");
  play("sed -i 's/apple + 0/apple + 1/' \"$source\"");
  run(night());
  write("shown.cpp",
        Json::parse(read("found/hunt.json"))["findings"][0]["plain"]["code"].get<std::string>());
  check_lacks(read("shown.cpp"), "solve");
  check_lacks(read("shown.cpp"), "wrong result");
  ok(R"("$GCC" -std=c++20 -fsyntax-only shown.cpp)");
  check_has(ok("cat $(prime-ring-stress export found/hunt.json)"), read("shown.cpp"));
  fails("'./my cxx' -std=c++20 -fsyntax-only shown.cpp", 1, "static assertion failed");
}

TEST_CASE_FIXTURE(Sandbox, "a report has its tracker's title, and a long mix is kept out") {
  const auto finding = [](const char* compiler, const char* got, const Json& pieces, int lines) {
    std::string source;
    for (int line = 0; line < lines; ++line) source += fmt::format("int v{};\n", line);
    return Json{{"compiler", compiler},    {"kind", "crash"}, {"got", got},      {"pieces", pieces},
                {"constructs", {"union"}}, {"file", "a"},     {"source", source}};
  };
  const char* const bytecode = "c -fexperimental-new-constant-interpreter";
  Json file = {{"version", 1},
               {"evaluators",
                {{{"compiler", "g"},
                  {"version", "g++ 16.1.0"},
                  {"configuration", "../configure --prefix=/placehold_ --enable-checking=yes"}},
                 {{"compiler", bytecode}, {"version", "clang version 23.1.0"}}}},
               {"findings",
                {finding("g", "internal compiler error: in f, at cp/a.cc:1", Json::array(), 1),
                 finding("g", "internal compiler error: in g, at cp/a.cc:2", {"a", "b"}, 30),
                 finding(bytecode, "it crashed", Json::array(), 1)}}};
  file["findings"][2]["frames"] = {"clang::interp::Free"};
  write("r.json", file.dump());
  fails("prime-ring-stress export r.json", 0, "left out, since it is a mix");
  const std::string reports = ok("cat reports/*");
  check_has(reports, "Title: [clang][bytecode] Crash in Free with union");
  check_has(reports, "Summary: ICE in f, at cp/a.cc:1 with union\n");
  check_has(reports, "(in part): --enable-checking=yes\n");
  check_lacks(reports, "a.cc:2");
}

TEST_CASE_FIXTURE(Sandbox, "--file says what became of each file") {
  const std::string hunt =
      R"(rm -rf found; prime-ring-stress hunt --compiler "$GCC" "$GCC -O1" --std 20 --file )";
  write("lacking.cpp", "#include <no_such_header>\n");
  fails(hunt + "lacking.cpp", 2, "no_such_header");
  write("wrong.cpp", "static_assert(false);\n");
  write("right.cpp", "int a;\n");
  const std::string said = ok(hunt + "wrong.cpp right.cpp");
  check_has(said, "wrong.cpp: refused by ");
  check_has(said, "right.cpp: accepted by ");
}

TEST_CASE_FIXTURE(FakeCompiler, "to take a later standard's feature early is no disagreement") {
  write("later.cpp", "int twice(int n) { return [] mutable { return 2; }() * n; }\n");
  play(
      R"([[ $* == *++20* ]] && grep -q mutable "$source" && { echo 'a.cpp:1:1: error: no'; exit 1; })");
  const std::string hunt =
      R"(prime-ring-stress hunt --compiler './my cxx' "$GCC" --brief --file later.cpp)";
  check_has(ok(hunt), "refused by my cxx (C++20)");
  CHECK(run("sed -i 's/ mutable/() mutable/' later.cpp; " + hunt).status == 1);
}

TEST_CASE_FIXTURE(Sandbox,
                  "the help opens with what most people need, and a near name is offered") {
  const std::string first =
      ok("prime-ring-stress hunt --help | sed -n '/^Options/I,/^Resources/p'");
  for (const char* option : {"--compiler", "--seconds", "--known", "--baseline", "--file"})
    check_has(first, option);
  check_lacks(first, "--shard");
  fails("prime-ring-stress hunt --with unions", 2, "did you mean \"union\"?");
}

TEST_CASE_FIXTURE(Way, "export leaves a report that its user has edited") {
  plant("has apple && spoil apple");
  run(night("--brief"));
  const std::string name = "reports/my_cxx-wrong-mine-apple";
  CHECK(ok("prime-ring-stress export found/hunt.json") == name + ".txt\n");
  write(name + ".txt", "my words\n");
  CHECK(ok("prime-ring-stress export found/hunt.json") == name + "-2.txt\n");
  CHECK(read(name + ".txt") == "my words\n");
}
