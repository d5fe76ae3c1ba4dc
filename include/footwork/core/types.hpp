// The value types and axes that every header shares: right-handed, +Y up, -Z forward, metres, radians, seconds.
#pragma once

#include <concepts>
#include <glm/ext/quaternion_float.hpp>
#include <glm/ext/quaternion_geometric.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <type_traits>

namespace footwork {

/// glm's. As a stick, +x is right and +y is forward.
template <std::floating_point T>
using Vec2 = glm::vec<2, T>;

/// glm's.
template <std::floating_point T>
using Vec3 = glm::vec<3, T>;

/// Construct it as `Quat<T>(w, Vec3<T>(x, y, z))`: glm's settings reorder the four-number constructor.
template <std::floating_point T>
using Quat = glm::qua<T>;

/// A number that takes no part in deduction, so that a `double` time step works with `float` vectors.
template <std::floating_point T>
using Scalar = std::type_identity_t<T>;

/// The right of a room, head or hand, in its own space.
template <std::floating_point T>
[[nodiscard]] Vec3<T> local_right() noexcept {
  return {1, 0, 0};
}

/// The up of a room, head or hand, in its own space.
template <std::floating_point T>
[[nodiscard]] Vec3<T> local_up() noexcept {
  return {0, 1, 0};
}

/// The forward of a room, head or hand, in its own space.
template <std::floating_point T>
[[nodiscard]] Vec3<T> local_forward() noexcept {
  return {0, 0, -1};
}

}  // namespace footwork
