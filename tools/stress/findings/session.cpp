#include "session.hpp"

#include <fmt/ranges.h>

#include <common/compiler/flags.hpp>
#include <common/compiler/outcome.hpp>
#include <stress/cases/code.hpp>
#include <stress/cases/source.hpp>

#include "publishing.hpp"

namespace prime_ring::tools {
namespace {

std::string flags_to_show(const Finding& it) {
  std::vector<std::string> flags = portable_flags(it.compiler);
  // A fault of both of Clang's evaluators is shown in the one that people use.
  if (!it.cause.blames_bytecode()) std::erase(flags, bytecode_flag);
  flags.insert(flags.begin(), fmt::format("-std=c++{}", it.shown().standard));
  if (it.test.facts().is_pedantic) flags.emplace_back("-pedantic-errors");
  return fmt::format("{}", fmt::join(flags, " "));
}

std::string commands_of(const Finding& it, const EvaluatorRecord& own) {
  if (module_files_in(it.code)) {
    const std::string commands = without_folders(it.command);
    return commands.substr(std::min(commands.find("&& ") + 3, commands.size()));
  }
  const char* const program = own.family == CompilerFamily::clang ? "clang++"
                              : own.family == CompilerFamily::gcc ? "g++"
                                                                  : "nvcc";
  const char* const rest = it.is_wrong_only_when_run() ? "case.cpp && ./a.out; echo $?"
                           : it.test.runs()            ? "-c case.cpp"
                                                       : "-fsyntax-only case.cpp";
  return fmt::format("{} {} {}", program, flags_to_show(it), rest);
}

/// Without a crash's boilerplate, and the depths of its stack.
std::string telling_output(const std::string& diagnostic) {
  constexpr std::string_view needless[] = {
      "Program arguments:", "PLEASE ",      "Please submit", "Please include",
      "for instructions.",  "__libc_start", "\t../sysdeps/"};
  constexpr std::size_t most_lines = 24;
  std::string text;
  std::size_t lines = 0;
  for (const std::string& line : split(diagnostic, '\n')) {
    const auto is_in_line = [&](std::string_view part) { return contains(line, part); };
    if (line.empty() || std::ranges::any_of(needless, is_in_line)) continue;
    if (lines == most_lines) return text + "[...]\n";
    text += without_folders(line) + '\n';
    ++lines;
  }
  return text;
}

}  // namespace

std::string session_of(const Finding& it, const EvaluatorRecord& own) {
  const bool shows_status = it.is_wrong_only_when_run() && it.got == another_value;
  return fmt::format("$ {}\n{}{}", replaced(commands_of(it, own), " && ", "\n$ "),
                     telling_output(it.shown().diagnostic), shows_status ? "1\n" : "");
}

std::string compiler_explorer_url(const Finding& it, const EvaluatorRecord& own) {
  if (module_files_in(it.code) || own.family == CompilerFamily::edg || !headers_lacking(it).empty())
    return "";
  const Json compiler = {{"id", own.family == CompilerFamily::clang ? "clang_trunk" : "gsnapshot"},
                         {"options", flags_to_show(it)},
                         {"filters", {{"execute", it.test.runs()}}}};
  const Json session = {{"id", 1},
                        {"language", "c++"},
                        {"source", it.shown().code},
                        {"compilers", Json::array({compiler})}};
  const Json state = {{"sessions", Json::array({session})}};
  return "https://godbolt.org/clientstate/" +
         base64_for_url(state.dump(-1, ' ', true, Json::error_handler_t::replace));
}

std::vector<std::string> headers_lacking(const Finding& it) {
  const std::vector<std::string_view> words = tokens(it.code);
  std::vector<std::string> headers;
  for (std::size_t at = 2; at < words.size(); ++at) {
    if (words[at - 2] == "#" && words[at - 1] == "include" && words[at].starts_with('"'))
      headers.push_back(without_folders(words[at]));
  }
  return headers;
}

}  // namespace prime_ring::tools
