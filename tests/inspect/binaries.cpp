// Tables in files of any kind.
#include <common/files/records.hpp>
#include <prime_ring/detail/storage/linked.hpp>
#include <support/sandbox.hpp>
#include <vector>

using namespace prime_ring;
using namespace prime_ring::tests;

namespace {

template <class Stored>
std::string bytes_of(const Stored& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

/// The four rings of size 8, in chunks of these sizes, last first, with a stray byte before each.
std::string cut_table(const std::vector<std::uint32_t>& sizes) {
  const detail::storage::Table& table = detail::storage::linked_catalogue[8];
  detail::storage::Header header = table.shape.header(0);
  header.chunks = static_cast<std::uint32_t>(sizes.size());
  std::string file;
  std::size_t row = 0;
  for (const std::uint32_t size : sizes) {
    header.rows = size;
    std::string chunk = "?" + bytes_of(header);
    for (std::uint32_t left = size; left > 0; --left) chunk += bytes_of(table[row++]);
    file.insert(0, chunk);
    ++header.index;
  }
  return "MZ" + file;
}

}  // namespace

TEST_CASE_FIXTURE(Sandbox, "any chunk sizes that add up are read, in a file of no known kind") {
  write("uneven", cut_table({1, 0, 3}));
  CHECK(ok("prime-ring-inspect show 8 --binary uneven") == ok("prime-ring-inspect show 8"));
  write("short", cut_table({1, 2}));
  fails("prime-ring-inspect verify --binary short", 1, "hold 3 rows, not the 4");
}

TEST_CASE_FIXTURE(Sandbox, "verify names the sizes that a file lacks") {
  write("eight", cut_table({4}));
  check_has(ok("prime-ring-inspect verify --binary eight"),
            "no table for n = 1, 2, 3, 4, 5, 6, 7, 9,");
  const auto absent = [&](const std::string& options) {
    return tools::Json::parse(ok("prime-ring-inspect verify --format json " + options))["absent"];
  };
  CHECK(absent("--binary eight").size() == 18);
  CHECK(absent("") == tools::Json::array());
}

TEST_CASE_FIXTURE(Sandbox, "list gives the size of the code only where all of a file is ELF") {
  write("eight", cut_table({4}));
  ok(R"(cp "$SOURCE/tests/released/1.0.0/tables.o" .; ar rc elf.a tables.o; ar rc other.a eight)");
  const auto code = [&](const std::string& file) {
    return tools::Json::parse(
        ok("prime-ring-inspect list --format json --binary " + file))["file"]["code"];
  };
  CHECK(code("elf.a") == 0);
  CHECK(code("other.a").is_null());
  CHECK(code("eight").is_null());
  check_lacks(ok("prime-ring-inspect list --binary eight"), "code");
}

TEST_CASE_FIXTURE(Sandbox, "our own static library is read, with its sections' names") {
  ok(R"(cp "$BUILD/src/libprime_ring_tables.a" lib.a)");
  check_has(ok("prime-ring-inspect verify --binary lib.a"), "19 tables");
  check_has(ok("prime-ring-inspect list --binary lib.a"), ".rodata");
}

TEST_CASE_FIXTURE(Sandbox, "an LTO object says why it has no tables") {
  write("a.cpp", "#include <prime_ring/rings.hpp>\nprime_ring::Rings six = prime_ring::rings<6>;");
  for (const std::string compiler : {R"("$GCC")", R"("$CLANG")"}) {
    ok(compiler + R"( -std=c++20 -flto -O2 -I"$SOURCE/include" -c a.cpp)");
    fails("prime-ring-inspect list --binary a.o", 1, "-flto");
  }
}

TEST_CASE_FIXTURE(Sandbox, "a table is found at the end of 300 MiB, within half of that") {
  write("table", cut_table({4}));
  CHECK(ok(R"(truncate -s 300M large; cat table >> large
    command time -f %M -o peak prime-ring-inspect show 8 --total --binary large)") == "4\n");
  CHECK(std::stoi(read("peak")) < 150'000);
}

TEST_CASE_FIXTURE(Sandbox, "a file that does not hold the bytes as they are is named for that") {
  ok(R"(cp "$SOURCE/tests/released/1.0.0/tables.o" .; ar rcT thin.a tables.o
    { printf '\0asm\1\0\0\0'; tr -d '\0' < tables.o; } > small.wasm
    { head -c 232 /bin/true; printf 'UPX!'; gzip < tables.o; } > packed)");
  for (const std::string file : {"thin.a", "small.wasm", "packed"}) {
    fails("prime-ring-inspect verify --binary " + file, 1,
          "does not hold the tables' bytes as they are");
  }
  ok(R"({ printf '\0asm\1\0\0\0'; cat tables.o; } > plain.wasm; prime-ring-inspect verify --binary plain.wasm)");
}

TEST_CASE_FIXTURE(Sandbox, "a file of debug information says why it has no tables") {
  ok(R"(objcopy --only-keep-debug "$BIN/prime-ring" judge.debug)");
  fails("prime-ring-inspect verify --binary judge.debug", 1, "only the debug information");
}

TEST_CASE_FIXTURE(Sandbox, "a file without --binary gets the command that was meant") {
  fails("prime-ring-inspect verify 'my judge'", 2, "verify --binary 'my judge'");
  fails("prime-ring-inspect list judge", 2, "list --binary judge");
}
