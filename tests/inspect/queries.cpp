#include <common/files/records.hpp>
#include <support/sandbox.hpp>

using namespace prime_ring::tests;
using prime_ring::tools::Json;

namespace {
std::string inspect(const std::string& arguments) {
  return Sandbox().ok("prime-ring-inspect " + arguments);
}
}  // namespace

TEST_CASE("list") {
  const Json own = Json::parse(inspect("list --format json"));
  CHECK(own["totals"]["rings"] == 855'178);
  CHECK(own["tables"][17]["text_bytes"] == 34'656'480);
  CHECK(own["tables"][17]["checksum"] == "0x40ed44a9");  // changes only with the format's version
  const Json other = Json::parse(inspect(R"(list --format json --binary "$BIN/prime-ring")"));
  CHECK(other["tables"][17]["checksum"] == own["tables"][17]["checksum"]);
  CHECK(other["file"]["tables"] == own["totals"]["table_bytes"]);
  const std::string offset = other["tables"][17]["offset"].dump();
  CHECK(Sandbox().ok("dd status=none bs=1 count=6 skip=" + offset + R"( < "$BIN/prime-ring")") ==
        "\x89PRING");
  check_has(inspect("list --format csv"), "\n10,96,800,2016,0x");
  check_has(inspect("list"), "total  855178");
}

TEST_CASE("show") {
  CHECK(inspect("show 6") == "1 4 3 2 5 6\n1 6 5 2 3 4\n");
  CHECK(inspect("show 8 --at 2") == "1 2 5 8 3 4 7 6\n");
  CHECK(inspect("show 010 --at 010") == inspect("show 10 --at 10"));
  CHECK(inspect("show 8 --from 3 --count 9 --format csv") ==
        "rank,ring\n3,1 4 7 6 5 8 3 2\n4,1 6 7 4 3 8 5 2\n");
  CHECK(inspect("show 16 --prefix '1 4'") == inspect("show 16 | grep '^1 4 '"));
  CHECK(inspect("show 12 --unique | wc -l") == "512\n");
  CHECK(inspect("show 18 --total") == "770144\n");
  CHECK(inspect("show 8 --total --prefix '1 2'") == "2\n");
  CHECK(inspect("show 7 --total --format csv") == "total\n0\n");
  CHECK(inspect("show 2 --unique") == "1 2\n");
  CHECK(inspect("show 4 --at 2 --raw") == "1 4 3 2  0x0100000000000000\n");
  CHECK(Json::parse(inspect("show 4 --prefix 1,4 --format json")) ==
        Json::parse(R"([{"rank": 2, "ring": [1, 4, 3, 2]}])"));
  CHECK(Json::parse(inspect("show 7 --format json")) == Json::array());

  const Sandbox box;
  box.fails("prime-ring-inspect show 8 --at 5", 1, "from 1 to 4");
  box.fails("prime-ring-inspect show 8 --at 0", 1, "from 1 to 4");
  box.fails("prime-ring-inspect show 8 --count -1", 2, "not a whole number");
  box.fails("prime-ring-inspect show 20", 2, "20");
  box.fails("prime-ring-inspect show 8 --prefix 4", 1, "starts with 1");
  box.fails("prime-ring-inspect show 8 > /dev/full", 1, "No space left");
}

TEST_CASE("find") {
  const Json found = Json::parse(inspect("find 3 4 7 6 1 2 5 8 --format json"));
  CHECK(found["rank"] == 2);
  CHECK(found["mirror_rank"] == 4);
  check_has(inspect("find '[1, 4, 3, 2]'"), "rank 2 of 2");
  check_has(inspect("find 1 2 3 4 7 6 5 8 9 10 13 16 15 14 17 20 11 12 19 18"), "is a prime ring");
  for (const auto& [values, reason] : {std::pair{"1 4 5 2 3 6", "4 + 5 = 9 is not prime"},
                                       {"1 2 3 2", "2 is repeated and 4 is missing"},
                                       {"1 2 3 10", "10 is outside 1..4 and 4 is missing"},
                                       {"1 2 3", "3 + 1 = 4 is not prime"}}) {
    const Ran ran = Sandbox().run(std::string("prime-ring-inspect find ") + values);
    CHECK(ran.status == 1);
    check_has(ran.out, reason);
  }
  Sandbox().fails("prime-ring-inspect find 1 two", 1, "whole numbers");
}

TEST_CASE("stats") {
  const Json eight = Json::parse(inspect("stats 8 --format json"));
  CHECK(eight["positions"][1] == Json{0, 2, 0, 1, 0, 1, 0, 0});
  CHECK(eight["adjacent"][0] == Json{0, 4, 0, 2, 0, 2, 0, 0});
  check_has(inspect("stats 2 --format csv"), "adjacent,1,2,1\nadjacent,2,1,1\n");
  check_has(inspect("stats 4"), "       2  0  1  0  1\n");
}

TEST_CASE("draw labels each value and then its link's sum") {
  CHECK(
      inspect(
          R"(draw 6 --at 1 -o r.svg; sed -n 's|.*>\([0-9]*\)</text>|\1|p' r.svg | paste -sd ' ')") ==
      "1 5 4 7 3 5 2 7 5 11 6 7\n");
  CHECK(inspect("draw 6 -o -; ls") == inspect("draw 6"));
  Sandbox().fails("prime-ring-inspect draw 6 -o r.PNG || { ls r.PNG; exit 1; }", 1, "No such file");
  Sandbox().fails("prime-ring-inspect draw 6 -o r.png", 1, "would hold SVG, since PNG cannot");
  Sandbox().fails("prime-ring-inspect draw 7 -o r.svg", 1, "no rings");
  Sandbox().fails("prime-ring-inspect draw 6 -o none/r.svg", 1, "cannot write");
}

TEST_CASE("verify passes on its own tables, linked or read from its file") {
  check_has(inspect("verify"), "19 tables and 855178 rings");
  check_has(inspect(R"(verify --binary "$BIN/prime-ring-inspect")"), "19 tables");
}

TEST_CASE("each command's help has an example") {
  for (const std::string command :
       {"list", "show", "find", "stats", "draw", "verify", "diff", "check", "grade"}) {
    check_has(inspect(command + " --help"), "Example: prime-ring-inspect " + command);
  }
}
