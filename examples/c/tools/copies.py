"""Writes the C++ that copies each C struct to and from its C++ namesake, field by field and by name."""

from api import Item, camel, read

API = read()
STRUCTS = {struct["name"]: struct for struct in API["structs"]}
# Structs that have no C++ namesake, or that src/convert.hpp copies.
UNMATCHED = {"fw_mat4", "fw_touches", "fw_setting_info", "fw_query", "fw_world", "fw_terrain_sizes", "fw_height_source"}
# Arrays of these are used where they lie, so their layouts must be the C++ ones.
IN_PLACE = [
    "fw_" + name for name in "box portal vec3 plane capsule contact teleport_anchor arc_point block_slot".split()
]


def has_reals(name: str) -> bool:
    return name == "fw_real" or any(has_reals(field["type"]) for field in STRUCTS.get(name, {}).get("fields", []))


def lies_as(struct: Item) -> str:
    """True if the namesake has these fields, in the same places, and no other."""
    name, fields = struct["name"], [field["name"] for field in struct["fields"]]
    if any(field["optional"] for field in struct["fields"]):
        return ""
    rules = [f"sizeof({name}) == sizeof(X)", f"!requires {{ X{{{'{}, ' * len(fields)}{{}}}}; }}"]
    rules += [f"offsetof({name}, {each}) == offsetof(X, {each})" for each in fields]
    rules += [f"lies_as<decltype({name}::{each}), decltype(X::{each})>" for each in fields]
    return f"template <class X> inline constexpr bool lies_as<{name}, X> = {' && '.join(rules)};\n"


def get_and_put(struct: Item) -> str:
    fields = [field for field in struct["fields"] if field["role"] != "flag"]
    sides = [(f"c.has_{f['name']}, " * f["optional"] + f"c.{f['name']}", f"cpp.{f['name']}") for f in fields]
    gets = "".join(f"  get({cpp}, {c});\n" for c, cpp in sides)
    puts = "".join(f"  put({c}, {cpp});\n" for c, cpp in sides)
    name = struct["name"]
    whole = f"  if constexpr (copied_whole<{name}, X>) return copy_bytes"
    return (
        f"template <class X> FW_INLINE void get(X& cpp, const {name}& c) {{\n{whole}(cpp, c);\n{gets}}}\n"
        f"template <class X> FW_INLINE void put({name}& c, const X& cpp) {{\n{whole}(c, cpp);\n{puts}}}\n"
    )


def copiers() -> str:
    matched = [struct for name, struct in STRUCTS.items() if not struct["opaque"] and name not in UNMATCHED]
    text = "namespace footwork::c {\n"
    for struct in matched:  # Declared first, because arrays and optionals of them are copied by earlier templates.
        name = struct["name"]
        text += f"template <class X> FW_INLINE void get(X& cpp, const {name}& c);\n"
        text += f"template <class X> FW_INLINE void put({name}& c, const X& cpp);\n"
        text += f"template <> struct Namesake<{name}> {{ using Type = decltype(instance<{camel(name)}>()); }};\n"
        text += lies_as(struct)
    return text + '}\n#include "convert.hpp"\nnamespace footwork::c {\n' + "".join(map(get_and_put, matched)) + "}\n"
