# shellcheck shell=bash
# Sourced by every script: moves to the project's root and puts the pinned tools on PATH.
set -euo pipefail
export HOPFIELD_CACHE="${HOPFIELD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/hopfield-playground}"
[[ $HOPFIELD_CACHE == /* ]] || HOPFIELD_CACHE=$PWD/$HOPFIELD_CACHE
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

export PATH="$PWD/node_modules/.bin:$HOPFIELD_CACHE/tools/bin:$PATH"

if [[ -f $HOPFIELD_CACHE/emsdk/emsdk_env.sh ]]; then
  # shellcheck source=/dev/null
  EMSDK_QUIET=1 source "$HOPFIELD_CACHE/emsdk/emsdk_env.sh"
elif [[ -d $HOPFIELD_CACHE/binaryen ]]; then
  export EM_BINARYEN_ROOT="$HOPFIELD_CACHE/binaryen"
fi

has() { command -v "$1" >/dev/null; }
step() { printf '\n== %s\n' "$*" >&2; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Their installers leave a shell function, which scripts do not inherit, and the program's path in a variable.
conda_client() {
  local client
  for client in micromamba "${MAMBA_EXE:-}" mamba conda "${CONDA_EXE:-}"; do
    has "$client" && echo "$client" && return
  done
  return 1
}

# Installs pinned conda-forge packages into a prefix of the cache, unless that very list is there.
conda_prefix() {
  local prefix=$HOPFIELD_CACHE/$1 client
  shift
  [[ -f $prefix/.packages && $(<"$prefix/.packages") == "$*" ]] && return
  client=$(conda_client) || fail "install micromamba, mamba or conda to get: $*"
  step "Installing $*"
  rm -rf "$prefix"
  "$client" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
  echo "$*" >"$prefix/.packages"
}

# The benchmark's baseline, and the linter for its source. They stay off PATH.
install_numpy() {
  conda_prefix numpy python=3.12 numpy=2.5.4 'libblas=*=*openblas' libopenblas=0.3.34 threadpoolctl=3.7.0 ruff=0.16.9
}

jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}

# Configures a preset of CMakePresets.json, unless that has been done.
configure_preset() {
  local wrapper=(env)
  [[ $1 != wasm* ]] || wrapper=(emcmake)
  [[ -f build/$1/build.ninja ]] || "${wrapper[@]}" cmake --preset "$1" --log-level=WARNING >&2
}

# Builds a preset's named targets, or all of them.
build_preset() {
  local preset=$1
  shift
  configure_preset "$preset"
  cmake --build "build/$preset" --parallel "$jobs" --target "${@:-all}" >&2
}
