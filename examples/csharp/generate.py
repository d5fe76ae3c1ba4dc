"""Prints the C# form of the C headers: every enum and struct, the imports, and the class Fw that wraps them."""

from xml.sax.saxutils import escape

from api import Item, camel, read

API = read()
STRUCTS = {struct["name"]: struct for struct in API["structs"]}
CALLBACKS = {callback["name"] for callback in API["callbacks"]}
NUMBERS = {"fw_real": "float", "uint8_t": "byte", "uint16_t": "ushort", "int32_t": "int", "uint32_t": "uint"}
NUMBERS |= {"int64_t": "long", "uint64_t": "ulong", "float": "float", "double": "double", "bool": "bool"}
# What a mirror in z does. It reverses the sense of a rotation, and leaves a size as it is.
NEGATED = {"fw_vec3": ["Z"], "fw_vec4": ["Z"], "fw_far_point": ["Z"], "fw_quat": ["X", "Y"]}
AXIAL = {"spin", "added_spin", "angular"}


def type_of(item: Item) -> str:
    return "IntPtr" if item["type"] in CALLBACKS else NUMBERS.get(item["type"]) or camel(item["type"])


def local(name: str) -> str:
    return "result" if name == "out" else name[0] + camel(name)[1:]


def summary(item: Item) -> str:
    return f"/// <summary>{escape(item['doc'])}</summary>\n" if item["doc"] else ""


def names_of(field: Item) -> list[str]:
    """An array's elements are numbered fields."""
    return [camel(field["name"]) + str(index) for index in range(field["length"])] or [camel(field["name"])]


def member(field: Item, name: str) -> str:
    """A bool is a byte behind a property, so that every struct is blittable."""
    if field["type"] == "bool":
        accessors = f"get {{ return _{name} != 0; }} set {{ _{name} = value ? (byte)1 : (byte)0; }}"
        return f"private byte _{name};\n{summary(field)}public bool {name} {{ {accessors} }}\n"
    return f"{summary(field)}public {'IntPtr' if field['pointer'] else type_of(field)} {name};\n"


def mirroring(name: str) -> list[str]:
    """The statements that mirror `m`, a copy of the struct."""
    statements = [f"m.{axis} = -{axis};" for axis in NEGATED.get(name, [])]
    for field in STRUCTS.get(name, {}).get("fields", []):
        if not field["pointer"] and field["name"] != "half_extents" and mirroring(field["type"]):
            value = "new Vec3(-{0}.X, -{0}.Y, {0}.Z)" if field["name"] in AXIAL else "{0}.Mirrored()"
            statements += [f"m.{each} = {value.format(each)};" for each in names_of(field)]
    return statements + ["m.Low.Z = -High.Z; m.High.Z = -Low.Z;"] * (name == "fw_bounds")


def structure(struct: Item) -> str:
    name, fields = camel(struct["name"]), struct["fields"]
    if struct["opaque"]:
        body = "".join(f"private fixed {type_of(f)} _{camel(f['name'])}[{f['length'] or 1}];\n" for f in fields)
    else:
        body = "".join(member(field, each) for field in fields for each in names_of(field))
        if len(fields) <= 4 and not any(f["length"] or f["pointer"] or f["type"] == "bool" for f in fields):
            parameters = ", ".join(f"{type_of(f)} {local(f['name'])}" for f in fields)
            assignments = " ".join(f"{camel(f['name'])} = {local(f['name'])};" for f in fields)
            body += f"public {name}({parameters}) {{ {assignments} }}\n"
    if statements := mirroring(struct["name"]):
        body += "/// <summary>From the library's axes to Unity's, or back.</summary>\n"
        body += f"public {name} Mirrored() {{ var m = this; {' '.join(statements)} return m; }}\n"
    return f"{summary(struct)}[StructLayout(LayoutKind.Sequential)]\npublic unsafe partial struct {name} {{\n{body}}}\n"


def imported(function: Item) -> str:
    parameters = ", ".join(
        f"{'void*' if p['pointer'] else type_of(p)} {local(p['name'])}" for p in function["parameters"]
    )
    return (
        "[DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]\n"
        f"internal static extern Status {function['name']}({parameters});\n"
    )


def wrapper(function: Item) -> str:
    """Inputs go by value, unless they are opaque and so large. The rest is pinned for the length of the call."""
    declared, before, pins, arguments = [], "", "", []
    for parameter in function["parameters"]:
        kind, name, role = type_of(parameter), local(parameter["name"]), parameter["role"]
        if role == "count":
            array = name.removesuffix("Count")
            arguments.append(f"{array} == null ? 0 : (uint){array}.Length")
        elif role == "value":
            declared.append(f"{kind} {name}")
            arguments.append(name)
        elif parameter["optional"]:
            declared.append(f"{kind}? {name}")
            before += f"var {name}Value = {name}.GetValueOrDefault(); "
            arguments.append(f"{name}.HasValue ? &{name}Value : null")
        elif role == "in" and not STRUCTS[parameter["type"]]["opaque"]:
            declared.append(f"{kind} {name}")
            arguments.append("&" + name)
        else:
            form, element, source = {
                "string": ("string", "byte", f"Native.Text({name})"),
                "array": (kind + "[]", kind, name),
                "out": ("out " + kind, kind, "&" + name),
            }.get(role, ("ref " + kind, kind, "&" + name))
            declared.append(f"{form} {name}")
            pins += f"fixed ({element}* {name}At = {source}) "
            arguments.append(name + "At")
    return (
        f"{summary(function)}public static void {camel(function['name'])}({', '.join(declared)})\n"
        f"{{ {before}{pins}Native.Check(Native.{function['name']}({', '.join(arguments)})); }}\n"
    )


def enumeration(enum: Item) -> str:
    values = ", ".join(camel(value) for value in enum["values"])
    return f"{summary(enum)}public enum {camel(enum['name'])} : {type_of(enum)} {{ {values} }}\n"


print("// <auto-generated>By examples/csharp/generate.py, from the C headers.</auto-generated>")
print("using System;\nusing System.Runtime.InteropServices;\n\nnamespace Footwork {")
print(*map(enumeration, API["enums"]), *map(structure, API["structs"]), sep="\n")
print("internal static unsafe partial class Native {", *map(imported, API["functions"]), "}", sep="\n")
print("/// <summary>Every function of the C interface, in the library's axes. A failure is thrown.</summary>")
print(f"public static unsafe class Fw {{\npublic const uint Version = {API['version']};")
print(*map(wrapper, API["functions"]), "}\n}", sep="\n")
