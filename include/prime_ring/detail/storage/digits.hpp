// A ring's value as text.
#pragma once

namespace prime_ring::detail::storage {

/// Writes `value`, which is from 1 to 19, and returns where it ends.
template <class Char>
constexpr Char* write_value(Char* out, int value) {
  if (value >= 10) *out++ = '1';
  *out = static_cast<Char>('0' + value % 10);
  return out + 1;
}

}  // namespace prime_ring::detail::storage
