#pragma once

#include <cassert>
#include <compare>
#include <cstddef>
#include <prime_ring/detail/index_iterator.hpp>
#include <prime_ring/detail/row.hpp>
#include <ranges>

namespace prime_ring {

namespace detail {
struct Access;
}

/// One ring: a random-access range of `int` that starts with 1. It owns its values and is cheap to
/// copy. Rings compare by size, then position by position. The default one is empty.
class Ring {
 public:
  using value_type = int;
  using iterator = detail::IndexIterator<Ring, int>;
  using const_iterator = iterator;

  constexpr Ring() = default;

  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  [[nodiscard]] constexpr iterator begin() const { return {*this, 0}; }
  [[nodiscard]] constexpr iterator end() const { return {*this, size_}; }

  /// Requires `position < size()`.
  [[nodiscard]] constexpr int operator[](std::size_t position) const {
    assert(position < size_);
    return detail::value_at(row_, static_cast<int>(position));
  }

  friend constexpr std::strong_ordering operator<=>(const Ring&, const Ring&) = default;

 private:
  friend detail::Access;
  friend class Rings;
  constexpr Ring(int n, detail::Row row) : size_(static_cast<std::size_t>(n)), row_(row) {}

  std::size_t size_ = 0;
  detail::Row row_ = 0;
};

}  // namespace prime_ring

template <>
inline constexpr bool std::ranges::enable_borrowed_range<prime_ring::Ring> = true;
