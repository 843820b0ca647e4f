#include <algorithm>
#include <inspect/table_set.hpp>
#include <prime_ring/detail/storage/linked.hpp>
#include <support/sandbox.hpp>
#include <support/sweep.hpp>

using namespace prime_ring;
using namespace prime_ring::tests;
namespace storage = detail::storage;
using storage::Header;

namespace {

/// A small ELF object with the tables for 2, 6 and 12, and ways to spoil it.
class Specimen {
 public:
  Specimen() {
    box.ok(R"(echo '#include <prime_ring/rings.hpp>
      prime_ring::Rings all[] = {prime_ring::rings<2>, prime_ring::rings<6>, prime_ring::rings<12>};' |
      "$CXX" -std=c++20 -I"$SOURCE/include" -c -x c++ - -o good)");
    good = box.read("good");
  }

  [[nodiscard]] std::size_t header_at(int n, std::size_t rows, std::size_t index = 0) const {
    const Header header =
        storage::Shape{n, storage::linked_catalogue[n].shape.chunk_bits, rows}.header(index);
    const std::size_t at =
        good.find(std::string_view(reinterpret_cast<const char*>(&header), sizeof header));
    REQUIRE(at != std::string::npos);
    return at;
  }

  void spoil(std::size_t at, std::string_view bytes) const {
    std::string bad = good;
    bytes.copy(&bad[at], bytes.size());
    box.write("bad", bad);
  }

  void rejected(const std::string& message) const {
    box.fails("prime-ring-inspect verify --binary bad", 1, message);
  }

  Sandbox box;
  std::string good;
};

}  // namespace

TEST_CASE_FIXTURE(Specimen, "any one flipped bit of a row or a header fails verify") {
  box.ok("prime-ring-inspect verify --binary good");
  const std::size_t header = header_at(12, 1024, 1);
  const std::size_t row = header + sizeof(Header) + 3 * sizeof(storage::Row);
  const auto flip = [&](std::size_t start, std::size_t bit) {
    const std::size_t at = start + bit / 8;
    spoil(at, std::string(1, static_cast<char>(good[at] ^ (1 << bit % 8))));
  };
  for (std::size_t bit = 0; bit < 64; bit += sweep(7, 1)) {
    flip(row, bit);
    rejected("n = 12, row 260");
  }
  for (std::size_t bit = 0; bit < 8 * sizeof(Header); bit += sweep(7, 1)) {
    flip(header, bit);
    rejected("bad: ");
  }
}

TEST_CASE_FIXTURE(Specimen, "rows are not read as more values than a row can hold") {
  const Header nineteen = storage::Shape{19, 1, 1}.header(0);
  spoil(header_at(2, 1), {reinterpret_cast<const char*>(&nineteen), sizeof nineteen});
  rejected("no row holds 19 values");
}

TEST_CASE_FIXTURE(Specimen, "verify wants order and the full count, and diff names the row") {
  const std::size_t header = header_at(6, 2);
  const std::size_t rows = header + sizeof(Header);
  spoil(rows + 8, good.substr(rows, 8));
  rejected("n = 6, row 2 (1 4 3 2 5 6): it does not come after");
  const Ran ran = box.run("prime-ring-inspect diff good bad");
  CHECK(ran.status == 1);
  check_has(ran.out, "n = 6, row 2\n  A: 1 6 5 2 3 4");

  const Header shorter = storage::Shape{6, 1, 1}.header(0);
  spoil(header, {reinterpret_cast<const char*>(&shorter), sizeof shorter});
  box.fails("echo 6 > in; prime-ring < in | prime-ring-inspect check --binary bad in -", 3,
            "1 rows");
  check_has(box.run("prime-ring-inspect verify --binary bad --format json").out, R"("ok": false)");
  rejected("1 rows, but there are 2 rings");
  check_has(box.run("prime-ring-inspect diff good bad").out, "B: no such row");
  check_has(box.run(R"(prime-ring-inspect diff good "$BIN/prime-ring")").out,
            "n = 1\n  A: no table");
  check_has(box.ok("prime-ring-inspect diff good good"), "same");
  box.fails("prime-ring-inspect diff good none", 2, "cannot open none");
}

TEST_CASE_FIXTURE(Specimen, "unusable files get their reason") {
  spoil(header_at(12, 1024, 2), "gone");
  rejected("n = 12: chunk 3 of 4 is missing");
  spoil(header_at(2, 1) + offsetof(Header, version), "\x02\x02");
  rejected("table format version 514");
  box.write("bad", good.substr(0, good.size() / 2));
  rejected("truncated");
  box.write("bad", good.substr(0, 20));
  rejected("truncated");
  box.write("bad", "");
  rejected("it is empty");
  box.write("bad", "MZ, a Windows program");
  rejected("no prime-ring tables");
  box.fails("prime-ring-inspect verify --binary /bin/sh", 1, "no prime-ring tables");
  box.fails("prime-ring-inspect list --binary /dev/zero", 1, "not a regular file");
  box.fails("prime-ring-inspect list --binary ''", 1, "cannot open");
  box.fails("prime-ring-inspect show 8 --binary good", 1, "no table for n = 8");
}

TEST_CASE("a judge that has lost a whole table fails verify") {
  const Sandbox box;
  box.ok(R"(cp "$BIN/prime-ring" judge)");
  std::string image = box.read("judge");
  image[tools::TableSet::from_image(image).found(19).offset] = 0;
  box.write("judge", image);
  box.fails("prime-ring-inspect verify --binary judge", 1, "n = 19: the table is missing");
}

TEST_CASE("version 1 is read in both byte orders, as the format's page spells it") {
  using namespace std::string_literals;
  const std::string marker = "\x89PRING\xF7"s + "C";
  const std::string big = marker +
                          "\1\2\0\1"
                          "\0\0\0\4"
                          "\0\0\0\0"
                          "\0\0\0\1"
                          "\0\0\0\2"
                          "\0\0\0\2"
                          "\0\2\0\0\0\0\0\0"
                          "\1\0\0\0\0\0\0\0"s;
  std::string little = big;
  auto field = little.begin() + std::ssize(marker);
  for (const int width : {2, 2, 4, 4, 4, 4, 4, 8, 8}) {
    std::reverse(field, field + width);
    field += width;
  }
  for (const std::string& bytes : {big, little}) {
    CHECK(tools::scan_for_tables(bytes, {}).at(4).rows ==
          std::vector{storage::pack(std::vector{1, 2, 3, 4}, 4),
                      storage::pack(std::vector{1, 4, 3, 2}, 4)});
  }
}

TEST_CASE_FIXTURE(Specimen, "a section's name stays text in a spreadsheet") {
  check_has(
      box.ok(R"(name=$(prime-ring-inspect list --binary good --format csv | sed -n 2p | cut -d, -f6)
    full=$(readelf -SW good | grep -o "$name[^ ]*" | head -1)
    objcopy --rename-section "$full=+cmd" good bad
    prime-ring-inspect list --binary bad --format csv)"),
      ",'+cmd,");
}
