// Rays and capsules against one two-sided triangle, for worlds made of meshes.
#pragma once

#include <limits>
#include <optional>
#include <utility>

#include "footwork/collision/convex_sweep.hpp"
#include "footwork/core/compiler.hpp"

namespace footwork {

/// It has two sides, and no inside.
template <std::floating_point T>
struct Triangle {
  Vec3<T> a{0};
  Vec3<T> b{0};
  Vec3<T> c{0};
};

/// The same in new world coordinates.
template <std::floating_point T>
[[nodiscard]] Triangle<T> rebase(const Triangle<T>& triangle, const Relocation<T>& by) noexcept {
  return {map_point(by, triangle.a), map_point(by, triangle.b), map_point(by, triangle.c)};
}

/// The unit normal on the side from which the corners run counter-clockwise, or zero if the triangle has no area.
template <std::floating_point T>
[[nodiscard]] Vec3<T> face_normal(const Triangle<T>& triangle) noexcept {
  constexpr T sliver = T(1e-12);  // The squared sine of a corner so sharp that rounding would pick the normal.
  const Vec3<T> ab = triangle.b - triangle.a;
  const Vec3<T> ac = triangle.c - triangle.a;
  const Vec3<T> across = glm::cross(ab, ac);
  const bool has_area = length_squared(across) > sliver * length_squared(ab) * length_squared(ac);
  return has_area ? direction_or(across, Vec3<T>(0)) : Vec3<T>(0);
}

namespace detail {

/// Whether `point`, seen along the unit `normal`, is inside the triangle. Edges are widened by what rounding can lose,
/// so that nothing slips between two triangles that share one.
template <std::floating_point T>
[[nodiscard]] bool over_face(const Triangle<T>& triangle, Vec3<T> normal, Vec3<T> point) noexcept {
  constexpr T slack = 8 * std::numeric_limits<T>::epsilon();
  const auto within = [&](Vec3<T> from, Vec3<T> to) {
    const Vec3<T> edge = to - from;
    const T inward = glm::dot(glm::cross(edge, point - from), normal);
    return inward >= 0 ||
           inward * inward <= slack * slack * length_squared(edge) * (length_squared(edge) + length_squared(point));
  };
  return length_squared(normal) > 0 && within(triangle.a, triangle.b) && within(triangle.b, triangle.c) &&
         within(triangle.c, triangle.a);
}

/// Whether the capsule is further than `margin` from the triangle's plane, or from the part of that plane inside one of
/// its edges. That rules out most of a mesh for far less than measuring the edges would cost.
template <std::floating_point T>
[[nodiscard]] bool surely_apart(const Triangle<T>& triangle, Vec3<T> face, const Capsule<T>& capsule,
                                T margin) noexcept {
  const T a = glm::dot(capsule.a - triangle.a, face);
  const T b = glm::dot(capsule.b - triangle.a, face);
  const T height = greater(lesser(a, b), -greater(a, b));
  if (height - capsule.radius > margin) {
    return true;
  }
  const T reach = capsule.radius + margin;
  const T spare_squared = reach * reach - greater(height, 0) * height;
  const auto beyond = [&](Vec3<T> from, Vec3<T> to) {
    const Vec3<T> outward = glm::cross(to - from, face);
    const T out = lesser(glm::dot(capsule.a - from, outward), glm::dot(capsule.b - from, outward));
    return out > 0 && out * out > (spare_squared + T(1e-4) * reach * reach) * length_squared(outward);
  };
  return beyond(triangle.a, triangle.b) || beyond(triangle.b, triangle.c) || beyond(triangle.c, triangle.a);
}

/// The point of the edge that is nearest to the capsule's axis.
template <std::floating_point T>
[[nodiscard]] Vec3<T> nearest_on_edge(const Capsule<T>& edge, const Capsule<T>& capsule) noexcept {
  const Vec3<T> along = edge.b - edge.a;
  const Vec3<T> axis = capsule.b - capsule.a;
  const Vec3<T> across = glm::cross(along, axis);
  const T share = ramp(glm::dot(glm::cross(capsule.a - edge.a, axis), across), 0, length_squared(across));
  return nearest_on_axis(edge, nearest_on_axis(capsule, edge.a + along * share));
}

/// The nearest approach, given the triangle's `face_normal`.
template <std::floating_point T>
[[nodiscard]] Contact<T> face_contact(const Triangle<T>& triangle, Vec3<T> face, const Capsule<T>& capsule) noexcept {
  const T height_a = glm::dot(capsule.a - triangle.a, face);
  const T height_b = glm::dot(capsule.b - triangle.a, face);
  const T side = height_a + height_b < 0 ? T(-1) : T(1);
  const Vec3<T> normal = face * side;
  const T low = lesser(height_a * side, height_b * side);
  const T high = greater(height_a * side, height_b * side);
  const auto [low_end, high_end] =
      height_a * side <= height_b * side ? std::pair(capsule.a, capsule.b) : std::pair(capsule.b, capsule.a);

  const Vec3<T> in_plane = low < 0 ? low_end + (high_end - low_end) * (low / (low - high)) : low_end - normal * low;
  if (over_face(triangle, face, in_plane)) {
    return {in_plane, normal, low - capsule.radius, {}};
  }

  Vec3<T> point = triangle.a;
  Vec3<T> gap(0);
  T least = -std::numeric_limits<T>::lowest();
  for (const Capsule<T>& edge :
       {Capsule<T>{triangle.a, triangle.b}, Capsule<T>{triangle.b, triangle.c}, Capsule<T>{triangle.c, triangle.a}}) {
    const Vec3<T> on_edge = nearest_on_edge(edge, capsule);
    const Vec3<T> to_axis = nearest_on_axis(capsule, on_edge) - on_edge;
    if (length_squared(to_axis) < least) {
      least = length_squared(to_axis);
      point = on_edge;
      gap = to_axis;
    }
  }
  // An axis that meets the plane beside the triangle can still end over its face, on either side.
  if (low < 0 && low * low < least && over_face(triangle, face, low_end)) {
    return {low_end - normal * low, -normal, -low - capsule.radius, {}};
  }
  if (high * high < least && over_face(triangle, face, high_end)) {
    return {high_end - normal * high, normal, high - capsule.radius, {}};
  }
  const T distance = std::sqrt(least);
  // Closer than this, the direction between the two points is rounding noise.
  if (distance <= T(1e-4) * capsule.radius + shortest_direction<T>) {
    return {point, direction_or(normal, local_up<T>()), lesser(low, 0) - capsule.radius, {}};
  }
  return {point, gap / distance, distance - capsule.radius, {}};
}

}  // namespace detail

/// The nearest approach, if it is within `margin`. A capsule whose axis crosses the triangle is at least its radius
/// deep, and its way out is to the side that holds more of it. A triangle with no area counts as its edges.
template <std::floating_point T>
[[nodiscard]] FOOTWORK_HOT std::optional<Contact<T>> contact_with(const Triangle<T>& triangle,
                                                                  const Capsule<T>& capsule,
                                                                  Scalar<T> margin) noexcept {
  const Vec3<T> face = face_normal(triangle);
  if (detail::surely_apart(triangle, face, capsule, margin)) {
    return std::nullopt;
  }
  const Contact<T> contact = detail::face_contact(triangle, face, capsule);
  return contact.separation <= margin ? std::optional(contact) : std::nullopt;
}

/// Where `capsule` first meets either side as it moves by `motion`.
template <std::floating_point T>
[[nodiscard]] std::optional<Hit<T>> sweep_against(const Triangle<T>& triangle, const Capsule<T>& capsule,
                                                  Vec3<T> motion) noexcept {
  const Vec3<T> face = face_normal(triangle);
  return sweep_convex(capsule, motion, [&](const Capsule<T>& at) { return detail::face_contact(triangle, face, at); });
}

/// A ray in the triangle's plane misses it. One that starts on the triangle hits it only if it heads for the back.
template <std::floating_point T>
[[nodiscard]] FOOTWORK_HOT std::optional<Hit<T>> ray_against(const Triangle<T>& triangle, Vec3<T> start,
                                                             Vec3<T> motion) noexcept {
  const Vec3<T> face = face_normal(triangle);
  const T height = glm::dot(start - triangle.a, face);
  const Vec3<T> normal = height < 0 ? -face : face;
  const T closing = -glm::dot(motion, normal);
  if (closing <= 0 || std::abs(height) > closing) {
    return std::nullopt;
  }
  const T fraction = std::abs(height) / closing;
  const Vec3<T> point = start + motion * fraction;
  return detail::over_face(triangle, face, point) ? std::optional(Hit<T>{fraction, point, normal, {}}) : std::nullopt;
}

}  // namespace footwork
