#include "flags.hpp"

#include <common/text.hpp>

namespace prime_ring::tools {
namespace {

// Names that end in * stand for all that start so. The first match decides.
constexpr std::pair<Effect, std::string_view> effects[] = {
    {Effect::idle, "-E -M -MM -### --preprocess"},
    {Effect::standard, "-std=* --std=* -std --std -ansi --ansi"},
    {Effect::diagnostics,
     "-fdiagnostics-* -fno-diagnostics-* -fmessage-length=* -fcolor-diagnostics "
     "-fansi-escape-codes "
     "-fno-show-* -fmax-errors=* -ferror-limit=* -Wfatal-errors"},
    {Effect::lenient, "-fpermissive"},
    {Effect::unknown, "-Ofast -Wp,*"},
    {Effect::none,
     "-O* -g* -I* -L* -B* -l* -Wl,* -Wa,* -isystem* -idirafter* -isysroot* --sysroot* -nostdinc++ "
     "-stdlib=* --gcc-* -resource-dir* -fuse-ld=* -static* -pipe -pthread -march=* -mtune=* -fPIC "
     "-fPIE "
     "-fsyntax-only -fconstexpr-* -ftemplate-* -fchecking* --param* -fsanitize* -fno-sanitize* "
     "-flto* "
     "-fexperimental-new-constant-interpreter -fno-experimental-new-constant-interpreter "
     "-fno-elide-constructors -fimplicit-constexpr "
     "-D_GLIBCXX_* -D_LIBCPP_* -DNDEBUG -ccbin*"},
    {Effect::warnings,
     "-W* -w -pedantic* --pedantic* --all-warnings --extra-warnings --no-warnings"},
};

}  // namespace

bool names_bytecode(std::string_view compiler) { return contains(compiler, bytecode_flag); }

std::string without_evaluator_flags(std::string compiler) {
  for (const std::string_view flag : {bytecode_flag, no_bytecode_flag})
    compiler = replaced(std::move(compiler), fmt::format(" {}", flag), "");
  return compiler;
}

std::vector<Command> split_flags(const Command& words) {
  std::vector<Command> flags;
  for (const std::string& word : words) {
    const bool is_passed_on = !flags.empty() && flags.back().size() == 1 &&
                              (flags.back()[0] == "-mllvm" || (flags.back()[0].starts_with("-X") &&
                                                               !contains(flags.back()[0], "=")));
    if (flags.empty() || (word.starts_with('-') && !is_passed_on)) flags.emplace_back();
    flags.back().push_back(word);
  }
  return flags;
}

Effect effect_of(const Command& flag) {
  const std::string& name = flag[flag[0] == "-Xclang" ? flag.size() - 1 : 0];
  if (!name.starts_with('-')) return Effect::none;
  for (const auto& [effect, patterns] : effects) {
    for (const std::string& it : split(patterns, ' ')) {
      if (it.ends_with('*') ? name.starts_with(it.substr(0, it.size() - 1)) : name == it)
        return effect;
    }
  }
  return Effect::unknown;
}

Command with_response_files(UserFiles& files, const Command& words) {
  Command all;
  for (const std::string& word : words) {
    const bool names_file = !all.empty() && word.starts_with('@');
    const Command more =
        names_file ? split_words(read_source(files, word.substr(1))) : Command{word};
    all.insert(all.end(), more.begin(), more.end());
  }
  return all;
}

std::string standard_flag(int standard) {
  return standard == 20 ? "-std=c++20" : standard == 23 ? "-std=c++2b" : "-std=c++2c";
}

}  // namespace prime_ring::tools
