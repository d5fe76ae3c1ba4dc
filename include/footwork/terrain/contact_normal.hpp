// Mends the contacts of a physics engine that meets a height field one triangle at a time.
#pragma once

#include <array>

#include "footwork/core/vector.hpp"
#include "footwork/terrain/heights.hpp"

namespace footwork {

/// The normal that a contact at `point` should have, on ground whose sample 0 is at zero. A body near an edge touches
/// the next triangle with a tilted `normal`, and is thrown up by it. Where the ground rises through the contact's
/// plane, as it does there, this gives the ground's own normal. On a real ridge, and for bad input, it gives `normal`.
template <std::floating_point T, HeightSource S>
[[nodiscard]] Vec3<T> smoothed_normal(const S& heights, Scalar<T> spacing, Vec3<T> point, Vec3<T> normal) {
  constexpr T probe = T(5e-4);  // Cells. Well above the rounding of a point, and well below a contact's size.
  const Vec2<T> place = Vec2<T>(point.x, point.z) / spacing;
  if (!is_finite(place) || std::abs(place.x) + std::abs(place.y) > T(1e15)) {
    return normal;
  }
  Vec3<T> smoothed = normal;
  T steepest = 0;
  // One way into each of the six triangles that can meet at a point.
  for (const Vec2<T>& way : std::array<Vec2<T>, 6>{{{2, 1}, {1, 2}, {-1, 1}, {-2, -1}, {-1, -2}, {1, -1}}}) {
    const Vec2<T> at = place + way * probe;
    const GridIndex cell{std::llround(std::floor(at.x)), std::llround(std::floor(at.y))};
    const auto height = [&](int x, int z) { return static_cast<T>(heights(cell + GridIndex{x, z})); };
    const Vec2<T> rise = at.y - std::floor(at.y) >= at.x - std::floor(at.x)
                             ? Vec2<T>(height(1, 1) - height(0, 1), height(0, 1) - height(0, 0))
                             : Vec2<T>(height(1, 0) - height(0, 0), height(1, 1) - height(1, 0));
    const T through = glm::dot(Vec3<T>(way.x * spacing, glm::dot(rise, way), way.y * spacing), normal);
    if (through > steepest) {
      steepest = through;
      smoothed = direction_or(Vec3<T>(-rise.x, spacing, -rise.y), normal);
    }
  }
  return smoothed;
}

}  // namespace footwork
