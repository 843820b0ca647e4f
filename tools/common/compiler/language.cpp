#include "language.hpp"

#include <fmt/ranges.h>

#include <common/text.hpp>
#include <cstdlib>

namespace prime_ring::tools {
namespace {

constexpr std::string_view macros = R"(#if __has_include(<version>)
#include <version>
#endif
standard_is __cplusplus
#if defined(_LIBCPP_VERSION)
library_is libc++ _LIBCPP_VERSION
#elif defined(_GLIBCXX_RELEASE)
library_is libstdc++ _GLIBCXX_RELEASE
#endif
#if __cpp_constexpr_exceptions
throwing_is claimed
#endif
dialect_is __SIZEOF_LONG__ __SIZEOF_POINTER__ __BYTE_ORDER__ __CHAR_UNSIGNED__ __cpp_exceptions __cpp_rtti __FAST_MATH__
)";

/// What follows `word` in the output, with single spaces.
std::string told(const std::string& output, std::string_view word) {
  const std::size_t at = output.rfind(word);
  if (at == std::string::npos) return "";
  std::string rest;
  // A macro from a system header may be put on a line of its own, between line markers.
  for (const std::string& line : split(std::string_view(output).substr(at + word.size()), '\n')) {
    if (contains(line, "_is ")) break;
    if (!line.starts_with('#')) rest += ' ' + replaced(replaced(line, "'", ""), "\"", "");
  }
  return fmt::format("{}", fmt::join(split_words(rest), " "));
}

void leave_out(Compiler& compiler, std::string_view flag) {
  compiler = compiler.without({{std::string(flag)}});
  compiler.name = replaced(compiler.name, fmt::format(" {}", flag), "");
}

void add(Compiler& compiler, std::string_view flag) {
  if (!compiler.has_flag(flag)) compiler.words.emplace_back(flag);
  if (!contains(compiler.name, flag)) compiler.name += fmt::format(" {}", flag);
}

}  // namespace

Language language_of(const Compiler& compiler, int standard, const Allowance& allowance) {
  const ScratchFolder folder;
  write_file(folder / "facts.cc", macros);
  Command command = compiler.words;
  command.insert(command.end(), {"-E", folder / "facts.cc"});
  if (compiler.flags(Effect::standard).empty()) command.push_back(standard_flag(standard));
  const Finished answer = run_unpaused(command, allowance);
  return {answer, std::strtol(told(answer.output, "standard_is").c_str(), nullptr, 10),
          told(answer.output, "library_is"), told(answer.output, "dialect_is"),
          !told(answer.output, "throwing_is").empty()};
}

std::string target_of(const Compiler& compiler, const Allowance& allowance) {
  Command command = compiler.words;
  command.emplace_back("-dumpmachine");
  const Finished answer = run_unpaused(command, allowance);
  return answer.succeeded() ? one_line(split(answer.output, '\n').front().substr(0, 80)) : "";
}

std::string configuration_of(const Compiler& compiler, const Allowance& allowance) {
  constexpr std::string_view start = "Configured with: ";
  if (compiler.family != Compiler::Family::gcc) return "";
  Command command = compiler.words;
  command.insert(command.end(), {"-###", "--version"});  // -v would start every tool as well
  for (const std::string& line : split(run_unpaused(command, allowance).output, '\n')) {
    if (line.starts_with(start)) return one_line(line.substr(start.size(), 4000));
  }
  return "";
}

Compiler with_evaluator_named(Compiler compiler, const Allowance& allowance) {
  if (compiler.family != Compiler::Family::clang) return compiler;
  // The older evaluator counts each statement as a step, and the bytecode only its jumps.
  const ScratchFolder folder;
  write_file(folder / "steps.cc",
             "constexpr int f() { ;;;;;;;; return 1; }\nstatic_assert(f());\n");
  Command command =
      compiler.without(compiler.flags(Effect::warnings)).check_command(folder / "steps.cc", "", 20);
  command.emplace_back("-fconstexpr-steps=4");
  const Finished answer = run_unpaused(command, allowance);
  if (contains(answer.output, "step limit")) leave_out(compiler, bytecode_flag);
  if (!answer.succeeded()) return compiler;
  leave_out(compiler, no_bytecode_flag);
  add(compiler, bytecode_flag);
  return compiler;
}

Compiler with_other_evaluator(Compiler clang, const Allowance& allowance) {
  if (!clang.has_flag(bytecode_flag)) {
    leave_out(clang, no_bytecode_flag);
    add(clang, bytecode_flag);
    return clang;
  }
  leave_out(clang, bytecode_flag);
  // A Clang that needs this flag is recent enough to know it.
  if (with_evaluator_named(clang, allowance).has_flag(bytecode_flag)) add(clang, no_bytecode_flag);
  return clang;
}

}  // namespace prime_ring::tools
