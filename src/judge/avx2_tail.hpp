// Spells a tail with AVX2, on processors that have it.
#pragma once

#include "line_text.hpp"

#ifdef __x86_64__
#include <cpuid.h>
#include <smmintrin.h>
// <immintrin.h> takes longer to compile than all of the shim. These let us have two parts of it.
#define _IMMINTRIN_H_INCLUDED
#define __IMMINTRIN_H
#include <avxintrin.h>
// This builds on that.
#include <avx2intrin.h>

namespace prime_ring::judge {

/// Each value is cut out into a word, these are packed into bytes, and one shuffle spells them. Two
/// shuffles from a small table take twice as long, since a store's address then waits for the row.
inline constexpr struct TailPlan {
  /// A word is two of the row's `bytes`. Its value, counted from '0', is `(word & mask) * scale >>
  /// 16`, plus `least`. After the values come a word for '1' and one for ' '.
  alignas(32) char bytes[16][2]{};
  short mask[16]{}, scale[16]{}, least[16]{};
  char spelling[1 << tail_values][32]{};  // by which of the values have two digits

  constexpr TailPlan() {
    constexpr int one_at = tail_values, space_at = tail_values + 1;
    for (int word = 0, position = tail_start; word < tail_values; ++word, ++position) {
      const int byte = (field_shift(position) + 6) / 8 - 1;  // so that the scale fits a word
      const int shift = field_shift(position) - 8 * byte;
      bytes[word][0] = static_cast<char>(byte);  // -1 gives zero
      bytes[word][1] = static_cast<char>(byte + 1);
      mask[word] = static_cast<short>((field_range(position) - 1) << shift);
      scale[word] = static_cast<short>(2 << (16 - shift));
      least[word] = static_cast<short>('0' + value_of_digit(position, 0));
    }
    least[one_at] = '1';
    least[space_at] = ' ';
    for (int wide = 0; wide < 1 << tail_values; ++wide) {
      char* end = spelling[wide];
      for (char value = 0; value < tail_values; ++value) {
        if ((wide >> value & 1) != 0) *end++ = one_at;
        *end++ = value;
        *end++ = space_at;
      }
    }
  }
} plan;

[[gnu::target("avx2")]] inline __m256i load(const void* from) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

[[gnu::target("avx2")]] inline void write_tail_avx2(char* out, Row row) {
  __m256i words = _mm256_set1_epi64x(static_cast<long long>(row));
  words = _mm256_shuffle_epi8(words, load(plan.bytes)) & load(plan.mask);
  words = _mm256_add_epi16(_mm256_mulhi_epu16(words, load(plan.scale)), load(plan.least));
  constexpr int all_in_each_half = 0b10'00'10'00;
  const __m256i values =
      _mm256_permute4x64_epi64(_mm256_packs_epi16(words, words), all_in_each_half);
  const __m256i wide = _mm256_cmpgt_epi8(values, _mm256_set1_epi8('9'));
  const __m256i ones = _mm256_sub_epi8(values, wide & _mm256_set1_epi8(10));
  const __m256i spelling = load(plan.spelling[_mm256_movemask_epi8(wide) & 0xFFFF]);
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(out), _mm256_shuffle_epi8(ones, spelling));
}

[[gnu::target("avx2"), gnu::flatten]] void write_lines_avx2(auto... arguments) {
  write_lines<write_tail_avx2>(arguments...);
}

// Not __builtin_cpu_supports, which asks at every start: in a virtual machine the questions take
// longer than all the rest of a small run. Nor __cpuid, which Clang 19 fails with -masm=intel.
[[gnu::target("xsave")]] inline bool has_avx2() {
  unsigned a = 0, b = 0, c = 0, d = 0;
  const auto ask = [&](unsigned leaf) {
    __asm__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(leaf), "c"(0));
  };
  constexpr unsigned saves_vectors = 6;
  ask(1);
  if ((c & bit_OSXSAVE) == 0 || (~__builtin_ia32_xgetbv(0) & saves_vectors) != 0) return false;
  ask(7);
  return (b & bit_AVX2) != 0;
}

}  // namespace prime_ring::judge
#endif
