// Structs, lists and typed arrays that lie in the module's memory, so that a call copies nothing.
import { addressOfNumbers, allocate, buffer, FootworkError, type Numbers, u8, wasm } from "./module.js";

/** What `allocate` gave out and `free` has not taken back. */
const owned = new Set<number>();

function own(size: number): number {
  const address = allocate(size);
  owned.add(address);
  return address;
}

/** A view of a C struct. Its fields read and write the module's memory, and assigning to one copies into it. */
export abstract class Struct {
  readonly address: number;

  /** With no address, it is new and zeroed. */
  constructor(
    readonly byteLength: number,
    address?: number,
  ) {
    this.address = address ?? own(byteLength);
  }

  copyFrom(other: this): this {
    u8.copyWithin(this.address, other.address, other.address + this.byteLength);
    return this;
  }

  zero(): this {
    u8.fill(0, this.address, this.address + this.byteLength);
    return this;
  }
}

export interface StructType<T extends Struct> {
  readonly byteLength: number;
  new (address?: number): T;
}

/** Structs side by side, zeroed at first. */
export class List<T extends Struct> implements Iterable<T> {
  readonly address: number;
  private readonly items: T[];

  constructor(
    readonly type: StructType<T>,
    readonly length: number,
    address?: number,
  ) {
    this.address = address ?? own(length * type.byteLength);
    this.items = Array.from({ length }, (_, index) => new type(this.address + index * type.byteLength));
  }

  at(index: number): T {
    const item = this.items[index];
    if (!item) throw new RangeError(`A list of ${this.length} has no item ${index}`);
    return item;
  }

  [Symbol.iterator](): Iterator<T> {
    return this.items.values();
  }
}

export const floats = (length: number): Float32Array => new Float32Array(buffer, own(4 * length), length);
export const words = (length: number): Uint32Array => new Uint32Array(buffer, own(4 * length), length);
export const bytes = (length: number): Uint8Array => new Uint8Array(buffer, own(length), length);

/** Gives back memory that came from `new`, `floats`, `words` or `bytes`. The garbage collector does not. */
export function free(thing: Struct | List<Struct> | Numbers): void {
  const address = "address" in thing ? thing.address : addressOfNumbers(thing, "The array");
  if (!owned.delete(address)) throw new RangeError("This was freed before, or is a part of something else");
  wasm.free(address);
}

/** The module trusts its pointers, so what is not a view of the right type is refused here. */
export function wrongType(name: string): never {
  throw new FootworkError("bad_argument", `${name} is not of the class that it must be`);
}

export function addressOfList(type: StructType<Struct>, list: List<Struct> | null, name: string): number {
  if (list && list.type !== type) wrongType(name);
  return list?.address ?? 0;
}

type Settable<V> = Struct & { set(value: V): unknown };
const spares = new Map<unknown, Settable<never>[]>();

/** Copies a plain object to a struct that is kept for that type and place of argument, and gives its address. */
export function lend<V>(type: StructType<Settable<V>>, place: number, value: V): number {
  let kept = spares.get(type);
  if (!kept) spares.set(type, (kept = []));
  const spare = (kept[place] ??= new type()) as Settable<V>;
  spare.zero().set(value);
  return spare.address;
}

export function setEach<V>(list: List<Settable<V>>, values: Iterable<V>): void {
  let index = 0;
  for (const value of values) list.at(index++).set(value);
}
