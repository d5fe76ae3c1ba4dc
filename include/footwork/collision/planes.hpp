// Sliding along planes: the allowed motion that is nearest to the wanted one. It is solved exactly, not by
// repeated pushing, so sharp corners do not jitter.
#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <span>

#include "footwork/core/compiler.hpp"
#include "footwork/core/scalar.hpp"
#include "footwork/core/vector.hpp"

namespace footwork {

/// Allows the motions with `dot(normal, motion) >= push`. A negative `push` is room to spare.
template <std::floating_point T>
struct Plane {
  Vec3<T> normal;  ///< Unit length.
  T push;          ///< m.
};

namespace detail {

/// A plane broken by less than this is kept, so that rounding cannot make twin planes contradict each other. Metres.
template <std::floating_point T>
inline constexpr T plane_tolerance = T(1e-6);

/// Planes that meet at a smaller sine are parallel: where they cross is lost in rounding.
template <std::floating_point T>
inline constexpr T parallel_sine = T(1e-4);

template <std::floating_point T>
[[nodiscard]] T shortfall(const Plane<T>& plane, Vec3<T> motion) noexcept {
  return plane.push - glm::dot(plane.normal, motion);
}

/// Only the planes that `point` breaks by more than the tolerance move it along the line.
template <std::floating_point T>
[[nodiscard]] std::optional<Vec3<T>> nearest_on_line(Vec3<T> point, Vec3<T> along,
                                                     std::span<const Plane<T>> planes) noexcept {
  T low = std::numeric_limits<T>::lowest();
  T high = -low;
  for (const Plane<T>& plane : planes) {
    const T needed = shortfall(plane, point) - plane_tolerance<T>;
    const T gain = glm::dot(plane.normal, along);
    if (gain > parallel_sine<T>) {
      low = greater(low, needed / gain);
    } else if (gain < -parallel_sine<T>) {
      high = lesser(high, needed / gain);
    } else if (needed > 0) {
      return std::nullopt;
    }
  }
  return low <= high ? std::optional(point + along * clamped(T(0), low, high)) : std::nullopt;
}

template <std::floating_point T>
[[nodiscard]] std::optional<Vec3<T>> nearest_on_plane(Vec3<T> wanted, const Plane<T>& on,
                                                      std::span<const Plane<T>> planes) noexcept {
  const Vec3<T> start = wanted + on.normal * shortfall(on, wanted);
  std::optional<Vec3<T>> best = start;
  for (std::size_t i = 0; best && i < planes.size(); ++i) {
    const T broken_by = shortfall(planes[i], *best);
    if (broken_by <= plane_tolerance<T>) {
      continue;
    }
    const Vec3<T> across = flatten(planes[i].normal, on.normal);
    const T sine = glm::length(across);
    if (sine > parallel_sine<T>) {
      const Vec3<T> on_crease = start + across * (shortfall(planes[i], start) / (sine * sine));
      best = nearest_on_line(on_crease, glm::cross(on.normal, across / sine), planes.first(i));
    } else if (glm::dot(planes[i].normal, on.normal) > 0) {
      *best += planes[i].normal * broken_by;
    } else {
      best.reset();
    }
  }
  return best;
}

}  // namespace detail

/// The motion nearest to `wanted` that every plane allows, or nothing if they leave no room.
/// A motion that is already allowed comes back unchanged, bit for bit. At worst it takes n^3 / 6 steps for n planes.
template <std::floating_point T>
[[nodiscard]] FOOTWORK_HOT std::optional<Vec3<T>> slide(
    Vec3<T> wanted, std::type_identity_t<std::span<const Plane<T>>> planes) noexcept {
  std::optional<Vec3<T>> best = wanted;
  for (std::size_t i = 0; best && i < planes.size(); ++i) {
    if (detail::shortfall(planes[i], *best) > detail::plane_tolerance<T>) {
      best = detail::nearest_on_plane(wanted, planes[i], planes.first(i));
    }
  }
  return best;
}

}  // namespace footwork
