// One tick of the player, both hands and the props, through any portals, in their one right order.
#pragma once

#include "footwork/hands/step.hpp"
#include "footwork/rig/portal_reach.hpp"
#include "footwork/rig/state.hpp"

namespace footwork {

namespace detail {

/// What the stages of one tick of the rig share.
template <std::floating_point T>
struct RigTick {
  RigState<T>& rig;
  std::span<Prop<T>> props;
  const RigInput<T>& input;
  const RigSettings<T>& settings;
  RigResult<T>& result;
  Portals<T> portals;
  T dt;                                 ///< As given, so that the player can report a bad one.
  std::optional<Relocation<T>> jump{};  ///< Of the room, before any crossing.
  PortalReach<T> reach{rig.hands, rig.portals, props, portals, dt};
};

/// The player's input, in which a closed hand climbs unless it has a prop or is about to take one.
template <std::floating_point T>
[[nodiscard]] PlayerInput<T> input_with_grips(const RigTick<T>& tick) noexcept {
  PlayerInput<T> input = tick.input.player;
  const Relocation<T>& origin = tick.rig.player.origin.room_to_world;
  for (const std::size_t side : {left_side, right_side}) {
    const HandInput<T>& given = tick.input.hands[side];
    const HandState<T>& hand = tick.rig.hands.hands[side];
    std::optional<Pose<T>>& aim = side == left_side ? input.left_hand : input.right_hand;
    aim = aim ? aim : given.pose;
    const bool takes_prop =
        given.grip && !hand.closed && given.pose &&
        nearest_prop<T>(tick.props, map_point(origin, given.pose->position),
                        tick.settings.hands.grip.reach * origin.scale, [](std::size_t) { return true; });
    input.climb[side] = input.climb[side] || (given.grip && !hand.prop && !takes_prop);
  }
  return input;
}

/// The player meets nothing that they hold.
template <std::floating_point T, WorldOf<T> W>
void move_player(RigTick<T>& tick, const W& world) {
  const WorldWithout<W> unheld(world, held_colliders(tick.rig.hands, tick.props));
  const PortalStep<T> moved = step_through_portals(tick.rig.player, tick.rig.portals, input_with_grips(tick),
                                                   tick.settings.player, unheld, tick.portals, tick.dt);
  tick.result.player = moved.player;
  tick.result.crossing = moved.crossing;
  tick.jump = moved.earlier_jump;
}

/// Passes on to the hands whatever has made the room jump in this tick.
template <std::floating_point T>
void bring_hands_along(RigTick<T>& tick) noexcept {
  const PlayerResult<T>& player = tick.result.player;
  if (player.room_change) {
    for (HandState<T>& hand : tick.rig.hands.hands) {
      change_room(hand, *player.room_change);
    }
  }
  tick.reach.bring_near();
  if (tick.jump) {
    carry(tick.rig.hands, tick.props, *tick.jump);
  }
  tick.reach.follow(tick.result.crossing);
}

template <std::floating_point T, WorldOf<T> W>
void fly_props(RigTick<T>& tick, const W& world) {
  for (std::size_t i = 0; i < tick.props.size(); ++i) {
    if (!fly_prop(tick.props[i], tick.input.player.gravity, world, tick.portals, tick.dt)) {
      tick.result.ignored_prop = i;
    }
  }
}

template <std::floating_point T, WorldOf<T> W>
void move_hands(RigTick<T>& tick, const W& world) {
  const PlayerResult<T>& player = tick.result.player;
  std::array<HandInput<T>, 2> inputs = tick.input.hands;
  if (tick.rig.player.room_moved) {
    // The poses are in a new room, and until the head is seen nobody knows where that is.
    for (HandInput<T>& hand : inputs) {
      hand = {.grip = hand.grip};
    }
  }
  const Holder<T> holder{player.origin, tick.rig.player.head, player.capsule.b, player.velocity};
  PortalReach<T>& reach = tick.reach;
  const auto hold = [&](HandsTick<T>& hands, std::size_t side) {
    const Ways<Trail<T>> ways = reach.ways(side);
    hands.hold(side, FollowingWorld<W>(world, tick.portals, ways.prop), ways);
  };
  const auto may_take = [&](std::size_t side, std::size_t prop) { return reach.may_take(side, prop); };
  reach.prepare(tick.rig.player, inputs, tick.settings.hands.grip.reach);
  if (is_plausible(holder)) {
    step_hands<T>({tick.rig.hands, tick.props, holder, tick.settings.hands, tick.result.hands, usable_step(tick.dt)},
                  inputs, hold, may_take);
  }
  reach.put_back();
}

template <std::floating_point T>
[[nodiscard]] RigResult<T> refused_tick(const RigState<T>& rig, const SettingError& error) noexcept {
  RigResult<T> result;
  result.player.error = error;
  report_unchanged(result.player, rig.player);
  return result;
}

}  // namespace detail

/// Advances the rig and `props` by `dt` seconds in `world` with `portals` open, both as they stand at its end.
/// If a setting is out of range, `player.error` names it and nothing changes.
template <std::floating_point T, WorldOf<T> W>
RigResult<T> step(RigState<T>& rig, Props<T> props, const RigInput<T>& input, const RigSettings<T>& settings,
                  const W& world, Portals<T> portals, Scalar<T> dt) {
  if (const auto error = validate(settings.hands)) {
    return detail::refused_tick(rig, *error);
  }
  RigResult<T> result;
  detail::NearPortals<T> nearby;
  detail::RigTick<T> tick{rig, props, input, settings, result, detail::near_player<T>(portals, rig.player, dt, nearby),
                          dt};
  move_player(tick, world);
  if (result.player.error) {
    return result;
  }
  bring_hands_along(tick);
  const WorldWithout<W> whole(world, {});  // The player's type of world, so that portals are compiled once.
  fly_props(tick, whole);  // Before the hands, which catch a prop where it is now and throw it from the next tick on.
  move_hands(tick, whole);
  return result;
}

/// The same, and last of all keeps the player near zero: a `shift` of `origin`, the rig, the props and the portals.
/// Move the engine's own bodies and cameras by it before the next query or frame. For no portals, pass `{}`.
template <std::floating_point T, WorldOf<T> W>
RigResult<T> step(RigState<T>& rig, Props<T> props, const RigInput<T>& input, const RigSettings<T>& settings,
                  const W& world, std::type_identity_t<std::span<Portal<T>>> portals, FloatingOrigin& origin,
                  Scalar<T> dt) {
  if (const auto error = validate(origin)) {
    return detail::refused_tick(rig, *error);
  }
  RigResult<T> result = step(rig, props, input, settings, world, Portals<T>(portals), dt);
  result.shift = result.player.error ? std::nullopt : origin_shift(origin, head_of(rig.player));
  if (const auto shift = result.shift) {
    rebase_all(*shift, origin, rig, props, portals, result);
  }
  return result;
}

/// The same with no portals and no floating origin.
template <std::floating_point T, WorldOf<T> W>
RigResult<T> step(RigState<T>& rig, Props<T> props, const RigInput<T>& input, const RigSettings<T>& settings,
                  const W& world, Scalar<T> dt) {
  return step(rig, props, input, settings, world, Portals<T>{}, dt);
}

/// Does not compile, and says what `W` lacks.
template <std::floating_point T, class W, class... Rest>
  requires(!WorldOf<W, T>)
RigResult<T> step(RigState<T>& /*rig*/, Props<T> /*props*/, const RigInput<T>& /*input*/,
                  const RigSettings<T>& /*settings*/, const W& /*world*/, const Rest&... /*rest*/) {
  detail::explain_bad_world<W, T>();
  return {};
}

}  // namespace footwork
