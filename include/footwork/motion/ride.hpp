// Being carried by something that moves.
#pragma once

#include "footwork/collision/world.hpp"

namespace footwork {

/// A collider, and where it was when the rider last moved with it.
template <std::floating_point T>
struct Anchor {
  SurfaceId surface{};
  Pose<T> pose;  ///< World space.
};

/// The same in new world coordinates.
template <std::floating_point T>
[[nodiscard]] Anchor<T> rebase(const Anchor<T>& anchor, const Relocation<T>& by) noexcept {
  return {anchor.surface, by * anchor.pose};
}

/// How far a platform has carried and turned its rider since the last tick.
template <std::floating_point T>
struct Ride {
  Vec3<T> displacement;
  Quat<T> rotation;
};

/// How a `point` that is fixed to a collider moves when the collider goes from one pose to another.
/// It is made of differences of poses, so the errors of one tick cancel in the next.
template <std::floating_point T>
[[nodiscard]] Ride<T> ride(Vec3<T> point, const Pose<T>& from, const Pose<T>& to) noexcept {
  const Vec3<T> fixed = unmap_point(from, point);
  return {(to.position - from.position) + (to.orientation * fixed - from.orientation * fixed),
          to.orientation * inverse_rotation(from.orientation)};
}

/// What is left of a ride's `displacement` after the first thing that stands still in the capsule's way.
/// Things that move are passed: a lift's own walls are already where the ride ends.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] Vec3<T> ride_until_blocked(const W& world, const Capsule<T>& capsule, Vec3<T> displacement) {
  const auto stands_still = [&](Vec3<T> point, Vec3<T> /*normal*/, SurfaceId id) {
    const auto surface = surface_of(world, id);
    return !surface || velocity_at(*surface, point) == Vec3<T>(0);
  };
  constexpr int most_slides = 3;  // Three surfaces make a corner, which leaves no motion.
  for (int slides = 0; slides < most_slides; ++slides) {
    const auto hit = detail::checked(world.sweep(capsule, displacement, filter_by<T>(Purpose::body, stands_still)));
    if (!hit) {
      return displacement;
    }
    displacement -= hit->normal * (glm::dot(displacement, hit->normal) * (1 - hit->fraction * T(0.99)));
  }
  return Vec3<T>(0);
}

}  // namespace footwork
