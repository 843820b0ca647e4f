// A hunt as a job that runs every night, and loses nothing.
#include "planted.hpp"

using namespace prime_ring::tests;
using namespace prime_ring::tools;

TEST_CASE_FIXTURE(Hunt, "three nights with dated folders tell new, fixed and unchanged") {
  const auto night = [&](const std::string& date, const std::string& fault) {
    plant(fault);
    return run(fmt::format(
        "mkdir {0}; mv 'my cxx' {0}/cxx; prime-ring-stress hunt --compiler {0}/cxx "
        "'{0}/cxx -O1' --pieces own "
        "--only mine- --std 20 --cases 5 --brief --json r.json --known r.json; status=$?; cp "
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
              "mine cherry\nfixed: cxx: Wrong value with mine berry\ncauses: 1 new, 1 fixed, 1 "
              "unchanged\n");
  }
  CHECK(ok("ls found/known | grep -c cpp; tail -n +2 found/new.txt") ==
        "4\ncxx-wrong-mine-cherry.cpp\ncxx_-O1-wrong-mine-cherry.cpp\n");
  ok("prime-ring-stress compare mon.json tue.json");
  ok("prime-ring-stress hunt --compiler tue/cxx --pieces own --only mine- --cases 5 --brief "
     "--known mon.json --known wed.json");
  fails("prime-ring-stress hunt --known none.json", 2, "cannot open none.json");

  const std::string page =
      ok(R"(prime-ring-stress report "$SOURCE/tests/released/1.0.0/stress.json" wed.json -o -)");
  CHECK(page.find("mine cherry") < page.find("naive"));
  for (const char* part : {"2 causes, from 4 findings", "wrong new e", "wrong known e",
                           "cases tried", "return next(cherry + 0);"})
    check_has(page, part);
}

TEST_CASE_FIXTURE(Hunt, "--replay tries the stored cases on any compiler, without their pieces") {
  plant("has apple && spoil apple");
  run(hunt("--brief") + "; rm -r own");
  ok(R"(prime-ring-stress hunt --replay r.json --compiler "$GCC" --json again.json)");
  CHECK(Json::parse(read("again.json"))["evaluators"][0]["cases"] == 1);
  fails("prime-ring-stress hunt --replay r.json --compiler './my cxx'", 1, "mine apple");
}

TEST_CASE_FIXTURE(Hunt, "shards share out the cases, and are read together") {
  plant("has apple && spoil apple");
  run(hunt("--brief --context variable", 77) + "; mv r.json whole.json");
  std::size_t cases = 0;
  for (const std::string shard : {"1", "2", "3"}) {
    run(fmt::format("{} --shard {}/3; mv r.json shard{}.json",
                    hunt("--brief --context variable", 77), shard, shard));
    const std::size_t own = Json::parse(read("shard" + shard + ".json"))["evaluators"][0]["cases"];
    CHECK(own > 0);
    cases += own;
  }
  CHECK(Json::parse(read("whole.json"))["evaluators"][0]["cases"] == cases);
  check_has(ok("prime-ring-stress compare whole.json shard?.json"), "0 new, 0 fixed, 1 unchanged");
  check_has(ok("prime-ring-stress report shard?.json -o -"), "1 cause, from 1 finding");
  CHECK(ok("prime-ring-stress export shard?.json --as dejagnu --out tests | wc -l") == "1\n");
  fails(hunt("--shard 0/3"), 2, "from 1 to N");
}

TEST_CASE_FIXTURE(Hunt,
                  "a hunt that is interrupted or killed loses nothing, and the next reports it") {
  for (const std::string signal : {"INT", "KILL"}) {
    plant("has apple && spoil apple");
    run(fresh_hunt("--brief"));
    const std::string both = "has apple && spoil apple; has berry && spoil berry; ";
    plant(fmt::format("{}grep -q mine-berry r.json && {{ kill -{} $tool; sleep 100; }}", both,
                      signal));
    CHECK(run(held(hunt("--brief --jobs 1 --known r.json", 60))).status > 128);
    CHECK(results()["findings"].size() == 2);
    plant(both);
    const Ran next = run(hunt("--brief --known r.json"));
    CHECK(next.status == 1);
    check_has(next.out, "1 new, 0 fixed, 1 unchanged");
    check_has(ok(hunt("--brief --known r.json")), "0 new, 0 fixed, 2 unchanged");
  }
}

TEST_CASE_FIXTURE(Hunt, "without --known, earlier findings stay, and count if they still fail") {
  plant("has apple && spoil apple");
  run(hunt("--brief"));
  CHECK(run(hunt("--brief", 0)).status == 1);
  CHECK(results()["findings"].size() == 1);
  plant("");
  ok(hunt("--brief"));
  check_has(ok(hunt("--brief")), "0 new, 0 fixed");
  CHECK(results()["fixed"].size() == 1);
  plant("has apple && spoil apple");
  check_has(run(hunt("--brief --known r.json", 0)).out, "1 new");
  CHECK(results()["fixed"].empty());
}

TEST_CASE_FIXTURE(Hunt, "another shard, standard or family fixes nothing and drops nothing") {
  plant("[[ $* == *++20* ]] && for word in apple berry cherry; do has $word && spoil $word; done");
  run(hunt("--brief"));
  const std::string night =
      "prime-ring-stress hunt --pieces own --only mine- --cases 5 --brief --json r.json --known "
      "r.json ";
  for (const char* options : {"--compiler './my cxx' --shard 2/2", "--compiler './my cxx' --std 23",
                              R"(--compiler "$CLANG")"}) {
    ok(night + options);
    CHECK(results()["findings"].size() + results()["untried"].size() == 3);
    CHECK(results()["fixed"].empty());
  }
  // It was absent last night, and now has another path.
  check_has(ok("mkdir later; mv 'my cxx' later/cxx; " + night + "--compiler later/cxx"),
            "0 new, 0 fixed, 3 unchanged\n");
  CHECK(ok("ls -R found | grep -c cpp") == "3\n");
}

TEST_CASE_FIXTURE(Sandbox, "each kind of file refuses the other commands") {
  ok(R"(cp "$SOURCE"/tests/released/1.0.0/{stress,limits,bench}.json "$SOURCE"/tests/released/1.1.0/findings.json .)");
  for (const auto& [command, own] : std::map<std::string, std::string>{{"stress hunt", "findings"},
                                                                       {"stress run", "stress"},
                                                                       {"stress limits", "limits"},
                                                                       {"bench", "bench"}}) {
    for (const std::string file : {"findings", "stress", "limits", "bench"}) {
      if (file == own) continue;
      const std::string before = read(file + ".json");
      fails(fmt::format("prime-ring-{} --json {}.json", command, file), own == "bench" ? 1 : 2,
            "left as it is");
      CHECK(read(file + ".json") == before);
    }
  }
  fails("prime-ring-stress run --resume --json findings.json", 2, "holds findings");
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
  write("known.json", known.dump());
  check_has(ok(fresh_hunt("--brief --known known.json")), "1 unchanged");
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
