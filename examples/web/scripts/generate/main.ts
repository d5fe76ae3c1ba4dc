// Prints src/api.ts: main.ts API.json MODULE.wasm. Sizes and offsets come from that build of the library.
import { readFileSync } from "node:fs";
import * as module from "../../src/module";
import { type Api, camel, comment, pascal } from "./description";
import { functionSource } from "./functions";
import { structSource } from "./structs";

const [description = "", binary = ""] = process.argv.slice(2);
const api = JSON.parse(readFileSync(description, "utf8")) as Api;
const unused = () => 0;
await module.instantiate(readFileSync(binary), new Proxy({}, { get: () => unused }));

function layout(name: string): number {
  module.check(module.wasm.fw_layout(module.addressOfString(name), module.scratch), []);
  return module.data.getUint32(module.scratch, true);
}

const exported = [
  "_initialize",
  "calloc",
  "free",
  "fw_connect",
  "fw_connect_rule",
  "fw_connect_heights",
  "fw_last_error",
  "fw_layout",
  ...api.functions.map((_, index) => `f${index}`),
];
const enums = api.enums.map(
  ({ name, doc, values }) => `export const ${camel(name)}Names = ${JSON.stringify(values)} as const;
${comment(doc)}export type ${pascal(name)} = (typeof ${camel(name)}Names)[number];`,
);

console.log(`// Generated from the C headers by scripts/generate.
import { addressOfList, lend, List, setEach, Struct, wrongType } from "./memory.js";
import { addressOfNumbers, addressOfString, buffer, check, data, f32, flag, getWide, scratch, setWide, stringAt, wasm } from "./module.js";

export const version = ${api.version};
export type Exports = { memory: WebAssembly.Memory } & Record<"${exported.join('" | "')}", (...all: (number | bigint)[]) => number>;
${enums.join("\n")}
${api.structs.map((struct) => structSource(api, struct, layout)).join("\n\n")}
${api.functions
  .filter(({ name }) => name !== "fw_layout")
  .map((item) => functionSource(api, item))
  .join("\n\n")}`);
