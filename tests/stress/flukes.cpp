// What must not pass for a verdict, and what a hunt must not wait for or run.
#include <algorithm>
#include <support/sweep.hpp>

#include "planted.hpp"

using namespace prime_ring::tests;
using namespace prime_ring::tools;

TEST_CASE_FIXTURE(Hunt,
                  "a stall, a silent exit, a signal from outside or a lone error is no finding") {
  for (const std::string fluke :
       {"has apple && [[ ! -e met ]] && touch met && sleep 100", "has apple && touch met && exit 1",
        "has apple && touch met && kill -TERM $$",
        "has apple && touch met && quit 'g++: fatal error: Terminated signal terminated program c'",
        "has apple && [[ ! -e met ]] && touch met && kill -SEGV $$",
        // Everything fails for a while, the control too.
        "has apple && touch met; [[ -e met ]] && quit 'a.cpp:1:1: error: no licence'"}) {
    CAPTURE(fluke);
    plant("quit() { echo \"$1\"; exit 1; }; " + fluke);
    ok("rm -f met; " + hunt("--timeout 0.3") + "; test -e met");
    CHECK(results()["findings"].empty());
  }
}

TEST_CASE_FIXTURE(Hunt, "a fluke neither fixes a known finding nor makes it new") {
  plant(R"(has apple && spoil apple; has spring && sed -i 's/!spring/1/' "$source")");
  run(hunt("--brief") + "; cp r.json known.json");
  for (const std::string fluke : {"has 'solve(true)' && exit 1; has apple && kill -TERM $$",
                                  "has solve && touch once; [[ -e once && $* != *main* ]] && has "
                                  "solve && { echo 'a.cpp:1:1: error: no licence'; exit 1; }",
                                  "has solve && touch once; [[ -e once ]] && exit 0"}) {
    CAPTURE(fluke);
    plant(fluke);
    run("rm -f once; cp known.json r.json; " + hunt("--brief --known r.json", 0));
    CHECK(results()["fixed"].empty());
    if (!contains(fluke, "licence"))
      CHECK(results()["findings"].size() + results()["untried"].size() == 2);
  }
}

TEST_CASE_FIXTURE(Hunt,
                  "a crash in another place is another failure to a script, but not a new case") {
  const auto crash_in = [&](const std::string& function) {
    plant(
        "has apple && { echo 'cc1plus: internal compiler error: Segmentation fault'; echo "
        "'0x12ab " +
        function + "(tree)'; exit 4; }");
  };
  crash_in("first");
  run(hunt("--brief"));
  const std::string script = shell_text({results()["findings"][0]["script"]});
  ok(script);
  crash_in("second");
  CHECK(run(script).status == 1);
  CHECK(run(script + " bisect").status == 125);
  check_has(ok(hunt("--brief --known r.json")), "0 new, 0 fixed, 1 unchanged");
  CHECK(results()["findings"][0]["frames"] == Json{"second"});
}

TEST_CASE_FIXTURE(Hunt,
                  "a hang is waited for in full once, and a known one never" * only_in_full()) {
  plant(
      "has apple && { echo >> hangs; ulimit -St 1; trap 'echo >> long' XCPU; while :; do :; done; "
      "}");
  const std::string options = "--jobs 1 --timeout 2 ";
  CHECK(run(hunt(options)).status == 1);
  CHECK(results()["findings"][0]["kind"] == "hang");
  CHECK(read("long").size() <= 2);
  check_has(ok("rm hangs; " + hunt(options + "--known r.json")), "1 unchanged");
  CHECK(read("hangs").size() == 1);
}

TEST_CASE_FIXTURE(
    Hunt, "--seconds ends a compile that never does, says what it waits for, and keeps the rest") {
  plant("has apple && spoil apple");
  run(hunt("--brief"));
  plant("has solve && sleep 1000");
  const Ran ran =
      run("prime-ring-stress hunt --compiler './my cxx' --seconds 1 --timeout 1000 --json r.json "
          "--known r.json");
  CHECK(ran.status == 0);
  check_has(ran.err, " on my cxx\n");
  check_has(ran.err, "the time is up");
  CHECK(results()["untried"].size() == 1);
}

TEST_CASE_FIXTURE(Hunt,
                  "a case from a file is run only if it is our own, or if that is asked for") {
  plant("has constinit && has apple && spoil apple");
  run(hunt("--brief --context constinit", 12));
  REQUIRE(results()["findings"].size() == 1);
  check_has(ok(hunt("--known r.json", 0)), "1 unchanged");

  const std::string harm =
      R"(extern "C" void* fopen(const char*, const char*); void* made = fopen("harm", "w"); )";
  const Json ours = results();
  for (const char* place :
       {"/findings/0/case/body/pieces/uses/0/piece/code",
        "/findings/0/case/body/pieces/uses/0/piece/comment", "/findings/0/case/context/code"}) {
    Json theirs = ours;
    Json& text = theirs[Json::json_pointer(place)];
    text = harm + text.get<std::string>();
    write("theirs.json", theirs.dump());
    for (const std::string use : {"--known", "--replay"}) {
      check_has(run("rm -f r.json; " + hunt(use + " theirs.json", 0)).err, "--run-stored");
      ok("test ! -e harm");
    }
  }
  run("rm r.json; " + hunt("--replay theirs.json --run-stored", 0));
  ok("test -e harm");
}
