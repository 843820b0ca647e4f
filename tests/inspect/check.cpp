#include <rapidcheck.h>

#include <support/answer.hpp>
#include <support/reads.hpp>
#include <support/sandbox.hpp>

using namespace prime_ring;
using namespace prime_ring::tests;

TEST_CASE("each common mistake gets its verdict and its explanation") {
  struct Mistake {
    std::string judge;
    std::string edit;  // turns the right output into the contestant's
    int status;
    std::string message;
  };
  const Sandbox box;
  box.write("in", "1 2 3 8 4\n");
  for (const Mistake& mistake : std::vector<Mistake>{
           {"nyoj", "cat", 0, "ok: 5 cases"},
           {"nyoj", "sed '9s/$/ /'", 2, "case 4 (n = 8), line 9: a trailing space"},
           {"nyoj --trailing-space", "sed 's/ $//'", 2, "line 2: the trailing space is missing"},
           {"nyoj", "sed 's/$/\\r/'", 2, "line 1: the line ends in CRLF"},
           {"nyoj", "tr '\\n' '\\r'", 2, "line 1: the line ends in a lone CR"},
           {"nyoj", "sed 9d | tr '\\n' '\\r'", 1, "line 9: the ring"},
           {"nyoj", "sed 's/Case /Case/'", 2, "presentation error: case 1"},
           {"nyoj", "sed 's/:/ :/'", 2, "whitespace where there should be none"},
           {"plain", "cat", 0, "ok: 5 cases"},
           {"plain", "sed 4d", 1, "case 4 (n = 8), line 4: the ring"},
           {"plain", "sed '1i Case 1:'", 1, "found \"Case 1:\""},
           {"nyoj", "head -c -1", 2, "the last line has no line feed"},
           {"nyoj", "sed '1s/^/\\xef\\xbb\\xbf/'", 2, "byte-order mark"},
           {"nyoj", "sed '8s/ /  /'", 2, "line 8: words must be one space apart"},
           {"uva", "sed '$G'", 2, "a blank line too many at the end"},
           {"hdu", "head -n -1", 2, "a blank line is missing at the end"},
           {"hdu", "sed 3d", 2, "case 1 (n = 1), line 2: a blank line must follow"},
           {"nyoj", "sed s/Answer/answer/", 1,
            "line 6: found \"No answer\", but expected \"No Answer\""},
           {"hdu", "sed '7a No Answer'", 1, "prints nothing for a case without rings"},
           {"nyoj", "sed 4p", 1,
            "case 2 (n = 2), line 5: the ring \"1 2\" is repeated: n = 2 has one"},
           {"nyoj", "sed '2c No Answer'", 1, "n = 1 has the ring \"1\""},
           {"zoj", "sed '1a 1'", 1, "prints no ring for n = 1"},
           {"nyoj", "sed 9d", 1, "line 9: the ring \"1 2 5 8 3 4 7 6\" is missing"},
           {"nyoj", "sed 11d", 1, "only 3 of 4 were printed"},
           {"nyoj", "sed 9p", 1, "line 10: the ring \"1 2 5 8 3 4 7 6\" is repeated"},
           {"nyoj", "sed '9{h;d};10G'", 1, "line 9: rings are out of order"},
           {"nyoj", "sed '8i 1 2 3 4 7 6 5 8'", 1,
            "8 + 1 = 9 is not prime (the last value and the first"},
           {"nyoj", "sed '8s/$/ 1/'", 1, "has 9 values, not 8"},
           {"nyoj", "sed '$s/$/ 1/'", 1, "line 14: \"1 4 3 2 1\" has 5 values, not 4"},
           {"nyoj", "sed '8s/ 4$//'", 1, "has 7 values, not 8"},
           {"nyoj", "sed 's/Case 4/Case 3/'", 1,
            "case 4, line 7: found \"Case 3:\", but expected \"Case 4:\""},
           {"nyoj", "head -0", 1, "case 1, line 1: the output ends"},
           {"nyoj", "iconv -t UTF-16", 1, "UTF-16"},
           {"nyoj", "{ cat; yes Case 6:; }", 1, "should stop"},
           {"nyoj", "{ cat; yes ''; }", 1, "never stops"},
           {"nyoj", "{ head -7; yes 1 | tr -d '\\n'; }", 1, "may never end"}}) {
    const std::string check = "prime-ring --judge " + mistake.judge + " < in | " + mistake.edit +
                              " | prime-ring-inspect check in - --judge " + mistake.judge;
    box.fails(check, mistake.status, mistake.message);
    CHECK(box.run(check + " --lenient").status == (mistake.status == 2 ? 0 : mistake.status));
  }
}

