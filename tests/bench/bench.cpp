#include <bench/timing.hpp>
#include <common/files/records.hpp>
#include <support/sandbox.hpp>

using namespace prime_ring::tests;
using prime_ring::tools::Json;

TEST_CASE("the benchmark reports every program, to a pipe and to a file") {
  const Sandbox box;
  check_has(
      box.ok("prime-ring-bench --only run --work small100k --rounds 1 --json b.json --plot b.svg"),
      "times_floor");
  const Json figures = Json::parse(box.read("b.json"));
  CHECK(figures["times"].size() == 12);
  CHECK(figures["times"][1]["program"] == "prime-ring");
  CHECK(figures["memory"][0]["output_bytes"] == 4'038'895);
  check_has(box.read("b.svg"), "textbook");
}

TEST_CASE("the rivals answer as the judge does") {
  Sandbox().ok(R"({ seq 15; seq 14 -1 1; } > input
    for rival in bitmask textbook; do cmp <(prime-ring-rival-$rival < input) <(prime-ring < input); done)");
}

TEST_CASE("a time too short for the clock is refused") {
  CHECK(prime_ring::tools::measurable_median({1, 0, 3}, "it") == 1);
  CHECK_THROWS(prime_ring::tools::measurable_median({0, 0, 3}, "it"));
}
