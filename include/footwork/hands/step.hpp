// One tick of both hands. rig/step.hpp runs it with the player; call it yourself with any other character controller.
#pragma once

#include "footwork/hands/stages.hpp"

namespace footwork {

namespace detail {

template <std::floating_point T>
[[nodiscard]] bool is_plausible(const Holder<T>& holder) noexcept {
  return is_plausible(holder.origin) &&
         is_plausible(length_squared(holder.head) + length_squared(holder.anchor) + length_squared(holder.velocity));
}

/// `hold(tick, side)` calls `tick.hold` with that hand's world, and `may_take(side, prop)` can keep a prop from it.
template <std::floating_point T, std::invocable<HandsTick<T>&, std::size_t> HoldInWorld,
          std::predicate<std::size_t, std::size_t> MayTake>
void step_hands(HandsTick<T> tick, const std::array<HandInput<T>, 2>& inputs, const HoldInWorld& hold,
                const MayTake& may_take) {
  HandsState<T>& state = tick.state;
  constexpr std::array both{left_side, right_side};
  for (const std::size_t side : both) {
    tick.track(side, inputs[side]);
  }
  for (const std::size_t side : both) {
    if (state.carries(side)) {
      hold(tick, side);
    }
  }
  // Closing comes before opening, so that a prop can change hands within one tick.
  for (const std::size_t side : both) {
    if (inputs[side].grip && !state.hands[side].closed) {
      tick.close(side, may_take);
    }
    state.hands[side].closed = inputs[side].grip;
  }
  for (const std::size_t side : {state.leader, 1 - state.leader}) {
    tick.let_go(side);
  }
  for (const std::size_t side : both) {
    tick.report(side);
  }
}

}  // namespace detail

/// Advances both hands by `dt` seconds, after the holder has moved and any jump has been passed to `carry`. A hand
/// takes the nearest prop when it closes, and throws it when it opens. Props that are not held are left alone.
template <std::floating_point T, WorldOf<T> W>
HandsResult<T> step(HandsState<T>& state, std::type_identity_t<std::span<Prop<T>>> props,
                    const std::type_identity_t<std::array<HandInput<T>, 2>>& inputs, Holder<T> holder,
                    const HandSettings<T>& settings, const W& world, Scalar<T> dt) {
  HandsResult<T> result;
  result.error = validate(settings);
  result.ignored_holder = !detail::make_unit(holder.origin.rotation) || !detail::is_plausible(holder);
  if (result.error || result.ignored_holder) {
    return result;
  }
  const auto hold = [&](detail::HandsTick<T>& tick, std::size_t side) {
    detail::AnyWay way;
    tick.hold(side, world, detail::Ways<detail::AnyWay>{way, way});
  };
  const auto any_prop = [](std::size_t /*side*/, std::size_t /*prop*/) { return true; };
  detail::step_hands<T>({state, props, holder, settings, result.hands, usable_step(dt)}, inputs, hold, any_prop);
  return result;
}

}  // namespace footwork
