#pragma once

#include <vector>

#include "footwork/terrain/noise.hpp"
#include "footwork/terrain/terrain_world.hpp"

namespace footwork::bench {

/// A window and its memory.
struct Streamed {
  TerrainSettings settings;
  Noise noise{settings};
  std::vector<BlockSlot> slots = std::vector<BlockSlot>(slot_count(settings));
  std::vector<float> heights = std::vector<float>(height_count(settings));
  BlockWindow window{settings, slots, heights};
  FloatingOrigin origin{block_size(settings)};

  /// The ground round zero, with up to `rows` of its blocks filled.
  template <std::floating_point T>
  [[nodiscard]] TerrainWorld<T, Noise> world(int rows = 10'000) {
    window.follow(origin, Vec3<T>(0));
    fill_window(window, noise, rows, [](std::size_t /*slot*/) {});
    return terrain_world<T>(settings, noise, origin, &window);
  }
};

}  // namespace footwork::bench
