#include "fake_compiler.hpp"

using namespace prime_ring::tests;
using prime_ring::tools::Json;

TEST_CASE_FIXTURE(FakeCompiler, "each fault gets its outcome") {
  struct Fault {
    std::string script;
    std::string options;
    std::string outcome;
    int status;
    std::string diagnostic;
  };
  for (
      const Fault& fault : std::vector<Fault>{
          {R"(sed -i 's/number >= 2/number >= 2 \&\& number != 13/' "$source")", "", "wrong", 1,
           "wrong result"},
          {R"(sed -i 's/number >= 2/number != 13/' "$source"; GCC=$CLANG; set -- -std=c++20 -c "$source")",
           "", "wrong", 1, "wrong result"},
          {R"(set -- "$@" -fconstexpr-ops-limit=2000)", "", "limit", 0, "operation count"},
          {"sleep 100", "--timeout 0.5", "timeout", 0, "stopped after"},
          {"yes flood", "--timeout 0.5", "timeout", 0, "flood"},
          {"head -c 2000M /dev/zero | tail", "--memory 100", "memory", 0, "--memory"},
          {"echo 'cc1plus: out of memory allocating 8 bytes'; exit 1", "", "memory", 0,
           "allocating"},
          {"kill -KILL $$", "", "memory", 0, "killed from outside"},
          {"echo 'g++: fatal error: Killed signal terminated program cc1plus'; exit 1", "",
           "memory", 0, "killed from outside"},
          {R"(set -- "$@" -fconstexpr-ops-limit=2000 -fdiagnostics-color=always)", "", "limit", 0,
           "operation count"},
          {"echo \"a.cpp:9:1: error: 'constexpr' evaluation operation count exceeds limit of 9 "
           "(use "
           "-fconstexpr-ops-limit= to increase the limit)\"; exit 1",
           "", "limit", 0, "operation count"},
          {R"(GCC=$CLANG; set -- -std=c++20 -fbracket-depth=2 -c "$source")", "", "limit", 0,
           "bracket"},
          {"kill -TERM $$", "", "timeout", 0, "killed from outside"},
          {"kill -SEGV $$", "", "crash", 1, "signal 11"},
          {"echo 'a.cpp:1: internal compiler error: in tsubst'; exit 1", "", "crash", 1, "tsubst"},
          {"printf 'error: \\xff\\n'; exit 1", "", "error", 1, "exit status 1"},
          {"exit 0", "", "error", 1, "no object file"}}) {
    CAPTURE(fault.script);
    play(fault.script);
    CHECK(run(stress("--workload bitmask --n 8 " + fault.options)).status == fault.status);
    const Json cell = results()["results"].at(0);
    CHECK(cell["outcome"] == fault.outcome);
    check_has(cell["diagnostic"], fault.diagnostic);
    check_has(cell["command"], "'./my cxx' -std=c++20");
  }
}

TEST_CASE_FIXTURE(FakeCompiler,
                  "a missing feature is unsupported, but a broken compiler is an error") {
  play(R"(grep -q '<vector>' "$source" && exit 1)");
  ok(stress("--workload heap --n 4"));
  CHECK(results()["results"][0]["outcome"] == "unsupported");
  play("exit 1");
  CHECK(run(stress("--workload heap --n 4")).status == 1);
  CHECK(results()["results"][0]["outcome"] == "error");
}

TEST_CASE_FIXTURE(FakeCompiler, "default limits are met, and named") {
  ok(R"(prime-ring-stress run --compiler "$CLANG" --workload naive --n 14 --default-limits --json r.json)");
  CHECK(results()["results"][0]["limit"] == "constexpr-steps");
}

TEST_CASE_FIXTURE(FakeCompiler,
                  "a hang costs one cell and its larger sizes, and leaves no process") {
  play(R"([[ $source == *bitmask_6* ]] && { (trap '' TERM; sleep 100) & echo $! > child; wait; })");
  ok(stress("--workload bitmask,count --n 8,6,4 --timeout 1.5"));
  CHECK(results()["results"].size() == 5);
  CHECK(results()["skipped"] ==
        Json::parse(R"([{"compiler": "./my cxx", "workload": "bitmask", "n": 8}])"));
  fails("kill -0 $(cat child)", 1, "No such process");
}

TEST_CASE_FIXTURE(FakeCompiler, "an interrupted run resumes where it stopped") {
  play(
      R"([[ $* == *-ftime-report* ]] || echo "${source##*/}" >> log; [[ $source == *_6.cpp && ! -e once ]] && { touch once; kill -INT $tool; sleep 100; })");
  fails(held(stress("--workload bitmask --n 4,6,8")), 130, "--resume");
  CHECK(results()["results"].size() == 1);
  fails("prime-ring-stress run --resume --json r.json --default-limits", 2, "raised limits");
  ok("prime-ring-stress run --resume --json r.json");
  CHECK(results()["results"].size() == 3);
  CHECK(read("log") == "empty_0.cpp\nbitmask_4.cpp\nbitmask_6.cpp\nbitmask_6.cpp\nbitmask_8.cpp\n");
}

TEST_CASE_FIXTURE(FakeCompiler, "a compiler's flags are passed on, with no shell") {
  play(R"(printf '%s\n' "$@" > words)");
  ok(R"(prime-ring-stress run --workload count --n 4 --repeat 1 --compiler './my cxx -O0 "-DA=$(touch run); b"')");
  CHECK(read("words").starts_with("-O0\n-DA=$(touch run); b\n-std=c++20\n-fconstexpr"));
  CHECK(run("test -e run").status == 1);
}
