// Times the package beside its peers: bench.ts PEER_REPORT OUT.json
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { Vector3 } from "@babylonjs/core/Maths/math.vector";
import { NoiseBlock } from "@babylonjs/core/Meshes/Node/Blocks/noiseBlock";
import * as fw from "footwork";
import { type Job, kindsOn } from "./jobs";

const [report = "", out = ""] = process.argv.slice(2);
await fw.init();
const kinds = kindsOn(execFileSync(report, { maxBuffer: Infinity }));
const timedInCpp = (index: number) =>
  JSON.parse(execFileSync(report, [String(index)], { encoding: "utf8" })) as
    (Job & { answer: number; ns: number }) | null;

function microseconds(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/** The least nanoseconds of processor time that `work` takes, over half a second and at least three rounds. */
function best(work: () => unknown): number {
  const times = [];
  for (const end = microseconds() + 500_000; times.length < 3 || microseconds() < end;) {
    const start = microseconds();
    work();
    times.push(microseconds() - start);
  }
  return 1000 * Math.min(...times);
}

function babylon({ size, frequency }: Job): number {
  const [block, at, offset] = [new NoiseBlock("noise"), Vector3.Zero(), Vector3.Zero()];
  const heights = new Float32Array(size * size);
  return best(() => {
    for (let z = 0; z < size; z++) {
      // Its count of octaves leaves out the first, so 7 is the same eight layers.
      for (let x = 0; x < size; x++) heights[size * z + x] = block.noise(7, 0.5, at.set(x, 0, z), offset, frequency);
    }
  });
}

const rows = [];
for (let index = 0, job; (job = timedInCpp(index)); index++) {
  const work = kinds[job.kind]?.(job) ?? assert.fail(`${job.name} is of no known kind`);
  const answer = work();
  assert.ok(
    Math.abs(answer - job.answer) <= 1e-2 * (1 + Math.abs(job.answer)),
    `${job.name} gave ${answer}, and ${job.answer} in C++`,
  );
  const row = { name: `web/${job.name}`, ns: best(work) / job.calls };
  rows.push({ ...row, peer: "cpp", peer_ns: Math.min(job.ns, timedInCpp(index)?.ns ?? NaN) });
  if (job.frequency) rows.push({ ...row, peer: "babylon", peer_ns: babylon(job) });
}
console.table(rows);
writeFileSync(out, JSON.stringify(rows));
