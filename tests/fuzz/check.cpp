#include <cstdint>
#include <cstdlib>

#include "../support/answer.hpp"
#include "../support/reads.hpp"

// The first byte picks the format, the next three the sizes, and the rest is a solution's output.
// It must be accepted exactly when it is the judge's.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace prime_ring;
  constexpr std::size_t choices = 4;
  if (size < choices) return 0;
  const std::size_t formats = std::size(judge::formats);
  const judge::Format format =
      checker::with_trailing_space(judge::formats[data[0] % formats], data[0] / formats % 2 == 1);
  std::vector<int> sizes;
  for (std::size_t index = 1; index < choices && data[index] % 16 % 11 != 0; ++index) {
    sizes.push_back(data[index] % 16 % 11);
  }
  const tests::Answered right(format, sizes);

  const std::string_view output(reinterpret_cast<const char*>(data) + choices, size - choices);
  const checker::Verdict verdict =
      judge_output(tests::strict_rules(format), tests::in_pieces(right.input, 3),
                   tests::in_pieces(output, 100), {});
  if ((verdict.kind == checker::Verdict::accepted) != (output == right.output)) std::abort();
  if (verdict.kind == checker::Verdict::failure) std::abort();
  return 0;
}
