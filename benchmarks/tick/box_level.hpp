// Boxes with their index.
#pragma once

#include <vector>

#include "footwork/collision/box_index.hpp"
#include "footwork/collision/box_world.hpp"
#include "tick/routes.hpp"

namespace footwork::bench {

template <std::floating_point T>
class BoxLevel {
 public:
  explicit BoxLevel(std::span<const Box<float>> boxes) : nodes_(box_index_size(boxes.size())) {
    for (const Box<float>& box : boxes) {
      boxes_.push_back({box.center, box.half_extents, Quat<T>(box.orientation)});
    }
    nodes_.resize(build_box_index<T>(boxes_, nodes_).size());
  }

  [[nodiscard]] BoxWorld<T> world() const { return BoxWorld<T>(boxes_, nodes_); }

 private:
  std::vector<Box<T>> boxes_;
  std::vector<BoxNode<T>> nodes_;
};

/// A place on a square that has 16 square metres for each of `count` things, at least 2 m from the line x = 0.
[[nodiscard]] inline Vec3<float> off_the_path(Random& random, std::size_t count) {
  const float reach = 2 * std::sqrt(float(count));
  const float x = random.real(-reach, reach);
  return {x + std::copysign(2.0F, x), 1, random.real(-reach, reach)};
}

/// A floor and turned pillars, `count` boxes in all.
[[nodiscard]] inline std::vector<Box<float>> strewn_pillars(std::size_t count) {
  std::vector<Box<float>> boxes{{{0, -0.5F, 0}, {1000, 0.5F, 1000}}};
  Random random;
  while (boxes.size() < count) {
    boxes.push_back({off_the_path(random, count), {0.3F, 2, 0.3F}, yaw_rotation(random.real(0, 3))});
  }
  return boxes;
}

}  // namespace footwork::bench
