#include <support/sandbox.hpp>
#include <support/sweep.hpp>

using namespace prime_ring::tests;

namespace {
constexpr const char* compile =
    R"(cxx() { "$CXX" -std=c++20 -Wall -Wextra -Werror -I"$SOURCE/include" -idirafter "$BOOST" "$@"; }; )";
}

TEST_CASE("each header compiles alone" * only_in_full()) {
  const std::string count = Sandbox().ok(std::string(compile) + R"(
    for header in "$SOURCE"/include/prime_ring/{,detail/,detail/*/}*.hpp; do
      echo "#include \"$header\"" | cxx -fsyntax-only -x c++ -
      echo
    done | wc -l)");
  CHECK(std::stoi(count) > 20);
}

TEST_CASE("the umbrella header evaluates no table, and includes neither Boost nor fmt") {
  const Sandbox box;
  box.write("a.cpp", "#include <prime_ring/prime_ring.hpp>\n");
  const std::string clang = R"("$CLANG" -std=c++20 -I"$SOURCE/include" )";
  const std::string headers = box.ok(clang + "-M a.cpp");
  check_lacks(headers, "boost");
  check_lacks(headers, "/fmt/");
  box.ok(clang + "-fsyntax-only -fconstexpr-steps=200 a.cpp");
  box.fails("echo 'auto r = prime_ring::rings<8>;' >> a.cpp;" + clang +
                "-fsyntax-only -fconstexpr-steps=200 a.cpp",
            1, "step limit");
}

TEST_CASE("misuse gives one error with its message, and its twin compiles") {
  struct Misuse {
    std::string bad;
    std::string good;
    std::string message;
  };
  const Sandbox box;
  const auto build = [&](const std::string& uses) {
    const std::string header =
        uses.find("hana") == std::string::npos ? "prime_ring" : "hana_solver";
    return box.run(std::string(compile) + "cxx -fsyntax-only -x c++ -",
                   "#include <prime_ring/prime_ring.hpp>\n#include <prime_ring/" + header +
                       ".hpp>\nusing namespace prime_ring;\nvoid f() {" + uses + "}");
  };
  const auto use = [](const std::string& value) {
    return "{ [[maybe_unused]] constexpr auto used = " + value + "; }";
  };
  std::string twins;
  for (const Misuse& misuse : {Misuse{"rings<20>", "rings<19>", "requires N from 1 to 19"},
                               {"rings<0>", "rings<1>", "requires N from 1 to 19"},
                               {"rings<-2>.size()", "rings<2>.size()", "requires N from 1 to 19"},
                               {"hana_rings<0>", "hana_rings<1>", "requires N of at least 1"},
                               {"rings<6>[2]", "rings<6>[1]", "assert"},
                               {"rings<6>[0][6]", "rings<6>[0][5]", "assert"}}) {
    CAPTURE(misuse.bad);
    const Ran bad = build(use(misuse.bad));
    CHECK(bad.status == 1);
    check_has(bad.err, misuse.message);
    CHECK(bad.err.find("error:") == bad.err.rfind("error:"));
    twins += use(misuse.good);
  }
  CHECK(build(twins).err.empty());
}

TEST_CASE("two translation units and the library share one copy of a table") {
  const Sandbox box;
  const std::string include = "#include <prime_ring/prime_ring.hpp>\nusing namespace prime_ring;\n";
  box.write("a.cpp", include + "Rings other() { return rings<14>; }");
  box.write("b.cpp", include +
                         "Rings other(); int main(int n, char**) {\n"
                         "  return other()[2000] != rings<14>[1999U + unsigned(n)]; }");
  // The inspector refuses a chunk that is stored twice.
  CHECK(box.ok(std::string(compile) + "cxx -c a.cpp b.cpp; cxx a.o b.o -o both; ./both\n"
                                      "prime-ring-inspect verify --binary both --format csv") ==
        "ok,tables,rings,absent\ntrue,1,2880,1 2 3 4 5 6 7 8 9 10 11 12 13 15 16 17 18 19\n");
  CHECK(box.read("both").size() < 80'000);
  check_has(box.ok(std::string(compile) + R"(
    cxx a.o b.o -Wl,--whole-archive "$BUILD/src/libprime_ring_tables.a" -Wl,--no-whole-archive -o all
    prime-ring-inspect verify --binary all)"),
            "19 tables");
}

TEST_CASE("before C++20 each public header gives one error, which says so" * only_in_full()) {
  const std::string errors = Sandbox().ok(R"sh(
    for header in "$SOURCE"/include/prime_ring/*.hpp; do
      for compiler in "$GCC" "$CLANG"; do
        printf '#include "%s"\nauto all = prime_ring::rings<6>;' "$header" > a.cpp
        ! "$compiler" -std=c++17 -I"$SOURCE/include" -idirafter "$BOOST" -fsyntax-only a.cpp 2> said
        echo "$(grep -c error: said) $(grep -c 'error: .*needs C++20' said)"
      done
    done | sort -u)sh");
  CHECK(errors == "1 1\n");
}

TEST_CASE("a walk in one constant expression goes as far as the manual says" * only_in_full()) {
  const Sandbox box;
  box.write("walk.cpp", R"(#include <prime_ring/prime_ring.hpp>
    constexpr auto table = prime_ring::rings<SIZE>;
    static_assert(std::ranges::count_if(table, [](auto ring) { return ring[1] == 2; }) ==
                  std::ssize(table.with_prefix({1, 2})));)");
  box.ok(R"("$GCC" -std=c++20 -I"$SOURCE/include" -fsyntax-only -DSIZE=16 walk.cpp
    "$CLANG" -std=c++20 -I"$SOURCE/include" -fsyntax-only -DSIZE=14 walk.cpp)");
}

TEST_CASE("the manual's walk in pieces gets past a limit that stops a whole one") {
  const Sandbox box;
  box.ok(R"(sed -n '/^## Walking/,/^```$/p' "$SOURCE/docs/library.md" |
    sed '1,/^```cpp/d; $d; s/rings<16>/rings<12>/' > whole.cpp
    sed 's/piece = .*/piece = 300;/' whole.cpp > pieces.cpp)");
  const std::string clang = R"("$CLANG" -std=c++20 -I"$SOURCE/include" -fconstexpr-steps=20000 \
    -include prime_ring/prime_ring.hpp -fsyntax-only )";
  box.fails(clang + "whole.cpp", 1, "step limit");
  box.ok(clang + "pieces.cpp");
}

TEST_CASE("the manual's example of Hana prints what the manual shows") {
  const Sandbox box;
  const std::string printed = box.ok(std::string(compile) + R"(
    sed -n '/^## With Boost.Hana/,/^```$/p' "$SOURCE/docs/library.md" | sed '1,/^```cpp/d; $d' > a.cpp
    cxx a.cpp; ./a.out)");
  CHECK(!printed.empty());
  check_has(box.ok(R"(cat "$SOURCE/docs/library.md")"), "```\n" + printed + "```\n");
}
