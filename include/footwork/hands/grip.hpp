// Where a hand has hold of an object. A grip is the hand's pose in the object's own space, so it suits any scale.
#pragma once

#include "footwork/core/setting.hpp"
#include "footwork/core/smoothing.hpp"
#include "footwork/core/time_step.hpp"
#include "footwork/hands/shape.hpp"

namespace footwork {

/// How a hand takes a prop.
template <std::floating_point T>
struct GripSettings {
  T reach = T(0.1);
  T response = 20;

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.reach, Setting{"grip.reach", "m", 0, 100, "How far from a thing's surface a hand can take hold of it"});
    visit(self.response, Setting{"grip.response", "1/s", 0.1, 1000, "How fast a prop eases into its grip pose"});
  }
};

/// The grip that leaves `object` exactly where it is. Taking one anew also passes an object on without a jump.
template <std::floating_point T>
[[nodiscard]] Pose<T> grip_on(const Pose<T>& object, const Pose<T>& hand, Scalar<T> scale = 1) noexcept {
  return {unmap_point(object, hand.position) / scale,
          glm::normalize(inverse_rotation(object.orientation) * hand.orientation)};
}

/// Where the object belongs for this hand.
template <std::floating_point T>
[[nodiscard]] Pose<T> grip_target(const Pose<T>& grip, const Pose<T>& hand, Scalar<T> scale = 1) noexcept {
  const Quat<T> orientation = hand.orientation * inverse_rotation(grip.orientation);
  return {hand.position - orientation * (grip.position * scale), orientation};
}

/// Where to draw the hand so that it stays on an object that is blocked.
template <std::floating_point T>
[[nodiscard]] Pose<T> hand_on(const Pose<T>& object, const Pose<T>& grip, Scalar<T> scale = 1) noexcept {
  return placement(object, scale) * grip;
}

/// Moves `grip` toward `goal` for `dt` seconds. Two half steps equal one whole step.
template <std::floating_point T>
[[nodiscard]] Pose<T> ease_grip(const Pose<T>& grip, const Pose<T>& goal, Scalar<T> response, Scalar<T> dt) noexcept {
  return blend(grip, goal, share_closed(response, usable_step(dt)));
}

}  // namespace footwork
