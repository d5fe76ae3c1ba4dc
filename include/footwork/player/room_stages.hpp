// The stages of a tick that take in the tracked poses, and those that move the room as a whole.
#pragma once

#include "footwork/collision/mapped_world.hpp"
#include "footwork/motion/head_test.hpp"
#include "footwork/motion/landing_spot.hpp"
#include "footwork/motion/move.hpp"
#include "footwork/player/tick.hpp"
#include "footwork/tracking/recentre.hpp"

namespace footwork::detail {

template <std::floating_point T>
void check_input(Tick<T>& tick, T raw_dt) noexcept {
  constexpr T strongest_gravity = 10'000;  // m/s^2.
  const PlayerInput<T>& input = tick.input;
  Ignored& ignored = tick.result.ignored;
  ignored = {.head = !tick.head,
             .left_hand = input.left_hand && !tracked(input.left_hand),
             .right_hand = input.right_hand && !tracked(input.right_hand),
             .move = !is_finite(glm::dot(input.move, input.move)),
             .turn = !is_finite(input.turn * input.turn),
             .gravity = !is_finite(length_squared(input.gravity)),
             .dt = !is_finite(raw_dt) || raw_dt < 0};
  tick.gravity = ignored.gravity ? Vec3<T>(0) : limit_length(input.gravity, strongest_gravity);
}

template <std::floating_point T>
void move_room_centre(Tick<T>& tick, const Pose<T>& change) noexcept {
  PlayerState<T>& state = tick.state;
  state.origin = recentred(state.origin, change);
  state.head = unmap_point(change, state.head);
  state.stance = unmap_point(change, state.stance);
  state.facing = inverse_rotation(change.orientation) * state.facing;
  keep_motion_in_world(state, change.orientation);
  state.swing = {};
  state.stepping = {};
  state.redirect = {};
  tick.result.room_change = change;
}

/// Takes the new head pose, through any change of the room's centre.
template <std::floating_point T>
void track_head(Tick<T>& tick) noexcept {
  PlayerState<T>& state = tick.state;
  if (tick.input.recentred && state.head_seen) {
    state.height_stale = state.calibrated;
    const auto given = tracked(tick.input.new_room_in_old);
    if (given && !state.room_moved) {
      move_room_centre(tick, room_change(*given));
    } else {
      state.room_moved = true;
    }
  }
  if (!tick.head) {
    return;
  }
  const Vec3<T> facing = head_facing(tick.head->orientation, state.facing);
  if (state.room_moved) {
    // A head that is first seen takes the body's place.
    const Vec3<T> known = state.head_seen ? state.head : raised(state.stance, upward(state.head));
    move_room_centre(tick, room_change(known, direction_yaw(state.facing), tick.head->position, direction_yaw(facing)));
  }
  state.head = tick.head->position;
  state.facing = facing;
  state.placed = state.placed && state.head_seen;
  state.head_seen = true;
  state.room_moved = false;
}

template <std::floating_point T>
void calibrate_height(Tick<T>& tick) noexcept {
  PlayerState<T>& state = tick.state;
  const bool asked = tick.input.calibrate || (state.height_stale && tick.head);
  if (!asked && (tick.settings.height.enabled || !state.calibrated)) {
    return;
  }
  const auto [lift, outcome] = calibrate(state.lift, tick.head, tick.settings.height);
  tick.result.calibration = outcome;
  if (outcome != Calibration::no_tracking) {
    state.calibrated = outcome == Calibration::done;
    state.height_stale = false;
  }
  if (std::abs(lift - state.lift) > plane_tolerance<T>) {
    const Relocation<T> before = tick.room();
    tick.shift_room(vertical(lift - state.lift));
    state.lift = lift;
    tick.report_jump(before);
  }
}

/// Puts a new or newly placed body under the head, and moves the room with it out of whatever is there.
template <std::floating_point T, WorldOf<T> W>
void place_body(Tick<T>& tick, const W& world) {
  PlayerState<T>& state = tick.state;
  if (state.placed) {
    return;
  }
  state.stance = horizontal(state.head);
  state.size = tick.wanted_size();
  tell(world, Waypoint<T>{neck_of(state), true});
  const Body<T> start = body_in_room(state);
  const Body<T> body =
      put_down(seen_from(tick.room(), world), tick.rules, start, lesser(tick.eye_height(), state.size.height));
  state.size = body.size;
  state.grounded = body.grounded;
  state.ground.surface = body.ground;
  state.anchored = false;
  state.placed = true;
  if (body.feet != start.feet) {
    const Relocation<T> before = tick.room();
    tick.shift_room(body.feet - start.feet);
    tick.report_jump(before);
  }
  tell(world, Waypoint<T>{neck_of(state)});
}

/// Snaps now, and leaves a smooth turn for `walk`. A snap takes the walking velocity round with it.
template <std::floating_point T>
void read_turn_stick(Tick<T>& tick) noexcept {
  PlayerState<T>& state = tick.state;
  const auto [snap, rate] = turn(state.turning, tick.input.turn, tick.settings.turn, tick.dt);
  if (!allows_turning(state.movement)) {
    return;
  }
  tick.turn_rate = rate;
  if (snap != 0) {
    const Relocation<T> before = tick.room();
    const Vec3<T> walking = state.walk_velocity;
    const MeterState<T> meter = state.meter;
    turn_room(state, snap);
    state.walk_velocity = walking;
    state.meter = meter;
    tick.report_jump(before);
  }
}

/// Whether the body would be clear in the room `turned`, and has a free way to the `pivot` both now and there.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] bool fits_turned(const Tick<T>& tick, const W& world, const Origin<T>& turned, Vec3<T> pivot) {
  const auto room = seen_from(turned.room_to_world, world);
  const Capsule<T> capsule = capsule_of(body_in_room(tick.state), tick.rules);
  const auto reaches_pivot = [&](const auto& from) { return head_clearance(from, capsule, pivot, body_skin<T>) > 0; };
  return body_contacts(room, capsule, 0).count == 0 && reaches_pivot(room) &&
         reaches_pivot(seen_from(tick.room(), world));
}

