// Rows to lines of text with AVX-512 VBMI2, a whole line at a time.
#pragma once

#include <cstddef>
#include <cstring>
#include <prime_ring/detail/row.hpp>

#include "line_text.hpp"

// MinGW does not align its stack for 64-byte vectors.
#if defined(__x86_64__) && !defined(_WIN32)
#define PRIME_RING_DETAIL_AVX512

#include <cpuid.h>

namespace prime_ring::detail {

/// A line is first laid out wide, three bytes a position: tens, ones, space. Each of those bytes
/// gets the code `(row >> shift & mask) + base`, whose low six bits pick one of `glyphs`. Bytes
/// whose code lacks the top bit are then squeezed out.
struct WideLine {
  static constexpr int kept = 0x80;

  unsigned char shift[line_reach];
  unsigned char mask[line_reach];
  unsigned char base[line_reach];
  unsigned char glyphs[line_reach];
  unsigned char line_feed;  // its code
};

constexpr WideLine make_wide_line() {
  WideLine line{};
  int glyphs = 0;
  const auto add_glyph = [&](int glyph) {
    line.glyphs[glyphs] = static_cast<unsigned char>(glyph);
    return static_cast<unsigned char>(WideLine::kept + glyphs++);
  };
  // A tens byte starts so far below the top bit that the digits of 10 and 11 just reach it.
  constexpr int tens_base = WideLine::kept - digit_of(10);
  for (unsigned digit = 0; digit < field_range(1); ++digit) line.base[1] = add_glyph('1');
  const unsigned char space = add_glyph(' ');
  line.line_feed = add_glyph('\n');
  line.base[2] = space;

  for (int position = 1; position < row_positions; ++position) {
    const int tens = 3 * position;
    const int ones = tens + 1;
    line.shift[tens] = line.shift[ones] = static_cast<unsigned char>(field_shift(position));
    line.mask[tens] = line.mask[ones] = static_cast<unsigned char>(field_range(position) - 1);
    line.base[tens] = tens_base;
    line.base[ones + 1] = space;
    // Positions 1 and 2 bring the glyphs for even and odd values, and later ones reuse them.
    line.base[ones] =
        position > 2 ? line.base[ones - 6] : add_glyph('0' + value_of_digit(position, 0));
    for (unsigned digit = 1; position <= 2 && digit < field_range(position); ++digit) {
      add_glyph('0' + value_of_digit(position, digit) % 10);
    }
  }
  return line;
}

inline constexpr WideLine wide_line = make_wide_line();

// Assembly, because <immintrin.h> alone takes as long to compile as the rest of the shim.
[[gnu::target("avx512f,avx512bw,avx512vbmi,avx512vbmi2")]] inline void write_lines_avx512(
    char* out, const Row* rows, std::size_t count, int n, bool trailing_space) {
  using Bytes [[gnu::vector_size(line_reach)]] = unsigned char;
  Bytes shift;
  Bytes mask;
  Bytes base;
  Bytes glyphs;
  std::memcpy(&shift, wide_line.shift, line_reach);
  std::memcpy(&mask, wide_line.mask, line_reach);
  std::memcpy(&base, wide_line.base, line_reach);
  std::memcpy(&glyphs, wide_line.glyphs, line_reach);
  const int line_end = 3 * n - (trailing_space ? 0 : 1);
  mask[line_end] = 0;
  base[line_end] = wide_line.line_feed;

  const std::size_t length = line_length(n, trailing_space);
  for (std::size_t index = 0; index < count; ++index, out += length) {
    Bytes line;
    __asm__("vpmultishiftqb %2%{1to8%}, %1, %0" : "=v"(line) : "v"(shift), "m"(rows[index]));
    line = (line & mask) + base;
    __asm__(
        "vpmovb2m %0, %%k1\n"
        "vpermb %1, %0, %0\n"
        "vpcompressb %0, %0%{%%k1%}"
        : "+v"(line)
        : "v"(glyphs)
        : "k1");
    std::memcpy(out, &line, line_reach);
  }
}

// Not __builtin_cpu_supports, which asks at every start: in a virtual machine the questions take
// longer than all the rest of a small run.
inline bool has_avx512() {
  constexpr unsigned wide_registers_saved = 0xE6;
  unsigned a = 0;
  unsigned b = 0;
  unsigned c = 0;
  unsigned d = 0;
  if (__get_cpuid_count(7, 0, &a, &b, &c, &d) == 0) return false;
  if ((c & bit_AVX512VBMI) == 0 || (c & bit_AVX512VBMI2) == 0) return false;
  __cpuid(1, a, b, c, d);
  if ((c & bit_OSXSAVE) == 0) return false;
  __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
  return (a & wide_registers_saved) == wide_registers_saved;
}

}  // namespace prime_ring::detail

#endif
