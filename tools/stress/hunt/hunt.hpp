#pragma once

#include <algorithm>
#include <common/files/user_files.hpp>
#include <common/process/process.hpp>
#include <cstdint>
#include <string>
#include <thread>
#include <vector>

namespace prime_ring::tools {

struct HuntPlan {
  std::uint32_t seed = 1;
  std::uint64_t cases = 1000;  // for each compiler
  double seconds = 0;          // if not 0, instead of `cases`
  unsigned jobs = std::max(1U, std::thread::hardware_concurrency());
  std::vector<std::string> folders;  // of the user's pieces
  std::vector<std::string> only;     // parts of names
  std::string out = "found";
  std::string json;
  std::string known;
};

/// Returns 1 if it found anything new.
int hunt(UserFiles& files, const HuntPlan& plan, const std::vector<std::string>& compiler_names,
         const Allowance& allowance);

}  // namespace prime_ring::tools
