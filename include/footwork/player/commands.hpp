// What a game does to the player between ticks.
#pragma once

#include "footwork/core/plausible.hpp"
#include "footwork/player/state.hpp"

namespace footwork {

namespace detail {

/// The room's rotation in which a head with this `facing` faces along the -Z of `heading`.
template <std::floating_point T>
[[nodiscard]] Quat<T> room_rotation(Quat<T> heading, Vec3<T> facing) noexcept {
  return heading * inverse_rotation(facing_rotation(facing));
}

/// Puts the feet under the head and at rest at the translation of `spot`, and gives the room its rotation and scale.
template <std::floating_point T>
void put_at(PlayerState<T>& state, Relocation<T> spot) noexcept {
  const Vec3<T> feet = raised(horizontal(state.head), state.crouch - state.lift);
  state.origin = {relocation_taking(feet, spot.translation, spot.rotation, spot.scale)};
  state = carry(state, Relocation<T>{});
  state.stance = horizontal(state.head);
  state.view_ease = {};
  state.walk_velocity = state.drift = state.meter.accustomed = Vec3<T>(0);
}

}  // namespace detail

/// Puts the player down at rest, wherever they stand in their room: the feet at `spot.position`, facing along its -Z,
/// with its +Y as up. The next tick moves them out of anything that is there. Before tracking has started, the spot is
/// kept for the first tracked head. Returns the jump, a camera cut; or nothing, and no change, if `spot` is not usable.
template <std::floating_point T>
std::optional<Relocation<T>> place(PlayerState<T>& state, const Pose<T>& spot) noexcept {
  const auto to = usable(spot);
  if (!to || !detail::is_plausible(length_squared(to->position))) {
    return std::nullopt;
  }
  const Relocation<T> before = state.origin.room_to_world;
  detail::put_at(state,
                 Relocation<T>{detail::room_rotation(to->orientation, state.facing), to->position, before.scale});
  state.placed = false;
  state.room_moved = state.room_moved || !state.head_seen;
  return state.origin.room_to_world * inverse(before);
}

/// Adds a world-space `velocity` in m/s. An upward part leaves the ground; on the ground, the rest fades as walking
/// does. Returns false, and changes nothing, if it is not finite. The sum is limited to 1,000 of the room's m/s.
template <std::floating_point T>
bool give_impulse(PlayerState<T>& state, Vec3<T> velocity) noexcept {
  const Vec3<T> drift = state.drift + unmap_vector(state.origin.room_to_world, velocity);
  if (!is_finite(length_squared(drift))) {
    return false;
  }
  state.drift = limit_length(drift, 1000);
  return true;
}

}  // namespace footwork
