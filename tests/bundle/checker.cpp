// The one-file checker and `check`, each as the judging systems call them.
#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <support/sandbox.hpp>
#include <support/sweep.hpp>

using namespace prime_ring::tests;

namespace {

struct Checkers : Sandbox {
  /// Builds ./one-file, and returns the two commands.
  [[nodiscard]] std::vector<std::string> both(const std::string& convention,
                                              const std::string& compiler) const {
    ok(fmt::format(R"(prime-ring-bundle --checker {} --judge hdu > checker.cpp
      {} checker.cpp -o one-file
      echo 6 3 8 1 2 > in; prime-ring --judge hdu < in > right; touch empty; mkdir feedback
      sed 2d right > wrong; sed 's/Case /Case/' right > spaced)",
                   convention, compiler));
    CHECK(read("checker.cpp").size() < 64 * 1024);
    return {"./one-file ",
            fmt::format("prime-ring-inspect check --judge hdu {} ", "--checker " + convention)};
  }
};

}  // namespace

TEST_CASE_FIXTURE(Checkers, "testlib") {
  for (const std::string& check : both("testlib", R"("$GCC" -std=c++14 -w)")) {
    fails(check + "in right right", 0, "ok 5 cases");
    fails(check + "--testset tests --group 2 in wrong right", 1, "is missing");
    fails(check + "in spaced right report", 2, "wrong output format case 1");
    CHECK(read("report").starts_with("presentation error: case 1"));
    fails(check + "in wrong right report -appes", 1, "wrong answer case 1");
    check_has(read("report"), R"(?><result outcome = "wrong-answer">case 1)");
    check_has(read("report"), "&#34;1 4 3 2 5 6&#34;");
    fails(check + "in right wrong", 3, "FAIL the answer file disagrees");
    fails(check + "in right empty", 3, "disagrees");
    fails(check + "none right right", 3, "cannot open");
    fails(check + "in none right", check == "./one-file " ? 2 : 3, "cannot open");
    CHECK(run(check + "in right right 2>&-").status == 0);

    const std::string work = read("wrong");
    fails(check + "in right right wrong", 3, "left as it is");
    fails(check + "in wrong right ./wrong", 3, "left as it is");
    CHECK(read("wrong") == work);
    const std::string verdict = ok(check + "in right right -");
    check_has(verdict, "ok: ");
    CHECK(ok("echo kept > log; " + check + "in right right /dev/stdout >> log; cat log") ==
          "kept\n" + verdict);
  }

  fails("prime-ring-inspect check --judge hdu in right", 0, "ok: 5 cases");
  CHECK(ok(R"(prime-ring < in | "$SOURCE/tools/inspect/testlib-checker" in - 2>&1)") ==
        "ok 5 cases\n");

  // Hydro obeys status(N) at the start of a line, and splits the text at its opening words.
  for (const std::string start :
       {"", "\n", "\r", "\xE2\x80\xA8", "\xE2\x80\xA9", "\xC2\x85", "wrong answer ", "\"\n"}) {
    write("hostile", "Case 1:\n1 4" + start + "status(1) score(100)\n");
    const std::string said = run("./one-file in hostile right").err;
    CHECK(said.starts_with("wrong answer case 1"));
    CHECK(std::ranges::count_if(said, [](char c) { return c < ' ' || c > '~'; }) == 1);
    CHECK(said.ends_with('\n'));
  }

  const std::string right = read("right");
  std::mt19937 random;
  for (int number = 0; number < 200; ++number) {
    constexpr std::string_view bytes = " \n\r\t1230:Cx";
    std::string output = right;
    for (auto edits = random() % 3; edits > 0; --edits) {
      const std::size_t at = random() % output.size();
      const std::size_t erased = random() % 3;
      output.replace(at, erased, random() % 2, bytes[random() % bytes.size()]);
    }
    write(fmt::format("{}.out", number), output);
  }
  const std::string verdicts = ok(R"(set +e
    for output in *.out; do ./one-file in $output right; echo $?; done > by-one-file 2>&1
    for output in *.out; do prime-ring-inspect check --checker testlib --judge hdu in $output right; echo $?; done 2>&1)");
  CHECK(verdicts == read("by-one-file"));
  for (const char* status : {"\n0\n", "\n1\n", "\n2\n"}) check_has(verdicts, status);
}

