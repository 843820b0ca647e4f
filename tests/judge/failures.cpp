#include <support/sandbox.hpp>

using namespace prime_ring::tests;

TEST_CASE("a failed read or write gives its reason") {
  const Sandbox box;
  box.fails("echo 6 | prime-ring > /dev/full", 1, "cannot write the output: No space left");
  box.fails("echo 18 | prime-ring >&-", 1, "cannot write the output: Bad file descriptor");
  box.fails("prime-ring --help > /dev/full", 1, "No space left");
  box.fails("prime-ring < .", 1, "cannot read the input: Is a directory");
}

TEST_CASE("a closed pipe ends it quietly, with SIGPIPE ignored too") {
  for (const std::string setup : {"", "trap '' PIPE;"}) {
    const Ran ran = Sandbox().run(setup + "prime-ring | head -1; echo ${PIPESTATUS[0]}", "18");
    CHECK(ran.out == "Case 1:\n141\n");
    CHECK(ran.err.empty());
  }
}

TEST_CASE("it answers before it waits for more input") {
  CHECK(Sandbox().ok(R"(
    mkfifo to from
    prime-ring < to > from &
    exec 3> to 4< from
    echo 2 >&3
    read -r -t 60 header <&4; read -r -t 60 ring <&4
    echo "$header $ring"
    echo 0 >&3; wait $!)") == "Case 1: 1 2\n");
}

TEST_CASE("non-blocking descriptors and short writes lose nothing") {
  // dd sets the flag on the descriptors that it shares with the judge.
  Sandbox().ok(R"(
    echo 16 14 | prime-ring > expected
    { sleep 0.3; printf 1; sleep 0.1; echo 6 14; } |
      { dd iflag=nonblock oflag=nonblock count=0 status=none; prime-ring; } |
      { sleep 0.8; dd bs=1000 status=none; } | cmp - expected)");
}
