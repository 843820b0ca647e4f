#include <support/sandbox.hpp>

using namespace prime_ring::tests;

TEST_CASE("a bundle builds alone and without warnings, and prints what the judge prints") {
  const Sandbox box;
  box.fails("prime-ring-bundle --judge uva --trailing-space > main.cpp", 0, "too old");
  CHECK(box.read("main.cpp").size() < 64 * 1024);
  for (const char* absent : {"boost", "asm", "cpuid", "intrin", "__builtin_cpu"}) {
    check_lacks(box.read("main.cpp"), absent);
  }
  box.ok(R"(seq 16 | prime-ring --judge uva --trailing-space > expected
    for compiler in "$GCC" "$CLANG"; do
      for flags in "-std=c++14 -O2 -static -fno-asm" "-std=c++17 -Wall -Wextra -Wpedantic -Werror"; do
        "$compiler" $flags main.cpp -o main
        seq 16 | ./main | cmp - expected
        prime-ring-inspect verify --binary main | grep '16 tables'
      done
    done)");
  box.fails("echo 17 | ./main", 1, "from 1 to 16");
  box.fails("prime-ring-bundle --max-n 20", 2, "--max-n");
}

TEST_CASE("a compiler that drops a ring gets an error, and so does one that is too old") {
  const Sandbox box;
  box.ok(R"(prime-ring-bundle --max-n 8 > right.cpp
    sed 's/^      ++heads.count;/      heads.count += next != 0;/' right.cpp > drops.cpp)");
  for (const std::string compiler : {R"("$GCC")", R"("$CLANG")"}) {
    box.ok(compiler + " -std=c++2b -Wall -Werror -fsyntax-only right.cpp");
    box.fails(compiler + " -std=c++17 -fsyntax-only drops.cpp", 1, "computed wrong rings");
    const std::string said = box.run(compiler + " -std=c++11 -fsyntax-only right.cpp").err;
    check_has(said, "needs C++14");
    CHECK(said.find("error:") == said.rfind("error:"));
  }
}

// One evaluation of n = 18 on each compiler serves all of this, and keeps to 70% of its default
// limit.
TEST_CASE("stripped GCC and Clang builds hold the same proven tables, and no scratch data") {
  const Sandbox box;
  check_has(box.ok(R"(prime-ring-bundle > main.cpp
    "$GCC" -std=c++20 -O0 -fconstexpr-ops-limit=23488102 -static -s main.cpp -o by-gcc
    "$CLANG" -std=c++20 -O0 -fconstexpr-steps=734003 -fPIE -pie -s main.cpp -o by-clang
    for judge in by-gcc by-clang; do
      prime-ring-inspect verify --binary $judge
      prime-ring-inspect diff $judge "$BIN/prime-ring"
      cmp <(seq 19 | ./$judge) <(seq 19 | prime-ring)
    done
    prime-ring-inspect diff by-gcc by-clang | tail -1)"),
            "same: 19 tables and 855178 rings");
  CHECK(box.read("by-gcc").size() <= 8'500'000);
  CHECK(box.read("by-clang").size() <= 8'500'000);

  // With e_shoff, e_shnum and e_shstrndx cleared, as sstrip leaves a file.
  box.write("bare", box.read("by-clang").replace(40, 8, 8, '\0').replace(60, 4, 4, '\0'));
  check_has(box.ok("prime-ring-inspect verify --binary bare"), "19 tables");
}

TEST_CASE("a site's file answers all that fits the site, and names what does not") {
  const Sandbox box;
  box.fails("prime-ring-bundle --site nyoj > main.cpp", 0, "n = 18 does not fit nyoj");
  box.ok(R"("$GCC" -std=c++17 -Wall -Werror main.cpp -o main
    seq 19 | grep -vx 18 > input; ./main < input | cmp - <(prime-ring < input)
    prime-ring-inspect verify --binary main | grep '18 tables'
    prime-ring-bundle --without 18 | cmp - main.cpp)");
  const Ran refused = box.run("./main", "3\n18\n3\n3\n3\n");
  CHECK(refused.status == 1);
  CHECK(refused.out == "Case 1:\nNo Answer\n");
  check_has(refused.err, "line 2: n = 18 was left out");

  const auto settings = [&](const std::string& options) {
    return box.ok("prime-ring-bundle " + options +
                  R"( | awk '/^#define PRIME_RING/ { printf "%s ", $3 }')");
  };
  CHECK(settings("") == R"("nyoj" 19 0 false )");
  CHECK(settings("--site zoj") == R"("zoj" 19 0 false )");
  CHECK(settings("--site zoj --judge uva --without 18") == R"("uva" 19 18 false )");
  CHECK(settings("--site qingdaou --max-n 18") == R"("nyoj" 17 0 false )");
  CHECK(settings("--site dmoj --max-n 8") == R"("nyoj" 8 0 false )");
  box.fails("prime-ring-bundle", 0, "most sites need --site");
  box.fails("prime-ring-bundle --site uva", 1, "too old");
  box.fails("prime-ring-bundle --without 16", 2, "--without");
  check_has(box.ok(R"(cat "$SOURCE/docs/judge.md")"), box.ok("prime-ring-bundle --list-sites"));
}
