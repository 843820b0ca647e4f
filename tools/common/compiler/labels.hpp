#pragma once

#include <common/text.hpp>
#include <map>
#include <string>

namespace prime_ring::tools {

/// Short names for compilers, for tables and file names. No two are the same.
class Labels {
 public:
  std::string next(const std::string& compiler, const std::string& suffix = "") {
    constexpr std::size_t longest = 28;
    const std::string name =
        replaced(compiler, " -fexperimental-new-constant-interpreter", " bytecode");
    const std::size_t folder_end = name.substr(0, name.find(" -")).rfind('/');
    std::string label = name.substr(folder_end + 1);
    if (label.size() > longest) {
      std::size_t end = longest - 3;
      while (end > 0 && (label[end] & 0xC0) == 0x80) --end;  // not inside a UTF-8 character
      label = label.substr(0, end) + "...";
    }
    label += suffix;
    const int uses = ++uses_[label];
    return uses == 1 ? label : label + " #" + std::to_string(uses);
  }

 private:
  std::map<std::string, int> uses_;
};

}  // namespace prime_ring::tools
