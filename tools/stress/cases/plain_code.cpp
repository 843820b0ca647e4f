#include "plain_code.hpp"

#include <boost/range/adaptor/reversed.hpp>
#include <common/text.hpp>
#include <regex>
#include <span>

#include "code.hpp"

namespace prime_ring::tools {
namespace {

struct Edit {
  const char* pattern;
  const char* replacement;
  bool is_safe = false;
};

constexpr Edit of_spring[] = {
    {R"(solve\((bool spring|true)\))", "solve()"},
    {R"(spring \? ([\w&*.\[\]-]+) : [\w&*.\[\]-]+)", "$1"},
    {R"(([-+*/%<>] )spring\b)", "$011"},
    {R"(([-+*/%<>] )!spring\b)", "$010"},
    {R"(\[spring\])", "[1]"},
    {R"(!spring\b)", "false"},
    {R"(\bspring\b)", "true"},
};

// An operand of `?:` with brackets one deep at most.
#define OPERAND R"((?:[^?:;,(){}\[\]]|::|\([^()]*\)|\{[^{}]*\}|\[[^\[\]]*\])+)"

constexpr Edit of_program[] = {
    // Types and casts.
    {R"(long long solve)", "int solve"},
    {R"(\(int\)(?=[\w(\[*&~!+-]))", ""},
    {R"(\((unsigned|bool|long long)\)(?=[\w(]))", ""},
    {R"(([ (\[{])int\((?!\)))", "$1("},
    {R"(([-+*/?:=] )\(([\w.]+)\)(?=[ ;,)]))", "$1$2"},
    // What the trap and the carried value leave behind.
    {R"((return [^;]*;)\s*return \w+;)", "$1"},
    {R"(\b(?:true|5 > 0) \? ()" OPERAND ") : " OPERAND, "$1"},
    {R"(\bfalse \? )" OPERAND " : ", ""},
    {R"(\b5 % 2\b)", "1"},
    {R"(\b5 \* 2\b)", "10"},
    {R"(return (\w+) == (\d+) \? [^;]* : -\1;([^@]*)== 5,)", "return $1;$3== $2,"},
    {R"(\b5 \* step)", "step"},
    {R"(return ([^;]*) \? 5 : -\w+;([^@]*) == 5,)", "return $1;$2,"},
    // What the generator needs: a log, a parameter for each constructor, and a name for each place.
    {R"((\*?t) = \1 \* \d+ \+ 1;)", "++$1;"},
    {R"((\w+)\(unsigned\* t, int k\d+\)([^@]*?)\b\1\(&t, \d\))", "$1(unsigned* t)$2$1(&t)"},
    {R"(auto&& (v\d+) = (\w+);\s*([^@]*?)\b\1\b)", "$3$2"},
    {R"((bool\(\) const \{ return) 0;)", "$1 false;", true},
    {R"(\b1 & 3\b)", "1"},
    {R"(\(([\w.]+) & 3\))", "$1"},
    {R"((\n +|[{;:] )\{ ((?:[^{}\n]|\{[^{}\n]*\})*(?:;|\{[^{}\n]*\})) \})", "$1$2"},
    // Marks that say nothing.
    {R"(return \(([^;]*)\);)", "return $1;"},
    {R"((= |, |\? |[({])\(((?:[^()]|\([^()]*\))*)\)(?=[;,)}]| :))", "$1$2"},
    {R"(\bint (k\d+)\)(?![^\n]*\b\1\b))", "int)"},
    {R"(\[&\]\(\) -> int )", "[&] "},
    {R"(\[\[maybe_unused\]\] )", "", true},
    {R"(\{ \})", "{}", true},
};

#undef OPERAND

constexpr Edit of_question[] = {
    {R"((^|\n)(// [^\n]*\n)+)", "$1", true},
    {R"(const\w+ int solve\(\) \{ return 1; \}\nstatic_assert\(solve\(\) == 1.*\n)", ""},
    {R"(inline namespace context \{\n([^@]*)\}\n)", "$1"},
    {R"(bool reads_right\(\) \{ return (.*) == (.*); \}\nint main.*)",
     "int main() { return $1 != $2; }", true},
    {R"(auto\* volatile call = solve;\n([^@]*)call\()", "$1solve("},
    {R"(static_assert\(\((.*)\) \|\| true\);)", "constexpr int computed = $1;"},
    {R"(static_assert\((solve.*) \|\| true\);)", "constexpr int computed = $1;"},
    {R"( \|\| true\);)", ");"},
    {R"(static_assert\(\((.*)\) == 1, "wrong)", R"(static_assert($1, "wrong)"},
    {R"((computed|named|is_right) = \((.*?)\)( == 1)?( ?\}?;))", "$1 = $2$4"},
    {R"(char\[\((.*)\) == 1 \? 1 : 2\])", "char[$1]"},
    {R"(long long (computed|ask|use|same|given|zero)\b)", "int $1"},
    {R"(decltype\(0LL\)\{(.*)\};)", "$1;"},
    {R"(, "wrong result")", "", true},
};

constexpr std::pair<const char*, const char*> short_names[] = {
    {"solve", "f"},  {"computed", "x"}, {"is_right", "x"}, {"named", "x"},
    {"spring", "b"}, {"value", "n"},    {"call", "p"}};

void try_candidate(std::string& code, const std::string& candidate, bool is_safe,
                   const KeepsFault& keeps_fault) {
  if (candidate != code && keeps_fault(candidate, is_safe)) code = candidate;
}

/// Each is tried everywhere at once and, failing that, at one place after another.
void try_edits(std::string& code, std::span<const Edit> edits, const KeepsFault& keeps_fault) {
  for (const Edit& edit : edits) {
    const std::regex pattern(edit.pattern);
    const std::string before = code;
    try_candidate(code, std::regex_replace(code, pattern, edit.replacement), edit.is_safe,
                  keeps_fault);
    if (code != before) continue;
    const std::vector<std::smatch> places(
        std::sregex_iterator(before.begin(), before.end(), pattern), {});
    if (places.size() < 2) continue;
    // From the last, so that the others keep their places.
    for (const std::smatch& place : boost::adaptors::reverse(places)) {
      std::string candidate = code;
      candidate.replace(static_cast<std::size_t>(place.position()),
                        static_cast<std::size_t>(place.length()), place.format(edit.replacement));
      try_candidate(code, candidate, edit.is_safe, keeps_fault);
    }
  }
}

/// The block whose brace is at `open`, as its statements alone.
void unwrap_block(std::string& code, std::size_t open) {
  std::size_t close = open;
  for (int depth = 1; depth > 0 && close + 1 < code.size();) {
    ++close;
    depth += code[close] == '{' ? 1 : code[close] == '}' ? -1 : 0;
  }
  std::string inner = replaced(code.substr(open + 1, close - open - 1), "\n  ", "\n");
  inner.erase(0, inner.find_first_not_of(" \n"));
  inner.erase(inner.find_last_not_of(" \n") + 1);
  code.replace(open, close + 1 - open, inner);
}

}  // namespace

std::string without_spring(std::string code) {
  constexpr std::string_view guard = "if (spring) ";
  for (std::size_t at = code.find(guard); at != std::string::npos; at = code.find(guard)) {
    code.erase(at, guard.size());
    if (code[at] == '{') unwrap_block(code, at);
  }
  for (const Edit& edit : of_spring)
    code = std::regex_replace(code, std::regex(edit.pattern), edit.replacement);
  return code;
}

std::string with_plain_program(std::string code, const KeepsFault& keeps_fault) {
  if (std::smatch it; std::regex_search(code, it, std::regex(R"(\s*int value = (\d+);)"))) {
    const std::string rest =
        it.prefix().str() + with_phrase_replaced(it.suffix().str(), "value", it.str(1));
    try_candidate(code, rest, false, keeps_fault);
  }
  try_edits(code, of_program, keeps_fault);
  return code;
}

std::string with_fewest_statements(std::string code, const KeepsFault& keeps_fault) {
  std::vector<Statement> all = statements(code);
  // From the last, and an outer one before those in it.
  std::ranges::sort(all, std::greater{},
                    [](const Statement& it) { return std::pair(it.end, -it.depth); });
  std::size_t untouched = code.size();
  for (const Statement& it : all) {
    if (it.end > untouched) continue;
    const std::string text = code.substr(it.begin, it.end - it.begin);
    if (contains(text, "solve(") || text.starts_with("return") || contains(text, "static_assert") ||
        contains(text, "main(") || contains(text, "#"))
      continue;
    const std::size_t start = code.find_last_not_of(" \n", it.begin - 1) + 1;
    const std::string before = code;
    try_candidate(code, code.substr(0, it.begin == 0 ? 0 : start) + code.substr(it.end), false,
                  keeps_fault);
    if (code != before) untouched = it.begin;
  }
  return code;
}

std::string without_unused_constants(std::string code, const KeepsFault& keeps_fault) {
  constexpr Edit unused[] = {
      {R"(\n(?:const|constexpr) \w+ (\w+) = [^;]*;(?![^@]*\b\1\b)(?=\n[^@]))", ""}};
  try_edits(code, unused, keeps_fault);
  return code;
}

std::string with_plain_question(std::string code, const KeepsFault& keeps_fault) {
  try_edits(code, of_question, keeps_fault);
  std::string renamed = code;
  for (const auto& [ours, plain] : short_names) {
    if (!has_phrase(renamed, plain)) renamed = with_phrase_replaced(renamed, ours, plain);
  }
  try_candidate(code, renamed, true, keeps_fault);
  return code;
}

}  // namespace prime_ring::tools
