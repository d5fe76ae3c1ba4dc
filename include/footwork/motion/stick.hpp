// Thumbsticks: dead zones and limits. +y is forward and +x is right.
#pragma once

#include <cmath>

#include "footwork/core/finite.hpp"
#include "footwork/core/scalar.hpp"

namespace footwork {

/// Zero inside the round dead zone, then growing from zero to at most unit length, in the stick's own direction.
/// A stick that is not finite is zero.
template <std::floating_point T>
[[nodiscard]] Vec2<T> shape_stick(Vec2<T> stick, Scalar<T> dead_zone) noexcept {
  const T length = glm::length(stick);
  if (!is_finite(length) || length <= dead_zone) {
    return Vec2<T>(0);
  }
  return stick * (ramp(length, dead_zone, 1) / length);
}

/// `shape_stick` for one axis.
template <std::floating_point T>
[[nodiscard]] T shape_axis(T axis, Scalar<T> dead_zone) noexcept {
  if (!is_finite(axis * axis) || std::abs(axis) <= dead_zone) {
    return 0;
  }
  return std::copysign(ramp(std::abs(axis), dead_zone, 1), axis);
}

}  // namespace footwork
