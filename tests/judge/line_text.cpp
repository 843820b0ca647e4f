#include <fmt/format.h>

#include <judge/line_text_avx512.hpp>
#include <prime_ring/rings_for.hpp>
#include <support/sandbox.hpp>
#include <vector>

using namespace prime_ring;

namespace {

void check_writer(decltype(&detail::write_lines_portably) write) {
  for (int n = 1; n <= max_n; ++n) {
    for (const bool trailing_space : {false, true}) {
      std::vector<detail::Row> rows;
      std::string expected;
      for (const Ring ring : rings_for(n)) {
        rows.push_back(detail::Access::row(ring));
        expected += fmt::format("{}{}\n", fmt::join(ring, " "), trailing_space ? " " : "");
      }
      const std::size_t length = detail::line_length(n, trailing_space);
      // No more room than a writer is promised, so that AddressSanitizer holds it to that.
      std::vector<char> text(rows.size() * length + detail::line_reach - length);
      write(text.data(), rows.data(), rows.size(), n, trailing_space);
      const bool same = std::string_view(text.data(), rows.size() * length) == expected;
      CHECK_MESSAGE(same, "n = ", n);
    }
  }
}

}  // namespace

TEST_CASE("the portable writer spells out every ring") {
  check_writer(detail::write_lines_portably);
}

#ifdef PRIME_RING_DETAIL_AVX512
TEST_CASE("so does the vector writer" * doctest::skip(!detail::has_avx512())) {
  check_writer(detail::write_lines_avx512);
}

TEST_CASE("the processor test agrees with the compiler's") {
  CHECK(detail::has_avx512() == (__builtin_cpu_supports("avx512vbmi2") != 0));
}
#endif
