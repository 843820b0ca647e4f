#pragma once

#include <checker/verdict.hpp>
#include <prime_ring/detail/storage/linked.hpp>
#include <prime_ring/limits.hpp>
#include <string>
#include <vector>

namespace prime_ring::tests {

/// A test for a solution, and its right output.
struct Answered {
  std::string input;
  std::string output;

  Answered(const judge::Format& format, const std::vector<int>& sizes) {
    for (std::size_t number = 0; const int n : sizes) {
      input += std::to_string(n) + '\n';
      checker::for_each_line(format, ++number, detail::storage::linked_catalogue[n],
                             [&](const std::string& line) { output += line + '\n'; });
    }
  }
};

inline checker::Rules strict_rules(const judge::Format& format) {
  return {format, false, max_n,
          [](int n) -> const auto& { return detail::storage::linked_catalogue[n]; }};
}

}  // namespace prime_ring::tests
