#include "ground.hpp"

#include "classes.hpp"
#include "footwork/terrain/mesh.hpp"
#include "settings.hpp"

namespace footwork::addon {
namespace {

/// Godot cuts a height map's cells along the other diagonal, so the map is written a quarter turn round.
Variant turned_height_map(const BlockHeights& block, float spacing) {
  Variant map;
  float* next = map.pack<float>(sample_count(block_patch({}, block.samples))).data();
  for (int x = 0; x < block.samples; ++x) {
    for (int z = block.samples - 1; z >= 0; --z) {
      *next++ = block.row(z)[x] / spacing;
    }
  }
  return map;
}

Dictionary finished_block(Land& land, std::size_t slot) {
  const BlockHeights block = *land.window.heights(land.slots[slot].block);
  const MeshGrid grid{block.samples};
  Variant positions;
  Variant normals;
  // The settings were checked when they were set, and the buffers are as large as they ask.
  std::ignore =
      write_vertices(block, land.settings.spacing,
                     {positions.pack<Vector3>(vertex_count(grid)), normals.pack<Vector3>(vertex_count(grid))});
  if (!land.indices) {
    std::ignore = write_indices(grid, land.indices.pack<std::int32_t>(index_count(grid)), Winding::clockwise);
  }
  const auto spacing = static_cast<float>(land.settings.spacing);
  const auto half = static_cast<float>(land.origin.block_size / 2);
  return dictionary(
      {{"slot", slot},
       {"positions", positions},
       {"normals", normals},
       {"indices", land.indices.call("duplicate"_name)},  // It shares the memory until a script writes to it.
       {"samples", block.samples},
       {"height_map", turned_height_map(block, spacing)},
       {"height_map_transform", Transform{glm::mat3(0, 0, 1, 0, 1, 0, -1, 0, 0) * spacing, {half, 0, half}}}});
}

/// Starts again with the settings as they are now, and returns how many slots there are for blocks.
int rebuild(Ground& ground) {
  const Vec3<double> zero = ground.land ? unshifted(ground.land->origin, Vector3(0)) : Vec3<double>(0);
  ground.land = std::make_unique<Land>(ground.settings);
  ground.land->origin = rebase(ground.land->origin, Relocation<double>{.translation = -zero});
  return static_cast<int>(ground.land->slots.size());
}

/// Fills up to `rows` rows of the blocks round `position`, and returns the blocks that this finishes.
Array follow(Ground& ground, Vector3 position, Vector3 velocity, int rows) {
  Array finished;
  if (Land* land = ground.land.get()) {
    land->window.follow(land->origin, position, velocity);
    fill_window(land->window, land->noise, rows,
                [&](std::size_t slot) { finished.call("append"_name, finished_block(*land, slot)); });
  }
  return finished;
}

/// Where the slot's block is in the world, or null while it is not ready.
Variant corner(Ground& ground, std::size_t slot) {
  const Land* land = ground.land.get();
  const bool ready = land != nullptr && slot < land->slots.size() && land->slots[slot].ready;
  return ready ? Variant(block_corner<float>(land->origin, land->slots[slot].block)) : Variant();
}

Vector3 ground_at(Ground& ground, Vector3 point) {
  return ground.land ? ground.land->world.ground_at(point).value_or(point) : point;
}

}  // namespace

std::optional<Hit<float>> GroundWorld::sweep(const Capsule<float>& capsule, Vector3 motion,
                                             const Filter<float>& filter) const {
  return land != nullptr ? land->world.sweep(capsule, motion, filter) : std::nullopt;
}

std::optional<Hit<float>> GroundWorld::raycast(Vector3 start, Vector3 motion, const Filter<float>& filter) const {
  return land != nullptr ? land->world.raycast(start, motion, filter) : std::nullopt;
}

std::size_t GroundWorld::contacts(const Capsule<float>& capsule, float margin, const Filter<float>& filter,
                                  std::span<Contact<float>> out) const {
  return land != nullptr ? land->world.contacts(capsule, margin, filter, out) : 0;
}

std::optional<Surface<float>> GroundWorld::surface(SurfaceId id) const {
  return land != nullptr ? surface_of(land->world, id) : std::nullopt;
}

void register_ground() {
  class_with_settings<Ground>("FootworkGround")
      .method("rebuild", rebuild)
      .method("follow", follow, {"position", "velocity", "rows"})
      .method("corner", corner, {"slot"})
      .method("ground_at", ground_at, {"point"});
}

}  // namespace footwork::addon
