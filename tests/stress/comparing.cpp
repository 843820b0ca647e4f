#include <support/one_cell.hpp>
#include <support/sandbox.hpp>

using namespace prime_ring::tests;
using prime_ring::tools::Json;

TEST_CASE_FIXTURE(Sandbox, "compare") {
  const auto status = [&](const std::string& newer, const std::string& options = "") {
    write("new.json", newer);
    return run("prime-ring-stress compare old.json new.json " + options).status;
  };
  write("old.json", "\xEF\xBB\xBF" + one_cell("a", "ok", 2) + "\r\n");
  CHECK(status(one_cell("a", "ok", 2.1)) == 0);
  CHECK(status(one_cell("a", "ok", 3), "--threshold 60") == 0);
  CHECK(status(one_cell("a", "ok", 3, {{"samples", {1.9, 3, 3.1}}})) == 0);
  CHECK(status(one_cell("a", "limit", 1)) == 1);
  CHECK(status(one_cell("b", "ok", 3)) == 1);
  check_has(run("prime-ring-stress compare old.json new.json").out, "1.50");
  CHECK(status(one_cell("a", "ok", 2, {{"n", 10}})) == 2);
  CHECK(status(one_cell("b", "ok", 2), "--old-compiler c") == 2);
  write("old.json", one_cell("a", "timeout", 2));
  CHECK(status(one_cell("a", "ok", 9)) == 0);
  CHECK(status(one_cell("a", "wrong", 1)) == 1);
}

TEST_CASE_FIXTURE(Sandbox, "compare weighs instructions, memory and the machine's pace") {
  const auto verdict = [&](const Json& before, double seconds, const Json& after) {
    write("old.json", one_cell("a", "ok", 2, before));
    write("new.json", one_cell("a", "ok", seconds, after));
    return ok("prime-ring-stress compare old.json new.json | awk 'NR == 2 { printf $NF }' || :");
  };
  const Json counted = {{"instructions", 1'000'000}};
  CHECK(verdict(counted, 9, {{"instructions", 1'009'000}}) == "same");
  CHECK(verdict(counted, 1, {{"instructions", 1'011'000}}) == "slower");
  CHECK(verdict(counted, 2, {{"instructions", 980'000}}) == "faster");
  CHECK(verdict(counted, 2, {{"peak_bytes", 10'000'000}}) == "larger");
  const Json paced = {{"samples", {2, 2, 3}}, {"paces", {1, 1, 1}}};
  CHECK(verdict(paced, 4, {{"samples", {4, 4, 5}}, {"paces", {1, 1, 1}}}) == "slower");
  CHECK(verdict(paced, 4, {{"samples", {4, 4, 5}}, {"paces", {2, 2, 2}}}) == "same");
  CHECK(verdict(paced, 4, {{"samples", {4, 2, 5}}, {"paces", {1, 1, 1}}}) == "same");
  const Json brief = {{"seconds", 0.03}, {"samples", {0.03}}, {"paces", {1}}};
  CHECK(verdict(brief, 0.06, {{"samples", {0.06}}, {"paces", {1}}}) == "slower");
  CHECK(verdict(brief, 0.044, {{"samples", {0.044}}, {"paces", {1}}}) == "same");
}

TEST_CASE_FIXTURE(Sandbox, "compare names the cells that only one side has") {
  Json two = Json::parse(one_cell("a", "ok", 2));
  two["results"].push_back(Json::parse(one_cell("a", "ok", 2, {{"n", 10}}))["results"][0]);
  write("one.json", one_cell("a", "ok", 2));
  write("two.json", two.dump());
  check_has(ok("prime-ring-stress compare two.json one.json"), "only in old");
  check_has(ok("prime-ring-stress compare <(cat one.json) - < two.json"), "only in new");
}

TEST_CASE_FIXTURE(Sandbox, "a report is one page, in which compilers' text stays text") {
  const std::string hostile = "<script>`touch run`'\"\n!touch run";
  write("a.json", one_cell(hostile, "ok", 2));
  write("b.json", one_cell("b", "crash", 1,
                           {{"diagnostic", hostile}, {"command", hostile}, {"workload", hostile}}));
  ok("prime-ring-stress report a.json b.json -o r.html; test ! -e run");
  const std::string page = read("r.html");
  check_has(page, "<td class=\"crash\">crash");
  check_has(page, "<td class=\"ok\">ok, 2.00 s");
  check_has(page, "<svg");
  check_has(page, "&#60;script&#62;");
  check_lacks(page, "<script");
}

TEST_CASE_FIXTURE(Sandbox,
                  "a report opens with what changed, and has ratios to a chosen compiler") {
  write("a.json", one_cell("old", "ok", 2, {{"instructions", 100}}));
  write("b.json", one_cell("new", "ok", 2, {{"instructions", 105}}));
  const std::string page = ok("prime-ring-stress report a.json b.json --baseline new -o -");
  CHECK(page.find("class=\"slower\"") < page.find("<svg"));
  check_has(page, "<b>0.952&times; instructions</b>");
  write("b.json", one_cell("new", "ok", 2.1));
  const std::string within_noise = ok("prime-ring-stress report a.json b.json -o -");
  check_has(within_noise, "1.05&times; time");
  check_lacks(within_noise, "<b>");
  fails("prime-ring-stress report a.json --baseline none -o -", 2, "none");
}

TEST_CASE_FIXTURE(Sandbox, "compare and report say all that changed in a cell") {
  write("old.json", one_cell("a", "ok", 2));
  write("new.json", one_cell("a", "ok", 4, {{"peak_bytes", 4'000'000}}));
  check_has(run("prime-ring-stress compare old.json new.json").out, "slower and larger");
  check_has(ok("prime-ring-stress report old.json new.json -o -"), ">slower and larger");
  write("new.json", one_cell("a", "ok", 1, {{"peak_bytes", 4'000'000}}));
  const Ran mixed = run("prime-ring-stress compare old.json new.json");
  check_has(mixed.out, "faster and larger");
  CHECK(mixed.status == 1);
}

TEST_CASE_FIXTURE(Sandbox, "compare and report take what limits stored") {
  ok(R"(cp "$SOURCE/tests/released/1.0.0/limits.json" old.json)");
  const auto against = [&](const std::string& edit) {
    return run("sed '" + edit +
               "' old.json > new.json; prime-ring-stress compare old.json new.json");
  };
  CHECK(against("").status == 0);
  CHECK(against("s/194/97/").status == 0);
  CHECK(against("s/: 14/: 12/").status == 1);
  CHECK(against("s/: 194/: null/").status == 1);
  CHECK(against("s/194/970/; s/steps=/ops-limit=/").status == 0);
  const Ran dearer = against("s/194/291/");
  CHECK(dearer.status == 1);
  check_has(dearer.out, "1.5000");
  const std::string page = ok("prime-ring-stress report old.json new.json -o -");
  check_has(page, "-fconstexpr-steps=291");
  check_has(page, "larger, 1.500&times;");

  write("results.json", one_cell("a", "ok", 2));
  fails("prime-ring-stress compare old.json results.json", 2, "holds results, where limits");
  fails("prime-ring-stress report old.json -o page.pdf", 2, "would hold HTML");
}
