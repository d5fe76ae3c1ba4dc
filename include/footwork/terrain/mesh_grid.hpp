// Which samples of a block are vertices, and the triangles that join them.
#pragma once

#include <limits>

#include "footwork/core/conventions.hpp"
#include "footwork/terrain/settings.hpp"

namespace footwork {

/// A mesh keeps every `stride`th sample inside and every sample on its border. So blocks meet without a crack or a
/// T-junction whatever their strides are, and no block's mesh depends on its neighbours'.
struct MeshGrid {
  int samples = TerrainSettings{}.samples;
  int stride = 1;  ///< 1, or a divisor of `samples - 1` that is at most half of it.
};

/// An error if `samples` is out of range, or `stride` does not fit it.
[[nodiscard]] constexpr std::optional<SettingError> validate(const MeshGrid& grid) noexcept {
  if (const auto error = validate(TerrainSettings{.samples = grid.samples})) {
    return error;
  }
  const int cells = grid.samples - 1;
  const int most = greater(cells / 2, 1);
  if (grid.stride < 1 || grid.stride > most || cells % grid.stride != 0) {
    return SettingError{{"stride", "samples", 1, static_cast<double>(most), "A divisor of terrain.samples - 1"},
                        static_cast<double>(grid.stride)};
  }
  return std::nullopt;
}

namespace detail {

/// Vertices lie row after row. A row between two coarse ones has only its two ends.
[[nodiscard]] constexpr int vertex_at(const MeshGrid& grid, int x, int z) noexcept {
  const int cells = grid.samples - 1;
  if (z == 0) {
    return x;
  }
  const int row = grid.samples + 2 * (z - 1) + (z - 1) / grid.stride * (cells / grid.stride - 1);
  return row + (z == cells ? x : z % grid.stride == 0 ? x / grid.stride : lesser(x, 1));
}

/// Calls `visit(a, b, c)` with the triangles of the cell at `x` and `z`, counter-clockwise from above: a fan from one
/// corner over its two far sides. On the border that corner is an inner one, and a side has a triangle for each sample.
template <std::invocable<int, int, int> Visit>
void fan_cell(const MeshGrid& grid, int x, int z, const Visit& visit) {
  const int cells = grid.samples - 1;
  const int stride = grid.stride;
  const int toward_x = x == 0 ? -1 : 1;
  const int toward_z = z == 0 ? -1 : 1;
  const int apex_x = toward_x < 0 ? stride : x;
  const int apex_z = toward_z < 0 ? stride : z;
  const int far_x = apex_x + toward_x * stride;
  const int far_z = apex_z + toward_z * stride;
  const int apex = vertex_at(grid, apex_x, apex_z);
  const auto fan = [&](int b, int c) { toward_x == toward_z ? visit(apex, b, c) : visit(apex, c, b); };
  const int step_x = toward_x * (far_z == 0 || far_z == cells ? 1 : stride);
  for (int at = apex_x; at != far_x; at += step_x) {
    fan(vertex_at(grid, at, far_z), vertex_at(grid, at + step_x, far_z));
  }
  const int step_z = toward_z * (far_x == 0 || far_x == cells ? 1 : stride);
  for (int at = apex_z; at != far_z; at += step_z) {
    fan(vertex_at(grid, far_x, at + step_z), vertex_at(grid, far_x, at));
  }
}

/// The same for every cell. One with no vertices but its corners is two triangles.
template <std::invocable<int, int, int> Visit>
void for_each_mesh_triangle(const MeshGrid grid, const Visit& visit) {
  const int across = (grid.samples - 1) / grid.stride;
  const int rim = grid.stride > 1 ? 1 : 0;  // Cells that need a fan, at each end of a row.
  for (int row = 0; row < across; ++row) {
    const int z = row * grid.stride;
    const int plain_end = row < rim || row >= across - rim ? rim : across - rim;
    if (rim > 0) {
      fan_cell(grid, 0, z, visit);
    }
    const int here = vertex_at(grid, 0, z);
    const int next = vertex_at(grid, 0, z + grid.stride);
    for (int i = rim; i < plain_end; ++i) {
      visit(here + i, next + i, next + i + 1);
      visit(here + i, next + i + 1, here + i + 1);
    }
    for (int i = plain_end; i < across; ++i) {
      fan_cell(grid, i * grid.stride, z, visit);
    }
  }
}

}  // namespace detail

/// 0 if `validate` refuses the grid.
[[nodiscard]] constexpr std::size_t vertex_count(const MeshGrid& grid) noexcept {
  return validate(grid) ? 0 : static_cast<std::size_t>(detail::vertex_at(grid, grid.samples - 1, grid.samples - 1)) + 1;
}

/// Three for each triangle. 0 if `validate` refuses the grid.
[[nodiscard]] constexpr std::size_t index_count(const MeshGrid& grid) noexcept {
  // Euler's formula: two triangles for each vertex, less one for each on the border, less two.
  return validate(grid) ? 0 : 3 * (2 * vertex_count(grid) - 4 * static_cast<std::size_t>(grid.samples - 1) - 2);
}

/// Writes a triangle list that faces up. It is the same for every block, so one copy serves them all.
/// At a stride of 1, each cell is cut from its corner of least x and z to the opposite one.
template <std::integral Index>
[[nodiscard]] std::optional<SettingError> write_indices(const MeshGrid& grid, std::span<Index> indices,
                                                        Winding winding = Winding::counter_clockwise) noexcept {
  constexpr double nameable = static_cast<double>((std::numeric_limits<Index>::max)()) + 1;
  if (const auto error = validate(grid)) {
    return error;
  }
  if (const auto vertices = static_cast<double>(vertex_count(grid)); vertices > nameable) {
    return SettingError{{"vertices", "", 0, nameable, "As many as the type of an index can name"}, vertices};
  }
  if (const auto error = detail::check_size("indices", indices.size(), index_count(grid))) {
    return error;
  }
  Index* next = indices.data();
  detail::for_each_mesh_triangle(grid, [&next, clockwise = winding == Winding::clockwise](int a, int b, int c) {
    *next++ = static_cast<Index>(a);
    *next++ = static_cast<Index>(clockwise ? c : b);
    *next++ = static_cast<Index>(clockwise ? b : c);
  });
  return std::nullopt;
}

}  // namespace footwork
