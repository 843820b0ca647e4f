// A hunt as a job that runs every night, and loses nothing.
#include "planted.hpp"

using namespace prime_ring::tests;
using namespace prime_ring::tools;

TEST_CASE_FIXTURE(Hunt, "three nights with dated folders tell new, fixed and unchanged") {
  const auto night = [&](const std::string& date, const std::string& fault) {
    plant(fault);
    return run(
        fmt::format("mkdir {0}; mv 'my cxx' {0}/cxx; prime-ring-stress hunt --compiler {0}/cxx "
                    "'{0}/cxx -O1' --pieces own "
                    "--only mine- --cases 5 --brief --json r.json --known r.json; status=$?; cp "
                    "r.json {0}.json; exit $status",
                    date));
  };
  const Ran first = night("mon", "has apple && spoil apple; has berry && spoil berry");
  CHECK(first.status == 1);
  check_has(first.out, "2 new, 0 fixed, 0 unchanged");
  const Ran second = night("tue", "has apple && spoil apple; has berry && spoil berry");
  CHECK(second.status == 0);
  check_has(second.out, "0 new, 0 fixed, 2 unchanged");
  check_has(second.out, "4 findings, 0 of them new");
  const Ran third = night("wed", "has apple && spoil apple; has cherry && spoil cherry");
  const Ran compared = run("prime-ring-stress compare tue.json wed.json");
  for (const Ran& ran : {third, compared}) {
    CHECK(ran.status == 1);
    check_has(ran.out,
              "mine-cherry\nfixed: wrong, cxx, mine-berry\ncauses: 1 new, 1 fixed, 1 unchanged\n");
  }
  ok("prime-ring-stress compare mon.json tue.json");
  ok("prime-ring-stress hunt --compiler tue/cxx --pieces own --only mine- --cases 5 --brief "
     "--known mon.json --known wed.json");
  fails("prime-ring-stress hunt --known none.json", 2, "cannot open none.json");

  const std::string page =
      ok(R"(prime-ring-stress report "$SOURCE/tests/released/1.0.0/stress.json" wed.json -o -)");
  CHECK(page.find("mine-cherry") < page.find("naive"));
  for (const char* part : {"2 causes, from 4 findings", "wrong new e", "wrong known e",
                           "cases tried", "return next(cherry + 0);"})
    check_has(page, part);
}

TEST_CASE_FIXTURE(Hunt, "--replay tries the stored cases on any compiler, without their pieces") {
  plant("has apple && spoil apple");
  run(hunt("--brief") + "; rm -r own");
  ok(R"(prime-ring-stress hunt --replay r.json --compiler "$GCC" --json again.json)");
  CHECK(Json::parse(read("again.json"))["evaluators"][0]["cases"] == 1);
  fails("prime-ring-stress hunt --replay r.json --compiler './my cxx'", 1, "mine-apple");
}

TEST_CASE_FIXTURE(Hunt, "shards share out the cases, and are read together") {
  plant("has apple && spoil apple");
  run(hunt("--brief --context variable", 77) + "; mv r.json whole.json");
  std::size_t cases = 0;
  for (const std::string shard : {"1", "2", "3"}) {
    run(fmt::format("{} --shard {}/3; cp r.json shard{}.json",
                    hunt("--brief --context variable", 77), shard, shard));
    CHECK(results()["evaluators"][0]["cases"] > 0);
    cases += results()["evaluators"][0]["cases"].get<std::size_t>();
  }
  CHECK(Json::parse(read("whole.json"))["evaluators"][0]["cases"] == cases);
  check_has(ok("prime-ring-stress compare whole.json shard?.json"), "0 new, 0 fixed, 1 unchanged");
  check_has(ok("prime-ring-stress report shard?.json -o -"), "1 cause, from 1 finding");
  CHECK(ok("prime-ring-stress export shard?.json --as lit --out lit | wc -l") == "1\n");
  fails(hunt("--shard 0/3"), 2, "from 1 to N");
}

