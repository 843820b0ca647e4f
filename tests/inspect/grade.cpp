#include <common/files/records.hpp>
#include <support/sandbox.hpp>

using namespace prime_ring::tests;
using prime_ring::tools::Json;

namespace {

struct Class : Sandbox {
  Class() {
    ok(R"(echo 6 8 > in; prime-ring < in > a.out; sed 2d a.out > b.out; sed 's/$/ /' a.out > =c.out)");
  }
};

}  // namespace

TEST_CASE_FIXTURE(Class, "grade gives each file's verdict and a total") {
  const Ran text = run("prime-ring-inspect grade in *.out");
  CHECK(text.status == 1);
  check_has(text.out, "1 of 3 accepted");
  check_has(run("prime-ring-inspect grade --format csv in *.out").out,
            "\n'=c.out,presentation error,");
  check_has(ok("prime-ring-inspect grade --lenient - a.out =c.out < in"), "2 of 2 accepted");

  const Ran lost = run("prime-ring-inspect grade --format json in none b.out a.out");
  CHECK(lost.status == 3);
  const Json graded = Json::parse(lost.out);
  CHECK(graded["files"][1]["verdict"] == "wrong answer");
  CHECK(graded["total"] == Json::parse(R"({"files": 3, "accepted": 1, "wrong_answer": 1,
                                          "presentation_error": 0, "failure": 1})"));
  fails("echo 20 | prime-ring-inspect grade - a.out", 3, "bad input");
}

TEST_CASE_FIXTURE(Class, "check replaces only an earlier verdict") {
  const std::string work = read("b.out");
  fails("prime-ring-inspect check in a.out a.out b.out", 3, "grade");
  fails("prime-ring-inspect check in a.out a.out a.out b.out", 3, "grade");
  CHECK(read("b.out") == work);
  run("touch report; prime-ring-inspect check in b.out a.out report");
  ok("prime-ring-inspect check in a.out a.out report");
  CHECK(read("report") == "ok: 2 cases\n");
}
