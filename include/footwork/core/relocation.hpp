// The one description of every jump: snap turn, teleport, portal, origin shift.
//
// A type that remembers anything in world space has up to two functions that take a Relocation:
//   rebase(value, relocation)  all coordinates change and nobody sees it. Rebasing commutes with stepping.
//   carry(value, relocation)   the thing moves through a world that stays. For the player it is a camera cut.
#pragma once

#include "footwork/core/pose.hpp"

namespace footwork {

/// Scales about zero, then rotates about zero, then translates.
template <std::floating_point T>
struct Relocation {
  Quat<T> rotation = no_rotation<T>();  ///< Unit length.
  Vec3<T> translation{0};
  T scale = 1;  ///< Positive.

  [[nodiscard]] friend bool operator==(const Relocation&, const Relocation&) = default;
};

/// For what has no length unit: normals, directions and angular velocities.
template <std::floating_point T>
[[nodiscard]] inline Vec3<T> map_direction(const Relocation<T>& by, const Vec3<T>& direction) noexcept {
  return by.rotation * direction;
}

/// For displacements and velocities.
template <std::floating_point T>
[[nodiscard]] inline Vec3<T> map_vector(const Relocation<T>& by, const Vec3<T>& vector) noexcept {
  return map_direction(by, vector) * by.scale;
}

/// For positions: scaled, rotated and translated.
template <std::floating_point T>
[[nodiscard]] inline Vec3<T> map_point(const Relocation<T>& by, const Vec3<T>& point) noexcept {
  return map_vector(by, point) + by.translation;
}

/// Undoes `map_direction`.
template <std::floating_point T>
[[nodiscard]] inline Vec3<T> unmap_direction(const Relocation<T>& by, const Vec3<T>& direction) noexcept {
  return inverse_rotation(by.rotation) * direction;
}

/// Undoes `map_vector`.
template <std::floating_point T>
[[nodiscard]] inline Vec3<T> unmap_vector(const Relocation<T>& by, const Vec3<T>& vector) noexcept {
  return unmap_direction(by, vector) / by.scale;
}

/// Far from zero this is more exact than mapping by `inverse`.
template <std::floating_point T>
[[nodiscard]] inline Vec3<T> unmap_point(const Relocation<T>& by, const Vec3<T>& point) noexcept {
  return unmap_vector(by, point - by.translation);
}

/// A pose has no size, so the scale only moves its position.
template <std::floating_point T>
[[nodiscard]] Pose<T> operator*(const Relocation<T>& by, const Pose<T>& pose) noexcept {
  return {map_point(by, pose.position), by.rotation * pose.orientation};
}

/// `first` and then `second`.
template <std::floating_point T>
[[nodiscard]] Relocation<T> operator*(const Relocation<T>& second, const Relocation<T>& first) noexcept {
  // An origin shift does not turn, and must leave the rotation as it is to the last bit.
  const bool turns = second.rotation != no_rotation<T>();
  return {turns ? detail::renormalized(second.rotation * first.rotation) : first.rotation,
          map_point(second, first.translation), second.scale * first.scale};
}

/// The relocation that undoes `by`.
template <std::floating_point T>
[[nodiscard]] Relocation<T> inverse(const Relocation<T>& by) noexcept {
  return {inverse_rotation(by.rotation), unmap_point(by, Vec3<T>(0)), 1 / by.scale};
}

/// Rotates and scales, and takes the point `from` to the point `to`. With `from` equal to `to` that is its pivot.
template <std::floating_point T>
[[nodiscard]] Relocation<T> relocation_taking(Vec3<T> from, Vec3<T> to, Quat<T> rotation,
                                              Scalar<T> scale = 1) noexcept {
  return {rotation, to - rotation * from * scale, scale};
}

/// Takes the pose `from` to the pose `to`.
template <std::floating_point T>
[[nodiscard]] Relocation<T> relocation_between(const Pose<T>& from, const Pose<T>& to, Scalar<T> scale = 1) noexcept {
  return relocation_taking(from.position, to.position, to.orientation * inverse_rotation(from.orientation), scale);
}

/// `by` with its rotation at unit length, or nothing if it is not finite or its scale is not positive.
template <std::floating_point T>
[[nodiscard]] std::optional<Relocation<T>> usable(const Relocation<T>& by) noexcept {
  const auto pose = usable(Pose<T>{by.translation, by.rotation});
  if (!pose || !is_finite(by.scale) || by.scale < shortest_direction<T>) {
    return std::nullopt;
  }
  return Relocation<T>{pose->orientation, pose->position, by.scale};
}

}  // namespace footwork
