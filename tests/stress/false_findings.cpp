// Flags, limits and users' mistakes that must not be blamed on a compiler.
#include "planted.hpp"

using namespace prime_ring::tests;
using namespace prime_ring::tools;

namespace {

std::string hunt_with(const std::string& compiler,
                      const std::string& options = "--pieces own --only mine- --std 20 --cases 6") {
  return "rm -f r.json; prime-ring-stress hunt --brief --json r.json --compiler \"" + compiler +
         "\" " + options;
}

}  // namespace

TEST_CASE_FIXTURE(Hunt, "a language that is too old or too lax is refused by name") {
  write("flags", "-std=c++17");
  for (const char* flag : {"-std=c++17", "--std=gnu++14", "--std c++17", "-ansi", "@flags"}) {
    fails(hunt_with(std::string("$GCC ") + flag), 2, "too old");
  }
  fails(hunt_with("$GCC -fpermissive -w"), 2, "with -fpermissive");
  fails(hunt_with("$GCC -fno-rtti -Dconstexpr="), 2, "with -Dconstexpr=");
  fails(hunt_with("$GCC -fconstexpr-depth=8"), 2, "no case could run");
  play(R"(set -- "$@" -fdiagnostics-format=json)");
  fails(hunt(), 2, "cannot be read");
}

TEST_CASE_FIXTURE(Hunt, "warnings and the form of diagnostics change no finding") {
  write("own/mine-unused.cpp",
        "// [expr]\nconstexpr int carry(int value, auto next) { int unused = 1 / 2.0; return "
        "next(value); }");
  plant("has berry && spoil berry");
  for (const std::string flags :
       {"-Wall -Wextra -Werror -pedantic-errors", "-fdiagnostics-format=json",
        "-fmessage-length=20 -fdiagnostics-color=always -fmax-errors=1"}) {
    CAPTURE(flags);
    CHECK(run(hunt_with("./my cxx " + flags)).status == 1);
    REQUIRE(results()["findings"].size() == 1);
    CHECK(results()["findings"][0]["kind"] == "wrong");
    CHECK(results()["evaluators"][0]["unsupported"].empty());
  }
  play(R"(set -- "$@" -Wall -Wextra -Werror)");
  ok(fresh_hunt("", 6));
}

TEST_CASE_FIXTURE(Hunt, "a fault that needs a flag which may change the language is none") {
  write("own/mine-rtti.cpp",
        "// [expr.dynamic.cast]\nstruct A { virtual void f() {} };\nstruct B : A {};\n"
        "constexpr int carry(int value, auto next) { B b; A* a = &b; return dynamic_cast<B*>(a) ? "
        "next(value) : 0; }");
  fails(hunt_with("$CLANG -fno-rtti"), 0, "only with -fno-rtti");
  fails(hunt_with("$CLANG -Dberry=1"), 0, "only with -Dberry=1");
}

TEST_CASE_FIXTURE(Hunt, "a standard is honoured in any spelling, and a piece's is too") {
  write("own/mine-later.cpp",
        "// [expr]\n// Since C++23\nstatic_assert(__cplusplus > 202002L);\nconstexpr int carry(int "
        "value, auto next) { return next(value); }");
  write("own/mine-latest.cpp",
        "// [expr]\n// Since C++26\nstatic_assert(__cplusplus > 202302L);\nconstexpr int carry(int "
        "value, auto next) { return next(value); }");
  for (const std::string flag : {"--std=c++2b", "--std c++2b", "-std=gnu++2b"}) {
    ok(hunt_with("$GCC " + flag, "--pieces own --only mine- --cases 7"));
    CHECK(results()["evaluators"][0]["unsupported"] == Json{"mine-latest"});
  }
  ok(hunt_with("$CLANG", "--pieces own --only mine-late --cases 3 --std 20"));
  CHECK(results()["evaluators"][0]["unsupported"].size() == 2);
}

