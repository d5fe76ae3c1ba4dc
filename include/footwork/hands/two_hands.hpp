// Aiming one object with two hands. The leading hand carries it and sets its roll; the other swings it about that hand.
#pragma once

#include "footwork/core/pose.hpp"

namespace footwork {

/// All in the leading hand's own space, so no relocation touches it. Make a new one when the second hand takes hold.
template <std::floating_point T>
struct TwoHandAim {
  Quat<T> swing = no_rotation<T>();  ///< Hold the object with the leading hand's orientation times this.
  Vec3<T> axis{0};                   ///< Toward the other hand when they were first apart; zero until then.
  Vec3<T> other{0};                  ///< Where the other hand last was.
};

/// Hands closer than this give no direction, and the object turns with the leading hand alone. Metres.
template <std::floating_point T>
inline constexpr T hands_together = T(0.05);

/// Keeps the object's axis on the line through both hands, given in room space. It is a line, not an arrow, so hands
/// that pass each other do not reverse it. The swing is limited by how far the hands moved, so it can never flip.
template <std::floating_point T>
[[nodiscard]] TwoHandAim<T> aim_with_both(TwoHandAim<T> aim, const Pose<T>& leading, Vec3<T> other_hand) noexcept {
  constexpr T apart = 2 * hands_together<T>;  // From here on it follows exactly, with as much again to catch up.
  const Vec3<T> other = unmap_point(leading, other_hand);
  const T distance = glm::length(other);
  if (!is_finite(distance)) {
    return aim;
  }
  const T allowed = 2 * glm::length(other - aim.other) / apart * ramp(distance, hands_together<T>, apart);
  aim.other = other;
  if (distance <= hands_together<T>) {
    return aim;
  }
  if (aim.axis == Vec3<T>(0)) {
    aim.axis = other / distance;
    return aim;
  }
  const Vec3<T> pointing = aim.swing * aim.axis;
  const Vec3<T> line = other / (glm::dot(other, pointing) < 0 ? -distance : distance);
  const Vec3<T> turn = rotation_vector(rotation_between(pointing, line, pointing));
  const Quat<T> swing = rotation_from_vector(limit_length(turn, allowed)) * aim.swing;
  // Swinging round in circles leaves a roll behind. Take it out, so that the same hands give the same pose.
  const T roll = wrap_angle(2 * detail::arctangent(glm::dot(vector_part(swing), aim.axis), swing.w));
  aim.swing = glm::normalize(swing * rotation_about(aim.axis, -clamped(roll, -allowed, allowed)));
  return aim;
}

}  // namespace footwork
