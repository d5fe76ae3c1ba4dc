// The stages of one tick of both hands.
#pragma once

#include "footwork/hands/state.hpp"

namespace footwork::detail {

template <std::floating_point T>
struct HandsTick {
  HandsState<T>& state;
  std::span<Prop<T>> props;
  const Holder<T>& holder;
  const HandSettings<T>& settings;
  std::array<HandResult<T>, 2>& results;
  T dt;
  /// Of each hand's prop as the tick's hold left it, or for a driven prop as the engine did.
  std::array<RigidVelocity<T>, 2> real_velocity{};

  void track(std::size_t side, const HandInput<T>& input) noexcept {
    HandState<T>& hand = state.hands[side];
    HandResult<T>& result = results[side];
    track_hand(hand, input, holder.head, settings, dt);
    result.ignored_pose = input.pose && !hand.tracked;
    result.ignored_velocity = input.velocity && !hand.reported;
    if (hand.pose) {
      result.pose = holder.origin * *hand.pose;
    }
    if (hand.prop &&
        (*hand.prop >= props.size() || !is_usable(prop_in(side)) || prop_in(side).phase != PropPhase::held)) {
      if (*hand.prop < props.size() && prop_in(side).phase == PropPhase::held) {
        prop_in(side).phase = PropPhase::resting;
      }
      hand.prop.reset();
      result.lost_prop = true;
    }
  }

  template <WorldOf<T> W, std::copyable Way>
  void hold(std::size_t side, const W& world, const Ways<Way>& ways) {
    HandState<T>& hand = state.hands[side];
    Prop<T>& prop = prop_in(side);
    if (const auto goal = prop.grips[side] ? usable(*prop.grips[side]) : std::nullopt) {
      hand.grip = ease_grip(hand.grip, *goal, settings.grip.response, dt);
    }
    if (aiming()) {
      state.aim = aim_with_both(state.aim, *hand.pose, state.hands[1 - side].pose->position);
    }
    const RigidVelocity<T> from_engine = prop.velocity;
    results[side].strain =
        hold_by_ways(hand.hold, prop, target_of(state, side, prop, *results[side].pose), hand.grip.position, holder,
                     settings.hold, settings.drive, WorldWithout<W>(world, {prop.collider}), ways, dt);
    real_velocity[side] = prop.simulation == Simulation::driven ? from_engine : prop.velocity;
    if (aiming()) {
      results[1 - side].strain = results[side].strain;
    }
  }

  template <std::predicate<std::size_t, std::size_t> MayTake>
  void close(std::size_t side, const MayTake& may_take) {
    HandState<T>& hand = state.hands[side];
    const auto available = [&](std::size_t i) {
      return (props[i].phase != PropPhase::held || i == state.hands[1 - side].prop) && may_take(side, i);
    };
    hand.prop = hand.tracked ? nearest_prop<T>(props, results[side].pose->position, reach(), available) : std::nullopt;
    results[side].taken = hand.prop;
    results[side].missed = !hand.prop;
    if (!hand.prop) {
      return;
    }
    Prop<T>& prop = prop_in(side);
    if (prop.phase != PropPhase::held) {
      prop.velocity = {holder.velocity, Vec3<T>(0)};
      prop.remainder = Vec3<T>(0);
      prop.phase = PropPhase::held;
    }
    take_grip(side);
    if (state.sharing()) {
      state.leader = prop.two_handed ? 1 - side : side;
      state.aim = aim_with_both({}, *state.hands[state.leader].pose, state.hands[1 - state.leader].pose->position);
    }
  }

  /// Lets go of what the hand must no longer hold. The leading hand goes first, while the other still steers its throw.
  void let_go(std::size_t side) noexcept {
    HandState<T>& hand = state.hands[side];
    HandResult<T>& result = results[side];
    if (!hand.prop) {
      return;
    }
    result.broke = broken(side);
    if (stays_on(side)) {
      return;
    }
    const std::size_t other = 1 - side;
    if (!state.carries(side)) {
      Quat<T>& grip = state.hands[other].grip.orientation;
      grip = aiming() ? glm::normalize(grip * inverse_rotation(state.aim.swing)) : grip;
    } else if (state.sharing() && stays_on(other)) {
      take_grip(other);
    } else {
      prop_in(side).velocity = thrown(side);
      prop_in(side).phase = PropPhase::flying;
      if (state.sharing()) {
        results[other].released = hand.prop;
        state.hands[other].prop.reset();
      }
    }
    result.released = hand.prop;
    hand.prop.reset();
  }

  void report(std::size_t side) noexcept {
    const HandState<T>& hand = state.hands[side];
    HandResult<T>& result = results[side];
    result.held = hand.prop;
    if (!hand.prop || !(state.carries(side) || aiming())) {
      result.drawn = hand.tracked ? result.pose : std::nullopt;
    } else if (result.strain.separation <= settings.hold.hide_distance) {
      // A driven prop is still a step behind, so unless it is held back the real hand is the better guess.
      const bool free = prop_in(side).simulation == Simulation::driven && !result.strain.blocked;
      result.drawn = free ? *result.pose : hand_on(prop_in(side).pose, hand.grip, prop_in(side).scale);
    }
  }

  [[nodiscard]] Prop<T>& prop_in(std::size_t side) const noexcept { return props[*state.hands[side].prop]; }
  [[nodiscard]] bool aiming() const noexcept { return state.sharing() && prop_in(left_side).two_handed; }
  [[nodiscard]] T reach() const noexcept { return settings.grip.reach * holder.origin.scale; }
  [[nodiscard]] bool broken(std::size_t side) const noexcept {
    return settings.hold.breaks && results[side].strain.separation > settings.hold.break_distance;
  }

  /// A hand that has passed its prop on can have it back for as long as it stays closed and within reach.
  [[nodiscard]] bool stays_on(std::size_t side) const noexcept {
    return state.hands[side].closed && !broken(side) &&
           (state.carries(side) || aiming() || distance_to(prop_in(side), results[side].pose->position) <= reach());
  }

  /// Holds the prop from where it is. A driven prop is on its way to the other hand's target, so that is where it is.
  void take_grip(std::size_t side) noexcept {
    HandState<T>& hand = state.hands[side];
    const Prop<T>& prop = prop_in(side);
    const Hold<T>& others = state.hands[1 - side].hold;
    const Pose<T> at = state.sharing() && !others.blocked ? others.target : *usable(prop.pose);
    hand.grip = grip_on(at, *results[side].pose, prop.scale);
    hand.hold = {at, at, holder.velocity};
  }

  [[nodiscard]] RigidVelocity<T> thrown(std::size_t side) const noexcept {
    const HandState<T>& hand = state.hands[side];
    RigidVelocity<T> motion = velocity_of(hand, settings.throwing);
    if (aiming()) {
      const HandState<T>& other = state.hands[1 - side];
      motion = velocity_of_both(motion, velocity_of(other, settings.throwing).linear,
                                other.pose->position - hand.pose->position);
    }
    const Vec3<T> centre = pivot_at(shape_of(prop_in(side)), hand.hold.target);
    const Vec3<T> arm = unmap_vector(holder.origin, centre - results[side].pose->position);
    const RigidVelocity<T> free = throw_velocity(motion, arm, holder.origin, holder.velocity, settings.throwing);
    return hand.hold.blocked && is_finite(real_velocity[side]) ? hindered_throw(free, real_velocity[side]) : free;
  }
};

}  // namespace footwork::detail
