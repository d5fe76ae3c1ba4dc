// The mesh that draws the vignette. It is made once; shaders/vignette.vert places it for each eye and frame.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

#include "footwork/core/conventions.hpp"

namespace footwork {

/// Its sides stay within 0.5% of a circle.
inline constexpr std::size_t default_ring_segments = 32;
/// Fewer enclose nothing.
inline constexpr std::size_t fewest_ring_segments = 3;

/// The vertices that `write_ring_mesh` needs room for.
[[nodiscard]] constexpr std::size_t ring_vertex_count(std::size_t segments) noexcept { return 2 * segments; }
/// The indices that `write_ring_mesh` needs room for.
[[nodiscard]] constexpr std::size_t ring_index_count(std::size_t segments) noexcept { return 6 * segments; }

/// With anything but `written`, the buffers are as they were.
enum class RingResult : unsigned char {
  written,
  too_few_segments,
  too_many_segments,  ///< The index type cannot number the vertices and leave its top value for primitive restart.
  vertices_too_short,
  indices_too_short,
};

/// Writes a triangle list, or on failure nothing. A vertex's x and y are a point of the unit circle, and its z is 0 on
/// the inner rim and 1 on the outer. `winding` is as seen with +x to the right and +y up.
template <std::floating_point T, std::size_t Vertices, std::integral Index, std::size_t Indices>
  requires(sizeof(Index) == 2 || sizeof(Index) == 4)
[[nodiscard]] RingResult write_ring_mesh(std::span<Vec3<T>, Vertices> vertices, std::span<Index, Indices> indices,
                                         std::size_t segments = default_ring_segments,
                                         Winding winding = Winding::counter_clockwise) noexcept {
  constexpr std::size_t most_segments = (std::uint64_t{1} << (std::numeric_limits<Index>::digits - 1)) - 1;
  if (segments < fewest_ring_segments || segments > most_segments) {
    return segments > most_segments ? RingResult::too_many_segments : RingResult::too_few_segments;
  }
  if (vertices.size() / ring_vertex_count(1) < segments) {
    return RingResult::vertices_too_short;
  }
  if (indices.size() / ring_index_count(1) < segments) {
    return RingResult::indices_too_short;
  }
  // Turning by one segment at a time, in `double`, spares a sine and a cosine for each.
  const double angle = (winding == Winding::clockwise ? -2 : 2) * half_turn<double> / static_cast<double>(segments);
  const Vec2<double> turn(std::cos(angle), std::sin(angle));
  Vec2<double> rim(1, 0);
  std::size_t written = 0;
  for (std::size_t inner = 0; inner < ring_vertex_count(segments); inner += 2) {
    vertices[inner] = {T(rim.x), T(rim.y), 0};
    vertices[inner + 1] = {T(rim.x), T(rim.y), 1};
    rim = {rim.x * turn.x - rim.y * turn.y, rim.x * turn.y + rim.y * turn.x};
    const std::size_t next = inner + 2 < ring_vertex_count(segments) ? inner + 2 : 0;
    const auto triangle = [&](auto... corner) { ((indices[written++] = static_cast<Index>(corner)), ...); };
    triangle(inner, inner + 1, next + 1);
    triangle(inner, next + 1, next);
  }
  return RingResult::written;
}

}  // namespace footwork
