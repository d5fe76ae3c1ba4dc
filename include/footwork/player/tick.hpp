// What the stages of one tick share.
#pragma once

#include "footwork/core/time_step.hpp"
#include "footwork/player/result.hpp"
#include "footwork/player/settings.hpp"
#include "footwork/player/state.hpp"

namespace footwork::detail {

template <std::floating_point T>
struct Tick {
  PlayerState<T>& state;
  const PlayerInput<T>& input;
  const PlayerSettings<T>& settings;
  PlayerResult<T>& result;
  T dt;
  BodyRules<T> rules = body_rules(settings.body);  ///< In room space.

  std::optional<Pose<T>> head = tracked(input.head);  ///< If tracked in this tick.
  Vec3<T> gravity{0};                                 ///< World space, as given.
  Vec2<T> stick{0};                                   ///< The move stick, shaped.
  std::optional<Vec3<T>> pull{};  ///< Room space: the displacement that replaces walking and falling.
  Redirection<T> redirection{};
  Vec3<T> motion{0};           ///< Room space: the smooth virtual motion so far, for the velocity and the meter.
  T tilt = 0;                  ///< How far the player came upright, rad.
  T blink = 0;                 ///< A teleport's fade.
  T turn_rate = 0;             ///< From the stick, rad/s.
  Vec3<T> ground_velocity{0};  ///< Room space: of what the feet stood on at the start.
  bool carried = false;        ///< The room has been tilted or grown without asking what is in the way.

  // As an aggregate, GCC would clear all of it first.
  Tick(PlayerState<T>& player, const PlayerInput<T>& given, const PlayerSettings<T>& chosen, PlayerResult<T>& out,
       T seconds) noexcept
      : state(player), input(given), settings(chosen), result(out), dt(usable_step(seconds)) {}

  [[nodiscard]] const Relocation<T>& room() const noexcept { return state.origin.room_to_world; }
  [[nodiscard]] T sprint() const noexcept { return input.sprint ? settings.walk.sprint : 1; }
  [[nodiscard]] Vec3<T> steered_by(Steering steering) const noexcept {
    return steering_direction(steering, state.facing, input.left_hand, input.right_hand);
  }

  /// Of the eyes above the feet. After a step down the view is still higher up, and the capsule must cover it there.
  [[nodiscard]] T eye_height() const noexcept {
    return standing_height(state) - state.crouch + greater(state.view_ease.offset, 0);
  }
  [[nodiscard]] BodySize<T> wanted_size(T stand_up = 0) const noexcept {
    return body_size(eye_height() + stand_up + head_radius(settings), rules.radius, rules.step_height);
  }

  /// Moves the room by a room-space `displacement`.
  FOOTWORK_HOT void shift_room(Vec3<T> displacement) noexcept {
    state.origin = shifted(state.origin, map_vector(room(), displacement));
  }

  /// Reports what has happened to the room since `before` as a camera cut.
  void report_jump(const Relocation<T>& before) noexcept {
    const Relocation<T> jump = room() * inverse(before);
    result.relocation = result.relocation ? jump * *result.relocation : jump;
  }
};

/// Gives the state's room-space motion in a room that has turned by `turn`, so that it is the same in the world.
template <std::floating_point T>
void keep_motion_in_world(PlayerState<T>& state, Quat<T> turn) noexcept {
  const Quat<T> back = inverse_rotation(turn);
  state.walk_velocity = back * state.walk_velocity;
  state.drift = back * state.drift;
  state.way_in = back * state.way_in;
  state.meter.accustomed = back * state.meter.accustomed;
}

/// Turns the room about the head, to the left. The body and its motion stay as they are in the world.
template <std::floating_point T>
void turn_room(PlayerState<T>& state, T angle) noexcept {
  const Quat<T> turn = yaw_rotation(angle);
  const Vec3<T> pivot = horizontal(state.head);
  state.origin = turned_about(state.origin, pivot, turn);
  state.stance = pivot + inverse_rotation(turn) * (state.stance - pivot);
  keep_motion_in_world(state, turn);
}

}  // namespace footwork::detail
