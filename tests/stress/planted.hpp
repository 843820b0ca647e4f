#pragma once

#include <fmt/format.h>

#include <common/text.hpp>

#include "fake_compiler.hpp"

namespace prime_ring::tests {

/// Four pieces of a user's, each with a word that a planted fault can look for.
struct Hunt : FakeCompiler {
  Hunt() {
    ok("mkdir own");
    for (const auto& [word, rule] :
         {std::pair{"apple", "call"}, {"berry", "add"}, {"cherry", "type"}}) {
      write(fmt::format("own/mine-{}.cpp", word),
            fmt::format("// [expr.{1}]: A call.\nstruct Unused {{}};\nconstexpr int carry(int {0}, "
                        "auto next) {{\n"
                        "  return next({0} + 0);\n}}\n",
                        word, rule));
    }
    write(
        "own/mine-trap.cpp",
        "\xEF\xBB\xBF// [expr.mul]: No division by zero.\r\n"
        "constexpr int carry(int value, auto next, bool spring) { return next(value / !spring); }");
  }

  /// `has WORD` is true of a source that has that word in it, and asks for a constant. `spoil WORD`
  /// makes that piece's value wrong.
  void plant(const std::string& fault) const {
    play(
        R"(has() { local text=$(< "$source"); [[ $text =~ 'wrong result'|'solve(true)'|constinit|written && $text == *"$1"* ]]; }
      [[ $source == *found/* ]] && { cp "$source" copy.cpp; set -- "${@/"$source"/copy.cpp}"; source=copy.cpp; }
      spoil() { sed -i "s/$1 + 0/$1 + 1/" "$source"; }; )" +
        fault);
  }

  /// The same as a first night.
  static std::string fresh_hunt(const std::string& options = "", int cases = 5) {
    return "rm -f r.json; " + hunt(options, cases);
  }

  /// In C++20 alone, unless `options` say otherwise.
  static std::string hunt(std::string options = "", int cases = 5) {
    if (!tools::contains(options, "--std ")) options += " --std 20";
    return fmt::format(
        "prime-ring-stress hunt --compiler './my cxx' --pieces own --only mine- --cases {} --json "
        "r.json {}",
        cases, options);
  }
};

}  // namespace prime_ring::tests
