// The player's tick in a world with portals.
#pragma once

#include "footwork/player/step.hpp"
#include "footwork/rig/portal_state.hpp"

namespace footwork {

namespace detail {

/// Whether there is a way back, so that the two sides are one space and crossing only changes coordinates.
template <std::floating_point T>
[[nodiscard]] bool joins_sides(const Crossing<T>& crossing, Portals<T> portals) noexcept {
  return crossing.count == 1 && gate_among<T>(portals, gate_back(crossing.last), crossing.last);
}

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
  const bool joined = joins_sides<T>(crossing, portals);  // Then a ride goes on, and `view` can draw between ticks.
  const TeleportState<T> teleport = player.teleport;
  const Origin<T> origin = player.origin;
  player = joined ? rebase(player, crossing.through) : carry(player, crossing.through);
  if (const auto gate = gate_among<T>(portals, crossing.last, gate_back(crossing.last)); gate && crossing.count == 1) {
    player.origin = origin_through(origin, *gate);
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

/// The player's `step` while a teleport may land. A teleport is no way that the head travelled: if one lands, the tick
/// is taken again as seen from there, and `viewpoint` is moved to match.
template <std::floating_point T, WorldOf<T> W>
PlayerResult<T> step_teleporting(PlayerState<T>& player, Viewpoint<T>& viewpoint, PlayerInput<T> input,
                                 const PlayerSettings<T>& settings, const W& world, Portals<T> portals, T dt) {
  if (auto& target = input.teleport) {
    // An arc can pass over a portal that a dash would run into.
    const Vec3<T> head_there = viewpoint.position + (target->spot.position - body_of(player).position);
    target->through_portal =
        target->through_portal || first_gate(portals, viewpoint.position, head_there, 0, viewpoint.leaving);
  }
  const PlayerState<T> before = player;
  const PlayerResult<T> result = step(player, input, settings, through_portals(world, portals, viewpoint), dt);
  if (!result.teleported || !result.relocation) {
    return result;
  }
  viewpoint = {map_point(*result.relocation, viewpoint.position), viewpoint.reach * result.relocation->scale};
  player = before;
  return step(player, input, settings, through_portals(world, portals, viewpoint), dt);
}

/// From where the tick asks the world, and where the head's way through it starts.
template <std::floating_point T>
[[nodiscard]] Viewpoint<T> viewpoint_before(const PlayerState<T>& player, const PortalState& state,
                                            const PlayerInput<T>& input, T radius, Portals<T> portals, T dt) noexcept {
  Viewpoint<T> viewpoint = viewpoint_of(player, state);
  viewpoint.dt = usable_step(dt);
  // A head that is first seen has not travelled there.
  if (const auto head = player.head_seen || player.room_moved ? std::nullopt : tracked(input.head)) {
    viewpoint.position = map_point(player.origin.room_to_world, head->position);
  }
  if (player.placed) {
    see_from_body(viewpoint, neck_of(player, radius), portals);
  }
  return viewpoint;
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

/// A tick sees the portals from where it starts, and far from there it may take one side for the other. After a long
/// move past a mouth, this pushes the body out of what is really there, and darkens the view if it had to.
template <std::floating_point T, WorldOf<T> W>
void settle_past_mouth(PlayerState<T>& player, PlayerResult<T>& result, const PortalState& state,
                       const BodySettings<T>& settings, const W& world, Portals<T> portals) {
  Viewpoint<T> viewpoint = viewpoint_of(player, state);
  see_from_body(viewpoint, neck_of(player, settings.radius), portals);
  const auto open = through_portals(world, portals, viewpoint);
  const Relocation<T> room = player.origin.room_to_world;
  const BodyRules<T> rules = body_rules(settings);
  Touches<T> touches;
  const PushedOut<T> out = push_out(seen_from(room, open), rules, body_in_room(player), longest_stride(rules), touches);
  if (out.shoved) {
    player.origin = shifted(player.origin, map_vector(room, out.push));
    player.size = out.body.size;
    player.fade = 1;
    player.head_clearance = 0;
    result.crushed = out.crushed;
    report_state(result, player, settings.radius);
  }
}

/// `portals`, searched once for all that a tick asks near the player.
template <std::floating_point T>
[[nodiscard]] Portals<T> near_player(Portals<T> portals, const PlayerState<T>& player, T dt,
                                     NearPortals<T>& memory) noexcept {
  constexpr T usual_reach = 4;  // Metres of the room. A question that goes further searches the list itself.
  return portals.empty()
             ? portals
             : portals.searched({head_of(player), usual_reach * player.origin.room_to_world.scale, usable_step(dt)},
                                memory);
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
/// The head decides: when the segment that it travelled, by stick and real steps together, passes an opening, the
/// whole player goes through in that same tick.
template <std::floating_point T, WorldOf<T> W>
PortalStep<T> step_through_portals(PlayerState<T>& player, PortalState& state, const PlayerInput<T>& input,
                                   const PlayerSettings<T>& settings, const W& world, Portals<T> portals,
                                   Scalar<T> dt) {
  detail::NearPortals<T> nearby;
  portals = detail::near_player<T>(portals, player, dt, nearby);
  const T radius = settings.body.radius;
  Viewpoint<T> viewpoint =
      portals.empty() ? Viewpoint<T>{} : detail::viewpoint_before<T>(player, state, input, radius, portals, dt);
  const bool was_placed = player.placed;
  const Vec3<T> neck_before = portals.empty() ? Vec3<T>(0) : detail::neck_of(player, radius);
  const bool teleporting = !portals.empty() && (input.teleport || player.teleport.phase != TeleportPhase::none);
  PortalStep<T> next{teleporting ? detail::step_teleporting(player, viewpoint, input, settings, world, portals, dt)
                                 : step(player, input, settings, through_portals(world, portals, viewpoint), dt)};
  PlayerResult<T>& result = next.player;
  next.earlier_jump = result.relocation;
  if (result.error || portals.empty()) {
    return next;
  }

  const Vec3<T> head = head_of(player);
  const Vec3<T> neck = detail::neck_of(player, radius);
  next.crossing = cross_portals(portals, viewpoint.position, head, viewpoint.dt, viewpoint.leaving);
  if (detail::left_body_behind(world, next.crossing, head, neck, viewpoint, portals)) {
    next.crossing = {};
  }
  if (next.crossing.count == 0) {
    next.crossing = detail::body_crossing(viewpoint, head, neck, state.body_trails, portals);
    if (next.crossing.count == 0 && was_placed && !result.teleported) {
      next.crossing = detail::bent_crossing(world, viewpoint, head, neck_before, neck, portals);
    }
    if (next.crossing.count > 0 || detail::beyond_jamb(world, viewpoint, head, neck, portals)) {
      player.fade = result.fade = 1;
      player.head_clearance = 0;
    }
  }
  if (next.crossing.count > 0 && !detail::is_plausible(next.crossing.through * result.origin)) {
    next.crossing = {};
  }
  if (next.crossing.count > 0) {
    detail::carry_through(player, next.crossing, portals);
    if (viewpoint.dt > 0) {
      detail::anchor_again<T>(player, next.crossing.last, world, portals);
    }
    detail::report_crossing(result, player, next.crossing, radius);
  }
  detail::note_sides(state, next.crossing, result, viewpoint.position, head, neck, portals);
  const T moved = glm::distance(neck_before, neck);
  if (was_placed && !result.teleported && viewpoint.dt > 0 && moved > viewpoint.reach / 2 &&
      (next.crossing.count > 0 || detail::passed_a_plane(viewpoint, neck, moved, portals))) {
    detail::settle_past_mouth(player, result, state, settings.body, world, portals);
  }
  return next;
}

}  // namespace footwork
