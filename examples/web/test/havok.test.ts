// Holds the playground's Havok adapter to the World contract, by the library's own suite.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as fw from "footwork";
import { wasm } from "../dist/module.js";
import { HavokEngine } from "../playground/game/havok-engine";
import { Physics, quadruple, triple } from "../playground/game/physics";
import { loadHavok } from "./havok";
import { pathOf } from "./paths";

await fw.init(readFileSync(pathOf("build/web/examine.wasm")));
const suite = wasm as unknown as Record<"level_boxes" | "broken_rules", (...all: number[]) => number>;
const havok = await loadHavok();

function brokenRules(level: number): string[] {
  const [physics, room] = [new Physics(havok), new fw.List(fw.Box, 64)];
  const boxes = [...room].slice(0, suite.level_boxes(level, room.address));
  const moving = boxes.flatMap((box) => {
    const [velocity, spin] = [triple(box.velocity), triple(box.spin)];
    const paint = box.climbable ? "hold" : velocity.some(Boolean) ? "lift" : "stone";
    const block = { center: triple(box.center), half: triple(box.halfExtents), rotation: quadruple(box.orientation) };
    return { handle: physics.addBlock({ ...block, paint }).handle, velocity, spin };
  });
  physics.step(1 / 90);
  // Given only now, so that they are reported and have moved nothing.
  for (const { handle, velocity, spin } of moving) {
    havok.HP_Body_SetLinearVelocity(handle, velocity);
    havok.HP_Body_SetAngularVelocity(handle, spin);
  }
  const [world, names] = [fw.connect(new fw.World(), new HavokEngine(physics)), fw.bytes(2000)];
  const end = suite.broken_rules(level, world.address, 1e-3, 1e-2, names.byteOffset);
  return new TextDecoder()
    .decode(names.subarray(0, end - names.byteOffset))
    .split(" ")
    .filter(Boolean)
    .sort();
}

for (const [level, name] of ["square", "tilted"].entries()) {
  void test(`Havok keeps the World contract in a ${name} level, but that it rounds the edges of boxes`, () => {
    assert.deepEqual(brokenRules(level), ["contacts.edge", "sweep.edge"]);
  });
}
