// How a mover tells its world where it has got to. Behind a portal's mouth there are two places, and only the way that
// the mover came tells them apart. Wrappers pass it on, and a world without portals does not listen.
#pragma once

#include "footwork/core/types.hpp"

namespace footwork::detail {

/// In the coordinates of the mover's queries.
template <std::floating_point T>
struct Waypoint {
  Vec3<T> position;
  bool jumped = false;  ///< It was put there. Otherwise it came straight from the last one.
};

/// A world that has `hear(world, waypoint)` as a friend.
template <class W>
concept Listens = requires(const W& world, Waypoint<typename W::Real> waypoint) { hear(world, waypoint); };

template <class W, std::floating_point T>
  requires std::is_class_v<W>
void tell(const W& world, const Waypoint<T>& waypoint) noexcept {
  if constexpr (Listens<W>) {
    hear(world, waypoint);
  }
}

}  // namespace footwork::detail
