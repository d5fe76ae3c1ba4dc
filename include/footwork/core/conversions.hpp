// Sticks, relocations and index buffers, to and from another engine's convention.
#pragma once

#include <cstddef>
#include <span>

#include "footwork/core/conventions.hpp"
#include "footwork/core/relocation.hpp"

namespace footwork {

/// The library's sticks read +x to the right and +y forward.
template <std::floating_point T>
[[nodiscard]] Vec2<T> stick_from(const Convention& engine, Vec2<T> stick) noexcept {
  return {stick.x, stick.y * T(engine.stick_forward)};
}

/// The same jump in the engine's axes and units. Its scale stays as it is.
template <std::floating_point T>
[[nodiscard]] Relocation<T> relocation_to(const Convention& engine, const Relocation<T>& by) noexcept {
  return {rotation_to(engine, by.rotation), point_to(engine, by.translation), by.scale};
}

/// Undoes `relocation_to`.
template <std::floating_point T>
[[nodiscard]] Relocation<T> relocation_from(const Convention& engine, const Relocation<T>& by) noexcept {
  return {rotation_from(engine, by.rotation), point_from(engine, by.translation), by.scale};
}

/// Reorders a triangle list in place, in either direction, so that the same sides are front faces once `point_to` or
/// `point_from` has converted its vertices. Returns false and changes nothing if it does not hold whole triangles.
template <std::integral Index, std::size_t Extent>
[[nodiscard]] constexpr bool convert_winding(const Convention& engine, std::span<Index, Extent> indices) noexcept {
  if (indices.size() % 3 != 0) {
    return false;
  }
  // Converted points look the same on screen, mirror or not, so only the engine's rule for front faces matters.
  if (engine.front_face != openxr.front_face) {
    for (std::size_t i = 0; i < indices.size(); i += 3) {
      std::ranges::swap(indices[i + 1], indices[i + 2]);
    }
  }
  return true;
}

}  // namespace footwork