TEST_CASE_FIXTURE(Hunt, "a piece may use the names that contexts do") {
  write("own/mine-names.cpp",
        "// [expr]\nstruct Holder {};\nint holder, computed, ask, asker, use, where, written;\n"
        "constexpr int carry(int value, auto next) { return next(value); }");
  ok(hunt_with("$GCC", "--pieces own --only mine-names --cases 50"));
}

TEST_CASE_FIXTURE(Hunt, "memory that the headers alone need is our limit, and no hang") {
  write("own/mine-heavy.cpp",
        "// [expr]\n#include <cstddef>\nconstexpr int carry(int value, auto next) { return "
        "next(value); }");
  play(R"(grep -q cstddef "$source" && head -c 2000M /dev/zero | tail)");
  ok(fresh_hunt("--memory 100", 6));
  CHECK(results()["evaluators"][0]["unsupported"] == Json{"mine-heavy"});
}

TEST_CASE_FIXTURE(Hunt, "a piece that is wrong at run time too is reported, and no compiler") {
  write("own/mine-wrong.cpp",
        "// [expr]\nconstexpr int carry(int value, auto next) { return next(value) + 1; }");
  fails(hunt_with("$GCC", R"("$CLANG" --pieces own --only mine-wrong --std 20 --cases 2)"), 0,
        "mine-wrong gives the wrong value as an ordinary program");
  CHECK(results()["findings"].empty());
}

TEST_CASE_FIXTURE(Hunt, "what nothing confirms says so wherever it is shown") {
  write(
      "own/mine-harmless.cpp",
      "// [expr]\nconstexpr int carry(int value, auto next, bool spring) { return next(value); }");
  fails(hunt_with("$GCC", R"("$CLANG" --pieces own --only mine-harmless --std 20 --cases 2)"), 1,
        "(unconfirmed)");
  check_has(ok("cat found/*.cpp"), "Confirmed: no");
  check_has(ok("prime-ring-stress report r.json -o -"), "; unconfirmed");
  for (const std::string form : {"markdown", "lit", "dejagnu", "summary"}) {
    ok(
        fmt::format("prime-ring-stress export r.json --as {0} --out {0}; ! grep -LEi 'confirmed: "
                    "no|, unconfirmed' {0}/* | grep .",
                    form));
  }
  ok(hunt_with("$GCC",
               R"("$CLANG" --pieces own --only mine-harmless --std 20 --cases 2 --differing)"));
}

TEST_CASE_FIXTURE(Hunt, "a refusal that two families share is not confirmed by a third evaluator") {
  plant("has cherry && { echo 'a.cpp:1:1: error: no'; exit 1; }");
  run(R"(sed 's/$GCC/$CLANG/g' 'my cxx' > clang; chmod +x clang; )" +
      hunt(R"(--brief --compiler "$CLANG")"));
  check_has(results()["findings"][0]["source"], "Confirmed: by another");
  run(fresh_hunt(R"(--brief --compiler ./clang "$CLANG")"));
  REQUIRE(results()["findings"].size() == 2);
  check_has(results()["findings"][1]["source"], "Confirmed: no");
}

TEST_CASE_FIXTURE(Hunt, "a trap is no finding if it is warned of, even where it is not reached") {
  const auto with_shift = [&](const char* count) {
    write("own/mine-trap.cpp",
          fmt::format("// [expr.shift]\nconstexpr int carry(int value, auto next, bool spring) {{\n"
                      "  if (spring) value = 1 << {};\n  return next(value);\n}}\n",
                      count));
    return run(fresh_hunt("--brief")).status;
  };
  plant("sed -i 's/solve(true)/solve(false)/' \"$source\"");
  CHECK(with_shift("63") == 0);
  CHECK(with_shift("(value + 63)") == 1);
}

TEST_CASE_FIXTURE(Hunt, "a compiler for another kind of target is no witness") {
  plant("has apple && spoil apple");
  run(hunt(R"(--brief --compiler "$GCC -fshort-wchar -funsigned-char")"));
  REQUIRE(results()["findings"].size() == 1);
  CHECK(results()["findings"][0]["disagree"].empty());
}
