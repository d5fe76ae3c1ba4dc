// Which side of a portal the player is on, when the wall beside its opening comes between their head and their body.
#pragma once

#include "footwork/player/state.hpp"
#include "footwork/portal/crossing.hpp"
#include "footwork/portal/portal_world.hpp"

namespace footwork::detail {

template <std::floating_point T>
[[nodiscard]] bool is_behind(const Gate<T>& gate, Vec3<T> point) noexcept {
  return in_entry(gate, point).z < -plane_slack(gate);
}

/// The point of the body's axis that is nearest to the head.
template <std::floating_point T>
[[nodiscard]] Vec3<T> neck_of(const PlayerState<T>& player, T radius) noexcept {
  return map_point(player.origin.room_to_world, level_with(capsule_of(body_in_room(player), radius), player.head));
}

/// A head that has gone into the wall beside an opening is on neither side. A body before the opening then stands in
/// for it, or the hole would close on that body.
template <std::floating_point T>
void see_from_body(Viewpoint<T>& viewpoint, Vec3<T> neck, Portals<T> portals) noexcept {
  const Vec3<T> head = viewpoint.position;
  const auto visit = [&](const Gate<T>& gate) {
    const Vec3<T> body = in_entry(gate, neck);
    const T slack = plane_slack(gate, viewpoint.dt);
    if (in_entry(gate, head).z < -slack && body.z >= -slack && over_opening(gate, body)) {
      viewpoint.position = neck;
    }
  };
  for_each_gate(portals, neck, viewpoint.reach, 0, viewpoint.leaving, visit, PassesPlane<T>{head});
}

/// For a head that has crossed nothing since `from`: the crossing that puts the player on the body's side, if the wall
/// beside an opening has come between the two. `body_trails` is as `PortalState` has it.
template <std::floating_point T>
[[nodiscard]] Crossing<T> body_crossing(const Viewpoint<T>& from, Vec3<T> head, Vec3<T> neck, bool body_trails,
                                        Portals<T> portals) noexcept {
  const auto ahead = gate_rounded(portals, from.position, neck, from.reach, from.leaving);
  if (ahead && is_behind(*ahead, head)) {
    return {1, ahead->id, ahead->through};
  }
  const auto back = gate_among<T>(portals, gate_back(from.leaving), from.leaving);
  if (body_trails && back && is_behind(*back, neck) && !crossing_fraction(*back, head, neck)) {
    return {1, back->id, back->through};
  }
  return {};
}

/// Whether a head that has not crossed is beyond the wall that a mouth is on. The open world cannot tell: it has left
/// out that wall for whoever stands in the opening.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] bool beyond_jamb(const W& world, const Viewpoint<T>& from, Vec3<T> head, Vec3<T> neck,
                               Portals<T> portals) {
  bool passed_plane = false;
  const auto visit = [&](const Gate<T>& gate) {
    passed_plane = passed_plane || (is_behind(gate, head) && !is_behind(gate, from.position));
  };
  for_each_gate(portals, from.position, from.reach, 0, from.leaving, visit, PassesPlane<T>{head});
  return passed_plane && world.raycast(neck, head - neck, Filter<T>{Purpose::head});
}

}  // namespace footwork::detail
