// All that is left for run time: read a size, and print its table.
#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "tables.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace prime_ring::detail {

/// The next size, or 0 at the end of the input.
int read_size() {
  constexpr int ctrl_z = 0x1A, longest = 32;
  static long line = 1;
  int byte = getchar();
  if (byte == 0xEF && getchar() == 0xBB && getchar() == 0xBF) byte = getchar();  // UTF-8's mark
  for (; isspace(byte); byte = getchar()) line += byte == '\n';

  char word[longest + 2] = "", *end = word;
  for (; byte != EOF && byte != ctrl_z && !isspace(byte) && !word[longest]; byte = getchar()) {
    *end++ = isprint(byte) ? static_cast<char>(byte) : '?';
  }
  ungetc(byte, stdin);
  const long n = strtol(word, &end, 10);
  if (*end || word[0] == '-' || word[longest] || n > largest_n) {
    fprintf(stderr, "line %ld: found \"%s\", expected a whole number from 1 to %d\n", line, word,
            largest_n);
#if PRIME_RING_LEFT_OUT
  } else if (n == left_out) {
    fprintf(stderr, "line %ld: n = %ld was left out, to fit a judge's limits\n", line, n);
#endif
  } else {
    return static_cast<int>(n);
  }
  exit(1);
}

/// An odd value and the even one after it as text, by their two fields read as one number.
constexpr int pair_bits = odd_bits + even_bits;
struct Pair {
  char text[7];
  unsigned char length;
} pairs[1 << pair_bits];

void spell_pairs() {
  for (Row row = 0; row < 1 << pair_bits; ++row) {
    const int odd = value_at(row, row_positions - 2), even = value_at(row, row_positions - 1);
    pairs[row].length =
        static_cast<unsigned char>(snprintf(pairs[row].text, 7, "%d %d ", odd, even));
  }
}

void print_rings(int n) {
  static char text[batch_rows<largest_n> * 64];
#if PRIME_RING_TRAILING_SPACE
  const int length = (n < 10 ? 2 * n : 3 * n - 9) + 1;  // of each line
#else
  const int length = n < 10 ? 2 * n : 3 * n - 9;  // of each line
#endif
  const int first = field_shift(1), last = field_shift(n - 1);
  for (std::size_t part = 0; part < tables[n].shape.chunks(); ++part) {
    const Row* row = tables[n].chunks[part].rows;
    char* line = text;
    for (auto left = tables[n].shape.rows_in(part); left > 0; --left, ++row, line += length) {
      char* out = line;
      for (int shift = first; shift + even_bits >= last; shift -= pair_bits) {
        const Pair& pair = pairs[(*row >> shift) % (1 << pair_bits)];
        memcpy(out, &pair, sizeof pair);
        out += pair.length;
      }
      line[0] = '1';  // a row has no field for it
      line[length - 1] = '\n';
    }
    fwrite(text, 1, static_cast<std::size_t>(line - text), stdout);
  }
}

}  // namespace prime_ring::detail

int main() {
  using namespace prime_ring::detail;
#ifdef _WIN32
  _setmode(_fileno(stdout), _O_BINARY);  // lines end in LF there too
#endif
  spell_pairs();
#if PRIME_RING_LABELS_CASES
  long number = 0;
#endif
  while (const int n = read_size()) {
#if PRIME_RING_BLANK_BETWEEN_CASES
    if (number > 0) putchar('\n');
#endif
#if PRIME_RING_LABELS_CASES
    printf("Case %ld:\n", ++number);
#endif
#if PRIME_RING_ONE_IS_A_RING
    print_rings(n);
#else
    if (n > 1) print_rings(n);
#endif
#if PRIME_RING_SAYS_NO_ANSWER
    if (tables[n].shape.size == 0) puts("No Answer");
#endif
#if PRIME_RING_BLANK_AFTER_CASE
    putchar('\n');
#endif
  }
  if (fflush(stdout) == 0 && !ferror(stdout) && !ferror(stdin)) return 0;
  perror("cannot read or write");
  return 1;
}
