// Recentring: the runtime moves the room's centre, and the player must stay where they are in the world.
#pragma once

#include "footwork/core/yaw.hpp"
#include "footwork/tracking/origin.hpp"

namespace footwork {

/// The part of a runtime's `poseInPreviousSpace` that lies in the floor. Height is calibration's business.
template <std::floating_point T>
[[nodiscard]] Pose<T> room_change(const Pose<T>& new_room_in_old) noexcept {
  return {flatten(new_room_in_old.position, local_up<T>()), yaw_rotation(twist_angle(new_room_in_old.orientation))};
}

/// The same for a runtime that gives no pose, from the head's last place and yaw in the old room and its first in
/// the new. What the head really moved between those two samples is lost.
template <std::floating_point T>
[[nodiscard]] Pose<T> room_change(Vec3<T> old_head, Scalar<T> old_yaw, Vec3<T> new_head, Scalar<T> new_yaw) noexcept {
  const Quat<T> turn = yaw_rotation(old_yaw - new_yaw);
  return {flatten(old_head - turn * new_head, local_up<T>()), turn};
}

/// The origin of the new room, given a `room_change`. The head keeps its horizontal place and its yaw in the world.
template <std::floating_point T>
[[nodiscard]] Origin<T> recentred(const Origin<T>& origin, const Pose<T>& change) noexcept {
  const Relocation<T>& room = origin.room_to_world;
  const Relocation<T> turned{detail::renormalized(room.rotation * change.orientation), room.translation, room.scale};
  return shifted(Origin<T>{turned, origin.remainder}, map_vector(room, change.position));
}

}  // namespace footwork
