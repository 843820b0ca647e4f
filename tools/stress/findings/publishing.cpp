#include "publishing.hpp"

#include <fmt/ranges.h>

#include <cctype>
#include <common/compiler/flags.hpp>
#include <common/compiler/labels.hpp>
#include <sstream>

namespace prime_ring::tools {
namespace {

/// `word` is the part of the same word that stands before `rest`.
bool starts_path(std::string_view word, std::string_view rest) {
  constexpr std::size_t longest_flag = 20;
  const bool follows_flag = word.starts_with('-') && word.size() <= longest_flag &&
                            !contains(word, "/") && rest.starts_with('/');
  const std::size_t slash = rest.find_first_not_of(".~");
  return (word.empty() || follows_flag) && slash <= 2 && rest[slash] == '/' &&
         slash + 1 < rest.size() &&
         (std::isalnum(static_cast<unsigned char>(rest[slash + 1])) != 0 ||
          contains("._", rest.substr(slash + 1, 1)));
}

}  // namespace

std::string without_folders(std::string_view text) {
  std::string rest;
  for (std::size_t at = 0, word_at = 0; at < text.size(); ++at) {
    if (starts_path(text.substr(word_at, at - word_at), text.substr(at, 4))) {
      // In quotes, a path may have spaces.
      const char* const ends = at > 0 && text[at - 1] == '\'' ? "'\n" : " \n\t:,)'\"";
      const std::string_view path = text.substr(at, text.find_first_of(ends, at) - at);
      at += path.find_last_of('/', path.find_last_not_of('/'));
    } else {
      rest += text[at];
      if (contains(" \n\t=(,'\"", text.substr(at, 1))) word_at = at + 1;
    }
  }
  return rest;
}

Version version_of(const EvaluatorRecord& evaluator) {
  std::ptrdiff_t depth = 0;
  for (const std::string& word : split(evaluator.version, ' ')) {
    Version numbers(3);
    char dot = 0;
    std::istringstream in(word);
    if (depth == 0 && in >> numbers[0] >> dot >> numbers[1] && dot == '.') {
      in >> dot >> numbers[2];
      return numbers;
    }
    depth += std::ranges::count(word, '(') - std::ranges::count(word, ')');
  }
  return {};
}

std::vector<std::string> portable_flags(const std::string& compiler) {
  std::vector<std::string> flags = split(compiler, ' ');
  std::erase_if(flags, [](const std::string& word) {
    return !word.starts_with('-') || shell_text({word}) != word || contains(word, "/") ||
           contains(word, "%") || effect_of({word}) == Effect::standard ||
           effect_of({word}) == Effect::warnings;
  });
  return flags;
}

std::string public_name(const EvaluatorRecord& evaluator) {
  const Version version = version_of(evaluator);
  if (version.empty()) return label_of(evaluator.compiler);
  std::string name = fmt::format("{} {}",
                                 evaluator.family == CompilerFamily::clang ? "Clang"
                                 : evaluator.family == CompilerFamily::edg ? "nvcc"
                                                                           : "GCC",
                                 fmt::join(version, "."));
  for (const std::string& flag : portable_flags(evaluator.compiler)) {
    if (flag != no_bytecode_flag) name += flag == bytecode_flag ? " bytecode" : ' ' + flag;
  }
  return name;
}

std::string public_names(const Findings& hunt, const std::vector<std::string>& compilers) {
  std::vector<std::string> names;
  for (const EvaluatorRecord& it : hunt.evaluators) {
    if (std::ranges::count(compilers, it.compiler) > 0) names.push_back(public_name(it));
  }
  return fmt::format("{}", fmt::join(names, ", "));
}

std::string upstream_url(const Finding& finding, const Findings& hunt) {
  if (!finding.upstream) return "";
  const bool is_llvm = hunt.evaluator(finding.compiler).family == CompilerFamily::clang;
  return fmt::format(
      "{}{}", is_llvm ? "https://github.com/llvm/llvm-project/issues/" : "https://gcc.gnu.org/PR",
      *finding.upstream);
}

}  // namespace prime_ring::tools
