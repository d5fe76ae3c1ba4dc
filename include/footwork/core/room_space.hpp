// Up and down in a space whose +Y is the player's up, as the room's is. This is the one place that knows which
// coordinate that is. In world space up can be anything: see `seen_from` and `flatten`.
#pragma once

#include <cmath>

#include "footwork/core/yaw.hpp"

namespace footwork {

/// The part of `v` along up.
template <std::floating_point T>
[[nodiscard]] T upward(Vec3<T> v) noexcept {
  return v.y;
}

/// `v` without its part along up.
template <std::floating_point T>
[[nodiscard]] Vec3<T> horizontal(Vec3<T> v) noexcept {
  return {v.x, 0, v.z};
}

/// `v` moved up by `height`.
template <std::floating_point T>
[[nodiscard]] Vec3<T> raised(Vec3<T> v, Scalar<T> height) noexcept {
  return {v.x, v.y + height, v.z};
}

/// A vector straight up, or down if `height` is negative.
template <std::floating_point T>
[[nodiscard]] Vec3<T> vertical(T height) noexcept {
  return {0, height, 0};
}

/// To the right of a horizontal direction, and as long.
template <std::floating_point T>
[[nodiscard]] Vec3<T> right_of(Vec3<T> facing) noexcept {
  return {-facing.z, 0, facing.x};
}

/// `head_yaw` as a horizontal unit vector. For an upright head it needs no trigonometry.
template <std::floating_point T>
[[nodiscard]] Vec3<T> head_facing(Quat<T> head, Vec3<T> last_facing) noexcept {
  const auto [right, up, back] = axes_of(head);
  if (upward(up) >= detail::gaze_rules<T>) {
    return glm::normalize(horizontal(-back));
  }
  return yaw_direction(head_yaw(head, direction_yaw(last_facing)));
}

/// The upright orientation whose forward is the horizontal unit vector `facing`.
template <std::floating_point T>
[[nodiscard]] Quat<T> facing_rotation(Vec3<T> facing) noexcept {
  // Both pairs are in proportion to the half angle's cosine and sine. Each is exact where the other cancels.
  const Vec2<T> half =
      glm::normalize(facing.z <= 0 ? Vec2<T>(1 - facing.z, -facing.x) : Vec2<T>(-facing.x, 1 + facing.z));
  return Quat<T>(half.x, vertical(half.y));
}

}  // namespace footwork
