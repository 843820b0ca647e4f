#include "context.hpp"

#include <algorithm>
#include <common/files/files.hpp>
#include <embedded/contexts.hpp>

namespace prime_ring::tools {

const std::vector<Context>& contexts() {
  static const std::vector<Context> all = [] {
    std::vector<Context> read;
    for (const auto& [path, file] : embedded_contexts) {
      std::string_view code = file;
      while (code.starts_with("//")) code.remove_prefix(code.find('\n') + 1);
      read.push_back({fs::path(path).stem(), std::string(code)});
    }
    std::ranges::sort(read, {},
                      [](const Context& it) { return std::pair(it.name != "variable", it.name); });
    return read;
  }();
  return all;
}

const Context& context_named(std::string_view name) {
  return *std::ranges::find(contexts(), name, &Context::name);
}

}  // namespace prime_ring::tools
