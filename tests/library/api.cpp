#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <iomanip>
#include <list>
#include <prime_ring/prime_ring.hpp>
#include <ranges>
#include <sstream>
#include <stdexcept>
#include <unordered_set>
#include <vector>

using namespace prime_ring;

static_assert(std::ranges::random_access_range<Rings> && std::ranges::sized_range<Rings> &&
              std::ranges::view<Rings> && std::ranges::borrowed_range<Rings>);
static_assert(std::ranges::random_access_range<Ring> && std::totally_ordered<Ring>);
static_assert(std::same_as<decltype(rings<8>), const decltype(rings_for(8))>);

static_assert(rings<8>.size() == 4 && rings<8>[1][2] == 5 && rings<8>.n() == 8);
static_assert(rings<1>.size() == 1 && rings<1>[0].size() == 1 && rings<1>[0][0] == 1);
static_assert(rings<2>.size() == 1 && rings<19>.empty() && Rings().empty());
static_assert(rings<12>.size() == 1024 && rings<12>.rank(rings<12>.back()) == 1023);
static_assert(std::ranges::all_of(rings<10>, [](Ring ring) { return is_prime_ring(ring); }));

static_assert(rings<6>.rank({1, 6, 5, 2, 3, 4}) == 1);
static_assert(!rings<6>.rank({1, 6, 5}) && !rings<6>.rank({1, 6, 5, 2, 3, 4, 7}));
static_assert(!rings<6>.rank({1, 2, 3, 4, 5, 6}) && !rings<7>.rank({1}));
static_assert(rings<8>.with_prefix({1, 2}).size() == 2 && rings<8>.with_prefix({}).size() == 4);
static_assert(rings<8>.with_prefix({1, 3}).empty() && rings<8>.with_prefix({2}).empty());

static_assert(is_prime_ring({1}) && is_prime_ring({1, 2}) && is_prime_ring({1, 4, 3, 2}));
static_assert(!is_prime_ring({}) && !is_prime_ring({4, 3, 2, 1}) && !is_prime_ring({1, 2, 1, 2}));
static_assert(!is_prime_ring({1, 2, 3}) && !is_prime_ring({1, 4}) && !is_prime_ring({1, -2}));
static_assert(is_prime_ring({1,  2,  3,  4,  7,  6,  5,  8,  9,  10,
                             13, 16, 15, 14, 17, 20, 11, 12, 19, 18}));
static_assert(!is_prime(-3) && !is_prime(1) && is_prime(2) && !is_prime(25) && is_prime(37));

static_assert(make_ring({3, 2, 5, 6, 1, 4}) == rings<6>[0] && make_ring({1}) == rings<1>[0]);
static_assert(!make_ring({}) && !make_ring({2, 3}) && !make_ring({1, 4, 5, 2, 3, 6}));
static_assert(!make_ring({1, 2, 1, 2}) && !make_ring(std::array{1LL, (1LL << 32) + 2}));
static_assert(!make_ring({1, 2, 3, 4, 7, 6, 5, 8, 9, 10, 13, 16, 15, 14, 17, 20, 11, 12, 19, 18}));
static_assert(rings<6>[0].mirror() == rings<6>[1] && rings<2>[0].mirror() == rings<2>[0]);
static_assert(Ring().mirror() == Ring() && rings<1>[0].mirror() == rings<1>[0]);
static_assert(rings<6>[0].front() == 1 && rings<6>[0].back() == 6 && rings<1>[0].back() == 1);
static_assert(rings<8>.begin()->back() == 4);
static_assert(rings<8>.with_prefix({1, 6}).begin() - rings<8>.with_prefix({1, 2}).begin() == 3);
static_assert(rings<8>.with_prefix({1, 2}).end() == rings<8>.with_prefix({1, 4}).begin());

TEST_CASE("a ring prints as the judge's line, whatever the stream's base") {
  std::ostringstream text;
  text << std::hex << rings<10>.back() << '|' << std::setw(5) << rings<2>[0] << '|' << Ring();
  CHECK(text.str() == "1 10 9 8 5 6 7 4 3 2|  1 2|");
}

TEST_CASE("rings hash apart, and each table holds its rings' mirrors") {
  const Rings table = rings_for(14);
  const std::unordered_set<Ring> all(table.begin(), table.end());
  std::unordered_set<std::size_t> hashes;
  for (const Ring ring : table) hashes.insert(std::hash<Ring>()(ring));
  CHECK(hashes.size() == table.size());
  CHECK(std::ranges::all_of(table, [&](Ring ring) { return all.contains(ring.mirror()); }));
}

TEST_CASE("rings_for is rings<N>, and refuses other sizes") {
  CHECK(std::ranges::equal(rings_for(10), rings<10>));
  CHECK_THROWS_AS(static_cast<void>(rings_for(0)), std::out_of_range);
  CHECK_THROWS_WITH(static_cast<void>(rings_for(20)),
                    "prime_ring::rings_for requires n from 1 to 19, not 20");
}

TEST_CASE("queries take any range of integers, without narrowing them") {
  CHECK(rings_for(4).rank(std::array<std::uint8_t, 4>{1, 4, 3, 2}) == 1);
  CHECK(rings_for(4).rank(std::list<unsigned long>{1, 2, 3, 4}) == 0);
  const std::vector<long long> wraps_to_a_ring{1, (1LL << 32) + 2};
  CHECK(!rings_for(2).rank(wraps_to_a_ring));
  CHECK(!is_prime_ring(wraps_to_a_ring));
}

TEST_CASE("views and algorithms work across chunks") {
  const Rings table = rings_for(16);
  CHECK(std::ranges::is_sorted(table));
  CHECK(std::ranges::lower_bound(rings_for(16), table[40'000]) - table.begin() == 40'000);
#if !defined(__clang__) || __clang_major__ >= 16  // an older one cannot compile libstdc++'s views
  CHECK((table | std::views::reverse | std::views::drop(1024)).front() == table[79'999]);
  auto ends_in_two = table | std::views::filter([](Ring ring) { return ring[15] == 2; });
  CHECK(std::ranges::distance(ends_in_two) == std::ssize(table.with_prefix({1, 2})));
  const std::vector backwards{4, 3, 2, 5, 6, 1};
  CHECK(rings_for(6).rank(backwards | std::views::reverse) == 1);
#endif

  auto at = rings_for(6)[0].begin();  // outlives its ring
  CHECK(*at++ == 1);
  CHECK(*at-- == 4);
  CHECK(at[5] == 6);
}
