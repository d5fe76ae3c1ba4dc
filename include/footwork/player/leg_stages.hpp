// The stages of a tick that bend and straighten the legs. On the ground that moves the view; in the air, the feet.
#pragma once

#include "footwork/motion/move.hpp"
#include "footwork/player/tick.hpp"

namespace footwork::detail {

/// The most that the legs can give before the capsule is a sphere on the ground.
template <std::floating_point T>
[[nodiscard]] T deepest_crouch(const Tick<T>& tick) noexcept {
  const T lowest_eyes = body_size(T(0), tick.rules.radius, tick.rules.step_height).height - head_radius(tick.settings);
  return greater(standing_height(tick.state) - lowest_eyes, 0);
}

/// How far a body on the ground would stand up in this tick. Negative to crouch.
template <std::floating_point T>
[[nodiscard]] T legs_to_straighten(const Tick<T>& tick, const Body<T>& body) noexcept {
  const T crouch = tick.state.crouch;
  if (!body.grounded || (crouch == 0 && !tick.input.crouch)) {
    return 0;
  }
  const T target = tick.input.crouch ? lesser(tick.settings.crouch.depth, deepest_crouch(tick)) : T(0);
  return crouch - ease_crouch(crouch, target, tick.settings.crouch, tick.dt);
}

/// A climber draws their legs up to a ledge that their head is over, so that the body can follow onto it.
/// Otherwise bent legs reach down, as far as there is room. Returns how far the ground has lifted the feet.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] T move_legs_in_air(Tick<T>& tick, Strider<T, W>& strider, Vec3<T> head, bool lands) {
  PlayerState<T>& state = tick.state;
  Body<T>& body = strider.body;
  T target = tick.input.crouch ? state.crouch : T(0);
  if (state.movement == Movement::climbing) {
    const auto ledge = ledge_below(strider.world, tick.rules, raised(body.feet, -state.crouch), head);
    // Only into the capsule as it is: the head may be beyond a ceiling that keeps that short.
    const T spare = body.size.height - body_size(T(0), tick.rules.radius, tick.rules.step_height).height;
    target = ledge && *ledge <= lesser(deepest_crouch(tick), state.crouch + spare + body_skin<T>) ? *ledge : target;
  }
  const T draw_up = target - state.crouch;
  if (draw_up > 0) {
    body.feet = raised(body.feet, draw_up);
    body.size = body_size(body.size.height - draw_up, tick.rules.radius, tick.rules.step_height);
    strider.around.leaning.reset();
    state.crouch = target;
  } else if (draw_up < 0) {
    const Flown<T> reached = stride_in_air(strider, vertical(draw_up), Vec3<T>(0), lands);
    state.crouch = std::abs(upward(reached.motion) - draw_up) < plane_tolerance<T>
                       ? target
                       : state.crouch + upward(reached.motion);
    return reached.rise;
  }
  return 0;
}

}  // namespace footwork::detail