/// Turns the room about the head by `turn`, or by as much of it as the body has room for, and returns that. The body
/// swings a stride at a time and is pushed clear after each, so it passes through nothing. `fit` does the last push.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] Quat<T> swing_body(Tick<T>& tick, const W& world, Quat<T> turn) {
  PlayerState<T>& state = tick.state;
  const Vec3<T> whole = rotation_vector(turn);
  const Body<T> body = body_in_room(state);
  // A head that has left the body is in the dark, and would swing it through half the level.
  const Vec3<T> on_axis = level_with(capsule_of(body, tick.rules), state.head);
  const bool apart = glm::distance(on_axis, state.head) > tick.settings.fade.start + tick.settings.fade.distance;
  const Vec3<T> pivot = apart ? on_axis : state.head;
  const T arm = greater(glm::distance(pivot, body.feet), glm::distance(pivot, capsule_of(body, tick.rules).b));
  const T swings = clamped(std::ceil(glm::length(whole) * arm / longest_stride(tick.rules)), 1, most_strides);
  if (const Origin<T> turned = turned_about(state.origin, pivot, turn);
      swings > 1 && fits_turned(tick, world, turned, pivot)) {
    tell(world, Waypoint<T>{map_point(tick.room(), on_axis)});
    state.origin = turned;
    tell(world, Waypoint<T>{map_point(tick.room(), pivot)});
    tell(world, Waypoint<T>{map_point(tick.room(), on_axis)});
    tell(world, Waypoint<T>{neck_of(state)});
    return turn;
  }
  Origin<T> unturned = state.origin;
  Quat<T> done = no_rotation<T>();
  for (int swing = 1; T(swing) <= swings; ++swing) {
    const bool last = T(swing) == swings;
    const Quat<T> part = last ? turn : rotation_from_vector(whole * (T(swing) / swings));
    const Origin<T> turned = turned_about(unturned, pivot, part);
    Touches<T> touches;
    const PushedOut<T> out = push_out(seen_from(turned.room_to_world, world), tick.rules, body_in_room(state),
                                      longest_stride(tick.rules), touches);
    if (out.crushed) {
      break;
    }
    const Vec3<T> push = last ? Vec3<T>(0) : map_vector(turned.room_to_world, out.push);
    unturned = shifted(unturned, push);
    state.origin = shifted(turned, push);
    state.size = out.body.size;
    tell(world, Waypoint<T>{neck_of(state)});
    done = part;
  }
  return done;
}

/// Turns the room about the head toward gravity's up. The body swings with it.
template <std::floating_point T, WorldOf<T> W>
void come_upright(Tick<T>& tick, const W& world) {
  PlayerState<T>& state = tick.state;
  const Vec3<T> up = up_of(state.origin);
  if (glm::cross(up, tick.gravity) == Vec3<T>(0) && glm::dot(up, tick.gravity) <= 0) {
    return;
  }
  const Vec3<T> gravity = unmap_direction(tick.room(), tick.gravity);
  const auto turn = upright_turn(local_up<T>(), state.facing, gravity, tick.settings.upright, tick.dt);
  if (!turn) {
    return;
  }
  const Relocation<T> before = tick.room();
  const Quat<T> turned = swing_body(tick, world, *turn);
  if (turned == no_rotation<T>()) {
    return;
  }
  state.drift = inverse_rotation(turned) * state.drift;
  tick.carried = true;
  if (tick.settings.upright.at_once) {
    tick.report_jump(before);
    state.departure = tick.room();
  } else {
    tick.tilt = glm::length(rotation_vector(turned));
  }
}

}  // namespace footwork::detail
