// Limits far beyond any game's needs, within which a tick's arithmetic cannot overflow `float`.
#pragma once

#include "footwork/core/relocation.hpp"

namespace footwork {

/// A point, a distance or a velocity that is longer than this is garbage.
template <std::floating_point T>
inline constexpr T largest_length = T(1e12);

/// No player or prop is scaled by more than this, or by less than its inverse.
template <std::floating_point T>
inline constexpr T largest_scale = T(1e6);

/// No surface or portal carries anything faster, in the m/s of what it carries.
template <std::floating_point T>
inline constexpr T fastest_carry = T(1e5);

namespace detail {

template <std::floating_point T>
[[nodiscard]] constexpr bool is_plausible(T squared_length) noexcept {
  return is_finite(squared_length) && squared_length <= largest_length<T> * largest_length<T>;
}

/// Whether a player or a prop can be put there.
template <std::floating_point T>
[[nodiscard]] bool is_plausible(const Relocation<T>& place) noexcept {
  const T turn = glm::dot(place.rotation, place.rotation);
  return is_plausible(length_squared(place.translation) + turn + place.scale) && turn >= shortest_direction<T> &&
         place.scale <= largest_scale<T> && place.scale * largest_scale<T> >= 1;
}

}  // namespace detail
}  // namespace footwork
