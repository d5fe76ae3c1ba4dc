// A place and an orientation.
#pragma once

#include <optional>

#include "footwork/core/finite.hpp"
#include "footwork/core/rotation.hpp"

namespace footwork {

/// Takes a thing's own space to its parent's space.
template <std::floating_point T>
struct Pose {
  Vec3<T> position{0};
  Quat<T> orientation = no_rotation<T>();  ///< Unit length.

  [[nodiscard]] friend bool operator==(const Pose&, const Pose&) = default;
};

/// A point given in the pose's own space, in its parent's.
template <std::floating_point T>
[[nodiscard]] inline Vec3<T> map_point(const Pose<T>& pose, const Vec3<T>& point) noexcept {
  return pose.position + pose.orientation * point;
}

/// A point given in the parent's space, in the pose's own. Far from zero it is more exact than mapping by `inverse`.
template <std::floating_point T>
[[nodiscard]] inline Vec3<T> unmap_point(const Pose<T>& pose, const Vec3<T>& point) noexcept {
  return inverse_rotation(pose.orientation) * (point - pose.position);
}

/// `child`, which is given in `parent`'s own space, in the space that `parent` is given in.
template <std::floating_point T>
[[nodiscard]] Pose<T> operator*(const Pose<T>& parent, const Pose<T>& child) noexcept {
  return {map_point(parent, child.position), parent.orientation * child.orientation};
}

/// From the parent's space to the pose's own.
template <std::floating_point T>
[[nodiscard]] Pose<T> inverse(const Pose<T>& pose) noexcept {
  return {unmap_point(pose, Vec3<T>(0)), inverse_rotation(pose.orientation)};
}

/// `from` at a `t` of 0 and `to` at 1, along a straight line and the shorter arc.
template <std::floating_point T>
[[nodiscard]] Pose<T> blend(const Pose<T>& from, const Pose<T>& to, Scalar<T> t) noexcept {
  return {from.position + (to.position - from.position) * t, blend(from.orientation, to.orientation, t)};
}

/// `pose` with its orientation at unit length, or nothing if it holds NaN, infinity or a zero quaternion.
template <std::floating_point T>
[[nodiscard]] std::optional<Pose<T>> usable(const Pose<T>& pose) noexcept {
  const T squared = glm::dot(pose.orientation, pose.orientation);
  std::optional<Pose<T>> unit;
  if (is_finite(pose.position) && is_finite(squared) && squared >= shortest_direction<T> * shortest_direction<T>) {
    unit.emplace() = {pose.position, detail::renormalized(pose.orientation)};
  }
  return unit;
}

/// A tracked pose further than this from the room's centre is a runtime's garbage, in metres.
template <std::floating_point T>
inline constexpr T tracking_range = 10'000;

/// A pose from a runtime made `usable`, or nothing if it is lost, unusable or beyond `tracking_range`.
template <std::floating_point T>
[[nodiscard]] std::optional<Pose<T>> tracked(const std::optional<Pose<T>>& pose) noexcept {
  if (!pose || length_squared(pose->position) > tracking_range<T> * tracking_range<T>) {
    return std::nullopt;
  }
  return usable(*pose);
}

}  // namespace footwork
