// The same queries of Jolt's HeightFieldShape with its default settings, asked of the shape itself and not of a scene.
#include "jolt/jolt_level.hpp"
// That brings Jolt.h, which comes before Jolt's other headers.
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include "terrain/ground_cases.hpp"

namespace footwork::bench {
namespace {

void time_jolt_ground(benchmark::State& state, const GroundCase& c) {
  static const jolt::Level registers_the_shapes;
  const auto spacing = static_cast<float>(c.settings.spacing);
  const JPH::ShapeRefC field =
      JPH::HeightFieldShapeSettings(c.heights.data(), JPH::Vec3::sZero(), {spacing, 1, spacing},
                                    static_cast<JPH::uint32>(c.settings.samples))
          .Create()
          .Get();
  const JPH::ShapeRefC capsule = new JPH::CapsuleShape(probe_axis / 2, probe_radius);
  const JPH::Vec3 one = JPH::Vec3::sOne();
  const JPH::Mat44 at_zero = JPH::Mat44::sIdentity();
  JPH::CollideShapeSettings within;
  within.mMaxSeparationDistance = probe_margin;
  JPH::AllHitCollisionCollector<JPH::CollideShapeCollector> contacts;
  time_probes(state, c, [&](const Probe& probe) {
    const JPH::Vec3 start = jolt::to_jolt(probe.start);
    const JPH::Vec3 motion = jolt::to_jolt(probe.motion);
    if (c.query == GroundQuery::ray) {
      JPH::RayCastResult hit;
      const bool met = field->CastRay({start, motion}, {}, hit);
      if (met) {
        benchmark::DoNotOptimize(field->GetSurfaceNormal(hit.mSubShapeID2, start + motion * hit.mFraction));
      }
      return met;
    }
    const JPH::Mat44 place = JPH::Mat44::sTranslation(start + JPH::Vec3(0, probe_axis / 2, 0));
    if (c.query == GroundQuery::sweep) {
      JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> first;
      JPH::CollisionDispatch::sCastShapeVsShapeLocalSpace({capsule, one, place, motion}, {}, field, one, {}, at_zero,
                                                          {}, {}, first);
      return first.HadHit();
    }
    contacts.Reset();
    JPH::CollisionDispatch::sCollideShapeVsShape(capsule, field, one, one, place, at_zero, {}, {}, within, contacts);
    return contacts.HadHit();
  });
}

const bool jolt_ground_added = [] {
  for (const GroundCase& c : ground_cases()) {
    add_in_both(c.name, [&c](benchmark::State& state) { time_jolt_ground(state, c); }, "jolt");
  }
  return true;
}();

}  // namespace
}  // namespace footwork::bench
