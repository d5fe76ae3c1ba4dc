// An oriented box, as BoxWorld holds them.
#pragma once

#include <glm/common.hpp>

#include "footwork/core/relocation.hpp"

namespace footwork {

/// The caller moves it. `velocity` and `spin` only tell riders and those it pushes how it is moving.
template <std::floating_point T>
struct Box {
  Vec3<T> center{0};
  Vec3<T> half_extents{0};
  Quat<T> orientation = no_rotation<T>();  ///< Unit length.
  Vec3<T> velocity{0};                     ///< m/s.
  Vec3<T> spin{0};                         ///< About the centre, rad/s.
  bool climbable = false;
};

/// The box after moving and spinning for `seconds`. Call it on the box's start: steps that are summed drift.
template <std::floating_point T>
[[nodiscard]] Box<T> box_after(Box<T> box, Scalar<T> seconds) noexcept {
  box.center += box.velocity * seconds;
  box.orientation = rotation_from_vector(box.spin * seconds) * box.orientation;
  return box;
}

/// The same in new world coordinates.
template <std::floating_point T>
[[nodiscard]] Box<T> rebase(const Box<T>& box, const Relocation<T>& by) noexcept {
  return {map_point(by, box.center),    box.half_extents * by.scale, by.rotation * box.orientation,
          map_vector(by, box.velocity), map_direction(by, box.spin), box.climbable};
}

/// A box that is aligned with the axes.
template <std::floating_point T>
struct Bounds {
  Vec3<T> low{0};
  Vec3<T> high{0};
};

/// The least bounds that hold it.
template <std::floating_point T>
[[nodiscard]] Bounds<T> bounds_of(const Box<T>& box) noexcept {
  const Vec3<T> reach = glm::abs(box.orientation * Vec3<T>(box.half_extents.x, 0, 0)) +
                        glm::abs(box.orientation * Vec3<T>(0, box.half_extents.y, 0)) +
                        glm::abs(box.orientation * Vec3<T>(0, 0, box.half_extents.z));
  return {box.center - reach, box.center + reach};
}

/// The least bounds that hold both.
template <std::floating_point T>
[[nodiscard]] inline Bounds<T> joined(const Bounds<T>& a, const Bounds<T>& b) noexcept {
  return {{lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y), lesser(a.low.z, b.low.z)},
          {greater(a.high.x, b.high.x), greater(a.high.y, b.high.y), greater(a.high.z, b.high.z)}};
}

/// The bounds of everything within `reach` of the segment from `a` to `b`.
template <std::floating_point T>
[[nodiscard]] inline Bounds<T> bounds_around(Vec3<T> a, Vec3<T> b, Scalar<T> reach) noexcept {
  const Bounds<T> segment = joined(Bounds<T>{a, a}, Bounds<T>{b, b});
  return {segment.low - reach, segment.high + reach};
}

/// Bounds that only touch count too.
template <std::floating_point T>
[[nodiscard]] inline bool overlap(const Bounds<T>& a, const Bounds<T>& b) noexcept {
  return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.z <= b.high.z && b.low.z <= a.high.z &&
         a.low.y <= b.high.y && b.low.y <= a.high.y;
}

namespace detail {

/// The space that moving bounds pass through. For a long, slanting path that is far less than its own bounds.
template <std::floating_point T>
class SweptBounds {
 public:
  SweptBounds(const Bounds<T>& start, Vec3<T> motion) noexcept : start_(start), motion_(motion) { end_at(1); }

  void end_at(T fraction) noexcept {
    const Vec3<T> moved = motion_ * fraction;
    whole_ = joined(start_, Bounds<T>{start_.low + moved, start_.high + moved});
  }

  [[nodiscard]] bool meets(const Bounds<T>& other) const noexcept {
    return overlap(whole_, other) && (other.high.x - other.low.x >= length_ || near_line(other));
  }

 private:
  /// Whether the two overlap as seen along the motion.
  [[nodiscard]] bool near_line(const Bounds<T>& other) const noexcept {
    constexpr T slack = T(1e-4);  // Of the length, so that rounding loses no graze.
    const Vec3<T> size = (other.high - other.low) + (start_.high - start_.low) + slack * length_;
    const Vec3<T> aside = glm::cross(motion_, (other.low - start_.low) + (other.high - start_.high));
    return std::abs(aside.y) <= size.z * span_.x + size.x * span_.z &&
           std::abs(aside.x) <= size.y * span_.z + size.z * span_.y &&
           std::abs(aside.z) <= size.x * span_.y + size.y * span_.x;
  }

  Bounds<T> start_;
  Vec3<T> motion_;
  Vec3<T> span_{std::abs(motion_.x), std::abs(motion_.y), std::abs(motion_.z)};
  T length_ = span_.x + span_.y + span_.z;
  Bounds<T> whole_;
};

}  // namespace detail

/// A node of the optional index of a BoxWorld: a tree of bounds, laid out parent first. See `build_box_index`.
template <std::floating_point T>
struct BoxNode {
  Bounds<T> bounds;
  unsigned size = 1;  ///< Nodes in this branch, itself included. A leaf has 1.
  unsigned box = 0;   ///< A leaf's box.
};

}  // namespace footwork
