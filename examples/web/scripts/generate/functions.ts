// A function for each of the C interface's. It throws what was refused, and returns what was written.
import {
  type Api,
  camel,
  comment,
  type FunctionItem,
  isPlain,
  pascal,
  scalarOf,
  typedArrays,
  type Variable,
} from "./description";

/** The parameter in TypeScript, if it has one there, and the argument of the module. */
function parameterOf(api: Api, variable: Variable, place: number): { declared?: string; passed: string } {
  const { role, type, optional } = variable;
  const [name, inner, scalar] = [camel(variable.name), pascal(type), scalarOf(api, type)];
  if (role === "count") return { passed: `${name.replace(/Count$/, "")}?.length ?? 0` };
  if (role === "string") return { declared: `${name}: string`, passed: `addressOfString(${name})` };
  if (role === "array" && scalar) {
    return { declared: `${name}: ${typedArrays[type]}`, passed: `addressOfNumbers(${name}, "${name}")` };
  }
  if (role === "array")
    return { declared: `${name}: List<${inner}> | null`, passed: `addressOfList(${inner}, ${name}, "${name}")` };
  if (role === "out" && scalar) return { passed: variable.name === "out_found" ? "flag" : "scratch" };
  if (scalar) return { declared: `${name}: ${scalar.type}`, passed: scalar.pass(name) };
  const plain = role === "in" && api.structs.some((struct) => struct.name === type && isPlain(struct));
  // The test of the class stands in each function, where it only ever sees one, and so is fast.
  const other = plain ? `lend<${inner}Value>(${inner}, ${place}, ${name})` : `wrongType("${name}")`;
  const address = `(${name} instanceof ${inner} ? ${name}.address : ${other})`;
  const declared = `${name}: ${inner}${plain ? "Value" : ""}${optional ? " | null" : ""}`;
  return { declared, passed: optional ? `${name} ? ${address} : 0` : address };
}

function resultOf(api: Api, { name, parameters }: FunctionItem): { type: string; value: string } {
  const outputs = parameters.filter(({ role }) => role === "out");
  const [last, mayMiss] = [outputs.at(-1), outputs[0]?.name === "out_found"];
  if (!last) return { type: "void", value: "" };
  const scalar = scalarOf(api, last.type);
  if (outputs.length > (mayMiss ? 2 : 1)) throw new Error(`${name} has outputs that cannot be returned`);
  const [type, value] = scalar ? [scalar.type, scalar.read("scratch")] : [pascal(last.type), camel(last.name)];
  return mayMiss ? { type: `${type} | null`, value: `data.getUint8(flag) ? ${value} : null` } : { type, value };
}

export function functionSource(api: Api, item: FunctionItem): string {
  const parameters = item.parameters.map((variable, place) => parameterOf(api, variable, place));
  const declared = parameters.flatMap((parameter) => parameter.declared ?? []).join(", ");
  const result = resultOf(api, item);
  return `${comment(item.doc)}export function ${camel(item.name)}(${declared}): ${result.type} {
check(wasm.f${api.functions.indexOf(item)}(${parameters.map(({ passed }) => passed).join(", ")}), statusNames);
return ${result.value};
}`;
}
