# Builds the judge, the library and the tools for other C libraries and systems, with zig.
# shellcheck shell=bash disable=SC2154  # tools/matrix sets build and work

# check_system musl|glibc-2.28|macos
check_system() {
  local prefix tree=$work/$1 system=Linux target tool
  prefix=$(conda_prefix zig zig cli11 fmt nlohmann_json libboost-headers)
  case $1 in
    musl) target=x86_64-linux-musl ;;
    glibc-2.28) target=x86_64-linux-gnu.2.28 ;;
    macos) target=aarch64-macos system=Darwin ;;
  esac
  mkdir "$tree"
  for tool in "c++ -target $target" ar ranlib; do
    printf '#!/bin/sh\nexec "%s/bin/zig" %s "$@"\n' "$prefix" "$tool" >"$tree/${tool%% *}"
    chmod +x "$tree/${tool%% *}"
  done
  # Only headers come from the prefix: its libraries are for this machine.
  configure "$tree" -DCMAKE_SYSTEM_NAME=$system -DCMAKE_CXX_COMPILER="$tree/c++" -DCMAKE_AR="$tree/ar" \
    -DCMAKE_RANLIB="$tree/ranlib" -DCMAKE_PREFIX_PATH="$prefix" -DBOOST_ROOT="$prefix" \
    --no-warn-unused-cli -DLIBELF_LIBRARY=OFF -DPRIME_RING_TOOLS=ON -DPRIME_RING_STATIC=OFF -DCMAKE_CXX_FLAGS=-Werror
  compile "$tree" 2>"$tree/log" || { cat "$tree/log" && false; }
  "$build/bin/prime-ring-inspect" diff "$tree/bin/prime-ring" "$build/bin/prime-ring" >/dev/null
  [[ $system == Linux ]] || { test -s "$tree/bin/prime-ring-bundle" && echo "ok  $1, built only" && return; }
  [[ $(all_answers "$tree/bin/prime-ring") == "$(all_answers "$build/bin/prime-ring")" ]]
  cmp <("$tree/bin/prime-ring-bundle" --site zoj) <("$build/bin/prime-ring-bundle" --site zoj)
  "$tree/bin/prime-ring-stress" run --compiler c++ --workload count --n 4 --repeat 1 2>&1 | grep ' ok ' >/dev/null
  echo "ok  $1"
}
