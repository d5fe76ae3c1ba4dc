"""Writes the C library's repetitive part into a folder: glue.py FOLDER.

glue.hpp has the struct copies of copies.py. glue.cpp has the exported functions. Each checks its pointers, then calls
the function of its name in src/, or failing that in the C++ library.
"""

import re
import sys
from pathlib import Path

from api import INCLUDE, Item, camel
from copies import API, IN_PLACE, STRUCTS, copiers, has_reals

ENUMS = {enum["name"]: len(enum["values"]) for enum in API["enums"]}
SOURCES = "".join(path.read_text() for path in (INCLUDE.parent / "src").glob("*.cpp"))
BY_HAND = set(re.findall(r"^fw_status own::(\w+)\(", SOURCES, re.MULTILINE))


def passed(function: Item) -> list[Item]:
    return [parameter for parameter in function["parameters"] if parameter["role"] != "count"]


def own_parameter(parameter: Item) -> tuple[str, str]:
    """Its type in a function of src/, and the argument that the exported function passes."""
    name, base = parameter["name"], "const " * parameter["const"] + parameter["type"]
    if parameter["role"] == "array":
        return f"std::span<{base}>", f"std::span({name}, {name}_count)"
    if parameter["role"] == "value":
        return base, name
    return (base + "*", name) if parameter["optional"] or parameter["role"] == "string" else (base + "&", "*" + name)


def library_argument(parameter: Item, names: set[str]) -> str:
    name, kind = parameter["name"], parameter["type"]
    if parameter["role"] == "array":
        return f"in_place({own_parameter(parameter)[1]})"
    if kind in ("fw_settings", "fw_rig"):  # The parameter's name picks the part.
        return f"c::open(*{name}).{name}()"
    if kind == "fw_world":
        return "RigWorld(*world)." + ("room(origin)" if "origin" in names else "whole()")
    if kind == "fw_engine":
        return f"conventions[{name}]"
    if kind in ENUMS:
        return f"static_cast<{camel(kind)}>({name})"
    if not parameter["pointer"]:
        return str(name)
    if STRUCTS[kind]["opaque"]:
        return f"c::open(*{name})"
    if parameter["role"] == "inout":
        return f"{name}_copy"
    value = f"in({own_parameter(parameter)[1]})"
    return f"shape_of({value})" if (kind, name) == ("fw_prop", "shape") else value


def forwarded(function: Item) -> list[str]:
    """The statements that call the C++ function."""
    parameters = passed(function)
    names = {p["name"] for p in parameters}
    inputs = [p for p in parameters if p["role"] != "out" and not (p["name"] == "origin" and "world" in names)]
    arguments = [library_argument(p, names) for p in inputs]
    precision = "<Real>" * any(has_reals(p["type"]) for p in parameters)
    call = f"footwork::{function['cpp'][0]}{precision}({', '.join(arguments)})"
    copied = [p["name"] for p in inputs if f"{p['name']}_copy" in arguments]
    if outputs := ", ".join("*" + p["name"] for p in parameters if p["role"] == "out"):
        act = f"put({outputs}, {call});"
    else:
        act = f"if (const fw_status status = apply({arguments[0]}, [&] {{ return {call}; }})) return status;"
    return [
        *(f"auto {each}_copy = in(*{each});" for each in copied),
        act,
        *(f"put(*{each}, {each}_copy);" for each in copied),
        "return FW_STATUS_OK;",
    ]


def exported(number: int, function: Item) -> str:
    name, parameters = function["name"], passed(function)
    signature = ", ".join(
        f"{'const ' * p['const']}{p['type']}{'*' * p['pointer']} {p['name']}" for p in function["parameters"]
    )
    lines = []
    for p in parameters:
        if p["type"] in ENUMS and not p["pointer"]:
            lines.append(f'check("{p["name"]}", {p["name"]}, {ENUMS[p["type"]]})')
        elif p["pointer"] and not p["optional"]:
            count = f", {p['name']}_count" * (p["role"] == "array")
            lines.append(f'{"check_out" if p["role"] == "out" else "check"}("{p["name"]}", {p["name"]}{count})')
    lines = [f"if (const fw_status status = {check}) return status;" for check in lines]
    if name[3:] in BY_HAND:
        lines.append(f"return own::{name[3:]}({', '.join(own_parameter(p)[1] for p in parameters)});")
    else:
        lines += forwarded(function)
    head: str = f'FW_NUMBERED("f{number}") ' * (name != "fw_layout") + f"fw_status {name}({signature})"
    return head + " {\n" + "".join(f"  {line}\n" for line in lines) + "}\n"


def header() -> str:
    text = "#pragma once\n" + copiers() + "namespace footwork::c::own {\n"
    for function in API["functions"]:
        if function["name"][3:] in BY_HAND:
            parameters = ", ".join(f"{own_parameter(p)[0]} {p['name']}" for p in passed(function))
            text += f"fw_status {function['name'][3:]}({parameters});\n"
    return text + "}\n"


def source() -> str:
    text = '#include "checks.hpp"\n#include "world.hpp"\nusing namespace footwork;\nusing namespace footwork::c;\n'
    text += "".join(f"static_assert(lies_as<{name}, Cpp<{name}>>);\n" for name in IN_PLACE)
    for enum in API["enums"][1:]:
        for number, value in enumerate(enum["values"]):
            text += f"static_assert(static_cast<int>({camel(enum['name'])}::{value}) == {number});\n"
    text += "std::span<const Layout> footwork::c::layouts() {\n  static constexpr Layout all[] = {\n"
    for name, struct in STRUCTS.items():
        text += f'    {{"{name}", sizeof({name})}},\n'
        text += "".join(f'    {{"{name}.{f["name"]}", offsetof({name}, {f["name"]})}},\n' for f in struct["fields"])
    return text + "  };\n  return all;\n}\n" + "".join(exported(*each) for each in enumerate(API["functions"]))


if __name__ == "__main__":
    for file, content in (("glue.hpp", header()), ("glue.cpp", source())):
        (Path(sys.argv[1]) / file).write_text(
            "// Generated by examples/c/tools/glue.py.\n// NOLINTBEGIN\n" + content + "// NOLINTEND\n"
        )
