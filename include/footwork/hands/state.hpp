// Both hands: their state, their result, and how they follow a relocation.
#pragma once

#include "footwork/hands/hand.hpp"
#include "footwork/hands/world_without.hpp"

namespace footwork {

/// Plain bytes. It names props by their place in the caller's span, so a held prop must keep its place.
template <std::floating_point T>
struct HandsState {
  std::array<HandState<T>, 2> hands{};  ///< Left, then right.
  std::size_t leader = left_side;       ///< Of two hands on one prop, the one that carries it.
  TwoHandAim<T> aim;                    ///< While two hands are on a two-handed prop.

  /// Whether both hands are on one prop.
  [[nodiscard]] bool sharing() const noexcept { return hands[0].prop && hands[0].prop == hands[1].prop; }
  /// Whether this hand is the one that moves a prop.
  [[nodiscard]] bool carries(std::size_t side) const noexcept {
    return hands[side].prop && (!sharing() || side == leader);
  }
};

/// What one hand did in a tick, and where to draw it.
template <std::floating_point T>
struct HandResult {
  std::optional<Pose<T>> pose{};   ///< World space: the real hand. Empty until it is first tracked.
  std::optional<Pose<T>> drawn{};  ///< World space: where to draw it, which is on its prop. Empty if it is hidden.
  Strain<T> strain;                ///< Of what it holds.

  std::optional<std::size_t> held{};      ///< The prop in it now.
  std::optional<std::size_t> taken{};     ///< The prop that it took hold of in this tick.
  std::optional<std::size_t> released{};  ///< The prop that it let go of. That flies unless the other hand has it.
  bool broke = false;                     ///< It let go because the prop was beyond `hold.break_distance`.
  bool missed = false;                    ///< It closed in this tick, with no prop in reach.

  bool ignored_pose = false;      ///< The pose was given but unusable, and counted as lost.
  bool ignored_velocity = false;  ///< Likewise. The hand's path was used instead.
  bool lost_prop = false;         ///< Its prop is gone from the span, unusable, or no longer `held`. The hand is empty.
};

/// What the hands' `step` gives.
template <std::floating_point T>
struct HandsResult {
  std::array<HandResult<T>, 2> hands{};  ///< Left, then right.
  std::optional<SettingError> error{};   ///< A setting is out of range. The tick has changed nothing.
  bool ignored_holder = false;           ///< The holder is NaN or absurd. The tick has changed nothing.
};

/// Where `prop` belongs if the hand on `side`, which carries it, is at `hand` in the world.
template <std::floating_point T>
[[nodiscard]] Pose<T> target_of(const HandsState<T>& state, std::size_t side, const Prop<T>& prop,
                                Pose<T> hand) noexcept {
  if (state.sharing() && prop.two_handed) {
    hand.orientation = hand.orientation * state.aim.swing;
  }
  return grip_target(state.hands[side].grip, hand, prop.scale);
}

/// What the holder's own queries must leave out, by `WorldWithout`, or a held body could lift or push its holder.
template <std::floating_point T>
[[nodiscard]] HeldColliders held_colliders(const HandsState<T>& state,
                                           std::type_identity_t<std::span<const Prop<T>>> props) noexcept {
  const auto of = [&](const HandState<T>& hand) {
    return hand.prop && *hand.prop < props.size() ? props[*hand.prop].collider : std::nullopt;
  };
  return {of(state.hands[0]), of(state.hands[1])};
}

/// The same hands in new world coordinates. Rebase every prop too.
template <std::floating_point T>
[[nodiscard]] HandsState<T> rebase(HandsState<T> state, const Relocation<T>& by) noexcept {
  for (HandState<T>& hand : state.hands) {
    hand.hold = hand.prop ? rebase(hand.hold, by) : Hold<T>{};
  }
  return state;
}

/// Takes the held props along on the holder's jump: a snap turn, a teleport or a portal. They gain no velocity.
template <std::floating_point T>
void carry(HandsState<T>& state, std::type_identity_t<std::span<Prop<T>>> props, const Relocation<T>& by) noexcept {
  for (const std::size_t side : {left_side, right_side}) {
    HandState<T>& hand = state.hands[side];
    if (state.carries(side) && *hand.prop < props.size()) {
      carry(hand.hold, props[*hand.prop], by);
    }
  }
}

}  // namespace footwork
