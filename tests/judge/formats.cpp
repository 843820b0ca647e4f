#include <fmt/format.h>

#include <map>
#include <support/answer.hpp>
#include <support/sandbox.hpp>

using namespace prime_ring::tests;

TEST_CASE("each format, byte for byte") {
  const Sandbox box;
  const auto judge = [&](const std::string& flags) {
    return box.ok("prime-ring " + flags, "1 2 3 4");
  };
  const std::string nyoj =
      "Case 1:\n1\nCase 2:\n1 2\nCase 3:\nNo Answer\nCase 4:\n1 2 3 4\n1 4 3 2\n";
  const std::string from_two = "\nCase 2:\n1 2\n\nCase 3:\n\nCase 4:\n1 2 3 4\n1 4 3 2\n";
  CHECK(judge("") == nyoj);
  CHECK(judge("--judge nyoj") == nyoj);
  CHECK(judge("--judge=hdu") == "Case 1:\n1\n" + from_two + "\n");
  CHECK(judge("--judge zoj") == "Case 1:\n" + from_two + "\n");
  CHECK(judge("--judge uva") == "Case 1:\n1\n" + from_two);
  CHECK(judge("--judge plain") == "1\n1 2\n1 2 3 4\n1 4 3 2\n");
  CHECK(judge("--trailing-space") ==
        "Case 1:\n1 \nCase 2:\n1 2 \nCase 3:\nNo Answer\nCase 4:\n1 2 3 4 \n1 4 3 2 \n");
  CHECK(box.ok("for j in nyoj hdu zoj uva plain; do prime-ring --judge $j; done").empty());
}

TEST_CASE("ring lines have the digests of an independent solution") {
  const std::map<int, std::string> digests = {
      {2, "f251ddc12234e0da8d3b778bd0f7463fb477f16f47757f5617dc8b4ff4d4f14a"},
      {4, "b42dc20dc0205a6eb49214393f735ef39262599db70d6ae06c7e350061452d15"},
      {6, "716ca6ca91f1986e61fcc6e9fe53a9fc455973adf30022f9c00127f9b68fdf19"},
      {8, "e715349472a8c3406265d635982ca57bc2b76da1be42cdbc212febf32207900f"},
      {10, "53cba48e4d6345f8fa8ed52111c668c972fe400e8b3e816f55b799097bc5124d"},
      {12, "496f0c1007686861785fcc71f9a32608b8a3f5d97150e60bcdb0f096aa73b23d"},
      {14, "eaddc04dd541461e32caaf3722317e803b3d665dd777de3893f87280c24148de"},
      {16, "362f6aa9f5c0f2807c160ee78be6d7ca5b4adb51bf778b74966418698cb02a0f"},
      {18, "b147644091bfd9aa94c9409652b4d45d5c8ece87c5544ea3b59ac345caf52cd3"}};
  const Sandbox box;
  for (const auto& [n, digest] : digests) {
    CHECK(box.ok("prime-ring | tail -n +2 | sha256sum", std::to_string(n)) == digest + "  -\n");
  }
  CHECK(box.ok("seq 3 2 19 | prime-ring | grep -c '^No Answer$'") == "9\n");
}

TEST_CASE("many small cases cross block boundaries intact") {
  std::string input;
  std::string expected;
  for (int number = 1; number < 200'000; number += 2) {
    input += "4 19\n";
    expected +=
        fmt::format("Case {}:\n1 2 3 4\n1 4 3 2\nCase {}:\nNo Answer\n", number, number + 1);
  }
  const bool same = Sandbox().ok("prime-ring", input) == expected;
  CHECK(same);
}

TEST_CASE("the judge prints the lines that the checker expects, in every format") {
  const Sandbox box;
  const std::vector<int> sizes = {12, 1, 2, 3, 14, 4, 5, 6, 7, 8, 9, 10, 11, 12, 12, 13, 15, 1};
  for (const prime_ring::judge::Format& format : prime_ring::judge::formats) {
    for (const bool spaced : {false, true}) {
      const Answered right(prime_ring::checker::with_trailing_space(format, spaced), sizes);
      const std::string command =
          fmt::format("prime-ring --judge {} {}", format.name, spaced ? "--trailing-space" : "");
      const bool same = box.ok(command, right.input) == right.output;
      CHECK_MESSAGE(same, command);
    }
  }
}

TEST_CASE("arguments") {
  const Sandbox box;
  check_has(box.ok("prime-ring --help"), "--trailing-space");
  CHECK(box.ok("prime-ring --version") == "prime-ring " PRIME_RING_VERSION "\n");
  box.fails("prime-ring --fast", 2, "\"--fast\"");
  box.fails("prime-ring 6", 2, "standard input");
  box.fails("prime-ring --judge", 2, "no value");
  box.fails("prime-ring --judge poj", 2, "unknown judge \"poj\"");
  box.fails("prime-ring --judge=", 2, "unknown judge \"\"");
}
