"""Counts the lines of include/ that the tests of a build ran, and fails below a share of them.

llvm-cov knows nothing of a template that was never instantiated, so the lines to cover come
from the parser: every line of every function's body, but for blank lines and comments.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

Lines = dict[Path, set[int]]


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def lines_of_functions(include: Path) -> Lines:
    query = (
        "match compoundStmt(anyOf(hasParent(functionDecl()), hasParent(lambdaExpr())),"
        " unless(isExpansionInSystemHeader()))"
    )
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as source:
        source.writelines(f'#include "{h}"\n' for h in sorted(include.rglob("*.hpp")))
        source.flush()
        matches = output_of(
            *("clang-query-19", "-c", "set traversal IgnoreUnlessSpelledInSource"),
            *("-c", query, source.name, "--", "-std=c++20", f"-I{include}"),
            "-fdiagnostics-print-source-range-info",
        )
    lines: Lines = defaultdict(set)
    for name, first, last in re.findall(r"^(/.+?):\d+:\d+:\{(\d+):\d+-(\d+):\d+\}", matches, re.M):
        text = Path(name).read_text().splitlines()
        lines[Path(name)] |= {
            number for number in range(int(first), int(last) + 1) if not re.match(r"\s*(//|#|$)", text[number - 1])
        }
    return lines


def lines_run(include: Path, profiles: Path, programs: list[Path]) -> Lines:
    """One program at a time, since llvm-cov keeps only one copy of a function that several have."""
    merged = profiles / "merged.profdata"
    output_of("llvm-profdata-19", "merge", "-o", merged, *profiles.glob("*.profraw"))
    lines: Lines = defaultdict(set)
    for program in programs:
        report = output_of(
            *("llvm-cov-19", "export", "--format=lcov", f"--instr-profile={merged}"),
            *("--skip-functions", "--skip-branches", program, "--sources", include),
        )
        for name, record in re.findall(r"^SF:(.*?)\n(.*?)^end", report, re.M | re.S):
            lines[Path(name)] |= set(map(int, re.findall(r"DA:(\d+),[1-9]", record)))
    return lines


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("include", type=Path, help="the folder of the headers")
    parser.add_argument("profiles", type=Path, help="the folder of the .profraw files")
    parser.add_argument("programs", type=Path, nargs="+")
    parser.add_argument("--least", type=float, required=True, help="in percent")
    options = parser.parse_args()

    include = options.include.resolve()
    wanted = lines_of_functions(include)
    run = lines_run(include, options.profiles, options.programs)
    covered = 0
    for path, lines in sorted(wanted.items()):
        covered += len(lines & run[path])
        if missed := sorted(lines - run[path]):
            print(f"{path.relative_to(include)}: not run:", *missed)
    total = sum(map(len, wanted.values()))
    percent = 100 * covered / total
    print(f"Ran {covered} of {total} lines, {percent:.1f}%; at least {options.least:g}% are needed")
    return 0 if percent >= options.least else 1


if __name__ == "__main__":
    sys.exit(main())
