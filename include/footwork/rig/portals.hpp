// The player's tick in a world with portals.
#pragma once

#include "footwork/player/step.hpp"
#include "footwork/rig/head_side.hpp"
#include "footwork/rig/settling.hpp"

namespace footwork {

namespace detail {

/// `rebase(origin, gate.through)`, measured from the mouths. Far from zero the plain one rounds at every crossing.
template <std::floating_point T>
[[nodiscard]] Origin<T> origin_through(const Origin<T>& origin, const Gate<T>& gate) noexcept {
  Origin<T> at_exit{gate.through * origin.room_to_world};
  at_exit.room_to_world.translation = gate.exit.pose.position;
  const Vec3<T> from_entry = (origin.room_to_world.translation - gate.entry.pose.position) + origin.remainder;
  return shifted(at_exit, map_vector(gate.through, from_entry));
}

/// Takes the player through. They stand on the same ground, which is now one portal nearer or further.
template <std::floating_point T>
void carry_through(PlayerState<T>& player, const Crossing<T>& crossing, Portals<T> portals) noexcept {
  // The two sides of one portal are one space. So a ride goes on, and `view` can draw between ticks.
  const auto joined = crossing.count == 1 ? gate_held_open<T>(portals, crossing.last) : std::nullopt;
  const TeleportState<T> teleport = player.teleport;
  const Origin<T> origin = player.origin;
  player = joined ? rebase(player, crossing.through) : carry(player, crossing.through);
  if (joined) {
    player.origin = origin_through(origin, *joined);
  }
  SurfaceId& ground = player.ground.surface;
  ground = joined ? surface_after(ground, crossing.last) : SurfaceId{ground.collider, 0};
  for (SurfaceId& hold : player.climb.holds) {
    hold = surface_after(hold, crossing.last);
  }
  if (teleport.phase == TeleportPhase::fading_out || teleport.phase == TeleportPhase::dashing) {
    player.teleport = {teleport.destination, teleport.time, TeleportPhase::fading_out};  // It goes where it was aimed.
  }
  if (!player.grounded) {
    give_impulse(player, crossing.added_velocity);
  }
}

/// Reads the ground's pose again from the far side. The one that came through differs from that by rounding, which the
/// next tick would ride.
template <std::floating_point T, WorldOf<T> W>
void anchor_again(PlayerState<T>& player, GateId left, const W& world, Portals<T> portals) {
  if (const auto ground =
          player.anchored ? checked_surface(through_portals(world, portals, {.leaving = left}), player.ground.surface)
                          : std::nullopt) {
    player.ground.pose = ground->pose;
  }
}

/// `input` with its teleport marked if a dash would run into a portal that the arc passed over.
template <std::floating_point T>
[[nodiscard]] PlayerInput<T> with_way_checked(PlayerInput<T> input, const PlayerState<T>& player,
                                              const PortalState& state, Portals<T> portals) noexcept {
  if (auto& target = input.teleport) {
    const Vec3<T> head = head_of(player);
    const Vec3<T> head_there = head + (target->spot.position - body_of(player).position);
    target->through_portal = target->through_portal || first_gate(portals, head, head_there, 0, state.leaving);
  }
  return input;
}

/// Gives `result` as it is on the far side, where `player` now is.
template <std::floating_point T>
void report_crossing(PlayerResult<T>& result, const PlayerState<T>& player, const Crossing<T>& crossing,
                     T radius) noexcept {
  report_state(result, player, radius);
  result.velocity = velocity_after(crossing, result.velocity);
  result.relocation = result.relocation ? crossing.through * *result.relocation : crossing.through;
  map_touches(crossing.through, result.touches);
  for (Contact<T>& touch : std::span(result.touches.items).first(result.touches.count)) {
    touch.surface = surface_after(touch.surface, crossing.last);
  }
}

/// All that a usual tick asks is within this of the head. A question that goes further searches the list itself.
template <std::floating_point T>
[[nodiscard]] T usual_reach(const PlayerState<T>& player) noexcept {
  return 4 * player.origin.room_to_world.scale;
}

/// `portals`, searched once for all that a tick asks near the player.
template <std::floating_point T>
[[nodiscard]] Portals<T> near_player(Portals<T> portals, const PlayerState<T>& player, T dt,
                                     NearPortals<T>& memory) noexcept {
  return portals.empty() ? portals : portals.searched({head_of(player), usual_reach(player), usable_step(dt)}, memory);
}

}  // namespace detail

/// What `step_through_portals` gives.
template <std::floating_point T>
struct PortalStep {
  PlayerResult<T> player;  ///< On the side where the head ends. Its `relocation` takes in the crossing.
  Crossing<T> crossing{};
  std::optional<Relocation<T>> earlier_jump{};  ///< The rest of `relocation`, such as a snap turn, which came first.
};

/// The player's `step` with `portals` open, which like `world` are as they stand at the end of `dt`.
/// The head decides: when it passes an opening, by stick and real steps together, the whole player goes through in
/// that same tick. The body of a head that leans through is behind the exit, and `state` keeps the way back to it.
template <std::floating_point T, WorldOf<T> W>
PortalStep<T> step_through_portals(PlayerState<T>& player, PortalState& state, const PlayerInput<T>& input,
                                   const PlayerSettings<T>& settings, const W& world, Portals<T> portals,
                                   Scalar<T> dt) {
  if (state.to_body != no_gate && !detail::gate_held_open<T>(portals, state.to_body) && !validate(settings)) {
    // The portal has closed on a lean. The body is put down under the head, and not left behind the exit.
    player.placed = false;
    state.to_body = no_gate;
  }
  detail::NearPortals<T> nearby;
  portals = detail::near_player<T>(portals, player, dt, nearby);
  detail::Trail<T> body;
  if (!portals.empty()) {
    body = detail::trail_of_body<T>(player, state, portals, usable_step(dt));
    body.survey(portals, detail::usual_reach(player) * T(0.75));  // The rest is for a lean.
  }
  const detail::FollowingWorld<W> open(world, portals, body, state.leaving);
  PortalStep<T> next{input.teleport && !portals.empty()
                         ? step(player, detail::with_way_checked<T>(input, player, state, portals), settings, open, dt)
                         : step(player, input, settings, open, dt)};
  PlayerResult<T>& result = next.player;
  next.earlier_jump = result.relocation;
  if (result.error || portals.empty()) {
    return next;
  }

  body.follow(portals, detail::neck_of(player));
  if (usable_step(dt) > 0 && !result.crushed) {
    detail::settle_by_mouth(player, result, settings.body, open);
  }
  const detail::HeadSide<T> side = detail::side_of_head(player, body, world, portals);
  if (side.dark) {
    detail::black_out(player, result);
  }
  if (side.crossing.count > 0 && detail::is_plausible(side.crossing.through * result.origin)) {
    next.crossing = side.crossing;
    detail::carry_through(player, next.crossing, portals);
    if (usable_step(dt) > 0) {
      detail::anchor_again<T>(player, next.crossing.last, world, portals);
    }
    detail::report_crossing(result, player, next.crossing, settings.body.radius);
  }
  state.to_body = side.to_body;
  detail::note_leaving(state, next.crossing, result, head_of(player), portals);
  return next;
}

}  // namespace footwork
