// The level of mixed play: two closed, furnished rooms, with moving platforms and three portals between them.
#pragma once

#include <array>
#include <vector>

#include "footwork/collision/box.hpp"
#include "footwork/portal/portal.hpp"
#include "footwork/terrain/floating_origin.hpp"
#include "soak/dice.hpp"

namespace footwork::test {

class Course {
 public:
  /// What a game may change of the portals.
  struct Variety {
    PortalKind door = PortalKind::two_way;
    PortalKind gate = PortalKind::one_way;
    float hole_scale = 1;   ///< Of its end in the wall.
    double gate_swing = 0;  ///< Metres either way.
  };
  Variety variety;

  /// The space inside each room. They are far enough apart for every crossing to shift the origin.
  static inline const std::array<Bounds<double>, 2> rooms{{{{-6, 0, -6}, {6, 5, 6}}, {{34, 0, -6}, {46, 5, 6}}}};
  /// The last boxes are a turntable, a lift and a ferry.
  static constexpr std::size_t platforms = 3;

  /// Each room gets `clutter` slabs and blocks, at any height and slant.
  Course(Dice& dice, std::size_t clutter);

  /// Both are in the world as `origin` places it.
  [[nodiscard]] std::vector<Box<float>> boxes(const FloatingOrigin& origin) const;
  /// A door, a round hole and a gate, at the end of a tick of `dt` seconds.
  [[nodiscard]] std::array<Portal<float>, 3> portals(const FloatingOrigin& origin, double time, double dt) const;

  /// Puts the last of `boxes` where the platforms are at `time`.
  static void move_platforms(std::span<Box<float>> boxes, const FloatingOrigin& origin, double time);

 private:
  std::vector<Box<double>> still_;
};

}  // namespace footwork::test
