// The convention of an engine that conventions.hpp does not list.
#pragma once

#include <cstddef>

#include "footwork/core/conventions.hpp"

namespace footwork {

/// A direction in an engine's own coordinates.
enum class Axis : unsigned char { x, y, z, minus_x, minus_y, minus_z };

/// The convention of an engine in which a person with no rotation has these directions as right, up and forward.
/// The handedness follows from them. `front_face` and `stick_forward` are OpenXR's until you set them.
template <Axis right, Axis up, Axis forward>
[[nodiscard]] constexpr Convention convention_of(double units_per_metre = 1) noexcept {
  constexpr auto line = [](Axis axis) { return static_cast<std::size_t>(axis) % 3; };
  static_assert(line(right) != line(up) && line(up) != line(forward) && line(forward) != line(right),
                "footwork: right, up and forward must lie along three different axes");
  Convention engine{.units_per_metre = units_per_metre};
  const auto lay = [&](Axis theirs, int axis, int sign) {
    engine.axis[line(theirs)] = axis;
    engine.sign[line(theirs)] = theirs < Axis::minus_x ? sign : -sign;
  };
  lay(right, 0, 1);
  lay(up, 1, 1);
  lay(forward, 2, -1);
  return engine;
}

}  // namespace footwork
