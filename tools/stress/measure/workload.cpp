#include "workload.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <common/error.hpp>
#include <common/files/user_files.hpp>
#include <common/reference.hpp>
#include <embedded/bitmask_source.hpp>
#include <embedded/count_source.hpp>
#include <embedded/empty_source.hpp>
#include <embedded/hana_source.hpp>
#include <embedded/heap_probe_source.hpp>
#include <embedded/heap_source.hpp>
#include <embedded/naive_source.hpp>
#include <embedded/tables_probe_source.hpp>
#include <embedded/tables_source.hpp>
#include <prime_ring/detail/storage/row.hpp>
#include <prime_ring/limits.hpp>

#include "workloads/digest.hpp"

namespace prime_ring::tools {
namespace {

using workload::Digest;
using workload::mix;

std::uint64_t digest_of_values(int n) {
  Digest digest = 0;
  search_rings(n, [&](const std::vector<int>& ring) {
    for (const int value : ring) digest = mix(digest, static_cast<Digest>(value));
  });
  return digest;
}

std::uint64_t digest_of_rows(int n) {
  Digest digest = 0;
  search_rings(n, [&](const std::vector<int>& ring) {
    digest = mix(digest, detail::storage::pack(ring, n));
  });
  return digest;
}

}  // namespace

std::string Workload::source(int n) const {
  if (expected == nullptr) return fmt::format("#define PRIME_RING_N {}\n#line 1\n{}", n, text);
  return fmt::format("#define PRIME_RING_N {}\n#define PRIME_RING_EXPECTED {}ULL\n{}", n,
                     expected(n), text);
}

std::string Workload::file_name(int n) const {
  return fmt::format("{}_{}.cpp", fs::path(name).stem().string(), n);
}

std::string Workload::fingerprint() const {
  Digest digest = 0;
  for (const char byte : text) digest = mix(digest, static_cast<unsigned char>(byte));
  return fmt::format("{:016x}", digest);
}

const std::vector<Workload>& workloads() {
  static const std::vector<Workload> all = {
      {"naive", naive_source, digest_of_values, max_n, {8, 10, 12}, {}},
      {"bitmask", bitmask_source, digest_of_values, max_n, {10, 12, 14}, {}},
      {"heap", heap_source, digest_of_values, max_n, {6, 8, 10}, heap_probe_source},
      {"tables", tables_source, digest_of_rows, max_n, {12, 14, 16}, tables_probe_source},
      {"hana", hana_source, digest_of_values, max_n, {4, 6, 8}, {}},
      {"count", count_source, count_rings, 22, {14, 16, 18}, {}},
  };
  return all;
}

const Workload& empty_workload() {
  static const Workload empty{"empty", empty_source, [](int) { return std::uint64_t{0}; },
                              0,       {},           {}};
  return empty;
}

Workload find_workload(UserFiles& files, const std::string& name) {
  std::vector<std::string> names;
  for (const Workload& ours : workloads()) {
    if (ours.name == name) return ours;
    names.push_back(ours.name);
  }
  if (name.find_first_of("./") == std::string::npos) {
    fail("there is no workload named {}: give one of {}, or the path of a source file", name,
         fmt::join(names, ", "));
  }
  return {name, read_source(files, name),        nullptr, std::numeric_limits<int>::max(), {8},
          {},   fs::absolute(name).parent_path()};
}

}  // namespace prime_ring::tools
