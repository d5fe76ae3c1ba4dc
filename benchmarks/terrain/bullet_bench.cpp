// The same rays and sweeps against Bullet's height field with its accelerator, asked of the shape and not of a scene.
#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <btBulletCollisionCommon.h>

#include "terrain/ground_cases.hpp"

namespace footwork::bench {
namespace {

void time_bullet_ground(benchmark::State& state, const GroundCase& c) {
  const auto spacing = static_cast<float>(c.settings.spacing);
  const auto reach = static_cast<float>(c.settings.amplitude);
  const auto middle = static_cast<float>(block_size(c.settings) / 2);
  btHeightfieldTerrainShape field(c.settings.samples, c.settings.samples, c.heights.data(), -reach, reach, 1, true);
  field.setLocalScaling({spacing, 1, spacing});
  field.buildAccelerator();
  btCollisionObject ground;
  ground.setCollisionShape(&field);
  const btCapsuleShape capsule(probe_radius, probe_axis);
  const auto at = [](const btVector3& place) { return btTransform(btMatrix3x3::getIdentity(), place); };
  const btTransform centre = at({middle, 0, middle});
  time_probes(state, c, [&](const Probe& probe) {
    const btVector3 from(probe.start.x, probe.start.y + (c.query == GroundQuery::ray ? 0 : probe_axis / 2),
                         probe.start.z);
    const btVector3 to = from + btVector3(probe.motion.x, probe.motion.y, probe.motion.z);
    if (c.query == GroundQuery::ray) {
      btCollisionWorld::ClosestRayResultCallback first(from, to);
      btCollisionWorld::rayTestSingle(at(from), at(to), &ground, &field, centre, first);
      return first.hasHit();
    }
    btCollisionWorld::ClosestConvexResultCallback first(from, to);
    btCollisionWorld::objectQuerySingle(&capsule, at(from), at(to), &ground, &field, centre, first, 0);
    return first.hasHit();
  });
}

const bool bullet_ground_added = [] {
  for (const GroundCase& c : ground_cases()) {
    if (c.query != GroundQuery::contacts) {
      add_in_both(c.name, [&c](benchmark::State& state) { time_bullet_ground(state, c); }, "bullet");
    }
  }
  return true;
}();

}  // namespace
}  // namespace footwork::bench
