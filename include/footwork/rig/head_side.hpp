// Which side of the portals the head is on. It collides with nothing, so it is found from the body, which does.
#pragma once

#include "footwork/rig/portal_state.hpp"

namespace footwork::detail {

template <std::floating_point T>
struct HeadSide {
  Crossing<T> crossing{};    ///< From the coordinates that the tick began with.
  GateId to_body = no_gate;  ///< As in `PortalState`.
  bool dark = false;         ///< The head is somewhere that the head test could not see.
};

/// Whether the way from `from` to `head`, which enters no opening, runs into the wall that a mouth is on. The open
/// world cannot tell: it leaves out that wall for whoever stands in the opening. `world` is the plain world.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] bool beyond_jamb(const W& world, const Viewpoint<T>& from, Vec3<T> head, Portals<T> portals) {
  bool passes_a_plane = false;
  const auto visit = [&](const Gate<T>& gate) {
    passes_a_plane = passes_a_plane || (is_behind(gate, head) && !is_behind(gate, from.position));
  };
  for_each_gate(portals, head, from.reach + glm::distance(from.position, head), 0, from.leaving, visit,
                PassesPlane<T>{head});
  return passes_a_plane && world.raycast(from.position, head - from.position, Filter<T>{Purpose::head});
}

/// The head is where the straight way to it from the `body` leads: on the body's side, or one portal on.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] HeadSide<T> side_of_head(const PlayerState<T>& player, const Trail<T>& body, const W& world,
                                       Portals<T> portals) {
  if (body.in_open_space(head_of(player))) {
    return {};
  }
  Trail<T> head = body;
  const Crossing<T> lean = head.follow(portals, head_of(player));
  if (lean.count == 0) {
    return {body.crossing, no_gate, beyond_jamb(world, body.at, head.at.position, portals)};
  }
  if (lean.count > 1 || glm::distance(neck_of(player), head_of(player)) > longest_lean(player.origin.room_to_world)) {
    return {body.crossing, no_gate, true};
  }
  return {head.crossing, gate_back(lean.last)};
}

}  // namespace footwork::detail
