#include <cstdint>
#include <cstdlib>
#include <inspect/check.hpp>
#include <judge/printer.hpp>

#include "../support/pieces.hpp"

// The first byte picks the format, the next three the sizes, and the rest is a solution's output.
// It must be accepted exactly when it is the judge's.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace prime_ring;
  constexpr std::size_t choices = 4;
  if (size < choices) return 0;
  static const tools::TableSet tables = tools::TableSet::linked();
  const tools::Rules rules{with_trailing_space(detail::formats[data[0] % 4], data[0] / 4 % 2 == 1)};

  std::string input;
  std::string right;
  detail::Printer printer(rules.format, [&](std::string_view text) {
    right += text;
    return 0;
  });
  for (std::size_t index = 1; index < choices && data[index] % 16 % 11 != 0; ++index) {
    const int n = data[index] % 16 % 11;
    input += std::to_string(n) + ' ';
    printer.print_case(detail::linked_catalogue[n]);
  }
  printer.flush();

  const std::string_view output(reinterpret_cast<const char*>(data) + choices, size - choices);
  const tools::Verdict verdict =
      judge_output(tables, rules, tests::in_pieces(input, 3), tests::in_pieces(output, 100), {});
  if ((verdict.kind == tools::Verdict::Kind::accepted) != (output == right)) std::abort();
  if (verdict.kind == tools::Verdict::Kind::failure) std::abort();
  return 0;
}
