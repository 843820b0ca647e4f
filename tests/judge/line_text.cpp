#include <fmt/format.h>
#include <fmt/ranges.h>

#include <judge/line_text.hpp>
#include <prime_ring/rings_for.hpp>
#include <support/sandbox.hpp>
#include <vector>

using namespace prime_ring;

namespace {

void check_writer(judge::LineWriter write) {
  for (int n = 1; n <= max_n; ++n) {
    for (const bool trailing_space : {false, true}) {
      std::vector<judge::Row> rows;
      std::string expected;
      for (const Ring ring : rings_for(n)) {
        rows.push_back(detail::Access::row(ring));
        expected += fmt::format("{}{}\n", fmt::join(ring, " "), trailing_space ? " " : "");
      }
      const std::size_t length = detail::storage::line_length(n, trailing_space);
      // No more room than a writer is promised, so that AddressSanitizer holds it to that.
      std::vector<char> text(rows.size() * length + judge::line_reach - length);
      write(text.data(), rows.data(), rows.size(), n, trailing_space);
      const bool same = std::string_view(text.data(), rows.size() * length) == expected;
      CHECK_MESSAGE(same, "n = ", n);
    }
  }
}

}  // namespace

TEST_CASE("the portable writer spells out every ring") {
  check_writer(judge::write_lines_portably);
}

TEST_CASE("so does the writer that this processor gets") {
  check_writer(judge::write_lines_quickly);
}
