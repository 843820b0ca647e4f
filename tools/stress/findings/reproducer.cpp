#include "reproducer.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <common/text.hpp>
#include <stress/cases/source.hpp>

#include "account.hpp"

namespace prime_ring::tools {
namespace {

// Address space is capped well above the resident limit, since compilers map much that they never
// use.
constexpr std::string_view script_form = R"sh(#!/bin/sh
# Tests for this finding: {kind}.
#   cvise ./THIS.sh THIS.cpp                  exits 0 while the file here shows the fault
#   git bisect run THIS.sh bisect [PROGRAM]   exits 0 if it passes, 1 if it shows the fault, else 125
mode=$1
program=${{2:-$(printf %s {program})}}
file=./{file}
if [ "$mode" = bisect ] || [ ! -e "$file" ]; then file=$(dirname "$0")/{file}; fi
work=$(mktemp -d) || exit 255
trap 'rm -rf "$work"' EXIT
export LC_ALL=C CCACHE_DISABLE=1 TMPDIR="$work"

try() {{
  (ulimit -v {kib} 2>/dev/null; exec timeout -k 1 {seconds} "$@") >"$work/all" 2>&1
  status=$?
  grep -v '^ ' "$work/all" >"$work/said"
}}
said() {{ grep -Eq -e "$1" "$work/said"; }}
suspect() {{ try "$program" {flags}; }}
crashed() {{ [ $status -gt 128 ] || said '[Ii]nternal (compiler )?error|PLEASE submit|due to signal|signal terminated'; }}
refused() {{ [ $status -ne 0 ] && [ $status -lt 124 ] && ! crashed && ! said 'lacks a feature|failed.*wrong result'; }}
passes() {{ {passes}; }}
shows_fault() {{ {test}; }}

if ! grep -v '^ *//' "$file" | grep -q 'solve *('; then
  [ "$mode" = bisect ] && exit 255
  exit 1
fi
if [ "$mode" = bisect ]; then
  : >"$work/empty.cpp"
  {empty}
  [ $status -eq 0 ] || exit 125
  suspect "$file"
  passes && exit 0
  suspect "$file"
  shows_fault && exit 1
  exit 125
fi
suspect "$file"
shows_fault || exit 1
{witness}
)sh";

/// The longest stretch of the compiler's words that has no name or number in it.
std::string fixed_words(const std::string& got) {
  std::string longest;
  std::string stretch;
  bool is_quoted = false;
  for (const char c : got.substr(std::min(got.find(": "), got.size())) + '0') {
    is_quoted = is_quoted != (c == '\'' || c == '"');
    if (!is_quoted && c != '\\' && c != '\'' && c != '"' && (c < '0' || c > '9')) {
      stretch += c;
    } else if (std::string ended = std::exchange(stretch, ""); ended.size() > longest.size()) {
      longest = std::move(ended);
    }
  }
  return longest;
}

std::string fault_test(const Finding& finding, const Case& test) {
  switch (finding.kind) {
    case Kind::wrong:
      return test.runs() ? R"([ $status -eq 0 ] && { try "$work/out"; [ $status -ne 0 ]; })"
                         : "said 'failed.*wrong result'";
    case Kind::rejects_valid:
      return fmt::format(R"(refused && grep -Fq -e {} "$work/said")",
                         shell_text({fixed_words(finding.got)}));
    case Kind::accepts_invalid:
      return "[ $status -eq 0 ]";
    case Kind::crash:
      return "crashed";
    default:
      return "[ $status -eq 124 ] || [ $status -eq 137 ] || said 'out of memory|memory "
             "exhausted|bad_alloc'";
  }
}

std::string pass_test(const Case& test) {
  if (test.sprung) return "refused && said 'constant|constexpr'";
  return test.runs() ? R"([ $status -eq 0 ] && { try "$work/out"; [ $status -eq 0 ]; })"
                     : "[ $status -eq 0 ]";
}

/// cvise runs the script in another folder.
std::string program_of(const Compiler& compiler) {
  const std::string& program = compiler.words.front();
  return shell_text(
      {contains(program, "/") ? fs::absolute(program).lexically_normal().string() : program});
}

std::string flags_of(const Compiler& compiler, int standard, bool links, std::string_view file) {
  Command words = compiler.check_command("@file@.cpp", "@output@", standard, links);
  words.erase(words.begin());
  return replaced(replaced(shell_text(words), "@file@.cpp", file), "@output@", "\"$work/out\"");
}

std::string witness_test(const Finding& finding, const Case& test, const Compiler* witness) {
  if (finding.kind == Kind::crash || finding.kind == Kind::hang) return "exit 0";
  if (witness == nullptr)
    return "# No other compiler keeps the reduction honest: read what is left.\nexit 0";
  return fmt::format(
      "# A compiler that gets it right keeps the reduction honest.\ntry {} {}\npasses{}",
      program_of(*witness), flags_of(*witness, test.standard, test.runs(), "\"$file\""),
      test.sprung ? " && [ \"$(grep -c 'error:' \"$work/said\")\" -le 2 ]" : "");
}

}  // namespace

std::string reproducer_text(const Finding& finding, const Findings& hunt) {
  Account lines = account_of(finding, hunt);
  lines.emplace(lines.begin(), name_of(finding.kind), one_line(finding.title()));
  std::string text;
  for (const auto& [label, line] : lines) {
    // A backslash at the end would splice the next line into the comment.
    text += fmt::format("// {}: {}{}\n", label, line, line.ends_with('\\') ? "." : "");
  }
  return text + source_of(finding.stored_case());
}

std::string script_text(const Finding& finding, const Compiler& compiler, const Compiler* witness,
                        const Allowance& allowance) {
  constexpr std::uint64_t spare_kib = std::uint64_t{2} << 20;
  const Case test = finding.stored_case();
  return fmt::format(
      script_form, fmt::arg("kind", name_of(finding.kind)),
      fmt::arg("program", program_of(compiler)),
      fmt::arg("file", shell_text({fs::path(finding.file).filename()})),
      fmt::arg("seconds", std::ceil(allowance.seconds)),
      fmt::arg("kib", allowance.bytes / 1024 + spare_kib),
      fmt::arg("flags", flags_of(compiler, test.standard, test.runs(), "\"$1\"")),
      fmt::arg("empty", "try \"$program\" " +
                            flags_of(compiler, test.standard, false, "\"$work/empty.cpp\"")),
      fmt::arg("passes", pass_test(test)), fmt::arg("test", fault_test(finding, test)),
      fmt::arg("witness", witness_test(finding, test, witness)));
}

}  // namespace prime_ring::tools
