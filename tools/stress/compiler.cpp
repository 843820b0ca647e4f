#include "compiler.hpp"

#include <algorithm>
#include <cctype>
#include <common/error.hpp>
#include <common/files.hpp>
#include <common/records.hpp>
#include <limits>
#include <set>

namespace prime_ring::tools {
namespace {

/// Splits at spaces outside quotes. Nothing is expanded.
Command split_words(const std::string& text) {
  Command words;
  bool in_word = false;
  char quote = 0;
  for (const char c : text) {
    const bool separates = quote == 0 && std::isspace(static_cast<unsigned char>(c)) != 0;
    if (!separates && !in_word) words.emplace_back();
    in_word = !separates;
    if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else if (c == quote) {
      quote = 0;
    } else if (in_word) {
      words.back() += c;
    }
  }
  if (quote != 0) fail("a quote is not closed in the compiler {}", text);
  return words;
}

/// A program's path needs no quotes round its spaces: the longest start that is one is taken.
Command compiler_words(const std::string& name) {
  for (std::size_t end = name.size(); end != std::string::npos && end > 0;
       end = name.rfind(' ', end - 1)) {
    if (!find_program(name.substr(0, end))) continue;
    Command words = split_words(name.substr(end));
    words.insert(words.begin(), name.substr(0, end));
    return words;
  }
  return split_words(name);
}

/// g++ and clang++, alone or with a version.
std::set<std::string, std::greater<>> names_on_path() {
  std::set<std::string, std::greater<>> names;
  for (const std::string& folder : path_folders()) {
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
      const std::string name = entry.path().filename();
      const std::string stem = name.substr(0, name.find_last_not_of("-.0123456789") + 1);
      if ((stem == "g++" || stem == "clang++") && find_program(name)) names.insert(name);
    }
  }
  return names;
}

}  // namespace

Compiler Compiler::named(const std::string& name, const Allowance& allowance) {
  Compiler compiler{name, compiler_words(name), "unknown"};
  if (compiler.words.empty() || !find_program(compiler.words[0])) {
    fail("cannot find the compiler \"{}\": no such executable file or program on PATH", name);
  }
  Command ask = compiler.words;
  ask.emplace_back("--version");
  const Finished told = run_process(ask, {std::min(allowance.seconds, 10.0), allowance.bytes});
  if (told.succeeded() && !told.output.empty()) {
    compiler.version =
        one_line(told.output.substr(0, std::min<std::size_t>(told.output.find('\n'), 200)));
    compiler.is_clang = told.output.find("clang version") != std::string::npos;
  }
  return compiler;
}

std::string Compiler::work_flag() const {
  return is_clang ? "-fconstexpr-steps=" : "-fconstexpr-ops-limit=";
}

std::uint64_t Compiler::most_work() const {
  return is_clang ? std::numeric_limits<std::int32_t>::max() : std::uint64_t{1} << 48;
}

Command Compiler::command(const std::string& source, const std::string& object,
                          const Limits& limits) const {
  Command all = words;
  const auto add_default = [&](const std::string& flag, const std::string& value) {
    const auto is_it = [&](const std::string& word) { return word.starts_with(flag); };
    if (std::ranges::none_of(words, is_it)) all.push_back(flag + value);
  };
  add_default("-std=", "c++20");
  add_default("-O", "2");
  if (limits.raised && !is_clang) {
    add_default("-fconstexpr-loop-limit=",
                std::to_string(std::numeric_limits<std::int32_t>::max()));
  }
  if (limits.work) {
    all.push_back(work_flag() + std::to_string(*limits.work));
  } else if (limits.raised) {
    add_default(work_flag(), std::to_string(most_work()));
  }
  all.insert(all.end(), {"-c", source, "-o", object});
  return all;
}

std::vector<Compiler> find_compilers(const std::vector<std::string>& names,
                                     const Allowance& allowance) {
  std::vector<Compiler> compilers;
  std::set<std::string> seen;
  for (const std::string& name : names) {
    if (seen.insert(name).second) compilers.push_back(Compiler::named(name, allowance));
  }
  if (!names.empty()) return compilers;

  // Descending, so that g++-12 is kept and its alias g++ dropped.
  for (const std::string& name : names_on_path()) {
    if (!seen.insert(fs::canonical(find_program(name).value_or(name))).second) continue;
    compilers.insert(compilers.begin(), Compiler::named(name, allowance));
  }
  if (compilers.empty()) fail("found no g++ or clang++ on PATH: name one with --compiler");
  return compilers;
}

}  // namespace prime_ring::tools
