#include <support/sweep.hpp>

#include "fake_compiler.hpp"

using namespace prime_ring::tests;
using prime_ring::tools::Json;

TEST_CASE_FIXTURE(FakeCompiler, "every workload is right on GCC and Clang, at odd and even sizes") {
  ok(R"(prime-ring-stress run --compiler "$GCC" --n 6 --repeat 1 --json r.json)");
  if (sweeps_in_full()) {
    ok(R"(prime-ring-stress run --compiler "$GCC" --n 1,5 --resume --json r.json
          prime-ring-stress run --compiler "$CLANG" --n 6 --resume --json r.json)");
  }
  const Json file = results();
  CHECK(file["version"] == 1);
  CHECK(file["results"].size() == sweep(6, 24));
  CHECK(file["baselines"].size() == sweep(1, 2));
  const bool lacks_vectors = gcc_release() < 12;
  for (const Json& cell : file["results"]) {
    if (lacks_vectors && cell["workload"] == "heap" && cell["outcome"] == "unsupported") continue;
    CHECK_MESSAGE(cell["outcome"] == "ok", cell.dump());
    CHECK(cell["peak_bytes"] > 0);
    CHECK(cell["object_bytes"] > 0);
  }
  ok(R"(prime-ring-stress run --compiler "$GCC" --workload bitmask --n 14 --repeat 1 --json r.json)");
  CHECK(results()["results"][0]["outcome"] == "ok");  // the first size that needs both its words
}

TEST_CASE_FIXTURE(FakeCompiler, "count and tables are right at other sizes, and can be wrong") {
  ok(R"(prime-ring-stress run --compiler "$GCC" --workload count,tables --repeat 1 --json r.json --n )" +
     std::string(sweeps_in_full() ? "2,8,12,13,14" : "12,13"));
  const Json file = results();
  CHECK(file["results"].size() == sweep(4, 10));
  for (const Json& cell : file["results"]) CHECK_MESSAGE(cell["outcome"] == "ok", cell.dump());
  for (const std::string workload : {"count", "tables"}) {
    fails("prime-ring-stress repro --n 12 --workload " + workload +
              R"( | sed 's/PRIME_RING_N 12/PRIME_RING_N 10/' | "$GCC" -std=c++20 -c -x c++ -)",
          1, "wrong result");
  }
}

TEST_CASE_FIXTURE(FakeCompiler, "instructions are counted, children included") {
  write("spin.cpp",
        "int main() { for (volatile int turns = 0; turns < 20'000'000;) turns = turns + 1; }");
  write("cxx", "#!/bin/sh\ncase $* in *own_1.cpp*) ./spin;; esac\n");
  ok(R"("$GCC" spin.cpp -o spin; chmod +x cxx; touch own.cpp
    prime-ring-stress run --compiler './cxx -fsyntax-only' --workload own.cpp --n 1 --measure instructions --json r.json)");
  CHECK(results()["baselines"][0]["instructions"] < 2e7);
  CHECK(results()["results"][0]["instructions"] > 6e7);
}

TEST_CASE_FIXTURE(FakeCompiler,
                  "GCC's count of instructions repeats, and shows 2%" * only_in_full()) {
  const auto count = [&](const std::string& name, int turns) {
    write("own.cpp",
          "constexpr int spin() { int sum = 0; for (int i = 0; i < " + std::to_string(turns) +
              " * PRIME_RING_N; ++i) sum ^= i; return sum; }\nconstexpr int it = spin();");
    ok(R"(prime-ring-stress run --compiler "$GCC -fsyntax-only" --workload own.cpp --n 10 --measure instructions --json )" +
       name);
    return Json::parse(read(name))["results"][0]["instructions"].get<double>();
  };
  const double before = count("before.json", 2000);
  CHECK(before > 1e8);  // the driver alone takes a fiftieth of that
  CHECK(count("again.json", 2000) == doctest::Approx(before).epsilon(0.002));
  CHECK(count("after.json", 2060) == doctest::Approx(before * 1.02).epsilon(0.01));
  ok("prime-ring-stress compare before.json again.json");
  check_has(run("prime-ring-stress compare before.json after.json").out, "slower");
}

TEST_CASE_FIXTURE(FakeCompiler, "the time in the evaluator is recorded") {
  ok(R"(prime-ring-stress run --compiler "$GCC" --compiler "$CLANG" --workload naive --n 10 --repeat 1 --json r.json)");
  const Json file = results();
  for (const Json& cell : file["results"])
    CHECK_MESSAGE(cell["evaluator_seconds"] > 0, cell.dump());
}
