# shellcheck shell=bash
# What ./dev and the other scripts share. Installing and building write to standard error only.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# need PACKAGE...: installs the Debian packages that are missing.
need() {
  if ! command -v apt-get >/dev/null; then
    echo "No apt here. If the next step fails, install your system's equivalents of: $*" >&2
    return
  fi
  local package missing=() sudo=()
  for package; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  echo "Installing ${missing[*]}" >&2
  "${sudo[@]}" apt-get -qq update >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -y --no-install-recommends install "${missing[@]}" >&2
}

need_tools() {
  need g++ cmake ninja-build libglm-dev catch2 librapidcheck-dev nlohmann-json3-dev libcli11-dev libfmt-dev \
    glslang-tools
}

need_tests() {
  need_tools
  need libosmesa6-dev libgl-dev libstb-dev
}

# The engines preset takes in each engine that is installed, so a new one means configuring again.
need_bullet() {
  need libbullet-dev
  grep -qs '^BULLET_INCLUDE_DIR:PATH=/' "$root/build/engines/CMakeCache.txt" || rm -f "$root/build/engines/configured"
}

need_jolt() {
  if [[ ! -d $root/build/conda/include/Jolt ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "Jolt comes from conda-forge, by micromamba, which is not on the PATH. Install micromamba," \
        "or install Jolt 5.5 with the prefix $root/build/conda." >&2
      return 1
    fi
    echo "Installing jolt-physics into build/conda" >&2
    micromamba create --quiet --yes --prefix "$root/build/conda" --override-channels --channel conda-forge \
      jolt-physics=5.5 >&2 || return
  fi
  grep -qs '^Jolt_DIR:PATH=/' "$root/build/engines/CMakeCache.txt" || rm -f "$root/build/engines/configured"
}

# need_engines [NAME...]: what the engines preset needs to configure, and those engines.
need_engines() {
  need_tests
  need libbenchmark-dev libnoise-dev
  local engine
  for engine; do
    "need_$engine"
  done
}

# configure PRESET: once, and again when the presets change. Ninja sees to every other change.
configure() {
  local stamp=$root/build/$1/configured
  [[ $stamp -nt $root/CMakePresets.json ]] || { cmake -S "$root" --preset "$1" >&2 && touch "$stamp"; }
}

# build PRESET [TARGET...]: two commands that run at once take turns.
build() {
  local preset=$1
  shift
  mkdir -p "$root/build/$preset"
  (
    if command -v flock >/dev/null; then flock 9; fi
    configure "$preset"
    cmake --build "$root/build/$preset" --target "${@:-all}" >&2
  ) 9>"$root/build/$preset/lock"
}

# run_tests PRESET [CTEST OPTION...]
run_tests() {
  (cd "$root" && ctest --parallel "$(getconf _NPROCESSORS_ONLN)" --preset "$@")
}

# lint_python PATH...
lint_python() {
  need black pyflakes3 mypy
  black --quiet --check --diff --line-length 120 "$@"
  pyflakes3 "$@"
  MYPYPATH=${PYTHONPATH:-} mypy --strict --no-error-summary --cache-dir "$root/build/mypy" "$@"
}
