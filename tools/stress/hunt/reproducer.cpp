#include "reproducer.hpp"

#include <fmt/ranges.h>

#include <cmath>
#include <common/files/files.hpp>
#include <common/text.hpp>

namespace prime_ring::tools {
namespace {

constexpr std::string_view script_form = R"sh(#!/bin/sh
# Tests for this finding: {kind}.
#   cvise ./THIS.sh THIS.cpp                  exits 0 while the file here shows the fault
#   git bisect run THIS.sh bisect [PROGRAM]   exits 0 if it is gone, 1 if not, 125 if nothing compiles
mode=$1
program=${{2:-$(printf %s {program})}}
file=./{file}
if [ "$mode" = bisect ] || [ ! -e "$file" ]; then file=$(dirname "$0")/{file}; fi
work=$(mktemp -d) || exit 255
trap 'rm -rf "$work"' EXIT
export LC_ALL=C CCACHE_DISABLE=1

try() {{ timeout -k 1 {seconds} "$@" >"$work/said" 2>&1; status=$?; }}
said() {{ grep -Eq "$1" "$work/said"; }}
suspect() {{ try "$program" {flags}; }}
crashed() {{ [ $status -gt 128 ] || said '[Ii]nternal (compiler )?error|PLEASE submit|due to signal|signal terminated'; }}
miscounted() {{ said 'failed.*the compiler computed a wrong result'; }}
shows_fault() {{ suspect "$file"; {test}; }}

if [ "$mode" = bisect ]; then
  : >"$work/empty.cpp"
  suspect "$work/empty.cpp"
  [ $status -eq 0 ] || exit 125
  shows_fault && exit 1
  exit 0
fi
shows_fault || exit 1
{witness}
)sh";

std::string_view fault_test(Kind kind) {
  switch (kind) {
    case Kind::wrong:
      return "miscounted";
    case Kind::rejects_valid:
      return "[ $status -ne 0 ] && [ $status -lt 124 ] && ! miscounted && ! crashed";
    case Kind::accepts_invalid:
      return "[ $status -eq 0 ]";
    case Kind::crash:
      return "crashed";
    case Kind::hang:
      return "[ $status -eq 124 ] || [ $status -eq 137 ] || said 'out of memory|memory exhausted'";
  }
  return "";
}

/// cvise runs the script in another folder.
std::string program_of(const Compiler& compiler) {
  const std::string& program = compiler.words.front();
  return shell_text(
      {contains(program, "/") ? fs::absolute(program).lexically_normal().string() : program});
}

std::string flags_of(const Compiler& compiler, const Case& test, std::string_view file) {
  Command words = compiler.check_command("@file@.cpp", "@output@", test.standard());
  words.erase(words.begin());
  return replaced(replaced(shell_text(words), "@file@.cpp", file), "@output@", "\"$work/out.ii\"");
}

std::string witness_test(const Finding& finding, const Case& test, const Compiler* witness) {
  if (finding.kind == Kind::crash || finding.kind == Kind::hang) return "exit 0";
  if (witness == nullptr)
    return "# No other compiler keeps the reduction honest: read what is left.\nexit 0";
  return fmt::format("# A compiler that gets it right keeps the reduction honest.\ntry {} {}\n{}",
                     program_of(*witness), flags_of(*witness, test, "\"$file\""),
                     test.sprung ? "[ $status -ne 0 ] && said 'constant (expression|value)' &&\n"
                                   "  [ \"$(grep -c 'error:' \"$work/said\")\" -eq 1 ]"
                                 : "[ $status -eq 0 ]");
}

}  // namespace

std::string reproducer_text(const Finding& finding, const Case& test, const Compiler& compiler) {
  const std::string others = finding.disagree.empty()
                                 ? "no other evaluator that was tried"
                                 : fmt::format("{}", fmt::join(finding.disagree, "; "));
  std::string text;
  for (const std::string& line :
       {fmt::format("{}: {}", name_of(finding.kind), finding.cause()),
        "Version: " + compiler.version, "Command: " + finding.command,
        "Expected: " + finding.expected, "Got: " + finding.got, "Right on: " + others}) {
    // A backslash at the end would splice the next line into the comment.
    text += fmt::format("// {}{}\n", one_line(line), line.ends_with('\\') ? "." : "");
  }
  return text + test.source();
}

std::string script_text(const Finding& finding, const Case& test, const Compiler& compiler,
                        const Compiler* witness, const Allowance& allowance) {
  return fmt::format(script_form, fmt::arg("kind", name_of(finding.kind)),
                     fmt::arg("program", program_of(compiler)),
                     fmt::arg("file", shell_text({fs::path(finding.file).filename()})),
                     fmt::arg("seconds", std::ceil(allowance.seconds)),
                     fmt::arg("flags", flags_of(compiler, test, "\"$1\"")),
                     fmt::arg("test", fault_test(finding.kind)),
                     fmt::arg("witness", witness_test(finding, test, witness)));
}

}  // namespace prime_ring::tools
