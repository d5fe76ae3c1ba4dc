// The stage of a tick that carries out a teleport: at once, behind a blink, or as a dash.
#pragma once

#include "footwork/player/commands.hpp"
#include "footwork/player/tick.hpp"

namespace footwork::detail {

/// Cuts to the destination. The body arrives as short as it can be, and grows into the room that is there.
template <std::floating_point T, WorldOf<T> W>
void land_teleport(Tick<T>& tick, const W& world) noexcept {
  PlayerState<T>& state = tick.state;
  const Relocation<T> before = tick.room();
  put_at(state, state.teleport.destination);
  state.size.height = state.size.gap + 2 * tick.rules.radius;
  state.grounded = true;
  tell(world, Waypoint<T>{neck_of(state), true});
  tick.report_jump(before);
  tick.result.teleported = true;
}

/// Room space: from the feet to the destination.
template <std::floating_point T>
[[nodiscard]] Vec3<T> way_to_go(const Tick<T>& tick) noexcept {
  return unmap_point(tick.room(), tick.state.teleport.destination.translation) - body_in_room(tick.state).feet;
}

template <std::floating_point T, WorldOf<T> W>
void start_teleport(Tick<T>& tick, const W& world, const Relocation<T>& destination) {
  PlayerState<T>& state = tick.state;
  state.teleport = {destination, 0, TeleportPhase::fading_out};
  state.climb.holding = {};
  const TeleportStyle style = tick.settings.teleport.style;
  if (style == TeleportStyle::instant || tick.dt <= 0) {
    land_teleport(tick, world);
    return;
  }
  const Relocation<T> before = tick.room();
  const Quat<T> turn = inverse_rotation(before.rotation) * destination.rotation;
  const bool same_room = !tick.input.teleport->through_portal && destination.scale == before.scale &&
                         upward(turn * local_up<T>()) > T(0.999999);
  if (style == TeleportStyle::dash && same_room &&
      !world.sweep(before * capsule_of(body_in_room(state), tick.rules), map_vector(before, way_to_go(tick)),
                   Filter<T>{Purpose::body})) {
    state.teleport.phase = TeleportPhase::dashing;
    state.drift = Vec3<T>(0);
    if (const T angle = twist_angle(turn); std::abs(angle) > T(1e-5)) {
      turn_room(state, angle);
      tick.report_jump(before);
    }
  }
}

/// Goes on with a dash that has `left` seconds to go. One that was held up ends in a cut.
template <std::floating_point T, WorldOf<T> W>
void dash(Tick<T>& tick, const W& world, T left) noexcept {
  constexpr T arrived = T(0.05);  // Metres: more than a real step covers in a tick.
  if (left > 0) {
    tick.pull = way_to_go(tick) * lesser(tick.dt / left, 1);
  } else if (glm::length(way_to_go(tick)) > arrived) {
    land_teleport(tick, world);
  } else {
    tick.state.teleport.phase = TeleportPhase::none;
    tick.result.teleported = true;
  }
}

/// A new teleport replaces one that is under way.
template <std::floating_point T, WorldOf<T> W>
void teleport(Tick<T>& tick, const W& world) {
  TeleportState<T>& teleport = tick.state.teleport;
  if (const auto& target = tick.input.teleport) {
    const Quat<T> rotation = room_rotation(target->spot.orientation, target->facing.value_or(tick.state.facing));
    const auto destination = usable(Relocation<T>{rotation, target->spot.position, tick.room().scale * target->growth});
    tick.result.ignored.teleport = !destination || !is_plausible(*destination);
    if (!tick.result.ignored.teleport) {
      start_teleport(tick, world, *destination);
    }
  }
  if (teleport.phase == TeleportPhase::none) {
    return;
  }

  constexpr T on_time = T(1e-5);  // Seconds that summed ticks may fall short by rounding.
  const T duration = tick.settings.teleport.duration;
  const T left = duration - teleport.time;
  teleport.time += tick.dt;
  if (teleport.phase == TeleportPhase::dashing) {
    dash(tick, world, left > on_time ? left : T(0));
    return;
  }
  tick.blink = greater(1 - std::abs(2 * teleport.time / duration - 1), 0);
  if (teleport.phase == TeleportPhase::fading_out && teleport.time + on_time >= duration / 2) {
    land_teleport(tick, world);
    teleport.phase = TeleportPhase::fading_in;
    tick.blink = 1;
  } else if (teleport.time + on_time >= duration) {
    teleport.phase = TeleportPhase::none;
    tick.blink = 0;
  }
}

}  // namespace footwork::detail
