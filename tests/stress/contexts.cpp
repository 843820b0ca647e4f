#include <algorithm>
#include <support/sweep.hpp>

#include "evaluators.hpp"
#include "planted.hpp"

using namespace prime_ring::tests;
using namespace prime_ring::tools;

TEST_CASE("each context takes a right value, and catches a wrong one") {
  std::vector<Case> tests;
  for (const Context& context : contexts()) {
    for (const char* expected : {"7", "8"}) {
      const Program program{.code = "constexpr long long solve() { return 7; }\n",
                            .expected = expected};
      tests.push_back({.body = program, .in_solver = false});
      tests.back().context = context;
    }
  }
  const std::vector<Verdict> verdicts = verdicts_of(evaluator_named(GCC_PATH), tests);
  for (std::size_t at = 0; at < tests.size(); at += 2) {
    CAPTURE(tests[at].context.name);
    CHECK(verdicts[at].is_right());
    CHECK(verdicts[at + 1].is(Kind::wrong));
  }
}

// The planted compiler is wrong only in a source that has a line of that context's and of no
// other's.
TEST_CASE_FIXTURE(Hunt, "each context catches a fault that no other does") {
  ok("rm own/mine-{berry,cherry,trap}.cpp");
  const auto mark_of = [](const Context& context) {
    for (const std::string& line : split(context.code, '\n')) {
      std::string mark =
          replaced(replaced(line, "Result{solve()}", "solve()"), "Result", "long long");
      mark.erase(std::min(mark.find("expected"), mark.size()));
      const auto has_line = [&](const Context& other) {
        return contains('\n' + other.code, '\n' + line);
      };
      if (std::ranges::count_if(contexts(), has_line) == 1 && !line.starts_with(' ')) return mark;
    }
    return std::string();
  };
  for (const Context& context : contexts()) {
    if (!sweeps_in_full() && context.name != "emitted" && context.name != "array-bound") continue;
    CAPTURE(context.name);
    write("mark", mark_of(context));
    REQUIRE(!read("mark").empty());
    plant(
        R"sh(awk -v mark="$(<mark)" 'index($0, mark) == 1 { found = 1 } END { exit !found }' "$source" && spoil apple)sh");
    std::string others;
    for (const Context& it : contexts())
      others += it.name == context.name ? "" : " --context " + it.name;
    CHECK(run(fresh_hunt("--brief --context " + context.name, 4)).status == 1);
    REQUIRE(results()["findings"].size() == 1);
    CHECK(results()["findings"][0]["kind"] == "wrong");
    CHECK(results()["findings"][0]["case"]["context"]["name"] == context.name);
    if (context.name != "variable") ok(fresh_hunt(others + " --std 20", 14));
  }
}
