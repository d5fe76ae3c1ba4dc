import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import load from "@babylonjs/havok";

const file = createRequire(import.meta.url).resolve("@babylonjs/havok/lib/esm/HavokPhysics.wasm");
export const loadHavok = () => load({ wasmBinary: Uint8Array.from(readFileSync(file)).buffer });
