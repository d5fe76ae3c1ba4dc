// The stages of a tick that deal with what the feet stand on: riding it, leaving it and meeting it.
#pragma once

#include "footwork/motion/surroundings.hpp"
#include "footwork/player/tick.hpp"

namespace footwork::detail {

/// The velocity of a surface at the feet, in room space.
template <std::floating_point T>
[[nodiscard]] Vec3<T> velocity_underfoot(const Tick<T>& tick, const Surface<T>& surface) noexcept {
  const Vec3<T> velocity = velocity_at(surface, map_point(tick.room(), body_in_room(tick.state).feet));
  return limit_length(unmap_vector(tick.room(), velocity), fastest_carry<T>);
}

/// Moves the whole room with the ground, which has gone to `pose`.
template <std::floating_point T, WorldOf<T> W>
void ride_ground(Tick<T>& tick, const W& world, const Pose<T>& pose) {
  PlayerState<T>& state = tick.state;
  const Body<T> body = body_in_room(state);
  auto [displacement, rotation] = ride(map_point(tick.room(), body.feet), state.ground.pose, pose);
  if (glm::length(displacement) > longest_stride(tick.rules) * tick.room().scale) {
    displacement = limit_length(displacement, fastest_carry<T> * longest_step<T> * tick.room().scale);
    displacement = ride_until_blocked(world, tick.room() * capsule_of(body, tick.rules), displacement);
  }
  if (tick.settings.body.turn_with_ground && pose.orientation != state.ground.pose.orientation) {
    const T angle = twist_angle(Quat<T>(rotation.w, unmap_direction(tick.room(), vector_part(rotation))));
    state.origin = turned_about(state.origin, body.feet, yaw_rotation(angle));
    tick.result.turn_rate += angle / tick.dt;
  }
  state.origin = shifted(state.origin, displacement);
  tell(world, Waypoint<T>{neck_of(state)});
  state.ground.pose = pose;
  const Vec3<T> in_room = unmap_vector(tick.room(), displacement);
  tick.motion += in_room;
  tick.rules.ride_velocity = in_room / tick.dt;
}

/// Jumps, or else rides the ground. Never both: a jump takes the ground's velocity along, and it must count once.
template <std::floating_point T, WorldOf<T> W>
void jump_or_ride(Tick<T>& tick, const W& world) {
  PlayerState<T>& state = tick.state;
  if (tick.dt <= 0 || tick.pull) {
    return;
  }
  const auto ground = state.grounded ? checked_surface(world, state.ground.surface) : std::nullopt;
  if (ground && (ground->velocity != Vec3<T>(0) || ground->spin != Vec3<T>(0))) {
    tick.ground_velocity = velocity_underfoot(tick, *ground);
  }

  const bool jumps = tick.input.jump && (state.grounded || state.grace > 0) && tick.settings.jump.height > 0;
  if (jumps) {
    const T pull = -upward(unmap_direction(tick.room(), tick.gravity));
    state.drift += vertical(jump_speed(tick.settings.jump.height, pull) - lesser(upward(state.drift), 0));
  }
  state.grace = jumps ? 0 : greater(state.grace - tick.dt, 0);
  if (!state.grounded) {
    return;
  }
  if (upward(state.drift) > contact_tolerance<T>) {
    state.drift += tick.ground_velocity;
    state.grounded = false;
    state.grace = 0;
    return;
  }
  state.walk_velocity += horizontal(state.drift);
  state.drift = Vec3<T>(0);
  if (ground && state.anchored && ground->pose != state.ground.pose) {
    ride_ground(tick, world, ground->pose);
  } else if (ground) {
    state.ground.pose = ground->pose;
  }
  state.anchored = ground.has_value();
}

/// Notes what the moved `body` stands on now. Its velocity in the world is kept when it leaves the ground or lands.
template <std::floating_point T, WorldOf<T> W>
void keep_ground(Tick<T>& tick, const W& world, const Body<T>& body) {
  PlayerState<T>& state = tick.state;
  const bool was_grounded = state.grounded;
  state.grounded = body.grounded;
  if (!body.grounded) {
    if (was_grounded) {
      state.drift += tick.ground_velocity;
      state.grace = tick.settings.jump.grace;
    }
    state.anchored = false;
    return;
  }
  if (was_grounded && body.ground == state.ground.surface && (state.anchored || tick.dt > 0)) {
    return;
  }
  const auto ground = checked_surface(world, body.ground);
  state.ground = {body.ground, ground ? ground->pose : Pose<T>{}};
  state.anchored = ground.has_value();
  if (!was_grounded) {
    const Vec3<T> relative = state.drift - (ground ? velocity_underfoot(tick, *ground) : Vec3<T>(0));
    tick.result.landing_speed = greater(-upward(relative), 0) * tick.room().scale;
    state.walk_velocity += horizontal(relative);
    state.drift = Vec3<T>(0);
  }
}

}  // namespace footwork::detail
