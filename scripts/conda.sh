# shellcheck shell=bash
# Installs conda-forge's packages into build/. Everything here writes to standard error only.
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

# need_conda NAME VERSION: into build/NAME.
need_conda() {
  [[ ! -e $root/build/$1/installed ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "$1 comes from conda-forge, by micromamba, which is not on the PATH." >&2
    return 1
  fi
  echo "Installing $1 into build/$1" >&2
  micromamba create --quiet --yes --prefix "$root/build/$1" --override-channels --channel conda-forge "$1=$2" >&2
  touch "$root/build/$1/installed"
}

# Also puts em++ on the PATH. Binaryen comes apart, because Emscripten's package asks for too old a one.
need_emscripten() {
  need python3
  need_conda emscripten 4.0.9
  need_conda binaryen 121
  export PATH=$PATH:$root/build/emscripten/bin EM_BINARYEN_ROOT=$root/build/binaryen
}

need_newest_glm() {
  need_conda glm 1.0.3
}
