#include <algorithm>
#include <set>
#include <support/sweep.hpp>

#include "planted.hpp"

using namespace prime_ring::tests;
using namespace prime_ring::tools;

TEST_CASE_FIXTURE(Hunt, "a planted fault of each kind is found, reduced and reported once") {
  struct Planted {
    std::string fault;
    std::string kind;
    std::vector<std::string> pieces;
  };
  for (const Planted& planted : std::vector<Planted>{
           {"has apple && has berry && spoil berry", "wrong", {"mine-apple", "mine-berry"}},
           {"has cherry && { echo 'error: not constant'; exit 1; }",
            "rejects-valid",
            {"mine-cherry"}},
           {"has 'solve(true)' && exit 0", "accepts-invalid", {"mine-trap"}},
           {"has berry && has cherry && kill -SEGV $$", "crash", {"mine-berry", "mine-cherry"}},
           {"has apple && while :; do :; done", "hang", {"mine-apple"}}}) {
    CAPTURE(planted.fault);
    plant(planted.fault);
    const std::string patience = planted.kind == "hang" ? "0.3" : "60";
    const bool is_trimmed = sweeps_in_full() || planted.kind == "rejects-valid";
    CHECK(run("rm -rf found; " + fresh_hunt(R"(--compiler "$GCC" --context variable --timeout )" +
                                                patience + (is_trimmed ? "" : " --brief"),
                                            planted.pieces.size() > 1 ? 14 : 5))
              .status == 1);
    REQUIRE(results()["findings"].size() == 1);
    const Json finding = results()["findings"][0];
    CHECK(finding["compiler"] == "./my cxx");
    CHECK(finding["kind"] == planted.kind);
    CHECK(finding["pieces"] == planted.pieces);
    CHECK(finding["disagree"].size() == 1);
    const std::string source = read(finding["file"]);
    CHECK(std::ranges::count(source, '\n') < (is_trimmed ? 30 : 50));
    for (const char* part :
         {"// Version: ", "// Target: ", "// Library: libstdc++ ",
          "// Command: ", "// Expected: ", "// Got: ", "// [expr.", "// Confirmed: by another"}) {
      check_has(source, part);
    }
    check_lacks(source, "is_prime");
    if (is_trimmed && planted.kind != "hang") check_lacks(source, "Unused");
    if (planted.kind == "crash") check_has(source, "signal 11");
    CHECK(ok("ls found | wc -l") == "2\n");

    const std::string script =
        "cp kept " + shell_text({finding["file"]}) + "; " + shell_text({finding["script"]});
    write("kept", source);
    ok(script);
    CHECK(run(script + R"( bisect "$GCC")").status == 0);
    CHECK(run(script + " bisect false").status == 125);
    if (planted.kind != "hang") CHECK(run(script + " bisect").status == 1);
    for (const char* junk : {"", "junk", "int solve(junk"}) {
      write("kept", junk);
      CHECK(run(script).status == 1);
    }
    write("kept", source);
    plant("has solve && { echo 'error: of another sort'; exit 1; }");
    CHECK(run(script + " bisect").status == 125);
  }
}

TEST_CASE_FIXTURE(Hunt, "a sound compiler has no findings, and a missing feature is none") {
  plant("has apple && { echo 'sorry, unimplemented: apples'; exit 1; }");
  write("own/mine-future.cpp",
        "// [expr]\n// Needs __cpp_lambdas > 999999\nconstexpr int carry(int, auto) { return 0; }");
  write("own/mine-typo.cpp", "// [expr]\nconstexpr int carry(int, auto) { return oops; }");
  ok(hunt("", 20));
  CHECK(results()["findings"].empty());
  CHECK(results()["evaluators"][0]["cases"] == 20);
  CHECK(results()["evaluators"][0]["unsupported"] ==
        Json{"mine-apple", "mine-future", "mine-typo"});
  write("own/mine-typo.cpp", "constexpr int carry(int, auto);");
  fails(hunt(), 2, "mine-typo must open with a comment that names its rule");
}

TEST_CASE_FIXTURE(Hunt, "many cases share a compile") {
  plant("echo >> compiles");
  ok(hunt("--context variable", 29));
  CHECK(read("compiles").size() < 16);
}

