// A class for each struct. Every view of a part is made in its constructor, so no field's use allocates.
import {
  type Api,
  camel,
  comment,
  isPlain,
  pascal,
  scalarOf,
  type StructItem,
  typedArrays,
  type Variable,
} from "./description";

export type Layout = (name: string) => number;

interface Field {
  /** What reading gives, and how. */
  type: string;
  get: string;
  /** What can be assigned, and how `value` is stored. */
  accepts?: string;
  set?: string;
  /** What the constructor keeps for it. */
  kept?: string;
}

function fieldOf(api: Api, { name, type, role, length }: Variable, at: (field: string) => string): Field | undefined {
  const [here, kept, inner] = [at(name), `this._${camel(name)}`, pascal(type)];
  const scalar = scalarOf(api, type);
  if (role === "string") {
    const pointers = `[...new Uint32Array(buffer, ${here}, ${length})].filter(Boolean)`;
    if (length) return { type: "string[]", get: `${pointers}.map(stringAt)` };
    return { type: "string", get: `stringAt(data.getUint32(${here}, true))` };
  }
  if (role === "array" || role === "in") {
    const pointee = `${role === "in" ? inner : `List<${inner}>`} | null`;
    const count = role === "in" ? "" : `data.setUint32(${at(`${name}_count`)}, value?.length ?? 0, true)`;
    const set = `${kept} = value; data.setUint32(${here}, value?.address ?? 0, true); ${count}`;
    return { type: pointee, get: kept, accepts: pointee, set, kept: `null as ${pointee}` };
  }
  if (scalar && length) {
    const array = typedArrays[type] ?? "never";
    const made = `new ${array}(buffer, ${here}, ${length})`;
    return { type: array, get: kept, accepts: "ArrayLike<number>", set: `${kept}.set(value)`, kept: made };
  }
  if (scalar)
    return { type: scalar.type, get: scalar.read(here), accepts: scalar.type, set: scalar.write(here, "value") };
  if (!api.structs.some((struct) => struct.name === type)) return undefined;
  if (length) {
    const [accepts, made] = [`Iterable<${inner}Value>`, `new List(${inner}, ${length}, ${here})`];
    return { type: `List<${inner}>`, get: kept, accepts, set: `setEach(${kept}, value)`, kept: made };
  }
  return { type: inner, get: kept, accepts: `${inner}Value`, set: `${kept}.set(value)`, kept: `new ${inner}(${here})` };
}

/** A field with a `has_` flag is null while the flag is clear. */
function nullable(field: Field, flag: string): Field {
  return {
    ...field,
    type: `${field.type} | null`,
    get: `data.getUint8(${flag}) ? ${field.get} : null`,
    accepts: `${field.accepts} | null`,
    set: `data.setUint8(${flag}, +(value !== null)); if (value !== null) ${field.set}`,
  };
}

export function structSource(api: Api, struct: StructItem, layout: Layout): string {
  const name = pascal(struct.name);
  const offset = (field: string) => layout(`${struct.name}.${field}`);
  const at = (field: string) => `this.address + ${offset(field)}`;
  const fields = (struct.opaque ? [] : struct.fields).flatMap((variable) => {
    const hidden = variable.role === "count" || (variable.role === "flag" && !variable.length);
    const field = hidden ? undefined : fieldOf(api, variable, at);
    if (!field) return [];
    const shown = variable.optional && !variable.length ? nullable(field, at(`has_${variable.name}`)) : field;
    return [{ ...shown, name: camel(variable.name), doc: comment(variable.doc) }];
  });
  const each = (line: (field: (typeof fields)[number]) => string | undefined) =>
    fields.map(line).filter(Boolean).join("\n");
  const value = `export interface ${name}Value {\n${each((f) => f.accepts && `${f.name}?: ${f.accepts};`)}\n}\n`;
  // It does not call the setters: a fraction that is passed to a call may be boxed, which is garbage.
  const set = `/** Copies the fields that are given. */
set(given: ${name}Value): this {
if (given instanceof ${name}) return this.copyFrom(given as this);
${each((f) => f.set && `{ const value = given.${f.name}; if (value !== undefined) { ${f.set}; } }`)}
return this;
}`;
  return `${isPlain(struct) ? value : ""}${comment(struct.doc)}export class ${name} extends Struct {
static readonly byteLength = ${layout(struct.name)};
static readonly offsets = { ${struct.fields.map((f) => `${camel(f.name)}: ${offset(f.name)}`).join(", ")} } as const;
private declare readonly brand: "${name}";
${each((f) => f.kept && `private _${f.name} = ${f.kept};`)}
constructor(address?: number) { super(${name}.byteLength, address); }
${each((f) => `${f.doc}get ${f.name}(): ${f.type} { return ${f.get}; }`)}
${each((f) => f.set && `set ${f.name}(value: ${f.accepts}) { ${f.set}; }`)}
${isPlain(struct) ? set : ""}
}`;
}
