// The playground without its picture: controls go in, the library and Havok tick, and a result comes out.
import type { HavokPhysicsWithBindings } from "@babylonjs/havok";
import * as fw from "footwork";
import type { Controls } from "../input/controls";
import { Ground } from "./ground";
import { HavokEngine } from "./havok-engine";
import { blocks, portal, start } from "./level";
import { Lift } from "./lift";
import { Physics, sum, triple, vectorOf } from "./physics";
import { abyss, Props } from "./props";
import { Recorder } from "./recorder";

/** The library is the same at any rate, so a frame is one tick, unless it is too long for Havok. */
const longestTick = 1 / 45;
const unturned = { x: 0, y: 0, z: 0, w: 1 };

export class Game {
  readonly settings = fw.settingsInit("standard", new fw.Settings());
  readonly rig = new fw.Rig();
  readonly result = new fw.RigResult();
  readonly portals = new fw.List(fw.Portal, 1);
  readonly world = new fw.World();
  readonly camera = new fw.FollowCamera();
  readonly teleport = { side: null as number | null, aim: new fw.TeleportAim(), arc: new fw.List(fw.ArcPoint, 81) };
  readonly physics: Physics;
  readonly ground: Ground;
  readonly props: Props;
  readonly lift: Lift;
  readonly onTick = new Set<(dt: number) => void>();
  recorder = new Recorder();
  private readonly input = fw.rigInputInit(new fw.RigInput());
  private readonly shift = new fw.Relocation();
  private readonly pressed = { jump: false, calibrate: false };
  private started = false;

  constructor(havok: HavokPhysicsWithBindings) {
    this.physics = new Physics(havok);
    for (const block of blocks) this.physics.addBlock(block);
    this.ground = new Ground(this.physics, this.settings);
    this.props = new Props(this.physics, this.portals);
    this.lift = new Lift(this.physics);
    fw.connect(this.world, new HavokEngine(this.physics)).portals = this.portals;
    fw.settingsSet(this.settings, "camera.pitch", 0.24);
    fw.settingsSet(this.settings, "camera.height", 2);
    fw.settingsSet(this.settings, "portal.depth", 1); // Neither mouth can be seen through the other.
    this.restart();
  }

  restart(): void {
    this.physics.shift(sum([0, 0, 0], this.physics.offset, -1));
    const mouth = (at: typeof start) => ({ pose: { position: vectorOf(at), orientation: unturned }, scale: 1 });
    const [x, y] = portal.halfSize;
    this.portals.at(0).set({ a: mouth(portal.a), b: mouth(portal.b), halfSize: { x, y }, active: true });
    fw.rigInit({ rotation: unturned, translation: vectorOf(start), scale: 1 }, this.rig);
    this.camera.zero().set({ target: { position: vectorOf(start), orientation: unturned }, scale: 1 });
    this.ground.reset(vectorOf(start));
    this.props.reset();
    this.lift.reset();
    this.physics.step(longestTick);
    this.recorder = new Recorder();
    this.started = false;
  }

  advance(controls: Controls, seconds: number): void {
    if (this.started && this.result.player.body.position.y < abyss) this.restart();
    if (!this.started) this.tick(controls, 0); // Puts the body under the head.
    this.started = true;
    const ticks = Math.ceil(seconds / longestTick);
    for (let tick = 0; tick < ticks; tick++) this.tick(controls, seconds / ticks);
  }

  private tick(controls: Controls, dt: number): void {
    const { player } = this.result;
    if (dt > 0) {
      this.keepNearZero();
      this.lift.move(player.ground?.collider === this.lift.body.id, dt);
      this.physics.step(dt);
      this.props.takeFromHavok(dt);
    }
    const pointing = this.readControls(controls);
    fw.rigStep(this.rig, this.props.slots, this.input, this.settings, this.world, dt, this.result);
    this.recorder.add(this.input, pointing, dt);
    this.props.applyHands(this.result.hands);
    this.aimTeleport(controls);
    if (player.relocation) fw.rebaseCamera(this.camera, player.relocation, this.camera);
    fw.follow(this.camera, player.body, this.settings, dt);
    this.ground.follow(player.body.position, player.velocity);
    for (const listener of this.onTick) listener(dt);
  }

  private keepNearZero(): void {
    const shift = fw.terrainKeepNearZero(this.ground.terrain, this.rig, this.props.slots, this.shift);
    if (!shift) return;
    this.physics.shift(triple(shift.translation));
    fw.rebaseCamera(this.camera, shift, this.camera);
    for (const each of this.portals) fw.rebasePortal(each, shift, each);
    this.teleport.aim.target = null;
  }

  /** Returns the side that aimed a teleport in the last tick. */
  private readControls(controls: Controls): number | null {
    const { head, hands, move, turn, recentred } = controls;
    const { player } = this.input;
    const { side, aim } = this.teleport;
    player.set({ head, leftHand: hands[0].aim, rightHand: hands[1].aim, move, turn, recentred });
    controls.recentred = false;
    for (const button of ["jump", "calibrate"] as const) {
      player[button] = controls[button] && !this.pressed[button];
      this.pressed[button] = controls[button];
    }
    player.teleport = side !== null && !hands[side]?.pointing ? aim.target : null;
    hands.forEach(({ grip, closed }, index) => {
      this.input.hands.at(index).set({ pose: grip, grip: closed });
    });
    return side;
  }

  private aimTeleport({ hands }: Controls): void {
    const { teleport } = this;
    const side = hands.findIndex((hand) => hand.pointing);
    teleport.side = side < 0 ? null : side;
    if (side < 0) return;
    const request = { hand: hands[side]?.aim, gravity: this.input.player.gravity };
    fw.rigAimTeleport(this.rig, this.props.slots, request, null, this.settings, this.world, teleport.arc, teleport.aim);
  }
}
