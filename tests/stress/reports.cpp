// What a finding is called, and what is exported of it.
#include <common/compiler/outcome.hpp>
#include <stress/findings/markdown.hpp>
#include <stress/findings/publishing.hpp>
#include <stress/findings/title.hpp>

#include "planted.hpp"

using namespace prime_ring::tests;
using namespace prime_ring::tools;

TEST_CASE("a title says what went wrong, with what, and in the compiler's words") {
  const auto title = [](Kind kind, const std::string& got,
                        const std::vector<std::string>& frames = {}) {
    Finding it;
    std::tie(it.got, it.frames) = std::tie(got, frames);
    it.constructs = {"aggregate initialisation", "array", "call", "temporary", "union"};
    it.symptom = symptom_of(kind, got, frames, failed_assertion(got));
    return title_of(it);
  };
  CHECK(title(Kind::wrong, "3") == "Wrong value with union, array and call");
  CHECK(title(Kind::rejects_valid,
              "note: read of '((A*)(& v1))->A::m1.B::m2' outside its lifetime") ==
        "Rejects valid code with union, array and call: read of '...' outside its lifetime");
  check_has(title(Kind::rejects_valid, "note: destroying '&C{strchr(text, 'a')}' of type 'C'"),
            ": destroying '...' of type 'C'");
  check_has(title(Kind::rejects_valid, "error: non-constant condition for static assertion"),
            "gives no reason");
  CHECK(title(Kind::crash, "internal compiler error: in tsubst, at pt.cc:1")
            .starts_with("ICE in tsubst, at pt.cc:1 with"));
  CHECK(title(Kind::crash, "it crashed", {"bool a::B<a::C>::visit<int>"})
            .starts_with("Crash in visit with"));
}

TEST_CASE("the title of a written piece has its rule or its topics, and not our name for it") {
  const auto piece = [](const char* name, const std::string& head, const char* code) {
    return read_piece(name, head + code);
  };
  Use use{piece("our-probe", "// [class.union]: A store starts a\n// member.\n// Topic union\n",
                "constexpr int carry(int value, auto next) { return next(T(value)); }\n"),
          {piece("our-type", "// [class.copy.ctor]: Beside the point.\n// Topic move\n",
                 "struct Value {};\n")}};
  const auto title = [&](Kind kind, const std::string& got) {
    Finding it;
    it.test.body = Pieces{{use}};
    it.pieces = {"our-probe", "our-type"};
    it.got = got;
    it.symptom = symptom_of(kind, got);
    return title_of(it);
  };
  CHECK(title(Kind::wrong, "3") == "Wrong value, though a store starts a member");
  CHECK(title(Kind::rejects_valid, "note: no") == "Rejects valid code with union and move: no");
}

TEST_CASE("a path loses its folders, and nothing else does") {
  CHECK(without_folders(
            "/home/ann/bin/g++ -I/opt/x/ --prefix=/a/b '../my folder/cxx' (/lib/c.so+0x1)") ==
        "g++ -Ix/ --prefix=b 'cxx' (c.so+0x1)");
  const std::string others =
      "a / b // c /* d */ cp/pt.cc:1 https://gcc.gnu.org/bugs "
      "https://a.org/ctng-compilers-feedstock/issues/new";
  CHECK(without_folders(others) == others);
}

TEST_CASE("text stays text in Markdown") {
  CHECK(prose("a [[likely]], <b> `x`") == "a `[[likely]]`, `<b>` `` `x` ``");
  CHECK(fenced("\t```\n") == "````\n\t```\n````\n");
}

TEST_CASE("a compiler's public name has its version and no path") {
  CHECK(public_name({"/a/g++ -I/b -O2", "g++ (Debian 12.2.0-14) 12.2.0", CompilerFamily::gcc}) ==
        "GCC 12.2.0 -O2");
  CHECK(public_name({"c -fexperimental-new-constant-interpreter", "Debian clang version 19.1.7 (3)",
                     CompilerFamily::clang}) == "Clang 19.1.7 bytecode");
}

TEST_CASE_FIXTURE(Hunt, "a report has what a tracker asks for, and nothing of this machine") {
  write("own/mine-apple.cpp",
        "// [expr]\n// Needs __cpp_lambdas\nconstexpr int carry(int apple, auto next) {\n"
        "\treturn next(apple + 0);\n}\n");
  plant("has apple && spoil apple");
  const Ran ran = run(
      R"(prime-ring-stress hunt --compiler "$PWD/my cxx" "$GCC" --pieces own --only mine- --cases 5 --json r.json)");
  const std::string title = "Wrong value with mine apple";
  check_has(ran.err, title);
  ok(R"(sed -i 's/"hits":/"upstream": 42, &/' r.json
    for form in markdown summary dejagnu; do prime-ring-stress export r.json --as $form --out out; done
    prime-ring-stress report r.json -o out/page.html)");
  CHECK(ok("grep -l '" + title + "' out/* | wc -l") == "4\n");
  const std::string report = ok("cat out/*apple.md");
  for (const char* part :
       {"by machine", "Configured with", "Target: ", "case.cpp:", "gcc.gnu.org/PR42"})
    check_has(report, part);
  for (const char* part : {"/tmp", " /usr", "=/usr", "#error", "\\x09", "front end"})
    check_lacks(report, part);
  check_has(
      ok(R"(grep -o 'clientstate/[^)]*' out/*apple.md | cut -d/ -f2 | basenc -d --base64url || :)"),
      "apple + 0");
  check_has(read("out/findings.md"), "| All | 1 | 1 |");
  // An older GCC does not say what a failed comparison came to.
  if (gcc_release() >= 12) check_has(read("out/page.html"), "<small>it gives 6</small></summary>");
}

TEST_CASE_FIXTURE(Hunt, "each suite gets its own compiler's tests, which fail only for the bug") {
  plant(R"(has apple && spoil apple; has spring && sed -i 's/!spring/1/' "$source")");
  write("own/mine-apple.cpp",
        "// [expr]\n#include <bit>\nconstexpr int carry(int apple, auto next) { return "
        "next(std::bit_cast<int>(apple + 0)); }");
  run(R"(sed 's/$GCC/$CLANG/g' 'my cxx' > clang; chmod +x clang; )" +
      hunt(R"(--brief --compiler ./clang "$GCC")"));
  ok(R"sh(for form in lit dejagnu; do prime-ring-stress export r.json --as $form --out $form; done
    for test in lit/*; do
      line=$(sed -n 's|^// RUN: %clang_cc1\(.*\)%s|"$CLANG" -cc1\1|p' $test)
      eval "$line $test"
      sed -i 's/apple + 0/apple + 1/; s/!spring/1/' $test
      if eval "$line $test"; then false; fi
    done)sh");
  CHECK(
      ok("ls lit | grep -c ^clang; ls dejagnu | grep -c ^my_cxx; ls lit dejagnu | grep -c mine") ==
      "2\n2\n4\n");
  const std::string trap = ok("cat dejagnu/*accepts*.C");
  check_has(trap, "{ dg-do compile { target c++20 } }");
  check_has(trap, "static_assert(solve(true) || true); // { dg-error \"constant\" }");
}
