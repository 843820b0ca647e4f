# Sourced by the scripts: installs what is missing and builds. It says everything on standard
# error and reads nothing, so that a program run afterwards has its streams to itself. It keeps
# to macOS's bash 3.2, where `set -u` refuses an empty array.
# shellcheck shell=bash disable=SC2034  # the scripts use these variables

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
build=${PRIME_RING_BUILD_DIR:-$root/build}
[[ $build == /* ]] || build=$PWD/$build
if ! mkdir -p "$build" 2>/dev/null || [[ ! -w $build ]]; then
  echo "Cannot write in $build. Set PRIME_RING_BUILD_DIR to a folder that you can write in." >&2
  exit 1
fi

# Each entry is a Debian package, or COMMAND:PACKAGE where any such command on PATH will do.
judge_needs=(cmake:cmake make:make "${CXX:-c++}:g++" libboost-dev)
bundle_needs=(libcli11-dev libfmt-dev)
tool_needs=("${bundle_needs[@]}" nlohmann-json3-dev libelf-dev zlib1g-dev)
test_needs=(doctest-dev librapidcheck-dev)
unchecked=  # libraries that only CMake can look for, where there is no dpkg

need() {
  local entry said missing=() sudo=sudo
  for entry in "$@"; do
    if [[ $entry == *:* ]]; then
      command -v "${entry%:*}" >/dev/null || missing+=("${entry##*:}")
    elif ! command -v dpkg-query >/dev/null; then
      unchecked+=" $entry"
    elif [[ $(dpkg-query -W -f '${db:Status-Status}' "$entry" 2>/dev/null) != installed* ]]; then
      missing+=("$entry")
    fi
  done
  ((${#missing[@]} > 0)) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "Install your system's packages for these, then run this again:" \
      "${missing[*]}$unchecked" >&2
    exit 1
  fi
  echo "Installing missing packages: ${missing[*]}" >&2
  ((EUID > 0)) || sudo='env'
  # A broken third-party source fails the update, but need not stop the installation.
  if ! said=$({
    $sudo apt-get -qq update || true
    $sudo env DEBIAN_FRONTEND=noninteractive \
      apt-get -qq install --no-install-recommends "${missing[@]}"
  } </dev/null 2>&1); then
    printf '%s\n' "$said" "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
    exit 1
  fi
}

# CMake refuses a cache that was made in another place.
set_aside_moved_cache() {
  local cache=$1/CMakeCache.txt
  grep -qsx 'CMAKE_PROJECT_NAME:STATIC=prime_ring' "$cache" || return 0
  [[ $(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$cache") -ef $root &&
    $(sed -n 's/^CMAKE_CACHEFILE_DIR:INTERNAL=//p' "$cache") -ef $1 ]] && return
  echo "This build was set up in another place. Starting afresh; its settings are in $cache.old" >&2
  mv "$cache" "$cache.old"
}

# configure DIRECTORY [CMAKE-OPTION...]
configure() {
  set_aside_moved_cache "$1"
  # By itself CMake reads CXXFLAGS only the first time.
  if ! cmake -S "$root" -B "$1" --log-level=WARNING ${CXXFLAGS:+"-DCMAKE_CXX_FLAGS=$CXXFLAGS"} \
    "${@:2}" </dev/null >/dev/null; then
    [[ -z $unchecked ]] || echo "This needs your system's packages for:$unchecked" >&2
    exit 1
  fi
}

# compile DIRECTORY [TARGET]: shows progress, and is silent when there is nothing to do.
compile() {
  cmake --build "$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}" \
    --target "${2:-all}" </dev/null |
    { grep --line-buffered -Ev 'Built target|no work to do|Re-checking|^Consolidate' || true; } >&2
}
