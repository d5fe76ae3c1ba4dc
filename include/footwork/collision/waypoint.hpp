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

/// Call it unqualified: a world that listens has an overload as a friend.
template <class W, std::floating_point T>
  requires std::is_class_v<W>
void tell(const W& /*world*/, const Waypoint<T>& /*waypoint*/) noexcept {}

}  // namespace footwork::detail
