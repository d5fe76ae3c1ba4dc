// Vector operations that glm lacks, each safe at zero length.
#pragma once

#include <cmath>

#include "footwork/core/types.hpp"

namespace footwork {

/// Shorter vectors have no direction: their squares come close to the end of `float`'s range.
template <std::floating_point T>
inline constexpr T shortest_direction = T(1e-15);

/// Spares the square root where lengths are only compared.
template <std::floating_point T>
[[nodiscard]] T length_squared(Vec3<T> v) noexcept {
  return glm::dot(v, v);
}

/// The part of `v` across the unit vector `up`: its horizontal part.
template <std::floating_point T>
[[nodiscard]] Vec3<T> flatten(Vec3<T> v, Vec3<T> up) noexcept {
  return v - up * glm::dot(v, up);
}

/// `v` at unit length, or `fallback` if it has no direction.
template <std::floating_point T>
[[nodiscard]] Vec3<T> direction_or(Vec3<T> v, Vec3<T> fallback) noexcept {
  const T length = glm::length(v);
  return length > shortest_direction<T> ? v / length : fallback;
}

/// `v`, shortened to `limit` if it is longer.
template <std::floating_point T>
[[nodiscard]] Vec3<T> limit_length(Vec3<T> v, Scalar<T> limit) noexcept {
  const T squared = length_squared(v);
  return squared > limit * limit ? v * (limit / std::sqrt(squared)) : v;
}

/// Some unit vector at right angles to the unit vector `v`.
template <std::floating_point T>
[[nodiscard]] Vec3<T> perpendicular(Vec3<T> v) noexcept {
  return glm::normalize(flatten(std::abs(v.x) < T(0.7) ? local_right<T>() : local_up<T>(), v));
}

}  // namespace footwork
