// The jobs of examples/c/bench/peer.h, through the package. Each sets up, and returns the work, which gives the answer.
import * as fw from "footwork";

export interface Job {
  name: string;
  kind: number;
  calls: number;
  size: number;
  portals: number;
  props: number;
  frequency: number;
}

const up = { x: 0, y: 1, z: 0 };
const gapOf = ({ a, b, radius }: fw.Capsule) => Math.min(a.y, b.y) - radius;

/** A level floor at zero, which costs next to nothing itself. */
function floor(): fw.Engine {
  const point = new fw.Vec3();
  const cast = ({ capsule, motion }: fw.Query, findings: fw.Findings) => {
    const fraction = Math.max(gapOf(capsule), 0) / -motion.y;
    if (motion.y >= 0 || fraction > 1) return;
    point.x = capsule.a.x + motion.x * fraction;
    point.z = capsule.a.z + motion.z * fraction;
    findings.add(fraction, point, up, 0);
  };
  const contacts = ({ capsule, margin }: fw.Query, findings: fw.Findings) => {
    point.x = capsule.a.x;
    point.z = capsule.a.z;
    if (gapOf(capsule) <= margin) findings.add(gapOf(capsule), point, up, 0);
  };
  return { sweep: cast, raycast: cast, contacts, surface: () => true };
}

/** By their `kind`. `bytes` is the `Data` of examples/c/bench/data.h. */
export function kindsOn(bytes: Uint8Array): ((job: Job) => () => number)[] {
  const memory = fw.bytes(bytes.length);
  memory.set(bytes);
  const prop = new fw.Prop(memory.byteOffset);
  const boxesAt = prop.address + prop.byteLength;
  const portalsAt = boxesAt + 5000 * fw.Box.byteLength;
  const inputs = new fw.List(fw.RigInput, 900, portalsAt + 8 * fw.Portal.byteLength);
  const numbers = new Float32Array(memory.buffer, inputs.address + 900 * fw.RigInput.byteLength, 600_000);
  const settings = fw.settingsInit("standard", new fw.Settings());
  const [from, to] = [new fw.Vec3(), new fw.Vec3()];
  const threeAt = (i: number, out: fw.Vec3) => {
    out.x = numbers[i] ?? NaN;
    out.y = numbers[i + 1] ?? NaN;
    out.z = numbers[i + 2] ?? NaN;
    return out;
  };

  const tick = (job: Job) => {
    const [world, rig, result] = [new fw.World(), new fw.Rig(), new fw.RigResult()];
    const props = new fw.List(fw.PropSlot, job.props);
    world.boxes = new fw.List(fw.Box, job.size, boxesAt);
    world.portals = new fw.List(fw.Portal, job.portals, portalsAt);
    if (job.size === 0) fw.connect(world, floor());
    if (job.size > 100) fw.indexBoxes(world.boxes, (world.nodes = new fw.List(fw.BoxNode, 2 * job.size - 1)));
    return () => {
      fw.rigInit(null, rig);
      if (job.props) fw.setProp(props, 0, prop);
      for (const input of inputs) fw.rigStep(rig, props, input, settings, world, 1 / 90, result);
      return result.player.body.position.x + result.player.body.position.z;
    };
  };

  const cross = (job: Job) => {
    const [portals, crossing] = [new fw.List(fw.Portal, job.portals, portalsAt), new fw.Crossing()];
    return () => {
      let count = 0;
      for (let i = 0; i < job.calls; i++)
        count += fw.crossPortals(portals, threeAt(i, from), threeAt(i + 3, to), 0, 0, crossing).count;
      return count;
    };
  };

  const batch = ({ size, calls }: Job) => {
    const [gate, crossed] = [new fw.Gate(), fw.bytes(size)];
    fw.gateOf(new fw.Portal(portalsAt), 1, 0, gate);
    const run = (i: number) => numbers.subarray(i * size, (i + 1) * size);
    const [a, b, c, d, e, f] = [run(0), run(1), run(2), run(3), run(4), run(5)];
    return () => {
      let count = 0;
      for (let i = 0; i < calls; i++) count = fw.crossAll(gate, a, b, c, d, e, f, crossed, 0);
      return count;
    };
  };

  const terrain = (job: Job) => {
    fw.settingsSet(settings, "terrain.samples", job.size);
    fw.settingsSet(settings, "terrain.frequency", job.frequency);
    const [ground, heights] = [fw.terrainInit(settings, new fw.Terrain()), fw.floats((job.size + 2) ** 2)];
    return () => {
      for (let i = 0; i < job.calls; i++) fw.terrainHeights(ground, { x: i, z: -i }, heights);
      return heights[0] ?? NaN;
    };
  };

  const glide = (job: Job) => {
    const moved = new fw.Glide();
    return () => {
      moved.zero();
      for (let i = 0; i < job.calls; i++) fw.glideToward(moved.velocity, threeAt(i, to), 10, 0.01, moved);
      return moved.velocity.x;
    };
  };

  const yaw = (job: Job) => () => {
    let sum = 0;
    for (let i = 0; i < job.calls; i++) sum += fw.headYaw(inputs.at(i % 900).player.head?.orientation ?? {}, 0);
    return sum;
  };

  return [tick, cross, batch, terrain, glide, yaw];
}
