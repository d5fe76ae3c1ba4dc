// Answers the library's queries from Havok. Props are left out of all of them, so they never push the player.
import type { ContactPoint, HP_CollectorId, HP_ShapeId } from "@babylonjs/havok";
import type { Engine, Findings, Query, Surface } from "footwork";
import type { Triple } from "./level";
import { layers, noRotation, type Physics, quatOf, triple, vectorOf } from "./physics";

const mostHits = 64;
const endOf = ({ capsule: { a }, motion }: Query): Triple => [a.x + motion.x, a.y + motion.y, a.z + motion.z];

export class HavokEngine implements Engine {
  private readonly collector: HP_CollectorId;

  constructor(private readonly physics: Physics) {
    this.collector = physics.havok.HP_QueryCollector_Create(mostHits)[1];
  }

  raycast(query: Query, findings: Findings): void {
    const { havok, world } = this.physics;
    const start = triple(query.capsule.a);
    havok.HP_World_CastRayWithCollector(world, this.collector, [
      start,
      endOf(query),
      [~0, layers.scenery],
      false,
      [0n],
    ]);
    this.report(findings, (hit) => havok.HP_QueryCollector_GetCastRayResult(this.collector, hit)[1]);
  }

  sweep(query: Query, findings: Findings): void {
    const { havok, world } = this.physics;
    const [shape, start] = [this.shapeOf(query), triple(query.capsule.a)];
    havok.HP_World_ShapeCastWithCollector(world, this.collector, [shape, noRotation, start, endOf(query), false, [0n]]);
    havok.HP_Shape_Release(shape);
    this.report(findings, (hit) => {
      const [fraction, , met] = havok.HP_QueryCollector_GetShapeCastResult(this.collector, hit)[1];
      return [fraction, met];
    });
  }

  contacts(query: Query, findings: Findings): void {
    const { havok, world } = this.physics;
    const [shape, at] = [this.shapeOf(query), triple(query.capsule.a)];
    havok.HP_World_ShapeProximityWithCollector(world, this.collector, [
      shape,
      at,
      noRotation,
      query.margin,
      false,
      [0n],
    ]);
    havok.HP_Shape_Release(shape);
    this.report(findings, (hit) => {
      const [separation, , met] = havok.HP_QueryCollector_GetShapeProximityResult(this.collector, hit)[1];
      return [separation, met];
    });
  }

  surface(collider: number, out: Surface): boolean {
    const body = this.physics.byId.get(collider);
    if (!body) return false;
    const [position, orientation] = this.physics.havok.HP_Body_GetQTransform(body.handle)[1];
    out.pose = { position: vectorOf(position), orientation: quatOf(orientation) };
    out.velocity = vectorOf(this.physics.havok.HP_Body_GetLinearVelocity(body.handle)[1]);
    out.spin = vectorOf(this.physics.havok.HP_Body_GetAngularVelocity(body.handle)[1]);
    out.climbable = body.climbable;
    return true;
  }

  private shapeOf({ capsule: { a, b, radius } }: Query): HP_ShapeId {
    const shape = this.physics.havok.HP_Shape_CreateCapsule([0, 0, 0], [b.x - a.x, b.y - a.y, b.z - a.z], radius)[1];
    this.physics.havok.HP_Shape_SetFilterInfo(shape, [~0, layers.scenery]);
    return shape;
  }

  private report(findings: Findings, result: (hit: number) => [number, ContactPoint]): void {
    const count = this.physics.havok.HP_QueryCollector_GetNumHits(this.collector)[1];
    for (let hit = 0; hit < count; hit++) {
      const [distance, [[handle], , , point, normal]] = result(hit);
      const body = this.physics.byHandle.get(handle);
      if (body) findings.add(distance, vectorOf(point), vectorOf(normal), body.id);
    }
  }
}
