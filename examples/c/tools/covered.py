"""Checks that every public function of the library has a C function: covered.py BUILD_FOLDER

It reads clang's syntax tree. An overload is covered if a C function is declared with its name and calls it, which
leaves out whatever only the library calls. conformance/make.py in turn demands a vector for each C function.
"""

import json
import shlex
import sys
from pathlib import Path
from typing import Any, Iterator

from api import INCLUDE, read
from clang import cindex  # type: ignore

Cursor = Any
Kind = cindex.CursorKind
LIBRARY = INCLUDE.parents[2] / "include"
# What no vector can hold, by header or by name.
EXEMPT = {
    "core/engine_types.hpp": "converts to an engine's own C++ types",
    "core/dispatch.hpp": "depends on the processor, and changes no answer",
    "collision/conformance.hpp": "is a test suite",
    "convention_of": "takes template arguments, at compile time",
    "filter_by": "wraps a C++ callable",
    "for_each_setting": "visits C++ fields; fw_describe_setting gives what it finds",
    "toggle_setting": "describes a C++ field",
    "choice_setting": "describes a C++ field",
}


def parsed(build: Path) -> Cursor:
    """The C library as it was compiled, and every header of the C++ library."""
    commands = json.loads((build / "compile_commands.json").read_text())
    command = next(each for each in commands if "footwork_c.dir" in each["file"])
    flags = [flag for flag in shlex.split(command["command"]) if flag.startswith(("-I", "-D"))]
    text = "".join(f'#include "{path}"\n' for path in [command["file"], *sorted(LIBRARY.rglob("*.hpp"))])
    options = cindex.TranslationUnit.PARSE_INCOMPLETE  # Templates are resolved, but their bodies are not built.
    unit = cindex.Index.create().parse("all.cpp", ["-std=c++20", *flags], [("all.cpp", text)], options)
    for error in (each for each in unit.diagnostics if each.severity >= cindex.Diagnostic.Error):
        sys.exit(str(error))
    return unit.cursor


def header_of(cursor: Cursor) -> str:
    """Its path within the library, or nothing if it lies elsewhere."""
    path = Path(cursor.location.file.name).resolve()
    return str(path.relative_to(LIBRARY / "footwork")) if path.is_relative_to(LIBRARY) else ""


def place_of(function: Cursor) -> str:
    """A template and its instances have the same."""
    return f"{header_of(function)}:{function.location.line}"


def public_functions(scope: Cursor) -> Iterator[Cursor]:
    for each in scope.get_children():
        if each.kind == Kind.NAMESPACE and each.spelling != "detail" and header_of(each):
            yield from public_functions(each)
        elif each.kind in (Kind.FUNCTION_DECL, Kind.FUNCTION_TEMPLATE) and scope.kind == Kind.NAMESPACE:
            # Some overloads are there only so that a wrong call does not compile.
            deleted = all(part.kind != Kind.COMPOUND_STMT for part in each.get_children())
            if not deleted and all(token.spelling != "explain_bad_world" for token in each.get_tokens()):
                yield each


def called_by(function: Cursor, seen: set[str]) -> Iterator[Cursor]:
    """The library's functions that it calls, itself or by way of the C interface's own code."""
    for node in function.walk_preorder():
        callee = node.referenced if node.kind == Kind.CALL_EXPR else None
        if callee is None or callee.location.file is None or callee.get_usr() in seen:
            continue
        seen.add(callee.get_usr())
        if header_of(callee):
            yield callee
        elif (
            Path(callee.location.file.name).resolve().is_relative_to(INCLUDE.parent)
            or callee.semantic_parent.spelling == "own"
        ):
            yield from called_by(callee.get_definition() or callee, seen)


def main(build: Path) -> None:
    unit = parsed(build)
    exported = {each.spelling: each for each in unit.get_children() if each.spelling.startswith("fw_")}
    covered = {
        place_of(callee)
        for function in read()["functions"]
        for callee in called_by(exported[function["name"]], set())
        if callee.spelling in function["cpp"]
    }
    public = list(public_functions(unit))
    left = [each for each in public if place_of(each) not in covered]
    excuses = [{header_of(each), each.spelling} & set(EXEMPT) for each in left]
    for function in (each for each, excuse in zip(left, excuses) if not excuse):
        print(f"FAILED {function.spelling} at {place_of(function)} has no C function. Bind it, or put it in detail")
    for unused in sorted(set(EXEMPT).difference(*excuses)):
        print(f"FAILED {unused} needs no exemption")
    print(f"passed {len(public) - len(left)} of {len(public)} public functions")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
