#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace prime_ring::tools {

struct Workload {
  std::string name;
  std::string_view text;           // whole, but for the size and the expected digest
  std::uint64_t (*expected)(int);  // from a run-time search
  int largest_n;
  std::vector<int> default_sizes;
  std::string_view probe;  // if not empty, a source that shows whether a compiler can take part

  /// One self-checking source file that includes only standard headers.
  [[nodiscard]] std::string source(int n) const;
  [[nodiscard]] std::string file_name(int n) const;
};

const std::vector<Workload>& workloads();
const Workload& empty_workload();
/// Fails if there is none of that name.
const Workload& find_workload(const std::string& name);

}  // namespace prime_ring::tools