TEST_CASE_FIXTURE(Hunt,
                  "a fault in a generated program is reduced, and counts only if it is confirmed") {
  // The planted compiler takes each subtraction for an addition, and perhaps at run time too. Any
  // bugs of the real one behind it are known.
  const std::string generated =
      "prime-ring-stress hunt --compiler './my cxx' --only scalars --std 20 --context variable "
      "--cases 73 --json r.json --known real.json";
  const std::string spoil = R"(sed -i 's/\([0-9)]\) - \([v(2-9]\)/\1 + \2/g' "$source")";
  const auto planted = [&] {
    const Json all = results();
    for (const Json& it : all["findings"]) {
      if (it["constructs"] == Json{"arithmetic"}) return it;
    }
    return Json();
  };
  plant("");
  run(R"(echo '{"version": 1, "findings": []}' > real.json; )" + generated +
      "; mv r.json real.json");
  plant("has solve && " + spoil);
  CHECK(run(generated).status == 1);
  REQUIRE(!planted().is_null());
  CHECK(planted()["at_run_time"] == "right");
  check_has(planted()["source"], "no other evaluator was tried");
  CHECK(std::ranges::count(planted()["case"]["body"]["program"]["code"].get<std::string>(), '\n') <=
        6);

  plant(spoil);
  const Ran ran = run("rm r.json; " + generated);
  check_has(ran.err, "(unconfirmed)");
  check_has(ran.out, "constructs, in ");
  check_has(planted()["source"], "// Confirmed: no");
  check_has(planted()["source"], "// As ordinary code: wrong too");
  CHECK(ran.status == 0);
}

TEST_CASE_FIXTURE(Hunt, "a fault that follows the library is the library's") {
  write("own/mine-berry.cpp",
        "// [expr]\n#include <cstddef>\nconstexpr int carry(int berry, auto next) { return "
        "next(berry + 0); }");
  plant("has berry && spoil berry");
  // All three claim one library, whichever their compilers really have.
  ok(R"(printf '#!/bin/sh\nexec "$CLANG" "$@"\n' > sound
    sed -i '1a [ "$1" = -E ] && set -- "$@" -D_LIBCPP_VERSION=1' 'my cxx' sound
    sed 's/$GCC/$CLANG/g' 'my cxx' > faulty; chmod +x faulty sound)");
  run(hunt(R"(--brief --compiler ./faulty "$CLANG")"));
  REQUIRE(results()["findings"].size() == 2);
  check_has(results()["findings"][0]["source"], "follows the library");
  run(fresh_hunt("--brief --compiler ./faulty ./sound"));
  CHECK(results()["findings"][0]["in_library"] == false);
}

TEST_CASE_FIXTURE(Hunt, "--seconds ends a hunt") {
  ok(R"(prime-ring-stress hunt --compiler "$GCC" --pieces own --only mine- --seconds 1 --json r.json)");
  CHECK(results()["evaluators"][0]["cases"] > 0);
}

TEST_CASE_FIXTURE(Hunt, "written and generated cases take turns from the start") {
  run(R"(prime-ring-stress hunt --compiler "$CLANG" --pieces own --cases 49 --brief --json r.json)");
  CHECK(results()["evaluators"][0]["cases"] == 49);
  CHECK(results()["evaluators"][0]["constructs"].size() > 20);
  CHECK(results()["seconds"]["compiling"] > 0);
}

TEST_CASE_FIXTURE(Hunt, "a known bug hides no other, in programs that have both" * only_in_full()) {
  const auto night = [&](const std::string& faults) {
    plant("has solve && sed -i -E '" + faults + R"(' "$source")");
    run(R"(prime-ring-stress hunt --compiler './my cxx' --only scalars --std 20 --context variable --cases 73 --brief --jobs 1 --json r.json --known r.json)");
    std::set<std::string> fresh;
    const Json file = results();
    for (const Json& it : file["findings"]) {
      if (it["state"] == "new" && it["kind"] == "wrong")
        fresh.insert(it["constructs"].begin(), it["constructs"].end());
    }
    return fresh;
  };
  const std::string shifts = "/used/!s/ << / >> /g";
  CHECK(night(shifts).contains("shift"));
  CHECK(!night(shifts).contains("short circuit"));
  CHECK(night(shifts + R"(; /used|sum/!s/ \|\| / \&\& /g)").contains("short circuit"));
}
