// A world that an engine answers.
import { Contact, Hit, Query, queryAccepts, Surface, SurfaceId, type Vec3, type Vec3Value, type World } from "./api.js";
import type { Struct } from "./memory.js";
import { data, defer, u8, wasm } from "./module.js";

/** Takes all that a query meets, in any order. It applies the query's filter and keeps the nearest or the deepest. */
export interface Findings {
  /** `distance` is a cast's fraction of the motion, or a contact's separation. The normal faces the mover. */
  add(distance: number, point: Vec3Value, normal: Vec3Value, collider: number): void;
}

/** The arguments are valid until the function returns. */
export interface Engine {
  sweep(query: Query, findings: Findings): void;
  /** The ray starts at `query.capsule.a`. */
  raycast(query: Query, findings: Findings): void;
  contacts(query: Query, findings: Findings): void;
  /** Fills `out`, or returns false if the collider is gone. Riding and climbing need it. */
  surface?(collider: number, out: Surface): boolean;
}

const load = (to: Struct, from: number) => u8.copyWithin(to.address, from, from + to.byteLength);
const store = (from: Struct, to: number) => u8.copyWithin(to, from.address, from.address + from.byteLength);

function copy(to: Vec3, from: Vec3Value): void {
  to.x = from.x ?? 0;
  to.y = from.y ?? 0;
  to.z = from.z ?? 0;
}

class Connection implements Findings {
  private readonly query = new Query();
  private readonly hit = new Hit();
  private readonly contact = new Contact();
  private readonly id = new SurfaceId();
  private readonly state = new Surface();
  private distance = NaN;
  private collider = 0;
  private casting = false;
  private out = 0;
  private room = 0;
  private count = 0;

  constructor(public engine: Engine) {}

  ask(kind: "sweep" | "raycast" | "contacts", query: number, out: number, room: number): number {
    load(this.query, query);
    this.casting = kind !== "contacts";
    this.out = out;
    this.room = room;
    this.count = 0;
    try {
      this.engine[kind](this.query, this);
    } catch (error) {
      defer(error);
    }
    return this.count;
  }

  // Just short enough for V8 always to inline it: a fraction that is passed to a real call is boxed, which is garbage.
  add(distance: number, point: Vec3Value, normal: Vec3Value, collider: number): void {
    this.distance = distance;
    this.collider = collider;
    this.consider(point, normal);
  }

  surface(id: number, out: number): number {
    load(this.id, id);
    this.state.zero().pose.orientation.w = 1;
    try {
      if (!this.engine.surface?.(this.id.collider, this.state)) return 0;
    } catch (error) {
      defer(error);
      return 0;
    }
    store(this.state, out);
    return 1;
  }

  private consider(point: Vec3Value, normal: Vec3Value): void {
    const found = this.casting ? this.hit : this.contact;
    const { distance, collider } = this;
    copy(found.point, point);
    copy(found.normal, normal);
    found.surface.collider = collider;
    data.setFloat32(found.address + this.distanceOffset, distance, true);
    if (!Number.isFinite(distance)) return;
    const selective = data.getUint32(this.query.address + Query.offsets.test, true) !== 0;
    if (selective && !queryAccepts(this.query, found.point, found.normal, found.surface)) return;
    const slot = this.count < this.room ? this.count++ : this.furthestBeyond();
    if (slot >= 0) store(found, this.out + slot * found.byteLength);
  }

  private get distanceOffset(): number {
    return this.casting ? Hit.offsets.fraction : Contact.offsets.separation;
  }

  private furthestBeyond(): number {
    let distance = this.distance;
    let furthest = -1;
    for (let slot = 0; slot < this.count; slot++) {
      const kept = data.getFloat32(this.out + slot * Contact.byteLength + this.distanceOffset, true);
      if (kept > distance) {
        distance = kept;
        furthest = slot;
      }
    }
    return furthest;
  }
}

const connections = new Map<number, Connection>();

/** Has `engine` answer the queries of `world`, in place of boxes. */
export function connect(world: World, engine: Engine): World {
  const connection = connections.get(world.address) ?? new Connection(engine);
  connection.engine = engine;
  connections.set(world.address, connection);
  wasm.fw_connect(world.address);
  return world;
}

/** What bridge.c imports. */
export const queries = {
  sweep: (world: number, query: number, out: number) => connections.get(world)?.ask("sweep", query, out, 1),
  raycast: (world: number, query: number, out: number) => connections.get(world)?.ask("raycast", query, out, 1),
  contacts: (world: number, query: number, out: number, room: number) =>
    connections.get(world)?.ask("contacts", query, out, room),
  surface: (world: number, id: number, out: number) => connections.get(world)?.surface(id, out),
};
