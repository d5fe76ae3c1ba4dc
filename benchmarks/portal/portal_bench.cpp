#include <glm/ext/matrix_clip_space.hpp>

#include "footwork/collision/box_world.hpp"
#include "footwork/portal/portal_world.hpp"
#include "footwork/portal/views.hpp"
#include "harness/bench.hpp"

namespace footwork::bench {
namespace {

Portals<float> scattered_portals(std::size_t count) {
  static const auto portals = [] {
    Random random;
    std::array<Portal<float>, 100> made;
    for (Portal<float>& portal : made) {
      portal = {{random.pose(15)}, {random.pose(15)}};
    }
    return made;
  }();
  return std::span(portals).first(count);
}

Pose<float> pose_in_level(Random& random) { return random.pose(15); }

Body head_crossing(std::size_t count) {
  return calls(pose_in_level, [portals = scattered_portals(count)](const Pose<float>& head) {
    return cross_portals(portals, head.position, head.position + Vec3<float>(0.02F)).count;
  });
}

Body view_plan(std::size_t count) {
  const Lens<float> lens{glm::frustumRH_NO(-0.1F, 0.1F, -0.1F, 0.1F, 0.1F, 100.0F)};
  return calls(pose_in_level, [lens, portals = scattered_portals(count)](const Pose<float>& eye) {
    std::array<PortalView<float>, 7> views;
    return plan_views(portals, camera_at(eye), lens, {}, views).views.size();
  });
}

/// A body's contacts, `distance` in front of a mouth on a wall.
Body body_contacts_at(float distance) {
  const std::array<Box<float>, 2> boxes{{{{0, -1, 0}, {20, 1, 20}}, {{0, 2, -1}, {20, 2, 1}}}};
  const std::array<Portal<float>, 1> portals{{{{{{0, 1, 0}}}, {{{10, 1, 0}}}}}};
  return calls([=](Random& random) { return Vec3<float>(0, 1.5F, distance) + random.vector(0.2F); },
               [=](Vec3<float> head) {
                 const BoxWorld<float> solid(boxes);
                 const Capsule<float> body{head - Vec3<float>(0, 0.8F, 0), head, 0.25F};
                 return deepest_contact(through_portals(solid, portals, {head, 1}), body, 0.05F, {});
               });
}

const bool portals_added = add("portal/head/1", head_crossing(1)) && add("portal/head/100", head_crossing(100)) &&
                           add("portal/views/1", view_plan(1)) && add("portal/views/100", view_plan(100)) &&
                           add("portal/contacts/away", body_contacts_at(5)) &&
                           add("portal/contacts/in-opening", body_contacts_at(0.2F));

}  // namespace
}  // namespace footwork::bench
