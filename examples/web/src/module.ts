// The one instance of the WebAssembly module. Its memory never grows, so a view of it stays valid.
import type { Exports, Status } from "./api.js";

const unloaded = (): never => {
  throw new Error("footwork is not loaded yet: await init() first");
};

export let wasm = new Proxy({}, { get: unloaded }) as Exports;
export let buffer: ArrayBuffer;
export let u8: Uint8Array;
export let f32: Float32Array;
export let data: DataView;
/** Where a call leaves a number, and where it finds a name. */
export let scratch = 0;
/** Where it says whether it found an answer. */
export let flag = 0;
const longestName = 255;

export async function instantiate(bytes: BufferSource, host: WebAssembly.ModuleImports): Promise<void> {
  const { instance } = await WebAssembly.instantiate(bytes, { host });
  wasm = instance.exports as unknown as Exports;
  wasm._initialize();
  buffer = wasm.memory.buffer;
  u8 = new Uint8Array(buffer);
  f32 = new Float32Array(buffer);
  data = new DataView(buffer);
  scratch = allocate(8 + longestName + 1);
  flag = allocate(1);
}

/** A call that the library refused. Nothing has changed. */
export class FootworkError extends Error {
  override readonly name = "FootworkError";

  constructor(
    readonly status: Status,
    message: string,
  ) {
    super(message);
  }
}

/** Zeroed bytes. */
export function allocate(size: number): number {
  const address = size >= 0 && size < 2 ** 31 ? wasm.calloc(Math.max(size, 1), 1) : 0;
  if (address === 0) throw new RangeError(`footwork's memory has no room for ${size} bytes`);
  return address;
}

export function stringAt(address: number): string {
  return new TextDecoder().decode(u8.subarray(address, u8.indexOf(0, address)));
}

/** Writes as much of `text` as fits in `size` bytes with its closing zero. */
export function writeString(text: string, address: number, size: number): number {
  u8[address + new TextEncoder().encodeInto(text, u8.subarray(address, address + size - 1)).written] = 0;
  return address;
}

export const addressOfString = (text: string): number => writeString(text, scratch + 8, longestName + 1);

export type Numbers = Float32Array | Uint32Array | Uint8Array;

export function addressOfNumbers(numbers: Numbers, name: string): number {
  if (numbers.buffer === buffer) return numbers.byteOffset;
  throw new FootworkError(
    "bad_argument",
    `${name} is not in footwork's memory: make it with floats(), words() or bytes()`,
  );
}

/** 64-bit integers are numbers, exact up to 2^53, because each BigInt would be garbage. */
export function getWide(address: number, signed: boolean): number {
  const high = signed ? data.getInt32(address + 4, true) : data.getUint32(address + 4, true);
  return data.getUint32(address, true) + high * 2 ** 32;
}

export function setWide(address: number, value: number): void {
  data.setUint32(address, value, true);
  data.setInt32(address + 4, Math.floor(value / 2 ** 32), true);
}

let deferred: { error: unknown } | undefined;

/** Keeps what a callback threw until the library has returned: unwinding through it would lose its stack. */
export function defer(error: unknown): void {
  deferred ??= { error };
}

export function check(status: number, names: readonly Status[]): void {
  if (deferred) {
    const { error } = deferred;
    deferred = undefined;
    throw error;
  }
  if (status !== 0) throw new FootworkError(names[status] ?? "bad_argument", stringAt(wasm.fw_last_error()));
}
