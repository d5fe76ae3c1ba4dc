// Rays and capsules against one box that is centred on zero and aligned with the axes.
#pragma once

#include <cmath>
#include <limits>
#include <optional>

#include "footwork/collision/shapes.hpp"

namespace footwork::detail {

template <std::floating_point T>
[[nodiscard]] Vec3<T> nearest_in_box(Vec3<T> point, Vec3<T> half) noexcept {
  return {clamped(point.x, -half.x, half.x), clamped(point.y, -half.y, half.y), clamped(point.z, -half.z, half.z)};
}

/// The part of a segment that is inside a box.
template <std::floating_point T>
struct BoxCrossing {
  T enter = 0;
  T leave = 1;
  int axis = -1;  ///< Of the face that it enters by; -1 if it starts inside.
};

template <std::floating_point T>
[[nodiscard]] std::optional<BoxCrossing<T>> cross_box(Vec3<T> start, Vec3<T> motion, Vec3<T> half) noexcept {
  BoxCrossing<T> crossing;
  for (int axis = 0; axis < 3; ++axis) {
    const T speed = std::abs(motion[axis]);
    const T from = motion[axis] < 0 ? -start[axis] : start[axis];
    if (from > half[axis] || from + speed < -half[axis]) {
      return std::nullopt;
    }
    if (speed > 0 && -half[axis] - from >= crossing.enter * speed) {
      crossing.enter = (-half[axis] - from) / speed;
      crossing.axis = axis;
    }
    if (half[axis] - from < crossing.leave * speed) {
      crossing.leave = (half[axis] - from) / speed;
    }
  }
  return crossing.enter <= crossing.leave ? std::optional(crossing) : std::nullopt;
}

/// The point of the segment nearest to the box. The slope of the squared distance rises along the segment, in straight
/// pieces that join where it crosses the plane of a face. This finds the piece that holds its zero.
template <std::floating_point T>
[[nodiscard]] Vec3<T> nearest_to_box(Vec3<T> a, Vec3<T> b, Vec3<T> half) noexcept {
  const Vec3<T> along = b - a;
  const auto slope_at = [&](Vec3<T> point) { return glm::dot(point - nearest_in_box(point, half), along); };
  T low_slope = slope_at(a);
  if (low_slope >= 0) {
    return a;
  }
  T high_slope = slope_at(b);
  if (high_slope <= 0) {
    return b;
  }
  for (int axis = 0; axis < 3; ++axis) {
    for (const T face : {-half[axis], half[axis]}) {
      if ((a[axis] - face) * (b[axis] - face) >= 0) {
        continue;
      }
      Vec3<T> join = a + (b - a) * ((face - a[axis]) / (b[axis] - a[axis]));
      join[axis] = face;
      const T slope = slope_at(join);
      (slope < 0 ? a : b) = join;
      (slope < 0 ? low_slope : high_slope) = slope;
    }
  }
  return a + (b - a) * (low_slope / (low_slope - high_slope));
}

/// The shortest way out for a capsule whose segment meets the box: along a face's normal, or across an edge.
template <std::floating_point T>
[[nodiscard]] Contact<T> way_out_of_box(const Capsule<T>& capsule, Vec3<T> inside, Vec3<T> half) noexcept {
  Vec3<T> way_out(0);
  T least = -std::numeric_limits<T>::lowest();
  const auto reach_along = [&](Vec3<T> n) {
    return half.x * std::abs(n.x) + half.y * std::abs(n.y) + half.z * std::abs(n.z);
  };
  for (int axis = 0; axis < 3; ++axis) {
    Vec3<T> face(0);
    face[axis] = 1;
    const Vec3<T> across = direction_or(glm::cross(face, capsule.b - capsule.a), face);
    for (const Vec3<T>& normal : {face, -face, across, -across}) {
      const T depth = reach_along(normal) - lesser(glm::dot(capsule.a, normal), glm::dot(capsule.b, normal));
      if (depth < least) {
        least = depth;
        way_out = normal;
      }
    }
  }
  const Vec3<T> point = nearest_in_box(inside + way_out * (reach_along(way_out) - glm::dot(inside, way_out)), half);
  return {point, way_out, -least - capsule.radius, {}};
}

template <std::floating_point T>
[[nodiscard]] Contact<T> box_contact(const Capsule<T>& capsule, Vec3<T> half) noexcept {
  const Vec3<T> on_axis = nearest_to_box(capsule.a, capsule.b, half);
  const Vec3<T> on_box = nearest_in_box(on_axis, half);
  const T distance = glm::length(on_axis - on_box);
  // Closer than this, the direction between the two points is rounding noise.
  if (distance <= T(1e-4) * capsule.radius + shortest_direction<T>) {
    return way_out_of_box(capsule, on_box, half);
  }
  return {on_box, (on_axis - on_box) / distance, distance - capsule.radius, {}};
}

}  // namespace footwork::detail
