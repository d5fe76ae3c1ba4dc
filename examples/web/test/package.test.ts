import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as fw from "footwork";
import { pathOf } from "./paths";

const home = pathOf("examples/web");
const run = (cwd: string, program: string, ...rest: string[]) => execFileSync(program, rest, { cwd, encoding: "utf8" });

void test("A call before init says so", () => {
  assert.throws(() => new fw.Rig(), /await init\(\) first/);
});

void test("The README's program passes tsc --strict and runs, from npm pack in a new project", (context) => {
  const project = mkdtempSync(join(tmpdir(), "footwork-"));
  context.after(() => rmSync(project, { recursive: true }));
  const program = /```ts\n(.*?)```/s.exec(readFileSync(join(home, "README.md"), "utf8"))?.[1] ?? "";
  writeFileSync(join(project, "walk.ts"), program);
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  const archive = run(project, "npm", "pack", "--silent", home).trim();
  run(project, "npm", "install", "--offline", "--no-audit", "--no-fund", `./${archive}`);
  run(
    project,
    join(home, "node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--skipDefaultLibCheck",
    "walk.ts",
  );
  assert.equal(run(project, process.execPath, "walk.js"), "The wall stopped the feet at z = -2.645 m\n");
});

void test("The module is at most 150 kB gzipped", () => {
  const { length } = gzipSync(readFileSync(join(home, "dist/footwork.wasm")), { level: 9 });
  assert.ok(length <= 150_000, `It has ${length} bytes`);
});

void test("Ticks leave no garbage, with boxes or with callbacks", () => {
  const bytes = run(
    home,
    process.execPath,
    "--min-semi-space-size=64",
    "--no-concurrent-recompilation", // Or how soon it is warm depends on the machine's load.
    "--expose-gc",
    "--import",
    "tsx",
    "test/garbage.ts",
  );
  // The smallest object has 12 bytes. What is left is the measuring's own.
  for (const perTick of JSON.parse(bytes) as number[]) assert.ok(perTick < 1, `A tick left ${perTick} bytes`);
});

void test("A refused call throws its cause and changes nothing", async () => {
  await fw.init();
  const settings = fw.settingsInit("standard", new fw.Settings());
  assert.throws(() => fw.settingsSet(settings, "walk.speed", NaN), { status: "bad_setting", message: /^walk.speed/ });
  assert.equal(fw.settingsGet(settings, "walk.speed"), 2);
  const terrain = fw.terrainInit(settings, new fw.Terrain());
  assert.throws(() => fw.terrainHeights(terrain, {}, fw.floats(9)), { status: "short_buffer" });
  assert.throws(() => fw.terrainHeights(terrain, {}, new Float32Array(103 * 103)), /floats\(\)/);
  assert.throws(() => fw.terrainHeights(new fw.Terrain(), {}, fw.floats(9)), { status: "not_initialised" });
  assert.throws(() => fw.settingsSet(settings, "walk.speed", 50.5), /cannot be 50.5. Its range is 0 to 50 m\/s/);
  assert.throws(() => fw.rigInit(null, {} as fw.Rig), { status: "bad_argument", message: /^out / });
  assert.throws(() => fw.rebaseProps(new fw.List(fw.Pose, 9) as never, { scale: 1 }), /^FootworkError: props /);
});

void test("Memory is given back once, and running out is an error", async () => {
  await fw.init();
  for (let round = 0; round < 20; round++) fw.free(fw.floats(4_000_000));
  assert.throws(() => fw.floats(100_000_000), /no room/);
  const pose = new fw.Pose();
  assert.throws(() => fw.free(pose.orientation), /part of something/);
  fw.free(pose);
  assert.throws(() => fw.free(pose), /freed before/);
});

void test("An engine's findings are sorted, and what it throws reaches the caller", async () => {
  await fw.init();
  const report = (_: fw.Query, findings: fw.Findings) => {
    [0.5, 0.9, NaN, 0.25, 0.75].forEach((distance, index) => findings.add(distance, {}, { y: 1 }, 2 ** 40 + index));
  };
  const raycast = () => {
    throw new Error("The engine failed");
  };
  const world = fw.connect(new fw.World(), { sweep: report, contacts: report, raycast });
  const [hit, contacts] = [new fw.Hit(), new fw.List(fw.Contact, 2)];
  assert.throws(() => fw.worldRaycast(world, {}, { y: -1 }, "aim", hit), /The engine failed/);
  assert.equal(fw.worldSweep(world, { radius: 1 }, { y: -1 }, "body", hit)?.surface.collider, 2 ** 40 + 3);
  assert.equal(fw.worldContacts(world, { radius: 1 }, 1, "body", contacts), 2);
  assert.deepEqual(Array.from(contacts, ({ separation }) => separation).sort(), [0.25, 0.5]);
});

void test("A game's own heights are the ground, and its rule refuses a landing", async () => {
  await fw.init();
  const settings = fw.settingsInit("standard", new fw.Settings());
  const terrain = fw.useHeights(fw.terrainInit(settings, new fw.Terrain()), (x, z) => (x > 900 ? NaN : z / 10));
  assert.equal(fw.terrainGroundAt(terrain, { x: 3, z: -5 }, new fw.Vec3())?.y, -0.5);
  assert.throws(() => fw.terrainHeights(terrain, { x: 9 }, fw.floats(103 * 103)), /height cannot be NaN/);

  const world = Object.assign(new fw.World(), { terrain });
  const request = { hand: { position: { y: 1 }, orientation: { w: 1 } }, gravity: { y: -9.81 } };
  const rig = fw.rigInit(null, new fw.Rig());
  const aim = () => fw.rigAimTeleport(rig, null, request, null, settings, world, null, new fw.TeleportAim()).refusal;
  fw.setLandingRule(world, ({ z }, { y }, collider) => z < -1 && y > 0.9 && collider === 1);
  assert.equal(aim(), "none");
  fw.setLandingRule(world, ({ z }) => z > -1);
  assert.equal(aim(), "forbidden");
  fw.setLandingRule(world, () => assert.fail("The rule failed"));
  assert.throws(aim, /The rule failed/);
});
