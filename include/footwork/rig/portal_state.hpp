// What the player remembers of portals, for as long as any of them is still in one.
#pragma once

#include "footwork/player/result.hpp"
#include "footwork/player/state.hpp"
#include "footwork/portal/trail.hpp"

namespace footwork {

/// What the player remembers of portals. It holds nothing in world space.
struct PortalState {
  GateId leaving = no_gate;  ///< The gate that the head came through, until the body is clear of it too.
  /// For each hand, left then right: the gate through which it holds its prop. Only the rig's `step` uses it.
  std::array<GateId, 2> reached{};
  GateId to_body = no_gate;  ///< The gate from a head that leans through a portal back to its body.
};

/// Hands, and a body left behind by a lean, are within this of the head. Metres of the room.
template <std::floating_point T>
inline constexpr T player_reach = 1;

/// The player's head, for `through_portals`.
template <std::floating_point T>
[[nodiscard]] Viewpoint<T> viewpoint_of(const PlayerState<T>& player, const PortalState& state) noexcept {
  return {head_of(player), player_reach<T> * player.origin.room_to_world.scale, state.leaving};
}

namespace detail {

/// A head further than this from its body, as after a tracking glitch, takes it through no portal. World space.
template <std::floating_point T>
[[nodiscard]] T longest_lean(const Relocation<T>& origin) noexcept {
  return 2 * player_reach<T> * origin.scale;
}

/// Where the body really is, `dt` seconds before the portals are as they are given.
template <std::floating_point T>
[[nodiscard]] Trail<T> trail_of_body(const PlayerState<T>& player, const PortalState& state, Portals<T> portals,
                                     T dt) noexcept {
  Viewpoint<T> neck = viewpoint_of(player, state);
  neck.position = neck_of(player);
  auto gate = gate_held_open<T>(portals, state.to_body);
  neck.dt = gate ? 0 : dt;  // The side of that gate is judged as it is now.
  // The game may have carried the player away since.
  if (gate && (!is_behind(*gate, neck.position) ||
               distance_to(*gate, neck.position) >
                   longest_lean(player.origin.room_to_world) + 2 * plane_slack(*gate, dt) * gate->entry.scale)) {
    gate.reset();
  }
  return Trail<T>::beyond(gate, neck);
}

/// Whether the body or the `head` still reaches behind the exit that the head came out of.
template <std::floating_point T>
[[nodiscard]] bool still_in(const Gate<T>& gate, const PlayerResult<T>& player, Vec3<T> head) noexcept {
  const Capsule<T>& body = player.capsule;
  const auto ahead_of = [&](Vec3<T> point) { return distance_in_front(gate.exit, point); };
  const T ahead = lesser(lesser(ahead_of(body.a), ahead_of(body.b)), ahead_of(head));
  const T around = (gate.half_size.x + gate.half_size.y) * gate.exit.scale + longest_lean(player.origin);
  return ahead < body.radius + touching_distance<T> * player.origin.scale &&
         glm::length(body.b - gate.exit.pose.position) < around;
}

/// Brings `state.leaving` up to the end of a tick in which the `head` made this `crossing`.
template <std::floating_point T>
void note_leaving(PortalState& state, const Crossing<T>& crossing, const PlayerResult<T>& player, Vec3<T> head,
                  Portals<T> portals) noexcept {
  state.leaving = crossing.count > 0 ? crossing.last : state.leaving;
  if (const auto left = gate_held_open<T>(portals, state.leaving); !left || !still_in(*left, player, head)) {
    state.leaving = no_gate;
  }
}

}  // namespace detail
}  // namespace footwork
