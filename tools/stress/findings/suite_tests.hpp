// A finding as a test for its compiler's own suite. It fails for as long as the bug is there.
#pragma once

#include "findings.hpp"

namespace prime_ring::tools {

struct TestFile {
  std::string ending;  // of its name
  std::string text;
};

std::vector<TestFile> lit_test(const Finding& it);
std::vector<TestFile> dejagnu_test(const Finding& it);

}  // namespace prime_ring::tools
