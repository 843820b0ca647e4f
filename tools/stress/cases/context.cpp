#include "context.hpp"

#include <algorithm>
#include <common/files/files.hpp>
#include <embedded/contexts.hpp>

namespace prime_ring::tools {

namespace {

/// A stored case has only its context's name and code, so the rest is read from our own file.
/// Empty if this release has no such context.
std::string_view file_of(const Context& context) {
  const std::string wanted = context.name + ".cpp";
  for (const auto& [path, file] : embedded_contexts) {
    if (path == wanted) return file;
  }
  return "";
}

}  // namespace

std::string Context::place() const {
  const std::string_view file = file_of(*this);
  if (file.empty()) return name;
  const std::string_view comment = file.substr(file.find(": ") + 2);
  return uncapitalised(std::string(comment.substr(0, comment.find_first_of(",."))));
}

bool Context::refuses_traps_in(int standard) const {
  const std::string_view file = file_of(*this);
  if (contains(file, "\n// Traps never\n")) return false;
  return standard >= 23 || !contains(file, "\n// Traps since C++23\n");
}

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
