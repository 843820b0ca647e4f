// The options that choose a judge's format. No one-file checker includes this.
#pragma once

#include <common/command_line.hpp>
#include <judge/format.hpp>
#include <string>

#include "right_lines.hpp"

namespace prime_ring::tools {

struct JudgeOptions {
  std::string name{judge::formats[0].name};
  bool trailing_space = false;

  void add_to(CLI::App& command) {
    command.add_option("--judge", name, "The output format")
        ->check(named_in(judge::formats))
        ->capture_default_str();
    command.add_flag("--trailing-space", trailing_space, "Ring lines end with a space");
  }

  [[nodiscard]] judge::Format format() const {
    return checker::with_trailing_space(*judge::find_format(name.c_str()), trailing_space);
  }
};

}  // namespace prime_ring::tools
