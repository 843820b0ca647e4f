// What release 1.0.0 stored still opens, and what is stored now has all that it had.
#include <common/files/records.hpp>
#include <support/sandbox.hpp>

using namespace prime_ring::tests;
using prime_ring::tools::Json;

namespace {

struct Released : Sandbox {
  Released() { ok(R"(cp "$SOURCE"/tests/released/1.0.0/* .)"); }

  [[nodiscard]] Json json(const std::string& name) const { return Json::parse(read(name)); }
};

/// Lists are held to their first entries.
void check_keeps_fields(const Json& now, const Json& then) {
  REQUIRE(std::string(now.type_name()) == then.type_name());
  if (then.is_array() && !then.empty() && !now.empty()) check_keeps_fields(now[0], then[0]);
  if (!then.is_object()) return;
  for (auto field = then.begin(); field != then.end(); ++field) {
    CAPTURE(field.key());
    REQUIRE(now.contains(field.key()));
    check_keeps_fields(now[field.key()], field.value());
  }
}

}  // namespace

TEST_CASE_FIXTURE(Released, "tables") {
  check_has(ok("prime-ring-inspect verify --binary tables.o"), "10 tables and 106 rings");
  CHECK(Json::parse(ok("prime-ring-inspect list --binary tables.o --format json")) ==
        json("tables.json"));
}

TEST_CASE_FIXTURE(Released, "stress results compare, report and resume") {
  check_has(ok("prime-ring-stress compare stress.json stress.json"), "0 of ");
  check_has(ok("prime-ring-stress report stress.json -o -"), "constexpr-steps");
  ok(R"(cp stress.json resumed.json
    prime-ring-stress run --resume --json resumed.json --compiler "$CXX -DOTHER" --n 4 --timeout 60
    prime-ring-stress compare stress.json resumed.json)");
  const Json then = json("stress.json");
  const Json now = json("resumed.json");
  check_keeps_fields(now, then);
  check_keeps_fields(now["results"].back(), then["results"][0]);
  CHECK(now["skipped"] == then["skipped"]);
  CHECK(now["results"].size() == then["results"].size() + 1);
  for (std::size_t index = 0; index < then["results"].size(); ++index) {
    Json merged = now["results"][index];
    merged.update(then["results"][index]);
    CHECK(merged == now["results"][index]);
  }
}

TEST_CASE_FIXTURE(Released, "limits and bench write version 1 as they did") {
  ok(R"(prime-ring-stress limits --compiler "$GCC -fconstexpr-ops-limit=20000" --workload bitmask --n 2 --json l.json
        prime-ring-bench --only run --work sample --rounds 1 --json b.json)");
  for (const auto& [now, then] : {std::pair{"l.json", "limits.json"}, {"b.json", "bench.json"}}) {
    CHECK(json(now)["version"] == 1);
    check_keeps_fields(json(now), json(then));
  }
}
