// For engines that parent the tracking origin under their own character body.
//
// Keep the origin in world space. Each tick, move the body by `follow_motion`, then by the stick. Shift the origin by
// what the second move really covered. Last, set the origin's local transform to `origin_in_body`.
#pragma once

#include "footwork/tracking/origin.hpp"

namespace footwork {

/// The horizontal motion that brings `feet` under `head`.
template <std::floating_point T>
[[nodiscard]] Vec3<T> follow_motion(Vec3<T> feet, Vec3<T> head, Vec3<T> up) noexcept {
  return flatten(head - feet, up);
}

/// The local transform that leaves the room where it is in the world, however the body has moved and turned.
/// It is derived anew from the two, so nothing accumulates.
template <std::floating_point T>
[[nodiscard]] Relocation<T> origin_in_body(const Relocation<T>& room_to_world, const Pose<T>& body) noexcept {
  return {inverse_rotation(body.orientation) * room_to_world.rotation, unmap_point(body, room_to_world.translation),
          room_to_world.scale};
}

/// The same for an `Origin` that you keep yourself.
template <std::floating_point T>
[[nodiscard]] Relocation<T> origin_in_body(const Origin<T>& origin, const Pose<T>& body) noexcept {
  return origin_in_body(origin.room_to_world, body);
}

}  // namespace footwork
