"""Breaks a random draw of the library's signs, constants and comparisons, one at a time.

Says which test catches each break. The exit status is 1 if any survives.
"""

import argparse
import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from sites import Site, all_sites, draw, rewritten

ROOT = Path(__file__).resolve().parents[2]
LIBRARY = Path("include/footwork")
SOURCE = ROOT / "build/mutation/source"
BUILD = ROOT / "build/mutation/build"


@dataclass(frozen=True)
class Test:
    """One test case, as it runs with nothing broken."""

    module: str
    name: str
    seconds: float
    reaches: set[int]


def copy_tree(drawn: list[Site]) -> None:
    """Leaves alone what has not changed, so that only new tests are compiled again."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    paths = map(Path, subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"))
    files = {p: (ROOT / p).read_bytes() for p in paths if (ROOT / p).is_file()}
    files[LIBRARY / "breaks.hpp"] = files[Path("tests/mutation/breaks.hpp")]
    for path in {site.path for site in drawn}:
        numbered = [pair for pair in enumerate(drawn) if pair[1].path == path]
        text = files[LIBRARY / path].decode()
        files[LIBRARY / path] = rewritten(text, numbered).encode()
    for old in SOURCE.rglob("*"):
        if old.is_file() and old.relative_to(SOURCE) not in files:
            old.unlink()
    for path, content in files.items():
        copy = SOURCE / path
        if not copy.exists() or copy.read_bytes() != content:
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)


def build(modules: list[str]) -> None:
    flags = f"-O1 -w -Wno-c++11-narrowing {os.environ.get('CXXFLAGS', '')}"
    options = ["-DCMAKE_CXX_COMPILER=clang++-19", "-DCMAKE_UNITY_BUILD=ON"]
    options += [f"-DCMAKE_CXX_FLAGS={flags}", "-S", str(SOURCE), "-B", str(BUILD)]
    targets = [f"test_{module}" for module in modules]
    for command in (
        ["cmake", "--preset", "test", *options],
        ["cmake", "--build", str(BUILD), "--target", *targets],
    ):
        subprocess.run(command, stdout=sys.stderr, check=True)


def program(module: str) -> str:
    return str(BUILD / "bin" / f"test_{module}")


def command_of(module: str, name: str) -> list[str]:
    return [program(module), "--abort", re.sub(r"([\\,\[\]~*\"])", r"\\\1", name)]


def survey(module: str) -> list[Test]:
    """Runs each test case alone, to learn its time and which breaks it can see."""
    listing = [program(module), "--list-test-names-only"]
    tests = []
    for name in subprocess.run(listing, capture_output=True, text=True).stdout.splitlines():
        start = time.monotonic()
        run = subprocess.run(command_of(module, name), capture_output=True, text=True)
        if run.returncode != 0 or "No test" in run.stdout:
            sys.exit(f'"{name}" fails with nothing broken:\n{run.stdout}')
        reaches = set(map(int, re.findall(r"reached break (\d+)", run.stderr)))
        tests.append(Test(module, name, time.monotonic() - start, reaches))
    if not tests:
        sys.exit(f"{program(module)} lists no tests. This tool needs Catch2 2.")
    return tests


def verdict(number: int, site: Site, tests: list[Test]) -> tuple[bool, str]:
    """Tries the tests that reach the site: its own module's first, and quick ones first."""
    reaching = [test for test in tests if number in test.reaches]
    for test in sorted(reaching, key=lambda t: (t.module != site.module, t.seconds)):
        try:
            subprocess.run(
                command_of(test.module, test.name),
                env=os.environ | {"FOOTWORK_BREAK": str(number)},
                capture_output=True,
                check=True,
                timeout=20 + 10 * test.seconds,
            )
        except subprocess.CalledProcessError:
            return True, f"fails {test.module}: {test.name}"
        except subprocess.TimeoutExpired:
            return True, f"hangs {test.module}: {test.name}"
    return False, f"survives the {len(reaching)} tests that reach it"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", type=int, nargs="*", help="try only these breaks")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--each", type=int, default=4, help="of a kind in a module")
    options = parser.parse_args()

    sites = all_sites(ROOT / LIBRARY)
    drawn = draw(sites, options.seed, options.each)
    tried = options.numbers or range(len(drawn))
    if not tried or not set(tried) <= set(range(len(drawn))):
        parser.error(f"the draw has {len(drawn)} breaks, numbered from 0")
    modules = sorted({site.module for site in drawn})
    copy_tree(drawn)
    build(modules)
    tests = [test for module in modules for test in survey(module)]

    caught = 0
    for number in tried:
        site = drawn[number]
        is_caught, how = verdict(number, site, tests)
        caught += is_caught
        print(f"{number:3} {site.name}\n    line {site.line} {how}", flush=True)
    print(f"Caught {caught} of {len(tried)} breaks, drawn from {len(sites)} sites")
    return 0 if caught == len(tried) else 1


if __name__ == "__main__":
    sys.exit(main())
