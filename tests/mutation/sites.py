"""Finds the signs, constants and comparisons in formatted headers, and rewrites them."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

KINDS = ("sign", "constant", "comparison")

# What is not code, or is worked out by the compiler, where a switch cannot reach, or is a pointer.
# A named constant is broken where it is used.
TEXT = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|^#[^\n]*', re.M | re.S)
COMPILE_TIME = re.compile(
    r"""
      \b(?:static_assert|concept|using|enum)\b[^;]*;
    | \b(?:template\ <|requires\b|if\ constexpr|case\ )[^\n]*
    | \bconstexpr\ [^(;={]*[={][^;]*;
    | \bSetting\{[^;]*;
    | ^.*\b(?:alignas|operator)\b[^)]*\)
    | -\ \w+\.data\(\)
    | \[\w+\]
    | (?<=\w)<[\w:, <>*+-]*\d[\w, *+-]*>
    """,
    re.M | re.X,
)
NAMED = re.compile(r"\b(inline )?constexpr (?:T|float|double|int|std::\w+_t) (\w+) = (?!0;)")
NUMBER = r"(?:0x[\dA-Fa-f']+(?:p-?\d+)?|\d[\d']*(?:\.\d+)?(?:e-?\d+)?)[FUL]*"


@dataclass(frozen=True)
class Site:
    """One place to break. Its name outlives edits to other lines."""

    path: Path
    kind: str
    start: int
    end: int
    line: int
    name: str

    @property
    def module(self) -> str:
        return self.path.parts[0]

    def rank(self, seed: int) -> bytes:
        return hashlib.sha256(f"{seed} {self.name}".encode()).digest()


def blanked(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: re.sub(r"[^\n]", " ", match[0]), text)


def sites_in(path: Path, text: str, constants: set[str]) -> Iterator[Site]:
    names = "|".join(constants | {name for _, name in NAMED.findall(text)})
    patterns = {
        # A binary operator has a space on each side, which a template's brackets lack.
        "sign": r"(?<= )[-+]=?(?=\s)|(?<=[ ({,])-(?=[\w(])",
        "constant": rf"(?<![\w.:'])(?!0\b(?!\.\d)){NUMBER}(?![\w.'])"
        rf"|(?<![\w.:])(?:detail::)?(?:{names})\b(?:<\w+>)?(?![(<]| =[^=])",
        "comparison": r"(?<= )(?:[<>]=?|[=!]=)(?=\s)",
    }
    code = blanked(COMPILE_TIME, blanked(TEXT, text))
    seen: Counter[str] = Counter()
    for kind, pattern in patterns.items():
        for match in re.finditer(pattern, code):
            start, end = match.span()
            before = text[:start].rpartition("\n")[2].lstrip()
            after = text[end:].partition("\n")[0]
            name = f"{path}: {before}«{match[0]}»{after}"
            seen[name] += 1
            name += f" ({seen[name]})" if seen[name] > 1 else ""
            yield Site(path, kind, start, end, text.count("\n", 0, start) + 1, name)


def all_sites(library: Path) -> list[Site]:
    texts = {p.relative_to(library): p.read_text() for p in library.glob("*/**/*.hpp")}
    shared = {n for t in texts.values() for inline, n in NAMED.findall(t) if inline}
    return [s for p, text in sorted(texts.items()) for s in sites_in(p, text, shared)]


def draw(sites: list[Site], seed: int, each: int) -> list[Site]:
    """Takes `each` sites of every kind from every module."""
    groups: dict[tuple[str, str], list[Site]] = {}
    for site in sorted(sites, key=lambda site: site.rank(seed)):
        groups.setdefault((site.module, site.kind), []).append(site)
    return [site for _, group in sorted(groups.items()) for site in group[:each]]


def switched(site: Site, number: int, text: str) -> str:
    """What stands in the site's place in `text`. breaks.hpp explains the forms."""
    token = text[site.start : site.end]
    if site.kind == "constant":
        return f"breaks::doubled({number}, {token})"
    if site.kind == "comparison":
        compare = f"[](const auto& a_, const auto& b_) {{ return a_ {token} b_; }}"
        return f"<=> breaks::Comparison{{{number}, {compare}}} <=>"
    sign = f"breaks::Sign{{{number}}}"
    if token.endswith("="):
        return f"{token} {sign} ="
    return f"{token} {sign}->*" if text[site.end].isspace() else f"{sign}->*-"


def rewritten(text: str, numbered: list[tuple[int, Site]]) -> str:
    """A header with those sites switched, each on the line where it was."""
    result = text
    for number, site in sorted(numbered, key=lambda pair: -pair[1].start):
        result = result[: site.start] + switched(site, number, text) + result[site.end :]
    return result.replace("#pragma once\n\n", '#pragma once\n#include "footwork/breaks.hpp"\n', 1)
