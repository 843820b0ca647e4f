// The search in integer operations alone: sets are bit masks, and the path is two words.
#include "harness.hpp"

namespace workload {

using Word = unsigned long long;
constexpr int value_bits = 5;
constexpr int word_values = 12;

constexpr Word find_primes() {
  Word primes = 0;
  for (int sum = 2; sum <= 2 * n; ++sum) primes |= is_prime(sum) ? Word{1} << sum : 0;
  return primes;
}
constexpr Word primes = find_primes();

constexpr Digest mix_values(Digest digest, Word values) {
  for (; values != 0; values >>= value_bits) digest = mix(digest, values % (1U << value_bits));
  return digest;
}

constexpr void extend(Digest& digest, int length, int last, Word unused, Word early, Word late) {
  const Word followers = primes >> last;
  if (unused == 0 && (followers & 2U) != 0) digest = mix_values(mix_values(digest, early), late);
  for (Word choices = followers & unused; choices != 0; choices &= choices - 1) {
    const int next = __builtin_ctzll(choices);
    const Word placed = static_cast<Word>(next) << (length % word_values * value_bits);
    extend(digest, length + 1, next, unused ^ (Word{1} << next),
           length < word_values ? early | placed : early, length < word_values ? 0 : late | placed);
  }
}

constexpr Digest solve() {
  Digest digest = 0;
  extend(digest, 1, 1, (Word{2} << n) - 4, 1, 0);
  return digest;
}

constexpr Digest computed = solve();
extern constexpr Digest result = verified<computed>();

}  // namespace workload
