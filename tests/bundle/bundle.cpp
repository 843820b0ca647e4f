#include <fmt/format.h>

#include <judge/format.hpp>
#include <span>
#include <support/sandbox.hpp>
#include <support/sweep.hpp>

using namespace prime_ring::tests;

TEST_CASE("a bundle builds alone and without warnings, and prints what the judge prints") {
  const Sandbox box;
  box.fails("prime-ring-bundle --judge uva --trailing-space > main.cpp", 0, "too old");
  for (const char* absent : {"boost", "asm", "cpuid", "intrin", "__builtin_cpu"}) {
    check_lacks(box.read("main.cpp"), absent);
  }
  box.ok("seq 16 | prime-ring --judge uva --trailing-space > expected");
  const std::string as_a_site = " -std=c++14 -O2 -static -fno-asm";
  const std::string strictly = " -std=c++17 -Wall -Wextra -Wpedantic -Werror";
  const std::string builds[] = {"$GCC" + as_a_site, "$CLANG" + strictly, "$GCC" + strictly,
                                "$CLANG" + as_a_site};
  for (const std::string& build : std::span(builds).first(sweep(2, 4))) {
    box.ok(build + R"( main.cpp -o main
      seq 16 | ./main | cmp - expected
      prime-ring-inspect verify --binary main | grep '16 tables')");
  }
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
TEST_CASE("stripped GCC and Clang builds hold the same proven tables, and no scratch data" *
          only_in_full()) {
  const Sandbox box;
  check_has(box.ok(R"(prime-ring-bundle --max-n 19 > main.cpp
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
}

TEST_CASE("a bundle's tables are found in a file without sections") {
  const Sandbox box;
  box.ok(R"(prime-ring-bundle --max-n 12 | "$CLANG" -fPIE -pie -s -x c++ - -o judge)");
  // With e_shoff, e_shnum and e_shstrndx cleared, as sstrip leaves a file.
  box.write("bare", box.read("judge").replace(40, 8, 8, '\0').replace(60, 4, 4, '\0'));
  check_has(box.ok("prime-ring-inspect verify --binary bare"), "12 tables");
}

TEST_CASE("a site's file answers all that fits the site, and names what does not") {
  const Sandbox box;
  box.fails("prime-ring-bundle --site nyoj > main.cpp", 0, "n = 18 does not fit nyoj");
  box.ok(R"("$GCC" -std=c++17 -Wall -Werror main.cpp -o main
    seq 19 | grep -vx 18 > input; ./main < input | cmp - <(prime-ring < input)
    prime-ring-inspect verify --binary main | grep '18 tables.*no table for n = 18$'
    prime-ring-bundle --without 18 | cmp - main.cpp; prime-ring-bundle | cmp - main.cpp)");
  const Ran refused = box.run("./main", "3\n18\n3\n3\n3\n");
  CHECK(refused.status == 1);
  CHECK(refused.out == "Case 1:\nNo Answer\n");
  check_has(refused.err, "line 2: n = 18 was left out");

  const auto sizes = [&](const std::string& options) {
    return box.ok("prime-ring-bundle " + options +
                  R"( | sed -n 's/^constexpr int \(largest_n\|left_out\) = //p' | tr -d '\n')");
  };
  CHECK(sizes("--max-n 19") == "19;");
  CHECK(sizes("--judge hdu") == "19;");
  CHECK(sizes("--site zoj") == "19;");
  CHECK(sizes("--site zoj --judge uva --without 18") == "19;18;");
  CHECK(sizes("--site nyoj --max-n 19") == "19;");
  CHECK(sizes("--site nyoj --max-n 19 --without 18") == "19;18;");
  CHECK(sizes("--site qingdaou --max-n 18") == "18;");
  CHECK(sizes("--max-n 18 --without 18") == "17;");
  CHECK(sizes("--site dmoj --max-n 8") == "8;");
  CHECK(sizes("--site luogu") == "19;18;");
  CHECK(sizes("--site luogu-gcc15") == "19;");
  CHECK(sizes("--checker testlib") == "19;");
  CHECK(sizes("--checker qingdaou --judge hdu") == "19;");
  CHECK(sizes("--checker testlib --judge uva") == "19;");
  CHECK(sizes("--checker testlib --site nyoj --without 18") == "19;");
  box.fails("prime-ring-bundle --site nyoj --max-n 19", 0, "n = 18 does not fit nyoj");
  box.fails("prime-ring-bundle --judge hdu", 0, "most sites need --site");
  box.fails("prime-ring-bundle --site uva", 1, "too old");
  box.fails("prime-ring-bundle --without 16", 2, "--without");
  check_has(box.ok(R"(cat "$SOURCE/docs/judge.md")"), box.ok("prime-ring-bundle --list-sites"));
}

TEST_CASE("NYOJ's file opens with the problem and the textbook search, and stands alone") {
  const std::string text = Sandbox().ok("prime-ring-bundle");
  CHECK(text.starts_with("// The Prime Ring Problem"));
  std::size_t at = 0;
  for (const char* part : {"void extend(", "Why a compiler cannot", "void extend_head(",
                           "struct Table {", "static_assert(small_tables", "int main()"}) {
    CAPTURE(part);
    CHECK(text.find(part) > at);
    at = text.find(part);
    REQUIRE(at != std::string::npos);
  }
  for (const char* absent : {".hpp", ".md", ".cpp", "PRIME_RING", "extern", "poll", "putchar"}) {
    check_lacks(text, absent);
  }
}

TEST_CASE("a submission in each format prints what the judge prints") {
  for (const prime_ring::judge::Format& format : prime_ring::judge::formats) {
    Sandbox().ok(fmt::format(R"(prime-ring-bundle --judge {0} --max-n 11 > main.cpp
      "$GCC" -std=c++17 -Wall -Wextra -Werror main.cpp -o main
      seq 11 | ./main | cmp - <(seq 11 | prime-ring --judge {0}))",
                             format.name));
  }
}

TEST_CASE("a submission takes and refuses the input that the judge does") {
  using namespace std::string_literals;
  const Sandbox box;
  box.ok(R"(prime-ring-bundle --max-n 8 > main.cpp
    "$GCC" -std=c++17 -fsanitize=address,undefined -fno-sanitize-recover=all main.cpp -o main)");
  for (const std::string& word : {""s,
                                  "0"s,
                                  "+0"s,
                                  "+4"s,
                                  "004\r\n"s,
                                  "4\x1A"s + "x",
                                  "20"s,
                                  "-3"s,
                                  "-0"s,
                                  "0.5"s,
                                  "6,8"s,
                                  "+"s,
                                  "++6"s,
                                  "0x4"s,
                                  "4294967302"s,
                                  "18446744073709551622"s,
                                  std::string(31, '0') + "6",
                                  std::string(32, '0') + "6",
                                  std::string(99, '7'),
                                  "6\0"s,
                                  "\x1B[2J"s,
                                  "\xEF\xBB\xBF"s + "6",
                                  "\xEF\xBB\xBF"s,
                                  "\xEF\xBB"s + "6",
                                  "\xEF\n6\n"s}) {
    for (const std::string& input : {word + " 2", "6\n" + word + "\n2\n"}) {
      CAPTURE(input);
      const Ran ours = box.run("./main", input);
      const Ran judge = box.run("prime-ring", input);
      CHECK(ours.status == judge.status);
      CHECK(ours.out == judge.out);
      check_lacks(ours.err, "\x1B");
      if (judge.status != 0)
        check_has(ours.err, input.starts_with("6\n") ? "line 2: found" : "line 1: found");
    }
  }
  box.fails("echo 6 | ./main > /dev/full", 1, "No space left");
  box.fails("yes 4 | ./main > /dev/full", 1, "cannot write the output: No space left");
  box.fails("./main < .", 1, "cannot read the input: Is a directory");

  // The pipe stays open and dd makes it non-blocking, so the read after "1" fails.
  const Ran cut_short = box.run(R"(mkfifo pipe; exec 3<> pipe; printf '2 1' >&3
    { dd iflag=nonblock count=0 status=none; ./main; } <&3)");
  CHECK(cut_short.status == 1);
  CHECK(cut_short.out == "Case 1:\n1 2\n");
  check_has(cut_short.err, "cannot read the input: Resource temporarily unavailable");
}
