// The tracking origin: where the real room stands in the world. Head and hands are always origin times tracked pose.
#pragma once

#include "footwork/core/compensated.hpp"
#include "footwork/core/relocation.hpp"

namespace footwork {

/// Only virtual motion writes it. A real step moves the body, never the origin.
template <std::floating_point T>
struct Origin {
  Relocation<T> room_to_world;  ///< Its scale is the player's size, and its +Y is the player's up.
  Vec3<T> remainder{0};         ///< Of the translation: what rounding has not let it show yet. World space.
};

/// The player's up in the world, of unit length.
template <std::floating_point T>
[[nodiscard]] Vec3<T> up_of(const Origin<T>& origin) noexcept {
  return axes_of(origin.room_to_world.rotation)[1];
}

/// `origin` moved by a world-space `displacement`. Small steps far from zero are not rounded away.
template <std::floating_point T>
[[nodiscard]] Origin<T> shifted(const Origin<T>& origin, Vec3<T> displacement) noexcept {
  const Relocation<T>& room = origin.room_to_world;
  const CompensatedSum<T> sum = CompensatedSum<T>{room.translation, origin.remainder} + displacement;
  return {{room.rotation, sum.value, room.scale}, sum.remainder};
}

/// `origin` turned and scaled so that the room's point `pivot` keeps its place in the world.
/// `rotation` is in room space. With the head as `pivot` and `yaw_rotation(angle)`, this is a player's turn.
template <std::floating_point T>
[[nodiscard]] Origin<T> turned_about(const Origin<T>& origin, Vec3<T> pivot, Quat<T> rotation,
                                     Scalar<T> scale = 1) noexcept {
  const Relocation<T>& room = origin.room_to_world;
  const Relocation<T> turned{detail::renormalized(room.rotation * rotation), room.translation, room.scale * scale};
  return shifted(Origin<T>{turned, origin.remainder}, map_vector(room, pivot) - map_vector(turned, pivot));
}

/// The same in new world coordinates.
template <std::floating_point T>
[[nodiscard]] Origin<T> rebase(const Origin<T>& origin, const Relocation<T>& by) noexcept {
  return {by * origin.room_to_world, map_vector(by, origin.remainder)};
}

}  // namespace footwork
