// A block's positions and normals, in the caller's buffers.
#pragma once

#include <array>
#include <bit>

#include "footwork/core/dispatch.hpp"
#include "footwork/terrain/heights.hpp"
#include "footwork/terrain/mesh_grid.hpp"

namespace footwork {

/// Each has room for `vertex_count`. Positions are from the block's corner, so an origin shift leaves them as they are.
struct MeshBuffers {
  std::span<Vec3<float>> positions;
  std::span<Vec3<float>> normals;
};

/// Some rows of samples, so that meshing can be spread over ticks. Rows beyond the block are left out.
struct RowRange {
  int first = 0;
  int count = (std::numeric_limits<int>::max)();
};

namespace detail {

/// Newton's method from an estimate in the bits. Compilers vectorise it, which `errno` forbids for `std::sqrt`.
[[nodiscard]] FOOTWORK_KERNEL inline float inverse_root(float value) noexcept {
  FOOTWORK_UNFUSED
  const auto closer = [half = value / 2](float root)
                          FOOTWORK_KERNEL { return root + root * (0.5F - half * root * root); };
  return closer(closer(closer(std::bit_cast<float>(0x5F3759DFU - (std::bit_cast<std::uint32_t>(value) >> 1U)))));
}

/// Writes vertices one after another. Normals wait for a batch, so that short and sparse rows fill the lanes too.
class VertexWriter {
 public:
  FOOTWORK_KERNEL VertexWriter(const MeshBuffers& mesh, int first, float spacing) noexcept
      : positions_(mesh.positions.data() + first), normals_(mesh.normals.data() + first), spacing_(spacing) {}

  /// Adds `count` vertices of row `z`, `step` samples apart.
  FOOTWORK_KERNEL void add_row(const BlockHeights& block, int z, int step, int count) noexcept {
    const float* const before = block.row(z - 1);
    const float* const row = block.row(z);
    const float* const after = block.row(z + 1);
    for (int done = 0; done < count; done += batch) {
      const int some = lesser(count - done, batch);
      float* const fall_x = fall_x_.data() + waiting_;
      float* const fall_z = fall_z_.data() + waiting_;
      for (int i = 0, x = done * step; i < some; ++i, x += step) {
        fall_x[i] = row[x - 1] - row[x + 1];
        fall_z[i] = before[x] - after[x];
        positions_[i].x = static_cast<float>(x) * spacing_;
        positions_[i].y = row[x];
        positions_[i].z = static_cast<float>(z) * spacing_;
      }
      positions_ += some;
      waiting_ += some;
      if (waiting_ >= batch) {
        write_normals();
      }
    }
  }

  /// Call it after the last row.
  FOOTWORK_KERNEL void write_normals() noexcept {
    FOOTWORK_UNFUSED
    const float run = 2 * spacing_;
    for (std::size_t i = 0; i < static_cast<std::size_t>(waiting_); ++i) {
      const float unit = inverse_root(fall_x_[i] * fall_x_[i] + fall_z_[i] * fall_z_[i] + run * run);
      normals_[i].x = fall_x_[i] * unit;
      normals_[i].y = run * unit;
      normals_[i].z = fall_z_[i] * unit;
    }
    normals_ += waiting_;
    waiting_ = 0;
  }

 private:
  static constexpr int batch = 256;
  std::array<float, std::size_t{2} * batch> fall_x_;
  std::array<float, std::size_t{2} * batch> fall_z_;
  Vec3<float>* positions_;
  Vec3<float>* normals_;  ///< Of the first vertex that waits.
  float spacing_;
  int waiting_ = 0;
};

}  // namespace detail

/// Writes the vertices of `MeshGrid{block.samples, stride}`. On a shared border, two blocks have the same heights and
/// normals to the bit, whatever their strides. Bad settings and short buffers are refused, and nothing is written.
[[nodiscard]] inline std::optional<SettingError> write_vertices(const BlockHeights& block, double spacing,
                                                                const MeshBuffers& mesh, int stride = 1,
                                                                RowRange rows = {}) noexcept {
  const MeshGrid grid{block.samples, stride};
  if (const auto error = validate(block)) {
    return error;
  }
  if (const auto error = validate(TerrainSettings{.spacing = spacing})) {
    return error;
  }
  if (const auto error = validate(grid)) {
    return error;
  }
  if (const std::size_t vertices = vertex_count(grid); lesser(mesh.positions.size(), mesh.normals.size()) < vertices) {
    return mesh.positions.size() < vertices ? detail::check_size("positions", mesh.positions.size(), vertices)
                                            : detail::check_size("normals", mesh.normals.size(), vertices);
  }
  const int cells = block.samples - 1;
  const int begin = clamped(rows.first, 0, cells);
  const auto end = static_cast<int>(clamped(std::int64_t{rows.first} + rows.count, 0, block.samples));
  dispatch([&](auto /*lanes*/) FOOTWORK_KERNEL {
    detail::VertexWriter writer(mesh, detail::vertex_at(grid, 0, begin), static_cast<float>(spacing));
    const int coarse_count = cells / stride + 1;
    int coarse_z = (begin + stride - 1) / stride * stride;
    for (int z = greater(rows.first, 0); z < end; ++z) {
      const bool coarse = z == coarse_z;
      if (stride == 1 || z == 0 || z == cells) {
        writer.add_row(block, z, 1, block.samples);  // A constant step, so that this copy is vectorised.
      } else if (coarse) {
        writer.add_row(block, z, stride, coarse_count);
      } else {
        writer.add_row(block, z, cells, 2);
      }
      coarse_z += coarse ? stride : 0;
    }
    writer.write_normals();
  });
  return std::nullopt;
}

}  // namespace footwork
