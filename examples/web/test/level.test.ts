// The playground's game on Havok, with no browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { Quaternion, Vector3 } from "@babylonjs/core/Maths/math.vector";
import * as fw from "footwork";
import { Game } from "../playground/game/game";
import { blocks, deck, portal, props, start, type Triple } from "../playground/game/level";
import { sum, triple } from "../playground/game/physics";
import { idleControls } from "../playground/input/controls";
import { loadHavok } from "./havok";
import { assertNear } from "./near";
import { pathOf } from "./paths";

await fw.init();
const game = new Game(await loadHavok());
const { player } = game.result;
const feet = player.body.position;
let controls = idleControls();

const tracked = (at: Triple) => ({ position: Vector3.FromArray(at), orientation: Quaternion.Identity() });
const inRoom = (at: Triple) => sum(at, triple(player.origin.translation), -1);
const play = (seconds: number, each?: (time: number) => void) => {
  for (let tick = 1; tick <= seconds * 90; tick++) {
    each?.(tick / 90);
    game.advance(controls, 1 / 90);
  }
};
const standAt = (x: number, z: number) => {
  fw.rigPlace(game.rig, game.props.slots, { position: { x, y: deck, z }, orientation: { w: 1 } }, new fw.Relocation());
  play(0.1);
};
const walk = (x: number, y: number, seconds: number) => {
  controls.move = { x, y };
  play(seconds);
  controls.move = { x: 0, y: 0 };
  play(0.8);
};
const putHand = (at: Triple) => (controls.hands[1].grip = controls.hands[1].aim = tracked(at));

beforeEach(() => {
  controls = { ...idleControls(), head: tracked([0, 1.6, 0]) };
  game.restart();
  play(0.1);
});

void test("The stairs lead to the terrace", () => {
  standAt(-7, 1);
  walk(0, 1, 3.5);
  assertNear(feet.y, deck + 2.04, 0.002);
});

void test("Two ramps can be walked, and the steep one cannot", () => {
  for (const [x, from, rise] of [
    [6, 1.2, 1.2],
    [7.8, -1, 1.2],
    [9.6, -1, 0],
  ] as const) {
    standAt(x, from);
    controls.move = { x: 0, y: 1 };
    let highest = 0;
    play(3, () => (highest = Math.max(highest, feet.y - deck)));
    assertNear(highest, rise, rise > 0 ? 0.02 : 0.25);
  }
});

void test("The lift carries the player to the tower", () => {
  standAt(5, -11);
  play(6.5);
  walk(1, 0, 1);
  assertNear(feet.y, deck + 4, 0.002);
  assert.ok(feet.x > 6.5);
});

void test("Pulling on a hold lifts the player", () => {
  const hold = blocks.find(({ paint, center }) => paint === "hold" && center[1] > deck + 1.8)?.center ?? start;
  standAt(hold[0], hold[2] + 0.5);
  const reach = inRoom(sum(hold, [0, 0, 0.06]));
  putHand(reach);
  play(0.1);
  controls.hands[1].closed = true;
  play(0.1);
  play(1, (time) => putHand(sum(reach, [0, -0.5, 0], time)));
  assert.equal(player.movement, "climbing");
  assertNear(player.origin.translation.y, deck + 0.5, 0.01);
});

void test("A teleport goes to its marker", () => {
  putHand([0.2, 1.3, -0.3]);
  controls.hands[1].pointing = true;
  play(0.1);
  const marker = game.teleport.aim.target?.spot.position.z ?? NaN;
  controls.hands[1].pointing = false;
  play(1);
  assert.ok(marker < start[2] - 1);
  assertNear(feet.z, marker, 0.01);
});

void test("A thrown ball flies on in Havok, and through the portal", () => {
  standAt(-1.6, 3.1);
  putHand(inRoom(props[0]?.center ?? start));
  play(0.1);
  controls.hands[1].closed = true;
  play(0.1);
  putHand([0, 1.4, -0.4]);
  play(0.1);
  standAt(portal.a[0], portal.a[2] + 2);
  play(0.1, (time) => putHand([0, 1.4, -0.4 - 5 * time]));
  controls.hands[1].closed = false;
  play(0.4);
  const { pose, velocity } = game.props.states.at(0);
  assertNear(pose.position.x, portal.b[0], 0.1);
  assertNear(velocity.linear.z, 5, 0.5);
});

const replay = process.env.FOOTWORK_REPLAY ?? pathOf("build/test/bin/footwork-replay");
const skip = !existsSync(replay) && "./dev test has not built the replay tool";

void test("A saved run replays to the same place", { skip }, () => {
  fw.settingsSet(game.settings, "walk.speed", 3);
  game.restart();
  walk(-1, 0, 0.35);
  controls.jump = true;
  walk(0, 1, 2);
  play(1, (time) => (controls.head = tracked([-1.7 * time, 1.6, 0])));
  putHand([-1.7, 1.3, -0.3]);
  controls.hands[1].closed = true;
  walk(0, 1, 1.5);
  controls.turn = 1;
  walk(0, 1, 0.3);
  assertNear(feet.y, deck + 4, 0.002, "The run goes through the portal");
  controls.hands[1].pointing = true;
  play(0.1);
  controls.hands[1].pointing = false;
  play(1);
  assertNear(feet.y, deck, 0.002, "It teleports down from the tower");

  const file = pathOf("build/web/run.json");
  writeFileSync(file, JSON.stringify(game.recorder.scenario(game.settings)));
  const rows = execFileSync(replay, [file, "--csv", "-"], { encoding: "utf8" }).trim().split("\n");
  const [names = [], last = []] = [rows[0], rows.at(-1)].map((row) => row?.split(","));
  for (const axis of ["x", "y", "z"] as const)
    assertNear(Number(last[names.indexOf(`feet_${axis}`)]), feet[axis], 0.005);
});
