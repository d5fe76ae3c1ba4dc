// footwork for JavaScript. api.ts is generated from the C headers: fw_rig_step is rigStep, and fw_pose is Pose.
import { read } from "#read";
import { checkVersion, version } from "./api.js";
import { queries } from "./callbacks.js";
import { instantiate, writeString } from "./module.js";
import { rules } from "./rules.js";

export * from "./api.js";
export { connect, type Engine, type Findings } from "./callbacks.js";
export { type HeightFunction, type LandingRule, setLandingRule, useHeights } from "./rules.js";
export { bytes, floats, free, List, Struct, type StructType, words } from "./memory.js";
export { FootworkError } from "./module.js";

/** What the module imports. */
const host = {
  ...queries,
  ...rules,
  sin: Math.sin,
  cos: Math.cos,
  tan: Math.tan,
  number: (value: number, text: number, size: number) =>
    writeString(String(Number.isInteger(value) ? value : Number(value.toPrecision(6))), text, size),
};

let loading: Promise<void> | undefined;

async function load(file?: BufferSource): Promise<void> {
  await instantiate(file ?? (await read(new URL("./footwork.wasm", import.meta.url))), host);
  checkVersion(version, Float32Array.BYTES_PER_ELEMENT);
}

/** Loads the module, once. Give the bytes of footwork.wasm as `file` if it does not lie beside this file. */
export function init(file?: BufferSource): Promise<void> {
  return (loading ??= load(file).catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}
