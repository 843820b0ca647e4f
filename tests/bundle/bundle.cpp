#include <support/sandbox.hpp>

using namespace prime_ring::tests;

TEST_CASE("a bundle builds without Boost, flags or warnings, and prints what the judge prints") {
  const Sandbox box;
  box.ok("prime-ring-bundle --judge uva --trailing-space > main.cpp");
  CHECK(box.read("main.cpp").size() < 64 * 1024);
  check_lacks(box.read("main.cpp"), "boost");
  box.ok(R"(seq 16 | prime-ring --judge uva --trailing-space > expected
    for compiler in "$GCC" "$CLANG"; do
      for flags in "" "-static -fno-asm -Wall"; do
        "$compiler" -std=c++20 -O2 -Werror $flags main.cpp -o main
        seq 16 | ./main | cmp - expected
        prime-ring-inspect verify --binary main | grep '16 tables'
      done
    done)");
  box.fails("echo 17 | ./main", 1, "from 1 to 16");
  box.fails("prime-ring-bundle --max-n 20", 2, "--max-n");
}

TEST_CASE("stripped GCC and Clang builds hold the same proven tables, and no scratch data") {
  const Sandbox box;
  check_has(box.ok(R"(prime-ring-bundle > main.cpp
    "$GCC" -std=c++20 -O0 -static -s main.cpp -o by-gcc
    "$CLANG" -std=c++20 -O0 -fPIE -pie -s main.cpp -o by-clang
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
