// The one-file programs.
#pragma once

#include <judge/format.hpp>
#include <string>

namespace prime_ring::tools {

struct Problem {
  judge::Format format;
  int largest_n;
  bool lenient;
  int left_out = 0;  // a size below largest_n, if any
};

std::string submission_text(const Problem& problem);
std::string checker_text(const Problem& problem, const std::string& convention);

}  // namespace prime_ring::tools