TEST_CASE_FIXTURE(Hunt, "exported tests fail on the faulty compiler and pass on a right one") {
  plant(R"(has apple && spoil apple; has spring && sed -i 's/!spring/1/' "$source")");
  run(hunt(R"(--compiler "$GCC")"));
  ok(R"sh(for form in markdown lit dejagnu; do prime-ring-stress export r.json --as $form --out $form; done
    for test in lit/*; do
      line=$(sed -n 's|^// RUN: %clang_cc1\(.*\)%s|"$CLANG" -cc1\1|p' $test)
      eval "$line $test"
      sed -i 's/apple + 0/apple + 1/; s/!spring/1/' $test
      if eval "$line $test"; then false; fi
    done)sh");
  CHECK(ok("ls lit | wc -l") == "2\n");
  check_has(ok("cat dejagnu/*accepts*.C"), "{ dg-error");
  check_has(ok("cat markdown/*wrong*.md"), "static assertion failed");
}

TEST_CASE_FIXTURE(Sandbox, "a cause of two kinds is one report, and a test of each kind") {
  write("r.json", R"({"version": 1, "findings": [
    {"compiler": "c", "kind": "wrong", "pieces": ["zero-base"], "file": "a", "source": "int a;"},
    {"compiler": "c", "kind": "hang", "pieces": ["base-zero"], "file": "b", "source": "int bb;"}]})");
  CHECK(ok("prime-ring-stress export r.json --as markdown --out md | wc -l") == "1\n");
  check_has(ok("cat md/*"), "Probably the same cause: hang");
  CHECK(ok("prime-ring-stress export r.json --as lit --out lit | wc -l") == "2\n");
  check_has(ok("prime-ring-stress report r.json -o r.html; cat r.html"), "tags=\"wrong hang new");
}

TEST_CASE_FIXTURE(Hunt, "a fix is told though its piece was taken for one cause with another") {
  ok("sed -i s/expr.add/expr.call/ own/mine-berry.cpp");
  plant("has apple && spoil apple; has berry && spoil berry");
  check_has(run(hunt("--brief --known r.json")).out, "causes: 1 new, 0 fixed");
  plant("has apple && spoil apple");
  check_has(ok(hunt("--brief --known r.json")), "mine-berry\ncauses: 0 new, 1 fixed, 1 unchanged");
}

TEST_CASE_FIXTURE(Hunt, "an interrupted hunt keeps what it has found, and an older file stays") {
  const std::string stop =
      "has cherry && ! has apple && ! has berry && { kill -INT $PPID; sleep 100; }";
  plant("has apple && spoil apple; has berry && spoil berry; has cherry && spoil cherry; " + stop);
  fails(hunt("--jobs 1"), 130, "kept");
  CHECK(results()["findings"].size() == 2);
  const std::string earlier = read("r.json");
  plant("has berry && spoil berry; has cherry && spoil cherry; " + stop);
  fails(hunt("--jobs 1"), 130, "r.json.partial");
  check_has(read("r.json.partial"), "berry");
  plant("has solve && { kill -INT $PPID; sleep 100; }");
  fails(hunt(), 130, "interrupted");
  CHECK(read("r.json") == earlier);
  plant("");
  ok(hunt() + "; test ! -e r.json.partial");
  CHECK(results()["findings"].empty());
}

TEST_CASE_FIXTURE(Hunt, "a hunt removes only its own files, unchanged") {
  // At first the fault needs two pieces. Once that is on file, one will do.
  for (const bool edits : {false, true}) {
    plant(std::string("if [[ -e r.json ]]; then ") +
          (edits ? "for file in found/*+*.cpp; do echo '// mine' >> $file; done; " : "") +
          "has berry; else has apple && has berry && ! has prime-ring-case- || { has "
          "prime-ring-case- && has piece2; }; fi && spoil berry");
    run("rm -rf found r.json; " + hunt("--jobs 1 --brief --context variable", 29));
    REQUIRE(results()["findings"].size() == 1);
    CHECK(results()["findings"][0]["pieces"] == Json{"mine-berry"});
    CHECK(results()["findings"][0]["hits"] > 1);
    CHECK(ok("ls found | wc -l") == (edits ? "4\n" : "2\n"));
  }
}

TEST_CASE_FIXTURE(Hunt, "reproducers among the pieces are passed over, even after cvise") {
  plant("has apple && spoil apple");
  run(hunt("--out own/found"));
  run("sed -i '/^\\/\\//d' own/found/*.cpp; " + hunt("--out own/found"));
  CHECK(run(hunt("--out own/found")).status == 1);
  CHECK(results()["findings"].size() == 1);
  CHECK(results()["evaluators"][0]["unsupported"].empty());
}

TEST_CASE_FIXTURE(Hunt, "a known finding of any length is read") {
  plant("has cherry && { echo 'error: no'; exit 1; }");
  run(hunt("--brief"));
  Json known = results();
  known["findings"][0]["got"] = '\'' + std::string(200'000, 'x') + '\'';
  known["findings"][0]["types"] = known["findings"][0]["pieces"] = Json{"other"};
  write("known.json", known.dump());
  fails(hunt("--brief --known known.json"), 1, "mine-cherry");
  ok("prime-ring-stress report known.json -o page; prime-ring-stress compare known.json "
     "known.json");
}

TEST_CASE_FIXTURE(Hunt, "a full disk leaves whole files or none") {
  plant("has apple && spoil apple");
  fails(
      "export ASAN_OPTIONS=detect_leaks=0; exec strace -f -o calls -P "
      "\"$PWD/found/.prime-ring-$$.tmp\" -D -e inject=write:error=ENOSPC " +
          hunt("--brief"),
      2, "No space left");
  CHECK(ok("ls -A found").empty());
  CHECK(run(hunt("--brief")).status == 1);
}
