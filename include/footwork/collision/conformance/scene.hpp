// The level that the conformance suite asks its questions in.
#pragma once

#include <array>
#include <span>

#include "footwork/collision/box.hpp"
#include "footwork/collision/triangle.hpp"
#include "footwork/core/conventions.hpp"

namespace footwork::conformance {

/// What to build, in the axes and units of `Options::engine`. The spans last until the test returns.
template <std::floating_point T>
struct Scene {
  /// Solid for every purpose. Still boxes may share a collider, unless they are climbable. Give a box that has a
  /// velocity a collider of its own, which reports that motion but stays where it is.
  std::span<const Box<T>> boxes;
  std::span<const Triangle<T>> triangles;  ///< One still mesh. Empty unless `Options::triangles` is set.
  Box<T> trigger;                          ///< Add it as a trigger, if the engine has them.
  Capsule<T> player;                       ///< Add the player's own body here, if the engine holds one.
};

/// What the world under test can do, and how exact it must be.
template <std::floating_point T>
struct Options {
  bool triangles = false;      ///< Whether the world can be built from triangles.
  bool surfaces = true;        ///< Whether it has the optional `surface`.
  T distance = T(5e-5);        ///< How far a point or a separation may be off, m.
  T direction = T(1e-3);       ///< How far a normal may be off, rad.
  Convention engine = openxr;  ///< The axes and units that it is built in and answers in.
};

namespace detail {

template <std::floating_point T>
[[nodiscard]] Vec3<T> at(double x, double y, double z) noexcept {
  return Vec3<T>(Vec3<double>(x, y, z));
}

/// Lists are out of order, so that neither the first nor the last thing that an engine finds is the right answer.
template <std::floating_point T>
struct Level {
  static constexpr std::size_t nearest_pane = 3;

  [[nodiscard]] static Box<T> moving(Vec3<T> centre, Vec3<T> half) noexcept {
    return {centre, half, no_rotation<T>(), at<T>(0.25, 0, 0.5), at<T>(0, 0.3, 0.1)};
  }
  [[nodiscard]] static Box<T> pane(double x) noexcept { return moving(at<T>(x + 0.01, 2, 0), at<T>(0.01, 1, 1)); }
  /// A small cube that is `gap` from a sphere of radius 0.25 at (-6, 2, 0).
  [[nodiscard]] static Box<T> stud(Vec3<T> side, double gap) noexcept {
    return moving(at<T>(-6, 2, 0) + side * T(0.3 + gap), Vec3<T>(T(0.05)));
  }

  std::array<Box<T>, 10> boxes{// The floor, whose top is at y = 0.
                               Box<T>{at<T>(0, -0.5, 0), at<T>(20, 0.5, 20)},
                               // A climbable block whose front is at z = -2, its right at x = 1 and its top at y = 3.
                               Box<T>{.center = at<T>(0, 1.5, -3), .half_extents = at<T>(1, 1.5, 1), .climbable = true},
                               pane(7), pane(6), pane(8), stud({1, 0, 0}, 0.04), stud({-1, 0, 0}, 0.01),
                               stud({0, 0, 1}, 0.05), stud({0, 0, -1}, -0.02), stud({0, 1, 0}, 0.03)};
  /// A roof whose ridge is at x = 12 and y = 2. It is so flat that engines take the ridge for an inner edge.
  std::array<Triangle<T>, 4> triangles{Triangle<T>{at<T>(10, 1.94, 10), at<T>(10, 1.94, 14), at<T>(12, 2, 14)},
                                       Triangle<T>{at<T>(10, 1.94, 10), at<T>(12, 2, 14), at<T>(12, 2, 10)},
                                       Triangle<T>{at<T>(12, 2, 10), at<T>(12, 2, 14), at<T>(14, 1.94, 14)},
                                       Triangle<T>{at<T>(12, 2, 10), at<T>(14, 1.94, 14), at<T>(14, 1.94, 10)}};
  Box<T> trigger{at<T>(0, 1, 5), Vec3<T>(T(0.5))};
  Capsule<T> player{at<T>(3, 0.5, 5), at<T>(3, 1.5, 5), T(0.25)};
};

template <std::floating_point T>
[[nodiscard]] Capsule<T> in_engine(const Convention& engine, const Capsule<T>& capsule) noexcept {
  return {point_to(engine, capsule.a), point_to(engine, capsule.b), capsule.radius * T(engine.units_per_metre)};
}

template <std::floating_point T>
[[nodiscard]] Box<T> in_engine(const Convention& engine, const Box<T>& box) noexcept {
  return {point_to(engine, box.center),          glm::abs(point_to(engine, box.half_extents)),
          rotation_to(engine, box.orientation),  point_to(engine, box.velocity),
          angular_velocity_to(engine, box.spin), box.climbable};
}

template <std::floating_point T>
[[nodiscard]] Level<T> level_in(const Relocation<T>& frame, const Convention& engine) noexcept {
  Level<T> level;
  for (Box<T>& box : level.boxes) {
    box = in_engine(engine, rebase(box, frame));
  }
  for (Triangle<T>& triangle : level.triangles) {
    const auto [a, b, c] = rebase(triangle, frame);
    triangle = {point_to(engine, a), point_to(engine, b), point_to(engine, c)};
  }
  level.trigger = in_engine(engine, rebase(level.trigger, frame));
  level.player = in_engine(engine, frame * level.player);
  return level;
}

}  // namespace detail
}  // namespace footwork::conformance
