// The judge as it is shipped: static and unsanitized.
#include <set>
#include <sstream>
#include <support/sandbox.hpp>

using namespace prime_ring::tests;

TEST_CASE("the tables are read-only data, held once, with no start-up code and no search") {
  const Sandbox box;
  const std::string symbols = box.ok(R"(nm -C "$BIN/prime-ring")");
  check_has(symbols, "prime_ring::detail::search::chunk<18");
  for (const char* stray : {"::batch<", "::heads<", "::tails<", "is_prime", "ios_base"}) {
    check_lacks(symbols, stray);
  }
  const std::string sections = box.ok(R"(find "$BUILD/src" -name '*.o' -exec readelf -SW {} +)");
  check_has(sections, ".rodata");
  check_lacks(sections, ".init_array");
  CHECK(box.ok(R"(strip -o judge "$BIN/prime-ring"
    prime-ring-inspect list --binary judge --format csv | cut -d, -f6 | sort -u)") ==
        "\n.rodata\nsection\n");
  CHECK(box.read("judge").size() <= 8'500'000);
}

TEST_CASE("it answers n = 18 in 32 MiB of address space") {
  CHECK(Sandbox().ok("(ulimit -v 32768; exec prime-ring) | wc -c", "18") == "34656488\n");
}

TEST_CASE("its system calls are ones that judges' sandboxes allow") {
  std::set<std::string> allowed = {
      "read",      "write",      "writev",          "exit_group",      "execve",
      "brk",       "arch_prctl", "set_tid_address", "set_robust_list", "rseq",
      "prlimit64", "readlink",   "getrandom",       "mprotect"};
  const Sandbox box;
  // Other C libraries start up with these, whatever the program.
  const std::string start_up = box.ok("strace prime-ring-rival-empty 2>&1");
  for (const std::string call : {"readlinkat", "uname"}) {
    if (start_up.find(call + '(') != std::string::npos) allowed.insert(call);
  }
  for (const char* use : {"<<< '6 18 3 0' > answer", "<<< '6 x' | cat", "<<< 6 > /dev/full"}) {
    box.run(std::string("strace -qq -o trace prime-ring ") + use);
    check_has(box.read("trace"), "write(1");
    std::istringstream trace(box.read("trace"));
    for (std::string line; std::getline(trace, line);) {
      CHECK_MESSAGE(allowed.contains(line.substr(0, line.find('('))), line);
    }
  }
}

TEST_CASE("interrupted reads and writes are tried again") {
  const Sandbox box;
  box.ok(R"(echo 16 > input; prime-ring < input > expected
    strace -o trace -e inject=read,write:error=EINTR:when=1+2 prime-ring < input | cmp - expected)");
  check_has(box.read("trace"), "INJECTED");
}

// Emulated, so that both writers are tried whatever this machine has.
TEST_CASE("it uses AVX2 on just the processors that have it, and prints the same") {
  const Sandbox box;
  box.ok("echo 16 18 > input; prime-ring < input > expected");
  for (const std::string processor : {"Nehalem", "SandyBridge", "Haswell,-xsave", "Haswell"}) {
    CAPTURE(processor);
    box.ok("qemu-x86_64 -cpu " + processor +
           R"( -d in_asm -D code "$BIN/prime-ring" < input | cmp - expected)");
    CHECK((box.run("grep write_lines_avx2 code").status == 0) == (processor == "Haswell"));
  }
}

TEST_CASE("the vector writer builds and works under unusual flags") {
  Sandbox().ok(R"(echo 16 | prime-ring > expected
    objects=$(find "$BUILD/src" -name '*.o' ! -name 'main*' ! -name 'rings_for*' -printf '%P ')
    cp -r "$BUILD/src/CMakeFiles" .
    try() {
      "$@" -std=c++20 -O2 -Wall -Werror -fno-exceptions -I"$SOURCE/include" -DPRIME_RING_VERSION='""' -c "$SOURCE/src/judge/main.cpp"
      "$CXX" -static main.o $objects -o judge
      echo 16 | ./judge | cmp - expected
    }
    try "$GCC" -masm=intel
    try "$CLANG" -masm=intel)");
}
