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
  std::vector<std::string> only;     // families, and parts of pieces' names
  std::vector<std::string> contexts;
  std::vector<int> standards;
  bool generated = false;  // alone
  bool written = false;    // alone
  bool differing = false;
  bool brief = false;
  unsigned shard = 0;  // from 0
  unsigned shards = 1;
  std::string out = "found";
  std::string json;
  std::vector<std::string> known;
  std::vector<std::string> replay;
};

/// Returns 1 if it found anything new.
int hunt(UserFiles& files, const HuntPlan& plan, const std::vector<std::string>& compiler_names,
         const Allowance& allowance);

}  // namespace prime_ring::tools
