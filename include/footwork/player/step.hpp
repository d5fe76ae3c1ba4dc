// One tick of the whole player.
#pragma once

#include "footwork/collision/world_errors.hpp"
#include "footwork/player/body_stages.hpp"
#include "footwork/player/commands.hpp"
#include "footwork/player/ground_stages.hpp"
#include "footwork/player/movement_stages.hpp"
#include "footwork/player/room_stages.hpp"
#include "footwork/player/teleport_stages.hpp"

namespace footwork {

namespace detail {

/// Reads the comfort meter, which drives the vignette. Redirection is meant to go unnoticed, and is left out.
template <std::floating_point T>
void measure_motion(Tick<T>& tick) noexcept {
  if (tick.dt <= 0) {
    return;
  }
  PlayerResult<T>& result = tick.result;
  const T per_second = 1 / tick.dt;
  result.velocity = map_vector(tick.room(), tick.motion) * per_second;
  result.turn_rate += tick.turn_rate;
  Vec3<T> noticed = tick.motion;
  if (tick.redirection.shift != Vec3<T>(0)) {
    noticed -= limit_length(tick.redirection.shift, glm::length(noticed));
  }
  result.comfort = measure_comfort(tick.state.meter, noticed * per_second,
                                   std::abs(result.turn_rate) + tick.tilt * per_second, tick.settings.meter, tick.dt);
  const VignetteSettings<T>& settings = tick.settings.vignette;
  tick.state.vignette =
      ease_vignette(tick.state.vignette, vignette_target(result.comfort, settings), settings, tick.dt);
}

template <std::floating_point T>
void turn_smoothly(Tick<T>& tick) noexcept {
  if (const T angle = tick.turn_rate * tick.dt + tick.redirection.turn; angle != 0) {
    turn_room(tick.state, angle);
  }
}

template <std::floating_point T>
void report_state(PlayerResult<T>& result, const PlayerState<T>& state, T radius) noexcept {
  result.origin = state.origin.room_to_world;
  result.body = body_of(state);
  const Vec3<T> up = up_of(state.origin) * result.origin.scale;
  result.capsule = {result.body.position + up * (state.size.gap + radius),
                    result.body.position + up * (state.size.height - radius), radius * result.origin.scale};
  result.movement = state.movement;
  result.fade = state.fade;
  result.vignette = state.vignette;
  if (state.grounded) {
    result.ground = state.ground.surface;
  }
}

/// For a tick that a bad setting refuses. That may be the radius, so the capsule takes the default if it fits.
template <std::floating_point T>
void report_unchanged(PlayerResult<T>& result, const PlayerState<T>& state) noexcept {
  report_state(result, state, lesser(BodySettings<T>{}.radius, (state.size.height - state.size.gap) / 2));
}

}  // namespace detail

/// Advances the player by `dt` seconds in `world`, which is as it stands at the end of that time.
/// At a `dt` of zero, virtual motion stops while following, the head test and the fade go on.
template <std::floating_point T, WorldOf<T> W>
PlayerResult<T> step(PlayerState<T>& state, const PlayerInput<T>& input, const PlayerSettings<T>& settings,
                     const W& world, Scalar<T> dt) {
  PlayerResult<T> result;
  result.error = validate(settings);
  if (result.error) {
    detail::report_unchanged(result, state);
    return result;
  }
  detail::Tick<T> tick(state, input, settings, result, dt);
  check_input(tick, dt);

  // What happens at once.
  track_head(tick);
  calibrate_height(tick);
  teleport(tick, world);
  place_body(tick, world);
  choose_way(tick, world);
  read_gestures(tick);
  read_turn_stick(tick);

  // What takes the length of the tick.
  state.departure = state.origin.room_to_world;
  come_upright(tick, world);
  leave_the_ground(tick, world);
  jump_or_ride(tick, world);
  const auto room = seen_from(state.origin.room_to_world, world);
  detail::BodyStages body(tick, room);
  body.read_move_stick();
  body.fit();
  body.move_in_air();
  body.follow_and_walk();
  body.ease_view();
  body.test_head();
  keep_ground(tick, world, body.finish());
  measure_motion(tick);
  turn_smoothly(tick);

  detail::report_state(result, state, settings.body.radius);
  return result;
}

/// Does not compile, and says what `W` lacks.
template <std::floating_point T, class W>
  requires(!WorldOf<W, T>)
PlayerResult<T> step(PlayerState<T>& /*state*/, const PlayerInput<T>& /*input*/, const PlayerSettings<T>& /*settings*/,
                     const W& /*world*/, Scalar<T> /*dt*/) {
  detail::explain_bad_world<W, T>();
  return {};
}

}  // namespace footwork
