// The portal functions on any portals, sound or not.
#pragma once

#include <vector>

#include "footwork/collision/box_world.hpp"
#include "footwork/portal/batch.hpp"
#include "footwork/portal/portal_world.hpp"
#include "footwork/portal/surface.hpp"
#include "footwork/portal/views.hpp"
#include "fuzz/fuzzed_dice.hpp"
#include "glm/ext/matrix_clip_space.hpp"
#include "soak/all_finite.hpp"

namespace footwork::test {

/// Mouths are often square to the axes, so that they face each other and share planes.
inline std::vector<Portal<float>> any_portals(Dice& dice, double wildness) {
  std::vector<Portal<float>> portals(1 + dice.below(3));
  for (Portal<float>& portal : portals) {
    for (Mouth<float>* mouth : {&portal.a, &portal.b}) {
      mouth->pose = dice.chance(0.5) ? Pose<float>{dice.vector(2), dice.rotation()}
                                     : Pose<float>{{0, 0, dice.real(-2, 2)}, dice.rotation(0)};
      mouth->scale = dice.chance(0.3) ? dice.real(0.3, 3) : 1;
      if (dice.chance(0.2)) {
        mouth->velocity = dice.vector(5);
        mouth->spin = dice.vector(3);
      }
      if (dice.chance(wildness)) {
        dice.spoil_one(mouth->pose, mouth->scale, mouth->velocity, mouth->spin, portal.half_size);
      }
    }
    portal.shape = static_cast<MouthShape>(dice.below(2));
    portal.kind = static_cast<PortalKind>(dice.below(3));
  }
  return portals;
}

inline void try_crossing(Dice& dice) {
  const std::vector<Portal<float>> portals = any_portals(dice, 0.2);
  Vec3<float> from = dice.vector(3);
  Vec3<float> to = dice.vector(dice.chance(0.2) ? 3000 : 3);
  float dt = dice.real(0, 0.25);
  if (dice.chance(0.2)) {
    dice.spoil_one(from, to, dt);
  }
  const auto leaving = static_cast<GateId>(dice.below(9));
  const Crossing<float> crossing = cross_portals<float>(portals, from, to, dt, leaving);
  require(all_finite(crossing), "a crossing is finite");
  require(crossing.count >= 0 && crossing.count <= most_crossings, "a move crosses a bounded number of gates");
  require(crossing.count > 0 || crossing.through == Relocation<float>{}, "a move that crosses nothing is left alone");

  if (const auto gate = gate_among<float>(portals, static_cast<GateId>(dice.below(9)), leaving)) {
    require(all_finite(gate->through, reversed(*gate).through), "a gate is finite");
    const auto fraction = crossing_fraction(*gate, from, to, dt);
    require(!fraction || (*fraction >= 0 && *fraction <= 1), "a crossing lies on its move");
    const auto arrays = [](const Vec3<float>& v) { return Vec3Arrays<const float>{{&v.x, 1}, {&v.y, 1}, {&v.z, 1}}; };
    std::array<std::uint8_t, 1> crossed{};
    require(cross_all(*gate, arrays(from), arrays(to), crossed, dt) == (fraction ? 1 : 0),
            "a batch gives the single call's answer");
  }
}

inline void try_drawing(Dice& dice) {
  const std::vector<Portal<float>> portals = any_portals(dice, 0.1);
  Relocation<float> camera{dice.rotation(), dice.vector(3)};
  Lens<float> lens{glm::perspectiveRH_NO(dice.real(0.5, 2.5), 1.0F, 0.05F, 100.0F)};
  if (dice.chance(0.2)) {
    dice.spoil_one(camera.rotation, camera.translation, camera.scale, lens.projection[int(dice.below(4))]);
  }
  const PortalViewSettings<float> settings{.depth = int(dice.below(66)), .budget = int(dice.below(40))};
  std::vector<PortalView<float>> memory(dice.below(20));
  const ViewPlan<float> plan = plan_views<float>(portals, camera, lens, settings, memory);
  require(plan.views.empty() == (plan.fault != ViewFault::none), "a plan has views or a fault");
  for (std::size_t i = 0; i < plan.views.size(); ++i) {
    const PortalView<float>& view = plan.views[i];
    require(all_finite(view.camera, view.scissor.low, view.scissor.high, view.opacity) &&
                is_finite(glm::determinant(view.projection)),
            "a view is finite");
    require(view.parent < plan.views.size() && (view.parent > i || view.gate == no_gate),
            "a view is drawn before its parent");
    const PixelRect pixels = pixels_of(view.scissor, {640, 480});
    require(pixels.x >= 0 && pixels.x + pixels.size.width <= 640, "a scissor is on the screen");
    if (const auto gate = gate_among<float>(portals, view.gate)) {
      std::vector<Vec3<float>> vertices(surface_vertices(gate->shape));
      const float push = surface_push(*gate, plan.views[view.parent].camera, lens);
      require(all_finite(surface_mesh(*gate, push, vertices)), "a portal's mesh is finite");
    }
  }
  const auto twin = twin_of<float>(portals, {camera.translation, camera.rotation}, dice.real(0, 2));
  require(!twin || all_finite(twin->pose.position, twin->scale), "a twin is finite");
}

/// With portals open, a world still keeps the contract.
inline void try_open_world(Dice& dice, const BoxWorld<float>& world) {
  const std::vector<Portal<float>> portals = any_portals(dice, 0);
  const Vec3<float> start = dice.vector(2);
  const auto open = through_portals(world, portals, {start + dice.vector(0.5), dice.real(0, 1)});
  const Capsule<float> capsule{start, start + dice.vector(1), dice.real(0.01, 0.5)};
  const Vec3<float> motion = dice.vector(3);
  const auto sound = [](const auto& found) {
    return is_finite(found.point) && std::abs(glm::length(found.normal) - 1) < 1e-3F;
  };
  for (const auto& hit : {open.sweep(capsule, motion, {}), open.raycast(start, motion, {})}) {
    require(!hit || (sound(*hit) && hit->fraction >= 0 && hit->fraction <= 1), "a hit keeps the contract");
  }
  std::vector<Contact<float>> out(dice.below(6));
  const std::size_t count = open.contacts(capsule, 0.1F, {}, out);
  require(count <= out.size(), "contacts fit their buffer");
  for (const Contact<float>& contact : std::span(out).first(count)) {
    require(sound(contact) && contact.separation <= 0.101F, "a contact keeps the contract");
  }
}

}  // namespace footwork::test
