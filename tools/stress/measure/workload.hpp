#pragma once

#include <common/files/user_files.hpp>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace prime_ring::tools {

struct Workload {
  std::string name;
  std::string text;                // whole, but for the size and the expected digest
  std::uint64_t (*expected)(int);  // from a run-time search; null for a user's file
  int largest_n;
  std::vector<int> default_sizes;
  std::string_view probe;  // if not empty, a source that shows whether a compiler can take part
  std::string folder{};    // of a user's file, for its includes

  /// One source file. Ours check themselves, and include only standard headers.
  [[nodiscard]] std::string source(int n) const;
  [[nodiscard]] std::string file_name(int n) const;
  /// Tells one version of the text from another.
  [[nodiscard]] std::string fingerprint() const;
};

const std::vector<Workload>& workloads();
const Workload& empty_workload();
/// One of ours by its name, or a user's by its path. Fails if it is neither.
Workload find_workload(UserFiles& files, const std::string& name);

}  // namespace prime_ring::tools
