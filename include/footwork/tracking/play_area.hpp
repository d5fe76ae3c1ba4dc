// The real room's boundary: a polygon of room-space floor points, convex or not, in either winding.
// Heights are ignored. The last point joins the first, and may repeat it. Edges must not cross.
#pragma once

#include <limits>
#include <span>

#include "footwork/core/finite.hpp"
#include "footwork/core/scalar.hpp"
#include "footwork/core/vector.hpp"

namespace footwork {

/// Why a list of points is no play area.
enum class BoundaryFault : unsigned char { none, too_few_points, not_finite, no_area };

/// With a `fault`, the rest is zero.
template <std::floating_point T>
struct PlayArea {
  Vec3<T> centre{0};       ///< Of the area, on the floor. That of a U-shaped room can lie outside it.
  T area = 0;              ///< m^2.
  bool clockwise = false;  ///< Seen from above.
  BoundaryFault fault = BoundaryFault::none;
};

/// With a `fault`, the rest is zero.
template <std::floating_point T>
struct BoundaryDistance {
  T distance = 0;      ///< Horizontal, m: positive inside, negative outside.
  Vec3<T> nearest{0};  ///< On the boundary, on the floor.
  Vec3<T> inward{0};   ///< The horizontal unit vector along which `distance` grows.
  BoundaryFault fault = BoundaryFault::none;
};

/// The corners of the play area on the room's floor, in either winding. Its edges must not cross.
template <std::floating_point T>
using Boundary = std::span<const Vec3<T>>;

/// Its centre, area and winding, or a `fault`.
template <std::floating_point T>
[[nodiscard]] PlayArea<T> play_area(Boundary<T> boundary) noexcept {
  constexpr T least_area = T(1e-4);  // m^2. Points on one line enclose less, even after rounding.
  if (boundary.size() < 3) {
    return {.fault = BoundaryFault::too_few_points};
  }
  const Vec3<T> first = boundary.front();
  T twice_area = 0;
  T heights = 0;
  Vec2<T> moment(0);
  Vec2<T> from(0);
  for (const Vec3<T>& corner : boundary.subspan(1)) {
    const Vec2<T> to(corner.x - first.x, corner.z - first.z);
    const T triangle = from.y * to.x - from.x * to.y;
    twice_area += triangle;
    heights += corner.y;
    moment += (from + to) * triangle;
    from = to;
  }
  if (!is_finite(moment.x + moment.y + heights + first.y)) {
    return {.fault = BoundaryFault::not_finite};
  }
  if (std::abs(twice_area) < 2 * least_area) {
    return {.fault = BoundaryFault::no_area};
  }
  const Vec2<T> centre = moment / (3 * twice_area);
  return {{first.x + centre.x, 0, first.z + centre.y}, std::abs(twice_area) / 2, twice_area < 0};
}

/// How far a room-space `point`, such as the head or a hand, is from the boundary.
template <std::floating_point T>
[[nodiscard]] BoundaryDistance<T> boundary_distance(std::type_identity_t<Boundary<T>> boundary,
                                                    Vec3<T> point) noexcept {
  constexpr T on_the_line = T(1e-4);  // m. Any nearer, and rounding decides the direction to the nearest point.
  const PlayArea<T> room = play_area(boundary);
  if (room.fault != BoundaryFault::none) {
    return {.fault = room.fault};
  }
  const Vec3<T> up = local_up<T>();
  const auto seen_from_point = [point](Vec3<T> corner) { return Vec2<T>(corner.x - point.x, corner.z - point.z); };
  Vec2<T> offset(0);
  Vec2<T> nearest_edge(0);
  T least = std::numeric_limits<T>::infinity();
  bool inside = false;
  Vec2<T> from = seen_from_point(boundary.back());
  for (const Vec3<T>& corner : boundary) {
    const Vec2<T> to = seen_from_point(corner);
    const Vec2<T> edge = to - from;
    if (const T squared = glm::dot(edge, edge); squared > 0) {
      const Vec2<T> closest = from + edge * (clamped(-glm::dot(from, edge), 0, squared) / squared);
      if (glm::dot(closest, closest) < least) {
        least = glm::dot(closest, closest);
        offset = closest;
        nearest_edge = edge;
      }
    }
    // A ray along +x from a point inside crosses an odd number of edges.
    if ((from.y > 0) != (to.y > 0) && (from.x * to.y > from.y * to.x) == (to.y > 0)) {
      inside = !inside;
    }
    from = to;
  }
  if (!is_finite(least) || !is_finite(point)) {
    return {.fault = BoundaryFault::not_finite};
  }
  const T distance = inside ? std::sqrt(least) : -std::sqrt(least);
  const Vec3<T> to_nearest(offset.x, 0, offset.y);
  const Vec3<T> along(nearest_edge.x, 0, nearest_edge.y);
  const Vec3<T> inward = std::abs(distance) > on_the_line
                             ? to_nearest / -distance
                             : glm::normalize(glm::cross(up, room.clockwise ? -along : along));
  return {distance, flatten(point, up) + to_nearest, inward};
}

}  // namespace footwork
