// The C interface as examples/c/tools/api.py describes it, and the names and types that it has in TypeScript.
export interface Variable {
  name: string;
  type: string;
  role: "value" | "flag" | "count" | "string" | "address" | "array" | "in" | "out" | "inout";
  optional: boolean;
  length: number;
  doc?: string;
}

export interface StructItem {
  name: string;
  doc: string;
  opaque: boolean;
  fields: Variable[];
}
export interface FunctionItem {
  name: string;
  doc: string;
  parameters: Variable[];
}

export interface Api {
  version: number;
  enums: { name: string; doc: string; type: string; values: string[] }[];
  structs: StructItem[];
  functions: FunctionItem[];
}

export const camel = (name: string) =>
  name.replace(/^fw_/, "").replace(/_(.)/g, (_, next: string) => next.toUpperCase());
export const pascal = (name: string) => camel(name).replace(/^./, (first) => first.toUpperCase());

/** A doc comment, with the C names in it translated. */
export const comment = (doc = "") => (doc ? `/** ${doc.replace(/\bfw_\w+/g, camel)} */\n` : "");

/** Whether a plain object can stand for it. */
export const isPlain = (struct: StructItem) => !struct.opaque && struct.fields.every(({ role }) => role !== "address");

export interface Scalar {
  type: string;
  read(address: string): string;
  write(address: string, value: string): string;
  /** As an argument of the module. */
  pass(value: string): string;
}

const accessors: Partial<Record<string, string>> = {
  double: "Float64",
  uint8_t: "Uint8",
  uint16_t: "Uint16",
  uint32_t: "Uint32",
  int32_t: "Int32",
};

export const typedArrays: Partial<Record<string, string>> = {
  fw_real: "Float32Array",
  float: "Float32Array",
  uint32_t: "Uint32Array",
  uint8_t: "Uint8Array",
  bool: "Uint8Array",
};

/** How a number, a flag or an enum is kept; nothing for any other type. */
export function scalarOf(api: Api, name: string): Scalar | undefined {
  const choice = api.enums.find((each) => each.name === name);
  const stored = accessors[choice?.type ?? (name === "bool" ? "uint8_t" : name)];
  const scalar = (type: string, decode: (raw: string) => string, pass: Scalar["pass"]): Scalar => {
    const order = stored === "Uint8" ? "" : ", true";
    return {
      type,
      pass,
      read: (address) => decode(`data.get${stored}(${address}${order})`),
      write: (address, value) => `data.set${stored}(${address}, ${pass(value)}${order})`,
    };
  };
  const same = (text: string) => text;
  if (choice) {
    const names = `${camel(name)}Names`;
    return scalar(
      pascal(name),
      (raw) => `${names}[${raw}]!`,
      (value) => `${names}.indexOf(${value}) & 255`,
    );
  }
  if (name === "fw_real" || name === "float") {
    // Unlike a DataView's, these accessors are short enough for V8 always to inline them, so no fraction is boxed.
    const at = (address: string) => `f32[(${address}) >> 2]`;
    return {
      type: "number",
      pass: same,
      read: (address) => `${at(address)}!`,
      write: (address, value) => `${at(address)} = ${value}`,
    };
  }
  if (name === "bool")
    return scalar(
      "boolean",
      (raw) => `${raw} !== 0`,
      (value) => `+${value}`,
    );
  if (name.endsWith("int64_t")) {
    return {
      type: "number",
      pass: (value) => `BigInt(${value})`,
      read: (address) => `getWide(${address}, ${name === "int64_t"})`,
      write: (address, value) => `setWide(${address}, ${value})`,
    };
  }
  return stored ? scalar("number", same, same) : undefined;
}
