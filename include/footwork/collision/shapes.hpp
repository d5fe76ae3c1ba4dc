// The shape that the library moves, and what it learns when that shape meets something.
#pragma once

#include <cstdint>

#include "footwork/core/relocation.hpp"

namespace footwork {

/// Every point within `radius` of the segment from `a` to `b`. With `a` equal to `b` it is a sphere.
template <std::floating_point T>
struct Capsule {
  Vec3<T> a{0};
  Vec3<T> b{0};
  T radius = 0;
};

/// A capsule of no length.
template <std::floating_point T>
[[nodiscard]] Capsule<T> sphere(Vec3<T> centre, Scalar<T> radius) noexcept {
  return {centre, centre, radius};
}

/// Both ends shifted by `motion`.
template <std::floating_point T>
[[nodiscard]] Capsule<T> moved(const Capsule<T>& capsule, Vec3<T> motion) noexcept {
  return {capsule.a + motion, capsule.b + motion, capsule.radius};
}

/// Its radius scales too.
template <std::floating_point T>
[[nodiscard]] Capsule<T> operator*(const Relocation<T>& by, const Capsule<T>& capsule) noexcept {
  return {map_point(by, capsule.a), map_point(by, capsule.b), capsule.radius * by.scale};
}

/// The point of the capsule's segment that is nearest to `point`.
template <std::floating_point T>
[[nodiscard]] Vec3<T> nearest_on_axis(const Capsule<T>& capsule, Vec3<T> point) noexcept {
  const Vec3<T> axis = capsule.b - capsule.a;
  return capsule.a + axis * ramp(glm::dot(point - capsule.a, axis), 0, length_squared(axis));
}

/// Names what was hit. Neither field has an initialiser, so that buffers of contacts cost nothing to make.
struct SurfaceId {
  std::uint64_t collider;  ///< The world's own handle. It stays the same for as long as the collider exists.
  std::uint32_t passage;   ///< 0, unless it was found through a portal. See `passage_to`.

  [[nodiscard]] friend bool operator==(const SurfaceId&, const SurfaceId&) = default;
};

/// Where a sweep or a ray first meets a surface.
template <std::floating_point T>
struct Hit {
  T fraction;      ///< Of the motion, from 0 to 1.
  Vec3<T> point;   ///< On the surface.
  Vec3<T> normal;  ///< Unit length, facing the mover.
  SurfaceId surface;
};

/// The nearest approach of a capsule and a surface.
template <std::floating_point T>
struct Contact {
  Vec3<T> point;   ///< On the surface.
  Vec3<T> normal;  ///< Unit length: the way to move the capsule to part them.
  T separation;    ///< Negative is penetration.
  SurfaceId surface;
};

}  // namespace footwork
