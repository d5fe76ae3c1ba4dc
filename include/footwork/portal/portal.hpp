// A portal, as a level describes it: two mouths and the opening that they share.
#pragma once

#include "footwork/core/plausible.hpp"

namespace footwork {

/// One end of a portal. The caller moves it, and says how fast.
template <std::floating_point T>
struct Mouth {
  Pose<T> pose;         ///< Its centre. Its front is its own +Z.
  T scale = 1;          ///< What goes from scale 1 to scale 2 comes out twice as large and twice as fast.
  Vec3<T> velocity{0};  ///< Of the centre over the last tick, m/s.
  Vec3<T> spin{0};      ///< About the centre, rad/s.
};

/// The outline of both openings.
enum class MouthShape : unsigned char { rectangle, ellipse };

/// Which ways lead through a portal.
enum class PortalKind : unsigned char {
  two_way,    ///< What enters the front of either mouth leaves by the front of the other.
  one_way,    ///< The same, from `a` to `b` only.
  to_target,  ///< One way, with no half turn: what enters `a` along -Z goes on along the -Z of the plain pose `b`.
};

/// Two mouths that are joined, in world space.
template <std::floating_point T>
struct Portal {
  Mouth<T> a;
  Mouth<T> b;
  Vec2<T> half_size{T(0.5), 1};  ///< Half the width and half the height, at scale 1.
  MouthShape shape = MouthShape::rectangle;
  PortalKind kind = PortalKind::two_way;
  bool active = true;
};

/// Why a portal leads nowhere. Every function passes over such a portal as if it were not there.
enum class PortalFault : unsigned char {
  none,
  inactive,
  not_finite,  ///< NaN or an absurd number in any field, or a quaternion of zero length.
  no_size,     ///< A half size or a scale below `smallest_mouth`.
};

/// The least half size, in metres, and the least scale.
template <std::floating_point T>
inline constexpr T smallest_mouth = T(1e-6);

/// Why a portal is passed over, if it is.
template <std::floating_point T>
[[nodiscard]] PortalFault fault_of(const Portal<T>& portal) noexcept {
  if (!portal.active) {
    return PortalFault::inactive;
  }
  const auto sound = [&](const Mouth<T>& mouth) {
    const Vec3<T> size(portal.half_size * mouth.scale, mouth.scale * largest_scale<T>);
    return usable(mouth.pose) && detail::is_plausible(length_squared(mouth.pose.position) + length_squared(size) +
                                                      length_squared(mouth.velocity) + length_squared(mouth.spin));
  };
  if (!sound(portal.a) || !sound(portal.b)) {
    return PortalFault::not_finite;
  }
  const T least = lesser(lesser(portal.half_size.x, portal.half_size.y), lesser(portal.a.scale, portal.b.scale));
  return least < smallest_mouth<T> ? PortalFault::no_size : PortalFault::none;
}

/// The unit vector out of the mouth's front.
template <std::floating_point T>
[[nodiscard]] Vec3<T> front_of(const Mouth<T>& mouth) noexcept {
  return mouth.pose.orientation * Vec3<T>(0, 0, 1);
}

/// Which side a point is on: its distance from the mouth's plane, positive in front.
template <std::floating_point T>
[[nodiscard]] T distance_in_front(const Mouth<T>& mouth, Vec3<T> point) noexcept {
  return glm::dot(point - mouth.pose.position, front_of(mouth));
}

/// From the mouth's own space, in which the opening has the portal's `half_size`, to the world.
template <std::floating_point T>
[[nodiscard]] Relocation<T> frame_of(const Mouth<T>& mouth) noexcept {
  return {mouth.pose.orientation, mouth.pose.position, mouth.scale};
}

/// Of the point of it that is at `point` in the world, m/s.
template <std::floating_point T>
[[nodiscard]] Vec3<T> velocity_at(const Mouth<T>& mouth, Vec3<T> point) noexcept {
  return mouth.velocity + glm::cross(mouth.spin, point - mouth.pose.position);
}

/// The mouth after moving and spinning for `seconds`, which may be negative.
template <std::floating_point T>
[[nodiscard]] Mouth<T> mouth_after(Mouth<T> mouth, Scalar<T> seconds) noexcept {
  mouth.pose.position += mouth.velocity * seconds;
  mouth.pose.orientation = rotation_from_vector(mouth.spin * seconds) * mouth.pose.orientation;
  return mouth;
}

/// The same in new world coordinates.
template <std::floating_point T>
[[nodiscard]] Mouth<T> rebase(const Mouth<T>& mouth, const Relocation<T>& by) noexcept {
  return {by * mouth.pose, mouth.scale * by.scale, map_vector(by, mouth.velocity), map_direction(by, mouth.spin)};
}

/// The same in new world coordinates.
template <std::floating_point T>
[[nodiscard]] Portal<T> rebase(Portal<T> portal, const Relocation<T>& by) noexcept {
  portal.a = rebase(portal.a, by);
  portal.b = rebase(portal.b, by);
  return portal;
}

}  // namespace footwork
