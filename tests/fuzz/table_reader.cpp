#include <cstdint>
#include <cstdlib>
#include <inspect/table_set.hpp>
#include <stdexcept>

// Any bytes are refused with a message, or give tables that the file had room for.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    const auto tables = prime_ring::tools::TableSet::from_image(std::string(data, data + size));
    for (const auto& [n, rings] : tables.all()) {
      if (rings.size() > size / sizeof(prime_ring::detail::Row)) std::abort();
      for (const prime_ring::Ring ring : rings) {
        if (std::ssize(ring) != n || ring[ring.size() - 1] < 1) std::abort();
      }
    }
  } catch (const std::runtime_error& refusal) {
    if (*refusal.what() == '\0') std::abort();
  }
  return 0;
}
