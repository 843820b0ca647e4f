#pragma once

#include <checker/verdict.hpp>
#include <judge/printer.hpp>
#include <prime_ring/limits.hpp>
#include <string>
#include <vector>

namespace prime_ring::tests {

/// A test for a solution, and its right output.
struct Answered {
  std::string input;
  std::string output;

  Answered(const judge::Format& format, const std::vector<int>& sizes) {
    judge::Printer printer(format, [&](const char* bytes, std::size_t size) {
      output.append(bytes, size);
      return 0;
    });
    for (const int n : sizes) {
      input += std::to_string(n) + '\n';
      printer.print_case(detail::storage::linked_catalogue[n]);
    }
    printer.flush();
  }
};

inline checker::Rules strict_rules(const judge::Format& format) {
  return {format, false, max_n,
          [](int n) -> const auto& { return detail::storage::linked_catalogue[n]; }};
}

}  // namespace prime_ring::tests
