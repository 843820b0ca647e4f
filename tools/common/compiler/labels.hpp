#pragma once

#include <common/text.hpp>
#include <map>
#include <string>

#include "flags.hpp"

namespace prime_ring::tools {

/// Short names for compilers, for tables and file names. No two are the same.
class Labels {
 public:
  std::string next(const std::string& compiler, const std::string& suffix = "") {
    constexpr std::size_t longest = 28;
    const std::string name =
        replaced(replaced(compiler, bytecode_flag, "bytecode"), no_bytecode_flag, "no bytecode");
    const std::size_t folder_end = compiler.substr(0, compiler.find(" -")).rfind('/');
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

/// For a compiler that stands alone, on one line.
inline std::string label_of(const std::string& compiler) {
  return one_line(Labels().next(compiler));
}

}  // namespace prime_ring::tools
