// What the library makes of a world's answers before it acts on them, so that a broken adapter cannot poison a state.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "footwork/collision/shapes.hpp"
#include "footwork/core/plausible.hpp"

namespace footwork::detail {

/// Brings a normal or a quaternion to unit length, unless it is there but for rounding. False if it has no direction.
template <class V>
  requires std::floating_point<typename V::value_type>
[[nodiscard]] inline bool make_unit(V& v) noexcept {
  using T = typename V::value_type;
  const T squared = glm::dot(v, v);
  if (!is_finite(squared) || squared < shortest_direction<T>) {
    return false;
  }
  if (std::abs(squared - 1) > T(1e-4)) {
    v = v * (1 / std::sqrt(squared));  // glm 0.9.9.8 has no `*=` for its aligned quaternions.
  }
  return true;
}

/// Gives the hit a unit normal and a fraction from 0 to 1. False if it has no normal, or a part is NaN or absurd.
/// A hit that keeps the contract stays as it is, bit for bit.
template <std::floating_point T>
[[nodiscard]] inline bool make_sound(Hit<T>& hit) noexcept {
  if (!is_plausible(length_squared(hit.point) + hit.fraction * hit.fraction) || !make_unit(hit.normal)) {
    return false;
  }
  hit.fraction = clamped(hit.fraction, 0, 1);
  return true;
}

/// The hit made sound, or nothing.
template <std::floating_point T>
[[nodiscard]] inline std::optional<Hit<T>> checked(std::optional<Hit<T>> hit) noexcept {
  return hit && make_sound(*hit) ? hit : std::nullopt;
}

/// The same for the contacts that a world claims to have written to `out`. Returns how many are left, at its start.
template <std::floating_point T>
[[nodiscard]] inline std::size_t checked(std::span<Contact<T>> out, std::size_t claimed) noexcept {
  std::size_t count = lesser(claimed, out.size());
  for (std::size_t i = count; i-- > 0;) {
    Contact<T>& contact = out[i];
    if (!is_plausible(length_squared(contact.point) + contact.separation * contact.separation) ||
        !make_unit(contact.normal)) {
      contact = out[--count];
    }
  }
  return count;
}

}  // namespace footwork::detail
