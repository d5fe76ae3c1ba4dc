// The velocity of a rigid thing. velocity_window.hpp estimates it from tracked poses.
#pragma once

#include "footwork/core/relocation.hpp"
#include "footwork/core/smoothing.hpp"
#include "footwork/core/time_step.hpp"

namespace footwork {

/// How a rigid thing moves and spins.
template <std::floating_point T>
struct RigidVelocity {
  Vec3<T> linear{0};   ///< Of one chosen point, m/s.
  Vec3<T> angular{0};  ///< rad/s, about the same space's axes.

  [[nodiscard]] friend bool operator==(const RigidVelocity&, const RigidVelocity&) = default;
};

/// False too if it is so large that its square is not finite.
template <std::floating_point T>
[[nodiscard]] bool is_finite(const RigidVelocity<T>& velocity) noexcept {
  return is_finite(length_squared(velocity.linear) + length_squared(velocity.angular));
}

/// The same motion, as the velocity of the point that is `arm` away.
template <std::floating_point T>
[[nodiscard]] RigidVelocity<T> at_arm(const RigidVelocity<T>& velocity, Vec3<T> arm) noexcept {
  return {velocity.linear + glm::cross(velocity.angular, arm), velocity.angular};
}

/// The even motion that takes `from` to `to` in `dt` seconds, which must be positive.
template <std::floating_point T>
[[nodiscard]] RigidVelocity<T> velocity_between(const Pose<T>& from, const Pose<T>& to, Scalar<T> dt) noexcept {
  return {(to.position - from.position) / dt,
          rotation_vector(to.orientation * inverse_rotation(from.orientation)) / dt};
}

/// The same in new world coordinates.
template <std::floating_point T>
[[nodiscard]] RigidVelocity<T> rebase(const RigidVelocity<T>& velocity, const Relocation<T>& by) noexcept {
  return {map_vector(by, velocity.linear), map_direction(by, velocity.angular)};
}

}  // namespace footwork
