"""Reads the C headers into one description, from which the library's glue and every binding are made.

Run it to print the description as JSON. A declaration that breaks the headers' rules is an error.
"""

import json
import re
import sys
import zlib
from pathlib import Path
from typing import Any

Item = dict[str, Any]

INCLUDE = Path(__file__).resolve().parent.parent / "include"
# The headers, each after those that it includes.
PARTS = (
    "base numbers maths world shapes rig formulas hands props body stages player gates views scenery terrain".split()
)
DOC = r"((?:^///.*\n)*)"
DECLARATION = re.compile(
    DOC + r"^(?:typedef struct (?P<struct>\w+) \{\n(?P<fields>[^}]*)\} \w+;"
    r"|typedef (?P<base>\w+) (?P<enum>\w+);\nenum \{(?P<values>[^}]*)\};"
    r"|typedef uint32_t \(\*(?P<callback>\w+)\)\((?P<arguments>[^)]*)\);"
    r"|FW_API fw_status (?P<function>\w+)\((?P<parameters>[^)]*)\);(?: +// C\+\+: (?P<cpp>.+))?)",
    re.MULTILINE,
)
VARIABLE = re.compile(r"(FW_OPTIONAL )?(const )?(\w+)(\*)? (\w+)(?:\[(\d+)\])?")


def variable(text: str) -> Item:
    match = VARIABLE.fullmatch(" ".join(text.split()))
    if not match:
        sys.exit(f"Cannot read the declaration '{text.strip()}'")
    optional, const, base, pointer, name, length = match.groups()
    return {
        "name": name,
        "type": base,
        "const": bool(const),
        "pointer": bool(pointer),
        "optional": bool(optional),
        "length": int(length or 0),
    }


def with_roles(items: list[Item]) -> list[Item]:
    """Says how each field or parameter is passed, which follows from its type and its neighbours' names."""
    names = {item["name"]: item for item in items}
    for item in items:
        name = item["name"]
        if name.startswith("has_") and name[4:] in names:
            item["role"] = "flag"
        elif name.endswith("_count") and name[:-6] in names:
            item["role"] = "count"
        elif not item["pointer"]:
            item["role"] = "value"
            item["optional"] = "has_" + name in names
        elif item["type"] in ("char", "void"):
            item["role"] = "string" if item["type"] == "char" else "address"
        elif name + "_count" in names:
            item["role"] = "array"
        elif item["const"]:
            item["role"] = "in"
        else:
            item["role"] = "out" if name.split("_")[0] == "out" else "inout"
    return items


def read() -> Item:
    """The lists `enums`, `structs`, `callbacks` and `functions` in the headers' order, and their `version`."""
    text = "".join((INCLUDE / f"footwork_{part}.h").read_text() for part in PARTS)
    api: Item = {"enums": [], "structs": [], "callbacks": [], "functions": []}
    declared = ""
    for match in DECLARATION.finditer(text):
        declared += re.sub(r"//.*|\s", "", match[0])
        item = {"doc": " ".join(match[1].replace("///", "").split())}
        if name := match["struct"]:
            lines = [line.partition("///<") for line in match["fields"].splitlines()]
            fields = with_roles([variable(code.strip(" ;")) | {"doc": doc.strip()} for code, _, doc in lines])
            opaque = any(field["name"] == "opaque" for field in fields)
            api["structs"].append(item | {"name": name, "opaque": opaque, "fields": fields})
        elif name := match["enum"]:
            values = [value.strip()[len(name) + 1 :].lower() for value in match["values"].split(",")]
            api["enums"].append(item | {"name": name, "type": match["base"], "values": values})
        else:
            name = match["function"] or match["callback"]
            parameters = with_roles([variable(each) for each in (match["parameters"] or match["arguments"]).split(",")])
            kind = "functions" if match["function"] else "callbacks"
            cpp = (match["cpp"] or name[3:]).split(", ")
            api[kind].append(item | {"name": name, "cpp": cpp, "parameters": parameters})

    unread = re.findall(r"^(?:typedef|FW_API)(?!.*(?: fw_real;|fw_last_error)).*", DECLARATION.sub("", text), re.M)
    if unread:
        sys.exit(f"Cannot read the declaration '{unread[0]}'")
    api["version"] = zlib.crc32(declared.encode()) >> 1
    if f"#define FW_VERSION {api['version']}\n" not in text:
        sys.exit(f"The declarations have changed. Set FW_VERSION to {api['version']} in footwork_base.h.")
    return api


def camel(name: str) -> str:
    """fw_rig_input as RigInput."""
    return name.removeprefix("fw_").title().replace("_", "")


if __name__ == "__main__":
    json.dump(read(), sys.stdout, indent=1)
