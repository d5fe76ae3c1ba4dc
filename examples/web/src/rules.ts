// A game's own functions: where a teleport may land, and how high the ground is.
import { GridIndex, HeightSource, SurfaceId, type Terrain, terrainUseHeights, Vec3, type World } from "./api.js";
import { free } from "./memory.js";
import { defer, f32, getWide, wasm } from "./module.js";

/** The vectors are valid until it returns. */
export type LandingRule = (point: Vec3, normal: Vec3, collider: number) => boolean;
/** The height in metres of the sample in column `x` and row `z`. It must be the same each time. */
export type HeightFunction = (x: number, z: number) => number;

const landingRules = new Map<number, LandingRule>();
const heightFunctions = new Map<number, HeightFunction>();

/** Has `rule` asked about each teleport's landing in `world`. */
export function setLandingRule(world: World, rule: LandingRule): World {
  landingRules.set(world.address, rule);
  wasm.fw_connect_rule(world.address);
  return world;
}

/** Has `height` replace the noise. Call it before `terrainAttach`. If given, no height is further than `reach` from 0. */
export function useHeights(terrain: Terrain, height: HeightFunction, reach = 0): Terrain {
  const source = Object.assign(new HeightSource(), { reach });
  try {
    wasm.fw_connect_heights(source.address, terrain.address);
    terrainUseHeights(terrain, source);
  } finally {
    free(source);
  }
  heightFunctions.set(terrain.address, height);
  return terrain;
}

/** What bridge.c imports. */
export const rules = {
  may_land(world: number, point: number, normal: number, surface: number): number {
    try {
      return Number(landingRules.get(world)?.(new Vec3(point), new Vec3(normal), new SurfaceId(surface).collider));
    } catch (error) {
      defer(error);
      return 0;
    }
  },
  height(terrain: number, sample: number, out: number): number {
    const { x, z } = GridIndex.offsets;
    try {
      f32[out >> 2] = heightFunctions.get(terrain)?.(getWide(sample + x, true), getWide(sample + z, true)) ?? NaN;
      return 1;
    } catch (error) {
      defer(error);
      return 0;
    }
  },
};
