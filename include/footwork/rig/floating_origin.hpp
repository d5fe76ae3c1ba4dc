// One origin shift, applied at once to the player and everything else. It needs no terrain.
#pragma once

#include "footwork/player/result.hpp"
#include "footwork/player/state.hpp"
#include "footwork/terrain/floating_origin.hpp"

namespace footwork {

/// The same tick in new world coordinates. A shift is no camera cut, so it adds no `relocation`.
template <std::floating_point T>
[[nodiscard]] PlayerResult<T> rebase(PlayerResult<T> result, const Relocation<T>& by) noexcept {
  result.origin = by * result.origin;
  result.body = by * result.body;
  result.capsule = by * result.capsule;
  result.velocity = map_vector(by, result.velocity);
  detail::map_touches(by, result.touches);
  if (result.landing_speed) {
    *result.landing_speed *= by.scale;
  }
  if (result.relocation) {
    result.relocation = by * *result.relocation * inverse(by);
  }
  return result;
}

namespace detail {

template <class Thing, class T>
concept HasRebase = requires(Thing& thing, const Relocation<T>& by) { thing = rebase(thing, by); };

}  // namespace detail

/// A value that has `rebase`, or an array, span or container of such values.
template <class Thing, class T>
concept Rebasable = detail::HasRebase<Thing, T> || requires(Thing& things, const Relocation<T>& by) {
  *std::span(things).begin() = rebase(*std::span(things).begin(), by);
};

/// Rebases each of `things` in place.
template <std::floating_point T, Rebasable<T>... Things>
void rebase_all(const Relocation<T>& by, Things&... things) {
  const auto apply = [&by]<class Thing>(Thing& thing) {
    if constexpr (detail::HasRebase<Thing, T>) {
      thing = rebase(thing, by);
    } else {
      for (auto& each : thing) {
        each = rebase(each, by);
      }
    }
  };
  (apply(things), ...);
}

/// Call it after the player's step. If the head has strayed, this shifts `origin`, `player` and `others`, and returns
/// the shift: move the engine's bodies and nodes by it before the next query or frame.
template <std::floating_point T, Rebasable<T>... Others>
std::optional<Relocation<T>> keep_near_zero(FloatingOrigin& origin, PlayerState<T>& player, Others&... others) {
  const std::optional<Relocation<T>> shift = origin_shift(origin, head_of(player));
  if (shift) {
    rebase_all(*shift, origin, player, others...);
  }
  return shift;
}

}  // namespace footwork