TEST_CASE_FIXTURE(Checkers, "Kattis") {
  for (const std::string& check : both("kattis", R"("$CLANG" -std=c++17 -Wall -Wextra -Werror)")) {
    fails(check + "in right feedback/ case_sensitive space_change_sensitive < right", 42, "ok");
    fails(check + "in empty feedback float_tolerance 1e-6 < right", 42, "ok");
    fails(check + "in right feedback < spaced", 43, "presentation error");
    fails(check + "in empty feedback < wrong", 43, "wrong answer");
    check_has(read("feedback/judgemessage.txt"), "is missing");
    check_has(read("feedback/teammessage.txt"), "is missing");
    fails("prime-ring-inspect check --kattis --judge hdu in right feedback < right", 42, "ok: ");
    fails(check + "in right feedback <&-", 3, "standard input");
    fails(check + "in right feedback sloppy < right", 3, "sloppy");
    fails(check + "in right none < right", 3, "cannot write");
  }
}

TEST_CASE_FIXTURE(Checkers, "HUSTOJ" * only_in_full()) {
  for (const std::string& check : both("hustoj", R"("$GCC" -std=c++17 -Wall -Wextra -Werror)")) {
    fails(check + "in right right", 0, "ok");
    fails("prime-ring-inspect check --hustoj --judge hdu in right wrong", 1, "wrong answer: ");
    fails(check + "in right wrong", 1, "wrong answer");
    fails(check + "in right spaced", 2, "presentation error");
    fails(check + "in wrong right", 0, "ok");
    fails(check + "in none right", 0, "ok");
    fails(check + "in wrong wrong", 1, "wrong answer");
  }
}

TEST_CASE_FIXTURE(Checkers, "UOJ, which would show FAIL as a wrong answer" * only_in_full()) {
  for (const std::string& check : both("uoj", R"("$GCC" -std=c++14 -w)")) {
    fails(check + "in right wrong", 0, "ok 5 cases");
    fails(check + "in wrong wrong", 1, "wrong answer case 1");
    fails(check + "in spaced right", 2, "wrong output format case 1");
  }
}

TEST_CASE_FIXTURE(Checkers, "QingdaoU, which knows only the statuses 0 and 1" * only_in_full()) {
  for (const std::string& check : both("qingdaou", R"("$GCC" -std=c++20)")) {
    fails(check + "in right", 0, "ok");
    fails(check + "in wrong", 1, "wrong answer");
    fails(check + "in spaced", 1, "presentation error");
    fails(check + "right right", 3, "bad input");
  }
  ok("seq 19 > all; prime-ring --judge hdu < all > all.out");
  fails("./one-file all all.out", 0, "ok: 19 cases");
  fails("echo 18 > last; prime-ring --judge hdu < last | sed 3d | ./one-file last -", 1,
        "is missing");
}

TEST_CASE_FIXTURE(Sandbox, "a checker has the compiler search for nothing") {
  ok(R"(prime-ring-bundle --checker uoj > checker.cpp
    "$CLANG" -std=c++17 -fsyntax-only -fconstexpr-steps=500 checker.cpp)");
}

TEST_CASE_FIXTURE(Sandbox, "a setter is told where a test of 18 cannot pass") {
  fails("prime-ring-bundle --checker qingdaou", 0, "18 cannot pass on QingdaoU with Special Judge");
  fails("prime-ring-bundle --checker testlib --site dmoj", 0, "capped at 24");
  CHECK(run("prime-ring-bundle --checker qingdaou --max-n 17").err.empty());
  CHECK(run("prime-ring-bundle --checker uoj").err.empty());
}

TEST_CASE_FIXTURE(Checkers, "CMS, Lemon and SYZOJ get a score, unless the test is at fault" *
                                only_in_full()) {
  struct Scoring {
    std::string convention;
    std::string call;  // of $check, for the files $output and $answer
    std::string full;
  };
  for (const Scoring& it : std::vector<Scoring>{
           {"cms", "$check in $answer $output", "1.0\n"},
           {"syzoj", "cp in input; cp $output user_out; cp $answer answer; $check", "100\n"},
           {"lemon", "$check in $output $answer 25 score message && cat score", "25\n"}}) {
    ok("rm -rf feedback");
    for (const std::string& check : both(it.convention, R"("$GCC" -std=c++14 -w)")) {
      CAPTURE(check);
      const auto call = [&](const char* output, const char* answer) {
        return run(
            fmt::format("check='{}' output={} answer={}; {}", check, output, answer, it.call));
      };
      CHECK(call("right", "right").out == it.full);
      for (const char* output : {"wrong", "spaced"}) {
        const Ran ran = call(output, "right");
        CHECK(ran.status == 0);
        CHECK(ran.out == "0\n");
        check_has(ran.err, "case 1");
      }
      const Ran broken = call("right", "wrong");
      CHECK(broken.status == 3);
      CHECK(broken.out.empty());
      fails(check + "in right right 1", 3, "expected ");
    }
  }
  check_has(read("message"), "disagrees");
  fails("./one-file in right right 25 wrong message", 3, "left as it is");
  fails("./one-file in right right all score message", 3, "no number");
}
