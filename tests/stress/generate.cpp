#include <common/text.hpp>
#include <stress/generate/constructs.hpp>
#include <stress/generate/generate.hpp>
#include <support/sandbox.hpp>

using namespace prime_ring::tests;
using namespace prime_ring::tools;

TEST_CASE("every construct is drawn") {
  std::set<std::string> unseen = generate::all_features();
  for (std::uint64_t number = 0; number < 20'000 && !unseen.empty(); ++number) {
    for (const std::string& it :
         generate::generate(2, number, generate::family_names.at(number % 6), 26).constructs)
      unseen.erase(it);
  }
  CHECK(unseen == std::set<std::string>());
}

TEST_CASE("reduction keeps what is asked for, and little else") {
  int reduced = 0;
  for (std::uint64_t number = 0; reduced < 5; ++number) {
    const Program start = generate::generate(3, number, "lifetimes", 20);
    const auto is_wanted = [](const Program& it) {
      return it.constructs.contains("destructor") && it.expected != "0";
    };
    if (!is_wanted(start)) continue;
    const Program smallest = generate::reduced(start, 8, [&](const std::vector<Program>& programs) {
      std::vector<bool> wanted(programs.size());
      for (std::size_t at = 0; at < programs.size(); ++at) wanted[at] = is_wanted(programs[at]);
      return wanted;
    });
    CHECK(is_wanted(smallest));
    CHECK_MESSAGE(std::ranges::count(smallest.code, '\n') <= 10, smallest.code);
    ++reduced;
  }
}

TEST_CASE("a tree whose names no longer fit their objects is no program") {
  using namespace generate;
  const auto is_program_with = [](const Type& used_as) {
    constexpr int name = 9999;
    Node tree = *generate::generate(1, 0, "scalars", 20).tree;
    tree.kids.back().kids[0].kids[0].kids = {
        make(declaration, {}, {make_literal(1)}, name),
        discarded(make(variable, used_as.as(Category::lvalue), {}, name))};
    return finish(tree, "scalars").has_value();
  };
  CHECK(is_program_with({}));
  CHECK_FALSE(is_program_with({.extent = 2}));
  CHECK_FALSE(is_program_with({.pointer = true}));
}

TEST_CASE_FIXTURE(Sandbox, "generate prints a program that checks itself") {
  ok(R"(prime-ring-stress generate --seed 5 --only scalars --std 20 > a.cpp; "$CLANG" -std=c++20 -w -c a.cpp)");
  fails(R"(sed -i 's/computed == /computed == 1 + /' a.cpp; "$CLANG" -std=c++20 -w -c a.cpp)", 1,
        "wrong result");
  CHECK(ok("prime-ring-stress generate --seed 5") != ok("prime-ring-stress generate --seed 6"));
  fails("prime-ring-stress generate --only fish", 2, "fish");
}

TEST_CASE("a topic can be taken out of a program") {
  int taken_out = 0;
  for (std::uint64_t number = 0; number < 40; ++number) {
    const Program whole = generate::generate(3, number, "lifetimes", 20);
    const std::optional<Program> rest = generate::without(whole, "loop"_topic);
    if (!rest || !whole.facts.topics.contains("loop"_topic)) continue;
    CHECK(!rest->facts.topics.contains("loop"_topic));
    taken_out += rest->code.size() * 3 > whole.code.size() ? 1 : 0;
  }
  CHECK(taken_out >= 5);
}
