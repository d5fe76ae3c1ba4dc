// The shape of a held or thrown object: a few spheres and capsules.
#pragma once

#include <limits>
#include <span>

#include "footwork/collision/shapes.hpp"

namespace footwork {

/// The gap that an object of scale 1 keeps from what it slides along, so that sweeps start clear. Metres.
template <std::floating_point T>
inline constexpr T held_skin = T(0.0005);

/// A view of the caller's parts. With none, the object collides with nothing.
template <std::floating_point T>
struct HeldShape {
  std::span<const Capsule<T>> parts{};  ///< In the object's own space.
  Vec3<T> pivot{0};                     ///< Own space: what it turns about when it is blocked. See `nearest_core`.
  T scale = 1;                          ///< From its own space to the world.
};

/// From the object's own space to the world.
template <std::floating_point T>
[[nodiscard]] Relocation<T> placement(const Pose<T>& pose, Scalar<T> scale) noexcept {
  return {pose.orientation, pose.position, scale};
}

/// Where the shape's pivot is in the world.
template <std::floating_point T>
[[nodiscard]] Vec3<T> pivot_at(const HeldShape<T>& shape, const Pose<T>& pose) noexcept {
  return map_point(pose, shape.pivot * shape.scale);
}

/// The pose with this orientation that puts the shape's pivot at `pivot`.
template <std::floating_point T>
[[nodiscard]] Pose<T> pose_about(const HeldShape<T>& shape, Vec3<T> pivot, Quat<T> orientation) noexcept {
  return {pivot - orientation * (shape.pivot * shape.scale), orientation};
}

/// The nearest place inside a shape, as `nearest_core` gives it.
template <std::floating_point T>
struct Core {
  Vec3<T> point{0};  ///< On the axis of a part.
  T distance = 0;    ///< To that part's surface; negative inside it.
};

/// The part nearest to `point`, all in the object's own space. For a hand's position, it gives the pivot to hold by:
/// the centre of a ball, or the spot on a stick's axis under the fingers. With no parts it is the object's zero.
template <std::floating_point T>
[[nodiscard]] Core<T> nearest_core(std::type_identity_t<std::span<const Capsule<T>>> parts, Vec3<T> point) noexcept {
  Core<T> nearest{Vec3<T>(0), parts.empty() ? glm::length(point) : -std::numeric_limits<T>::lowest()};
  for (const Capsule<T>& part : parts) {
    const Vec3<T> on_axis = nearest_on_axis(part, point);
    const T distance = glm::length(point - on_axis) - part.radius;
    if (distance < nearest.distance) {
      nearest = {on_axis, distance};
    }
  }
  return nearest;
}

namespace detail {

/// The end of a part's axis that is furthest from `point`, or `point` if there are no parts.
template <std::floating_point T>
[[nodiscard]] Vec3<T> furthest_end(std::span<const Capsule<T>> parts, Vec3<T> point) noexcept {
  Vec3<T> furthest = point;
  for (const Capsule<T>& part : parts) {
    for (const Vec3<T>& end : {part.a, part.b}) {
      furthest = length_squared(end - point) > length_squared(furthest - point) ? end : furthest;
    }
  }
  return furthest;
}

}  // namespace detail

/// How far, in the world, one radian about the pivot can move any part.
template <std::floating_point T>
[[nodiscard]] T swing_radius(const HeldShape<T>& shape) noexcept {
  return glm::length(detail::furthest_end(shape.parts, shape.pivot) - shape.pivot) * shape.scale;
}

/// One capsule round all the parts, along their longest way, in the object's own space.
template <std::floating_point T>
[[nodiscard]] Capsule<T> hull_of(const HeldShape<T>& shape) noexcept {
  if (shape.parts.size() < 2) {
    return shape.parts.empty() ? Capsule<T>{} : shape.parts[0];
  }
  const Vec3<T> end = detail::furthest_end(shape.parts, shape.parts[0].a);
  Capsule<T> hull{end, detail::furthest_end(shape.parts, end), 0};
  for (const Capsule<T>& part : shape.parts) {
    for (const Vec3<T>& point : {part.a, part.b}) {
      hull.radius = greater(hull.radius, glm::length(point - nearest_on_axis(hull, point)) + part.radius);
    }
  }
  return hull;
}

}  // namespace footwork
