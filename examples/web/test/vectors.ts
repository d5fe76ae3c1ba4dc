// Plays a conformance case through the package's exports, turning its C names and numbers into theirs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as fw from "footwork";
import { type Api, camel, pascal, type Variable } from "../scripts/generate/description";
import { pathOf } from "./paths";

type Bag = Record<string, unknown>;
export interface Call {
  call: string;
  with: Bag;
  repeat?: number;
  status?: number;
  expect?: Bag;
}
export interface Case {
  name: string;
  tolerance: number;
  memory?: Record<string, { type: string; value?: unknown; count?: number }>;
  calls: Call[];
}

export const api = JSON.parse(readFileSync(pathOf("build/web/api.json"), "utf8")) as Api;
const exported = fw as Bag;
const fieldsOf = (type: string) => api.structs.find(({ name }) => name === type)?.fields;
const choicesOf = (type: string) => api.enums.find(({ name }) => name === type)?.values;

/** A struct may be written as a list of its fields. */
function named(fields: Variable[], given: unknown): Bag {
  if (!Array.isArray(given)) return given as Bag;
  return Object.fromEntries(fields.slice(0, given.length).map(({ name }, index) => [name, given[index] as unknown]));
}

export class Player {
  private readonly memory = new Map<string, unknown>();

  constructor(private readonly played: Case) {
    for (const [name, { type, value, count }] of Object.entries(played.memory ?? {})) {
      this.memory.set(`$${name}`, this.block(type, count ?? value, count !== undefined));
    }
  }

  play(call: Call): void {
    const parameters = api.functions.find(({ name }) => name === call.call)?.parameters ?? [];
    const passed = new Map<string, unknown>();
    for (const { name, type, role, optional } of parameters) {
      const given = call.with[name];
      if (role === "count" || (role === "out" && !fieldsOf(type))) continue;
      if (role === "string") passed.set(name, given);
      else if (role === "value") passed.set(name, this.value(type, given));
      else passed.set(name, optional && given === undefined ? null : this.block(type, given, role === "array"));
    }
    const run = exported[camel(call.call)] as (...all: unknown[]) => unknown;
    if (call.status) {
      assert.throws(() => run(...passed.values()), { status: fw.statusNames[call.status] });
      return;
    }
    const returned = Array.from({ length: call.repeat ?? 1 }, () => run(...passed.values())).at(-1);
    for (const [name, expected] of Object.entries(call.expect ?? {})) {
      const actual = name === "out_found" ? returned !== null : (passed.get(name) ?? returned);
      if (name === "out" && actual === null) continue; // A number that was not found.
      const type = parameters.find((each) => each.name === name)?.type ?? "";
      const many = parameters.some((each) => each.name === `${name}_count`);
      this.compare(type, many, expected, actual, `${call.call} ${name}`);
    }
  }

  private value(type: string, given: unknown): unknown {
    const [fields, choices] = [fieldsOf(type), choicesOf(type)];
    if (choices) return choices[Number(given)] ?? "no such choice";
    if (!fields) return type === "bool" ? Boolean(given) : Number(given);
    const [parts, made] = [named(fields, given), {} as Bag];
    for (const { name, type: inner, role, length, optional } of fields) {
      const part = parts[name];
      if (optional && !length && !parts[`has_${name}`]) continue;
      if (length && !part) continue;
      if (length) made[camel(name)] = (part as unknown[]).map((each) => this.value(inner, each));
      else if (role === "value" && (optional || part !== undefined)) made[camel(name)] = this.value(inner, part ?? []);
      else if ((role === "array" || role === "in") && part)
        made[camel(name)] = this.block(inner, part, role === "array");
    }
    return made;
  }

  /** What a pointer points at. */
  private block(type: string, given: unknown, many: boolean): unknown {
    if (typeof given === "string") return this.memory.get(given);
    const kind = exported[pascal(type)] as fw.StructType<fw.Struct> | undefined;
    const items = Array.isArray(given) ? given : [];
    const length = typeof given === "number" ? given : items.length;
    if (!kind) {
      const numbers = ({ uint32_t: fw.words, uint8_t: fw.bytes }[type] ?? fw.floats)(length);
      numbers.set(items.map(Number));
      return numbers;
    }
    if (!many) return Object.assign(new kind(), given === undefined ? {} : this.value(type, given));
    const list = new fw.List(kind, length);
    items.forEach((item, index) => Object.assign(list.at(index), this.value(type, item)));
    return list;
  }

  private compare(type: string, many: boolean, expected: unknown, actual: unknown, path: string): void {
    const fields = fieldsOf(type);
    if (many) {
      const items = [...(actual as Iterable<unknown>)];
      (expected as unknown[]).forEach((item, index) => {
        // A list of choices has no nulls, and a list of flags holds numbers.
        const got = type === "bool" ? items[index] === 1 : (items[index] ?? null);
        this.compare(type, false, item, got, `${path}[${index}]`);
      });
    } else if (fields) {
      for (const [name, part] of Object.entries(named(fields, expected))) {
        const field = fields.find((each) => each.name === name);
        assert.ok(field, `${path} has no ${name}`);
        const isFlag = field.role === "flag" && !field.length;
        const got = isFlag ? (actual as Bag)[camel(name.slice(4))] !== null : (actual as Bag)[camel(name)];
        this.compare(field.type, field.length > 0, part, got, `${path}.${name}`);
      }
    } else if (["fw_real", "float", "double"].includes(type)) {
      const allowed = this.played.tolerance * Math.max(1, Math.abs(Number(expected)));
      assert.ok(
        Math.abs(Number(actual) - Number(expected)) <= allowed,
        `${path} is ${Number(actual)}, not ${Number(expected)}`,
      );
    } else {
      assert.equal(actual, choicesOf(type)?.[Number(expected)] ?? expected, path);
    }
  }
}
