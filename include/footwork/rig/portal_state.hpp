// What the player remembers of the last portal, for as long as any of them is still in it.
#pragma once

#include "footwork/player/result.hpp"
#include "footwork/rig/portal_sides.hpp"

namespace footwork {

/// What the player remembers of portals. It holds nothing in world space.
struct PortalState {
  GateId leaving = no_gate;  ///< The gate that the head came through, until the body is clear of it too.
  /// For each hand, left then right: the gate through which it holds its prop. Only the rig's `step` uses it.
  std::array<GateId, 2> reached{};
  bool body_trails = false;  ///< The body is behind the exit of `leaving`, by way of its opening.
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

/// Whether the body still reaches behind the exit that the head came out of.
template <std::floating_point T>
[[nodiscard]] bool still_in(const Gate<T>& gate, const PlayerResult<T>& player) noexcept {
  const Capsule<T>& body = player.capsule;
  const T ahead = lesser(distance_in_front(gate.exit, body.a), distance_in_front(gate.exit, body.b));
  const T around = (gate.half_size.x + gate.half_size.y) * gate.exit.scale + 2 * player_reach<T> * player.origin.scale;
  return ahead < body.radius + touching_distance<T> * player.origin.scale &&
         glm::length(body.b - gate.exit.pose.position) < around;
}

/// Brings `state` up to the end of a tick. `from` is where the head began it. `head`, and the `neck` where the body's
/// axis is nearest to it, are as they were before the `crossing`.
template <std::floating_point T>
void note_sides(PortalState& state, const Crossing<T>& crossing, const PlayerResult<T>& player, Vec3<T> from,
                Vec3<T> head, Vec3<T> neck, Portals<T> portals) noexcept {
  state.leaving = crossing.count > 0 ? crossing.last : state.leaving;
  if (state.leaving == no_gate) {
    state.body_trails = false;
    return;
  }
  const auto left = gate_among<T>(portals, state.leaving, gate_back(state.leaving));
  if (!left || !still_in(*left, player)) {
    state.leaving = no_gate;
  }
  const auto back = gate_among<T>(portals, gate_back(state.leaving), state.leaving);
  neck = map_point(crossing.through, neck);
  const auto went_in = [&] {
    return !is_behind(*back, from) &&
           (over_opening(*back, in_entry(*back, neck)) || crossing_fraction(*back, head, neck));
  };
  state.body_trails = back && is_behind(*back, neck) && (state.body_trails || crossing.count > 0 || went_in());
}

}  // namespace detail
}  // namespace footwork
