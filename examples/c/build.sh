# shellcheck shell=bash
# What the C, C# and web examples' scripts share.
# shellcheck source=scripts/conda.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/conda.sh"

export PYTHONPATH=$root/examples/c/tools PYTHONDONTWRITEBYTECODE=1

# build_c TARGET...: into build/c.
build_c() {
  need g++ cmake ninja-build libglm-dev python3
  local warnings="-Wall -Wextra -Wconversion -Wshadow -Wpedantic -Werror"
  cmake -S "$root/examples/c" -B "$root/build/c" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_C_FLAGS="$warnings" -DCMAKE_CXX_FLAGS="$warnings" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON >&2
  cmake --build "$root/build/c" --target "$@" >&2
}

# Reads lines that start with "passed" or "FAILED". Shows all but the first kind, and fails if any test did.
tally() {
  awk '/^passed/ { ++passed; next } /^FAILED/ { ++failed } { print }
       END { print passed + 0 " passed, " failed + 0 " failed"; exit failed > 0 || passed == 0 }'
}
