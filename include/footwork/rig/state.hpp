// The player and both hands together: their state, input, settings and result, and how they are moved as one.
#pragma once

#include "footwork/hands/state.hpp"
#include "footwork/player/commands.hpp"
#include "footwork/player/result.hpp"
#include "footwork/player/settings.hpp"
#include "footwork/rig/floating_origin.hpp"
#include "footwork/rig/portals.hpp"

namespace footwork {

/// Plain bytes. Save or roll back the props with it.
template <std::floating_point T>
struct RigState {
  PlayerState<T> player;
  HandsState<T> hands;
  PortalState portals{};
};

/// What the engine tells the rig in each tick.
template <std::floating_point T>
struct RigInput {
  PlayerInput<T>
      player;  ///< Its hands are the aim poses, for steering and pointing. Without them the grip poses serve.
  std::array<HandInput<T>, 2> hands{};  ///< The grip poses, for holding and climbing. Left, then right.
};

/// Any of them may change between ticks.
template <std::floating_point T>
struct RigSettings {
  PlayerSettings<T> player;
  HandSettings<T> hands;

  static constexpr void describe(auto& self, auto&& visit) { for_each_setting(visit, self.player, self.hands); }
};

/// What an engine applies after a tick of the rig, in world space.
template <std::floating_point T>
struct RigResult {
  PlayerResult<T> player;                ///< Its `error` names any of the rig's settings.
  std::array<HandResult<T>, 2> hands{};  ///< Left, then right.
  /// A prop that could not fly and was left as it was, because it or gravity is not finite.
  std::optional<std::size_t> ignored_prop{};
  Crossing<T> crossing{};  ///< The portals that the player went through. `player.relocation` takes them in.
  /// The floating origin's shift at the end of this tick. The rest of the result is in the new coordinates already.
  std::optional<Relocation<T>> shift{};
};

/// The caller's props. Its type is not deduced, so an array or a vector converts to it.
template <std::floating_point T>
using Props = std::type_identity_t<std::span<Prop<T>>>;

/// The same rig in new world coordinates, without its props.
template <std::floating_point T>
[[nodiscard]] RigState<T> rebase(const RigState<T>& rig, const Relocation<T>& by) noexcept {
  return {rebase(rig.player, by), rebase(rig.hands, by), rig.portals};
}

/// The same tick in new world coordinates.
template <std::floating_point T>
[[nodiscard]] RigResult<T> rebase(RigResult<T> result, const Relocation<T>& by) noexcept {
  result.player = rebase(result.player, by);
  for (HandResult<T>& hand : result.hands) {
    hand.pose = hand.pose ? std::optional(by * *hand.pose) : std::nullopt;
    hand.drawn = hand.drawn ? std::optional(by * *hand.drawn) : std::nullopt;
    hand.strain.separation *= by.scale;
    hand.strain.impact *= by.scale;
  }
  if (Crossing<T>& crossing = result.crossing; crossing.count > 0) {
    crossing.through = by * crossing.through * inverse(by);
    crossing.added_velocity = map_vector(by, crossing.added_velocity);
    crossing.added_spin = map_direction(by, crossing.added_spin);
  }
  return result;
}

namespace detail {

template <std::floating_point T>
[[nodiscard]] bool can_move(const RigState<T>& rig, const Relocation<T>& by) noexcept {
  return usable(by) && is_plausible(*usable(by) * rig.player.origin.room_to_world);
}

}  // namespace detail

/// Puts the rig and every prop in new world coordinates, as an origin shift does. Nobody sees it.
/// Returns false, and changes nothing, if `by` is not usable or ends beyond the limits of core/plausible.hpp.
template <std::floating_point T>
bool rebase(RigState<T>& rig, Props<T> props, const Relocation<T>& by) noexcept {
  if (!detail::can_move(rig, by)) {
    return false;
  }
  const Relocation<T> unit = *usable(by);
  rig = rebase(rig, unit);
  for (Prop<T>& prop : props) {
    prop = rebase(prop, unit);
  }
  return true;
}

/// Moves the player and what they hold through a world that stays, as a portal does: a camera cut.
/// Returns false, and changes nothing, if `by` is not usable or ends beyond the limits of core/plausible.hpp.
template <std::floating_point T>
bool carry(RigState<T>& rig, Props<T> props, const Relocation<T>& by) noexcept {
  if (!detail::can_move(rig, by)) {
    return false;
  }
  const Relocation<T> unit = *usable(by);
  rig.player = carry(rig.player, unit);
  carry(rig.hands, props, unit);
  return true;
}

/// The player's `place`, with what they hold.
template <std::floating_point T>
std::optional<Relocation<T>> place(RigState<T>& rig, Props<T> props, const Pose<T>& spot) noexcept {
  const auto jump = place(rig.player, spot);
  if (jump) {
    carry(rig.hands, props, *jump);
  }
  return jump;
}

}  // namespace footwork
