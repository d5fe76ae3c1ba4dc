// The hands with any props, among boxes and in a world that answers nonsense.
#pragma once

#include <vector>

#include "footwork/collision/box_world.hpp"
#include "footwork/hands/flight.hpp"
#include "footwork/hands/step.hpp"
#include "fuzz/fuzzed_dice.hpp"
#include "replay/worlds.hpp"
#include "soak/all_finite.hpp"
#include "soak/nonsense_world.hpp"

namespace footwork::test {

/// A wall 20 mm thick with its near face at z = -1, which nothing may pass, and some boxes before it.
inline std::vector<Box<float>> walled_boxes(Dice& dice) {
  std::vector<Box<float>> boxes{{{0, 0, -1.01F}, {200, 200, 0.01F}}};
  for (std::size_t count = dice.below(4); count > 0; --count) {
    boxes.push_back({dice.vector(1.5), glm::abs(dice.vector(0.5)) + 0.005F, dice.rotation()});
  }
  return boxes;
}

inline Prop<float> any_prop(Dice& dice) {
  Prop<float> prop;
  prop.pose = {dice.vector(0.4), dice.rotation()};
  prop.part_count = 1 + dice.below(3);
  for (Capsule<float>& part : std::span(prop.parts).first(prop.part_count)) {
    part = {Vec3<float>(0), dice.vector(dice.chance(0.7) ? 0.3 : 0), dice.real(0.01, 0.1)};
  }
  return prop;
}

/// What starts clear of everything is held, thrown and flown without entering anything or passing the wall.
inline void try_sweeps(Dice& dice, const replay::AnyWorld<float>& world) {
  Prop<float> prop = any_prop(dice);
  const auto clearance = [&] { return detail::shape_contacts(world, shape_of(prop), prop.pose, 0.01F).clearance; };
  if (clearance() < 0) {
    return;
  }
  const auto judge = [&] {
    require(all_finite(prop), "a prop is finite");
    require(clearance() > -0.002F, "a prop is outside walls");
    require(prop.pose.position.z > -1, "a prop does not pass a wall");
  };
  for (std::size_t moves = dice.below(6); moves > 0; --moves) {
    prop.pose = sweep_held(world, shape_of(prop), prop.pose, {dice.vector(3), dice.rotation()}).pose;
    judge();
  }
  prop.phase = PropPhase::flying;
  prop.velocity = {dice.vector(20), dice.vector(20)};
  prop.bounce = dice.real(0, 1);
  const Vec3<float> gravity = dice.vector(10);
  const float dt = dice.real(0, 0.1);
  for (std::size_t ticks = dice.below(16); ticks > 0; --ticks) {
    fly_prop(prop, gravity, world, dt);
    judge();
  }
}

/// Whatever the input is and whatever the world says, the hands and their props stay finite.
inline void try_hands(Dice& dice, const replay::AnyWorld<float>& world) {
  HandSettings<float> settings;
  settings.grip.reach = 1;
  settings.filter.enabled = dice.chance(0.5);
  settings.hold.breaks = dice.chance(0.2);
  std::array props{any_prop(dice), any_prop(dice)};
  for (Prop<float>& prop : props) {
    prop.simulation = static_cast<Simulation>(dice.below(3));
    prop.two_handed = dice.chance(0.5);
    prop.grips[right_side] = dice.chance(0.3) ? std::optional(Pose<float>{dice.vector(0.2)}) : std::nullopt;
  }
  HandsState<float> hands;
  while (dice.chance(0.95)) {
    Holder<float> holder{.origin = {}, .head = dice.vector(0.3), .anchor = Vec3<float>(0), .velocity = dice.vector(3)};
    std::array<HandInput<float>, 2> inputs;
    float dt = dice.real(0, 0.05);
    for (HandInput<float>& input : inputs) {
      input = {Pose<float>{dice.vector(1.5), dice.rotation()}, std::nullopt, dice.chance(0.7)};
      if (dice.chance(0.2)) {
        RigidVelocity<float>& velocity = input.velocity.emplace();
        dice.spoil_one(*input.pose, velocity.linear, velocity.angular, dt, holder.head, holder.anchor, holder.velocity,
                       holder.origin.rotation, holder.origin.translation, holder.origin.scale);
      }
    }
    if (dice.chance(0.1)) {
      carry(hands, props, {dice.rotation(0), dice.vector(1)});
    }
    const HandsResult<float> result = step(hands, props, inputs, holder, settings, world, dt);
    for (Prop<float>& prop : props) {
      fly_prop(prop, {0, -9.81F, 0}, world, dt);
    }
    require(all_finite(hands, props), "the hands and props are finite");
    require(all_finite(result.hands), "the hands' result is finite");
  }
}

}  // namespace footwork::test
