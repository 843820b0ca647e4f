// The installed judge's line writer, which asks the processor. A bundle leaves it out.
#include "line_text.hpp"

// MinGW does not align its stack for 32-byte vectors.
#if defined(__x86_64__) && !defined(_WIN32)
#define PRIME_RING_JUDGE_AVX2
#include <cpuid.h>
#include <immintrin.h>
#endif

namespace prime_ring::judge {
#ifdef PRIME_RING_JUDGE_AVX2
namespace {

using namespace detail::storage;

/// A row's tail is its last ten values. Each is cut out into a word, these are packed into bytes,
/// and one shuffle spells them. Two shuffles from a small table take twice as long, since the
/// address of a store then waits for the row.
constexpr int tail_values = 10;
constexpr int tail_start = row_positions - tail_values;
constexpr int one_at = tail_values;  // the next two words hold '1' and ' '
constexpr int space_at = tail_values + 1;

struct TailPlan {
  /// A word is two of the row's `bytes`. Its value, counted from '0', is `(word & mask) * scale >>
  /// 16`, plus `least`.
  alignas(32) char bytes[16][2];
  short mask[16], scale[16], least[16];
  char spelling[1 << tail_values][32];  // by which of the values have two digits
};

constexpr TailPlan plan = [] {
  TailPlan made{};
  for (int word = 0, position = tail_start; word < tail_values; ++word, ++position) {
    const int byte = (field_shift(position) + 6) / 8 - 1;  // so that the scale fits a word
    const int shift = field_shift(position) - 8 * byte;
    made.bytes[word][0] = static_cast<char>(byte);  // -1 gives zero
    made.bytes[word][1] = static_cast<char>(byte + 1);
    made.mask[word] = static_cast<short>((field_range(position) - 1) << shift);
    made.scale[word] = static_cast<short>(2 << (16 - shift));
    made.least[word] = static_cast<short>('0' + value_of_digit(position, 0));
  }
  made.least[one_at] = '1';
  made.least[space_at] = ' ';
  for (int wide = 0; wide < 1 << tail_values; ++wide) {
    char* end = made.spelling[wide];
    for (char value = 0; value < tail_values; ++value) {
      if ((wide >> value & 1) != 0) *end++ = one_at;
      *end++ = value;
      *end++ = space_at;
    }
  }
  return made;
}();

// NOLINTBEGIN(portability-simd-intrinsics): the portable writer stands beside this one
[[gnu::target("avx2")]] __m256i load(const void* from) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

[[gnu::target("avx2")]] __m256i spell_tail(Row row) {
  __m256i words = _mm256_set1_epi64x(static_cast<long long>(row));
  words = _mm256_shuffle_epi8(words, load(plan.bytes)) & load(plan.mask);
  words = _mm256_add_epi16(_mm256_mulhi_epu16(words, load(plan.scale)), load(plan.least));
  constexpr int all_in_each_half = 0b10'00'10'00;
  const __m256i values =
      _mm256_permute4x64_epi64(_mm256_packs_epi16(words, words), all_in_each_half);
  const __m256i wide = _mm256_cmpgt_epi8(values, _mm256_set1_epi8('9'));
  const __m256i ones = _mm256_sub_epi8(values, wide & _mm256_set1_epi8(10));
  return _mm256_shuffle_epi8(ones, load(plan.spelling[_mm256_movemask_epi8(wide) & 0xFFFF]));
}

template <int N>
[[gnu::target("avx2"), gnu::flatten]] void write_lines_avx2(char* out, const Row* rows,
                                                            std::size_t count,
                                                            bool trailing_space) {
  constexpr int tail_shift = field_shift(N - 1);
  constexpr int head_shift = field_shift(N - tail_values - 1);
  const std::size_t length = line_length(N, trailing_space);
  for (const Row* const end = rows + count; rows != end;) {
    // Some forty rows in a row share a head. Each empty field after it is cut off, as "2 " or "3 ".
    const Row shared = *rows >> head_shift;
    char text[33] = "\n1 ";
    const auto head_length = write_pairs<1, tail_start>(text + 3, shared << head_shift) -
                             (text + 1) - std::ptrdiff_t{2} * (row_positions - N + 1);
    const __m256i next_head = load(text);  // with the line feed before it, to save a store
    std::memcpy(out, text + 1, sizeof next_head);
    for (; rows != end && *rows >> head_shift == shared; ++rows, out += length) {
      const __m256i tail = spell_tail(*rows >> tail_shift);
      std::memcpy(out + head_length, &tail, sizeof tail);
      std::memcpy(out + length - 1, &next_head, sizeof next_head);
    }
  }
}
// NOLINTEND(portability-simd-intrinsics)

// Not __builtin_cpu_supports, which asks at every start: in a virtual machine the questions take
// longer than all the rest of a small run. Nor __cpuid, which Clang 19 fails with -masm=intel.
[[gnu::target("xsave")]] bool has_avx2() {
  unsigned a = 0, b = 0, c = 0, d = 0;
  const auto ask = [&](unsigned leaf) {
    __asm__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(leaf), "c"(0));
  };
  constexpr unsigned saves_vectors = 6;
  ask(1);
  if ((c & bit_OSXSAVE) == 0 || (_xgetbv(0) & saves_vectors) != saves_vectors) return false;
  ask(7);
  return (b & bit_AVX2) != 0;
}

}  // namespace
#endif

void write_lines_quickly(char* out, const Row* rows, std::size_t count, int n,
                         bool trailing_space) {
#ifdef PRIME_RING_JUDGE_AVX2
  if (n == 16 || n == 18) {
    static const bool usable = has_avx2();
    const auto write = n == 16 ? write_lines_avx2<16> : write_lines_avx2<18>;
    if (usable) return write(out, rows, count, trailing_space);
  }
#endif
  write_lines_portably(out, rows, count, n, trailing_space);
}

}  // namespace prime_ring::judge
