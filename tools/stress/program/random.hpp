#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace prime_ring::tools {

/// SplitMix64. The standard's distributions differ between libraries, and a seed must not. Draw
/// only once between two sequence points: compilers differ in the order of arguments too.
class Random {
 public:
  Random(std::initializer_list<std::uint64_t> seeds) {
    for (const std::uint64_t seed : seeds) state_ = next() ^ seed;
  }

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  std::size_t below(std::size_t bound) { return static_cast<std::size_t>(next() % bound); }
  int between(int least, int most) {
    return least + static_cast<int>(next() % static_cast<unsigned>(most - least + 1));
  }
  bool chance(unsigned percent) { return below(100) < percent; }
  const auto& one_of(const auto& items) { return std::data(items)[below(std::size(items))]; }

  /// A number that depends on `name` and on no other name. It leaves the sequence as it is.
  [[nodiscard]] std::uint64_t for_name(std::string_view name) const {
    Random own = *this;
    for (const char c : name) own.state_ = own.next() ^ static_cast<unsigned char>(c);
    return own.next();
  }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace prime_ring::tools
