#include <doctest/doctest.h>

#include <stress/generate/generate.hpp>

using namespace prime_ring::tools;

// CI builds this with GCC and with Clang, which evaluate arguments in opposite orders.
TEST_CASE("a seed and a number give the same program in every build") {
  std::uint64_t digest = 0;
  for (const std::string_view family : generate::family_names) {
    for (std::uint64_t number = 0; number < 25; ++number) {
      for (const char c : generate::generate(1, number, family, 26).code)
        digest = digest * 31 + static_cast<unsigned char>(c);
    }
  }
  CHECK(digest == 4895892712151742975U);
}
