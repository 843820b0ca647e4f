#include <fmt/format.h>

#include <judge/avx2_tail.hpp>
#include <judge/case_label.hpp>
#include <prime_ring/detail/storage/digits.hpp>
#include <prime_ring/rings_for.hpp>
#include <support/sandbox.hpp>
#include <vector>

using namespace prime_ring;

namespace {

void check_writer(auto write) {
  for (int n = 12; n <= max_n; n += 2) {
    for (const bool trailing_space : {false, true}) {
      std::vector<judge::Row> rows;
      std::string expected;
      for (const Ring ring : rings_for(n)) {
        rows.push_back(detail::Access::row(ring));
        for (const int value : ring) expected.append(std::to_string(value)).push_back(' ');
        if (!trailing_space) expected.pop_back();
        expected += '\n';
      }
      const std::size_t length = detail::storage::line_length(n, trailing_space);
      // No more room than a writer is promised, so that AddressSanitizer holds it to that.
      std::vector<char> text(rows.size() * length + judge::line_bytes_touched - length);
      write(text.data(), rows, judge::LineShape{n, length});
      const bool same = std::string_view(text.data(), rows.size() * length) == expected;
      CHECK_MESSAGE(same, "n = ", n);
    }
  }
}

}  // namespace

TEST_CASE("the portable writer spells out every ring") {
  check_writer(judge::write_lines<judge::write_tail>);
}

#ifdef __x86_64__
TEST_CASE("so does the one with AVX2" * doctest::skip(!judge::has_avx2())) {
  check_writer(judge::write_lines_avx2);
}
#endif

TEST_CASE("the label counts through every length of number up to seven digits") {
  judge::CaseLabel label;
  for (int number = 1; number <= 1'000'010; ++number) {
    label.advance();
    if (number > 1'100 && number % 10'000 > 10) continue;
    char text[judge::CaseLabel::bytes_touched];
    const std::size_t length = label.write(text);
    REQUIRE(std::string(text, length) == fmt::format("Case {}:\n", number));
  }
}
