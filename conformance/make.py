"""Plays cases/ on the double build of the C library, and writes the vectors: make.py LIBRARY [--check]

With --check it writes nothing, and prints a line for each file that says whether it is still up to date.
"""

import json
import sys
from pathlib import Path
from typing import Any

from api import Item
from cases import body, formulas, gates, numbers, props, scenarios, scenery, shapes, stages, terrain
from play import FUNCTIONS, Library, differences

# Another compiler or maths library may change last digits, also of terrain's heights, which are always floats.
LAST_DIGITS = 2e-6
# These tell of the build, or need a callback, so each binding's own tests have them.
UNPLAYED = {"fw_check_version", "fw_layout", "fw_setting_count", "fw_query_accepts"}
FILES = {
    "formulas": numbers.CASES + formulas.CASES + body.CASES,
    "stages": shapes.CASES + stages.CASES + props.CASES,
    "scenery": scenery.CASES + gates.CASES + terrain.CASES,
    "scenarios": scenarios.CASES,
}


def rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: rounded(part) for key, part in value.items()}
    if isinstance(value, list):
        return [rounded(part) for part in value]
    if isinstance(value, float):
        short = float(f"{round(value, 9):.9g}")
        return int(short) if short.is_integer() else short
    return value


def selected(value: Any, paths: list[list[str]]) -> Any:
    """The parts of `value` on these paths. A path leads into every element of a list, or with a number keeps so many."""
    if [] in paths:
        return value
    if isinstance(value, list):
        return value[: int(paths[0][0])] if paths[0][0].isdigit() else [selected(part, paths) for part in value]
    inner = {key: [path[1:] for path in paths if path[0] == key] for key in value}
    return {key: selected(value[key], rest) for key, rest in inner.items() if rest}


def played(library: Library, case: Item) -> Item:
    case = rounded(case)
    library.start(case)
    for call in case["calls"]:
        keep, meant = call.pop("keep", None), call.pop("meant", {})
        status, written = library.call(call)
        faults = list(differences([call.get("status", 0), meant], [status, written], 0.02))
        if faults:
            sys.exit(f"'{case['name']}' no longer shows what it is meant to, at {call}: {faults}")
        written = written if keep is None else selected(written, [path.split(".") for path in keep])
        if written and status == 0:
            call["expect"] = rounded(written)
    return case


def as_text(cases: list[Item]) -> str:
    """JSON with a line for each call, so that a change shows as a few lines."""

    def compact(value: Any) -> str:
        return json.dumps(value, separators=(",", ":"), allow_nan=False)

    heads = [compact(case | {"calls": []}).removesuffix("]}") for case in cases]
    bodies = [",\n ".join(compact(call) for call in case["calls"]) for case in cases]
    return "[\n" + ",\n".join(f"{head}\n {body}]}}" for head, body in zip(heads, bodies)) + "\n]\n"


def main(library: Library, check: bool) -> None:
    if not library.double:
        sys.exit("The vectors come from footwork_c_double.")
    unused = set(FUNCTIONS) - UNPLAYED
    for name, inputs in FILES.items():
        path = Path(__file__).with_name(name + ".json")
        cases = [played(library, case) for case in inputs]
        unused -= {call["call"] for case in cases for call in case["calls"]}
        if not check:
            path.write_text(as_text(cases))
            continue
        # Read as floats, since 1 and 0.99999999 may be two roundings of one number.
        kept, fresh = (json.loads(text, parse_int=float) for text in (path.read_text(), as_text(cases)))
        stale = next(differences(kept, fresh, LAST_DIGITS), None) or next(differences(fresh, kept, LAST_DIGITS), None)
        print(f"FAILED {path.name} is stale: {stale[:300]}. Run examples/c/run vectors" if stale else f"passed {name}")
    if unused:
        sys.exit(f"No case calls {', '.join(sorted(unused))}.")


if __name__ == "__main__":
    main(Library(sys.argv[1]), "--check" in sys.argv)
