// The endless ground: its settings, its window of blocks and its floating origin. Scripts know it as FootworkGround.
#pragma once

#include <memory>

#include "footwork/terrain/noise.hpp"
#include "footwork/terrain/terrain_world.hpp"
#include "registration.hpp"

namespace footwork::addon {

/// The ground of one choice of settings. It refers to itself, so it stays where it is made.
struct Land {
  explicit Land(const TerrainSettings& chosen) : settings(chosen) {}
  Land(const Land&) = delete;
  Land& operator=(const Land&) = delete;

  TerrainSettings settings;
  Noise noise{settings};
  FloatingOrigin origin{block_size(settings)};
  std::vector<BlockSlot> slots = std::vector<BlockSlot>(slot_count(settings));
  std::vector<float> heights = std::vector<float>(height_count(settings));
  BlockWindow window{settings, slots, heights};
  TerrainWorld<float, Noise> world = terrain_world<float>(settings, noise, origin, &window);
  Variant indices;  ///< Of every block's mesh. Null until the first is made.
};

struct Ground {
  TerrainSettings settings;
  std::unique_ptr<Land> land;  ///< Empty until `rebuild`.
};

/// The ground as a World, which is empty if there is no `land`.
struct GroundWorld {
  using Real = float;
  const Land* land = nullptr;

  [[nodiscard]] std::optional<Hit<float>> sweep(const Capsule<float>& capsule, Vector3 motion,
                                                const Filter<float>& filter) const;
  [[nodiscard]] std::optional<Hit<float>> raycast(Vector3 start, Vector3 motion, const Filter<float>& filter) const;
  [[nodiscard]] std::size_t contacts(const Capsule<float>& capsule, float margin, const Filter<float>& filter,
                                     std::span<Contact<float>> out) const;
  [[nodiscard]] std::optional<Surface<float>> surface(SurfaceId id) const;
};

}  // namespace footwork::addon
