// Where a mouth's plane cuts a floor or a side wall. Everything is in the mouth's own space.
// A `section` is the contact that the world gave for a capsule that was flattened onto the plane, `skin` before it.
#pragma once

#include <optional>

#include "footwork/collision/shapes.hpp"

namespace footwork::detail {

template <std::floating_point T>
[[nodiscard]] bool is_in_plane(const Contact<T>& section, T skin) noexcept {
  return std::abs(section.point.z - skin) < skin / 2;
}

/// The capsule's contact with the point of the section that `flat` has found: on its edge, or on its face from behind.
template <std::floating_point T>
[[nodiscard]] std::optional<Contact<T>> section_contact(const Capsule<T>& capsule, const Capsule<T>& flat,
                                                        const Contact<T>& section, T skin) noexcept {
  const bool inside = section.separation < skin / 4 - capsule.radius;
  Vec3<T> point = inside ? nearest_on_axis(flat, section.point) : section.point;
  point.z = 0;
  const Vec3<T> apart = nearest_on_axis(capsule, point) - point;
  if (inside && apart.z < skin) {
    return Contact<T>{point, {0, 0, -1}, -apart.z - capsule.radius, {}};
  }
  if (!inside && is_in_plane(section, skin)) {
    return Contact<T>{point, direction_or(apart, section.normal), glm::length(apart) - capsule.radius, {}};
  }
  return std::nullopt;
}

/// The contact of a capsule that passes through the plane with the straight edge that touches the section there.
template <std::floating_point T>
[[nodiscard]] std::optional<Contact<T>> edge_contact(const Capsule<T>& capsule, const Contact<T>& section,
                                                     T skin) noexcept {
  constexpr T across_plane = T(0.5);  // A normal with more than this along z is that of a face, and has no edge.
  if (!is_in_plane(section, skin) || std::abs(section.normal.z) > across_plane) {
    return std::nullopt;
  }
  const Vec3<T> outward = glm::normalize(Vec3<T>(section.normal.x, section.normal.y, 0));
  const Vec3<T> along(outward.y, -outward.x, 0);
  const Vec3<T> on_edge(section.point.x, section.point.y, 0);
  const Capsule<T> end_on{flatten(capsule.a - on_edge, along), flatten(capsule.b - on_edge, along)};
  const Vec3<T> axis = end_on.b - end_on.a;
  const T share = ramp(-glm::dot(end_on.a, axis), 0, length_squared(axis));
  const Vec3<T> apart = end_on.a + axis * share;
  const T side = glm::dot(apart, outward) < 0 ? -1 : 1;
  if (side < 0 && (capsule.a.z > 0) == (capsule.b.z > 0)) {
    return std::nullopt;  // It is under the edge and does not run through the section, so it meets the face.
  }
  return Contact<T>{capsule.a + (capsule.b - capsule.a) * share - apart,
                    direction_or(apart * side, outward),
                    glm::length(apart) * side - capsule.radius,
                    {}};
}

}  // namespace footwork::detail
