#!/bin/sh
# Tests for this finding: accepts-invalid.
#   cvise ./THIS.sh THIS.cpp                  exits 0 while the file here shows the fault
#   git bisect run THIS.sh bisect [PROGRAM]   exits 0 if it is gone, 1 if not, 125 if nothing compiles
mode=$1
program=${2:-$(printf %s g++-12)}
file=./g++-12-accepts-invalid-cast-down-member.cpp
if [ "$mode" = bisect ] || [ ! -e "$file" ]; then file=$(dirname "$0")/g++-12-accepts-invalid-cast-down-member.cpp; fi
work=$(mktemp -d) || exit 255
trap 'rm -rf "$work"' EXIT
export LC_ALL=C CCACHE_DISABLE=1

try() { timeout -k 1 60 "$@" >"$work/said" 2>&1; status=$?; }
said() { grep -Eq "$1" "$work/said"; }
suspect() { try "$program" -std=c++20 -fsyntax-only "$1"; }
crashed() { [ $status -gt 128 ] || said '[Ii]nternal (compiler )?error|PLEASE submit|due to signal|signal terminated'; }
miscounted() { said 'failed.*the compiler computed a wrong result'; }
shows_fault() { suspect "$file"; [ $status -eq 0 ]; }

if [ "$mode" = bisect ]; then
  : >"$work/empty.cpp"
  suspect "$work/empty.cpp"
  [ $status -eq 0 ] || exit 125
  shows_fault && exit 1
  exit 0
fi
shows_fault || exit 1
# A compiler that gets it right keeps the reduction honest.
try clang++-19 -std=c++20 -fsyntax-only "$file"
[ $status -ne 0 ] && said 'constant (expression|value)' &&
  [ "$(grep -c 'error:' "$work/said")" -eq 1 ]
