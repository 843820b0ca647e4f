# Builds and runs the bundle as each site would, and prints what each compile costs.
# shellcheck shell=bash disable=SC2154  # tools/matrix sets build and work

# Compilers that no listed site has, in the columns of --list-sites.
other_compilers='| hydro | | | g++-7 | -std=c++14 -O2 | | | | | | not 18 |
| hydro | | | g++-8 | -std=c++14 -O2 | | | | | | not 18 |
| hdu | hdu | | clang++-19 | -std=c++14 -O2 | | | | | | all |'

# fits COMPILER FLAGS SECONDS MEMORY SOURCE FILE: builds main.cpp under those caps, in half the
# seconds. Where a site names none, those of the most generous site stand in.
fits() {
  local flags
  read -ra flags <<<"$2"
  (($(wc -c <"$work/main.cpp") <= ${5:-256} * 1024)) && (
    ulimit -v $((${4:-2048} * 1024)) -f $((${6:-1024} * 1024))
    command time -f '%U %S %M' -o "$work/cost" "$1" "${flags[@]}" "$work/main.cpp" -o "$work/main"
  ) >"$work/log" 2>&1 && awk -v most="${3:-50}" '
    { printf "%.1f s, %d MB", $1 + $2, $3 * 1.024 / 1000; exit $1 + $2 > most / 2 }' "$work/cost"
}

# check_judges QUICK: if true, with only Debian's compilers, and never n = 18.
check_judges() {
  local site format compiler flags seconds memory source file sizes cost options
  need time
  while IFS='|' read -r _ site format _ compiler flags seconds memory source file _ sizes _ <&3; do
    [[ $sizes != none ]] || continue
    if [[ $compiler == g++-1[12] || $compiler == clang* ]]; then
      need "$compiler:${compiler/clang++/clang}"
    else
      ! $1 || continue
      compiler=$(conda_prefix "gcc-${compiler#g++-}" "gxx_linux-64=${compiler#g++-}")/bin/x86_64-conda-linux-gnu-g++
    fi
    options=(--site "$site")
    ! $1 || { options+=(--without 18) && sizes='not 18'; }
    "$build/bin/prime-ring-bundle" "${options[@]}" >"$work/main.cpp" 2>/dev/null
    cost=$(fits "$compiler" "$flags" "$seconds" "$memory" "$source" "$file") ||
      { echo "$site: $cost" && sed '/warning/d' "$work/log" | tail -n 20 && false; } >&2
    seq 19 | grep -vx "${sizes#not }" >"$work/input"
    "$work/main" <"$work/input" | cmp - <("$build/bin/prime-ring" --judge "${format:-nyoj}" <"$work/input")
    echo "ok  $site, by $("$compiler" --version | head -n 1 | grep -Eo '[0-9]+\.[0-9]+\.[0-9]+' | tail -n 1) $flags: $cost"
  done 3< <({ "$build/bin/prime-ring-bundle" --list-sites | tail -n +3 && { $1 || echo "$other_compilers"; }; } |
    sed 's/ *| */|/g; s/`//g')
}