TEST_CASE("a fault of the test's is exit 3, whatever the output") {
  const Sandbox box;
  box.ok("echo 6 8 > in; prime-ring < in > out; sed 2d out > wrong; echo 6 8 20 > bad");
  box.fails("prime-ring-inspect check bad wrong", 3, "bad input: line 1: found \"20\"");
  box.fails("prime-ring-inspect check in out wrong", 3, "the answer file disagrees");
  box.fails("prime-ring-inspect check in wrong wrong", 3, "the answer file disagrees");
  box.fails("prime-ring-inspect check none out", 3, "cannot open none");
  box.fails("prime-ring-inspect check in", 3, "expected INPUT OUTPUT");
  box.fails("prime-ring-inspect check --judge poj in out", 3, "poj");
  box.fails("prime-ring-inspect check in - <&-", 3, "standard input");
  box.fails("prime-ring-inspect check - -", 3, "can be read only once");
  box.fails("prime-ring-inspect check --binary in in out", 3, "no prime-ring tables");
  CHECK(box.run("prime-ring-inspect check in out 2>&-").status == 0);
  CHECK(box.run("prime-ring-inspect check in wrong 2>&-").status == 1);
  check_has(box.run("prime-ring-inspect check --format json in wrong").out,
            R"("verdict": "wrong answer")");
  box.fails("sed 's/$/ \\r/' out > saved; prime-ring-inspect check in out saved", 0, "ok");
}

TEST_CASE("the wrapper scripts follow testlib and Kattis") {
  const Sandbox box;
  box.ok(
      "echo 6 18 > in; prime-ring --judge hdu < in > hdu; prime-ring < in > ans; mkdir feedback");
  const std::string testlib = R"("$SOURCE/tools/inspect/testlib-checker" )";
  box.fails(testlib + "in ans ans", 0, "ok");
  box.fails(testlib + "in hdu ans report", 2, "wrong output format");
  check_has(box.read("report"), "a blank line too many");

  const std::string kattis = R"("$SOURCE/tools/inspect/kattis-validator" )";
  box.fails(kattis + "in hdu feedback/ --judge hdu < hdu", 42, "ok");
  box.fails(kattis + "in ans feedback < hdu", 43, "presentation error");
  check_has(box.read("feedback/judgemessage.txt"), "case 1");
  check_has(box.read("feedback/teammessage.txt"), "case 1");
  box.fails(kattis + "in in feedback < ans", 3, "disagrees");
}

TEST_CASE("check accepts the judge's output, and rejects any changed digit") {
  CHECK(rc::check([&] {
    const judge::Format format = checker::with_trailing_space(
        judge::formats[*rc::gen::inRange(0, 4)], *rc::gen::arbitrary<bool>());
    Answered test(
        format, *rc::gen::nonEmpty(rc::gen::container<std::vector<int>>(rc::gen::inRange(1, 12))));
    std::string& output = test.output;
    const auto piece = *rc::gen::inRange<std::size_t>(1, 500);
    const auto verdict = [&] {
      return judge_output(strict_rules(format), in_pieces(test.input, piece),
                          in_pieces(output, piece), {})
          .kind;
    };
    RC_ASSERT(verdict() == checker::Verdict::accepted);

    const auto near = *rc::gen::inRange<std::size_t>(5, output.size());
    char& digit = output[output.find_last_of("0123456789", near)];
    digit = static_cast<char>('0' + (digit - '0' + *rc::gen::inRange(1, 10)) % 10);
    RC_ASSERT(verdict() == checker::Verdict::wrong_answer);
  }));
}
