"""Writes a call with fuzzed arguments for every function of the C interface: c_calls.py OUT.hpp.

c_fuzz.cpp includes the result, and has the arguments that cannot be made of random numbers.
"""

import sys
from pathlib import Path

from api import Item, read

API = read()
CALLBACKS = {callback["name"] for callback in API["callbacks"]}
ENUMS = {enum["name"]: len(enum["values"]) for enum in API["enums"]}
# The session keeps one valid value of each. Random bytes there would be wild pointers, which no library can check.
KEPT = {struct["name"] for struct in API["structs"] if struct["opaque"]} | {"fw_world", "fw_query"}
# It keeps its arguments' addresses, so c_fuzz.cpp calls it with memory that lasts.
BY_HAND = {"fw_terrain_attach"}


def filler(struct: Item) -> str:
    """Enums get their own values, or one more. Pointers and callbacks stay null."""
    fields = [field for field in struct["fields"] if not field["pointer"] and field["type"] not in CALLBACKS]
    lines = "".join(
        f"  s.choose(v.{f['name']}, {ENUMS[f['type']]});\n" if f["type"] in ENUMS else f"  s.fill(v.{f['name']});\n"
        for f in fields
    )
    return f"template <> void fill_fields(Session& s, {struct['name']}& v) {{\n{lines}}}\n"


def argument(parameter: Item) -> str:
    base, role = parameter["type"], parameter["role"]
    if role == "count":
        return "call.count()"
    if role == "string":
        return "call.name()"
    if role == "value":
        return f"call.choice({ENUMS[base]})" if base in ENUMS else f"call.value<{base}>()"
    kind = "kept" if base in KEPT else "array" if role == "array" else "one"
    return f"call.{kind}<{base}>()"


def caller(function: Item) -> str:
    parameters = function["parameters"]
    lines = "".join(f"    const auto {p['name']} = {argument(p)};\n" for p in parameters)
    names = ", ".join(p["name"] for p in parameters)
    return f'  {{"{function["name"]}", [](Call& call) {{\n{lines}    return {function["name"]}({names});\n  }}}},\n'


if __name__ == "__main__":
    fillers = "".join(filler(struct) for struct in API["structs"] if struct["name"] not in KEPT)
    callers = "".join(caller(function) for function in API["functions"] if function["name"] not in BY_HAND)
    Path(sys.argv[1]).write_text(
        f'#include "fuzz/c_session.hpp"\n// NOLINTBEGIN\n'
        f"namespace footwork::test {{\n{fillers}const Function functions[] = {{\n{callers}}};\n}}\n"
        "// NOLINTEND\n"
    )
