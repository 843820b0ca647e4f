#include <judge/judge.hpp>
#include <prime_ring/detail/bake.hpp>
#include <utility>

namespace prime_ring::detail {

template <int... Smaller>
constexpr Catalogue list_tables(std::integer_sequence<int, Smaller...> /*sizes*/) {
  Catalogue listed;
  ((listed = listed.with(Baked<Smaller + 1>::table)), ...);
  return listed;
}

[[gnu::used]] constexpr Catalogue linked_catalogue =
    list_tables(std::make_integer_sequence<int, PRIME_RING_LARGEST_N>{});

}  // namespace prime_ring::detail

int main() {
  using namespace prime_ring::detail;
  constexpr Format format =
      with_trailing_space(*find_format(PRIME_RING_JUDGE), PRIME_RING_TRAILING_SPACE);
  return run_judge(format, linked_catalogue);
}
