// The velocity that an object leaves the hand with.
#pragma once

#include "footwork/core/setting.hpp"
#include "footwork/core/velocity.hpp"
#include "footwork/hands/two_hands.hpp"

namespace footwork {

/// How a throw is read from the hand's path.
template <std::floating_point T>
struct ThrowSettings {
  T window = T(0.1);
  T speed = 40;

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.window,
          Setting{"throw.window", "s", 0.02, 0.5,
                  "How much of the hand's path a throw is read from: longer is steadier, shorter is truer"});
    visit(self.speed, Setting{"throw.speed", "m/s", 0, 1000, "The fastest throw, relative to the thrower"});
  }
};

/// The world-space velocity of a thrown object's centre of mass. `hand` and `arm`, which runs from the hand to that
/// centre, are in room space, so no turn or jump of `origin` adds anything. `holder_velocity` is in world space.
/// A hand whose velocity is not finite just lets go.
template <std::floating_point T>
[[nodiscard]] RigidVelocity<T> throw_velocity(const RigidVelocity<T>& hand, Vec3<T> arm, const Relocation<T>& origin,
                                              Vec3<T> holder_velocity, const ThrowSettings<T>& settings) noexcept {
  const RigidVelocity<T> centre = at_arm(hand, arm);
  if (!is_finite(centre)) {
    return {holder_velocity, Vec3<T>(0)};
  }
  return {map_vector(origin, limit_length(centre.linear, settings.speed)) + holder_velocity,
          map_direction(origin, centre.angular)};
}

/// The throw of an object that is blocked or lagging: what it really `has`, and no faster than the hand's `throw`.
template <std::floating_point T>
[[nodiscard]] RigidVelocity<T> hindered_throw(const RigidVelocity<T>& thrown, const RigidVelocity<T>& has) noexcept {
  return {limit_length(has.linear, glm::length(thrown.linear)), limit_length(has.angular, glm::length(thrown.angular))};
}

/// The motion, at the leading hand, of what two hands aim. `between` runs from that hand to the other.
template <std::floating_point T>
[[nodiscard]] RigidVelocity<T> velocity_of_both(const RigidVelocity<T>& leading, Vec3<T> other_velocity,
                                                Vec3<T> between) noexcept {
  const T distance = glm::length(between);
  if (distance <= hands_together<T>) {
    return leading;
  }
  const Vec3<T> line = between / distance;
  return {leading.linear,
          line * glm::dot(leading.angular, line) + glm::cross(line, other_velocity - leading.linear) / distance};
}

}  // namespace footwork
