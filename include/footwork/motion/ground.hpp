// Finding the ground under a body: a ray under its centre, and where that is not enough, a probe as wide as its feet.
#pragma once

#include "footwork/collision/world.hpp"
#include "footwork/motion/body.hpp"

namespace footwork {

/// What a body could stand on, in room space.
template <std::floating_point T>
struct Ground {
  T height;        ///< Where the feet stand on it, above where they are.
  Vec3<T> point;   ///< On the surface.
  Vec3<T> normal;  ///< Of the face, also when the feet are on its edge.
  SurfaceId surface;
};

/// The foot spans a gap up to twice this wide. It is narrower than the body, so that it clears walls.
template <std::floating_point T>
[[nodiscard]] T foot_radius(const BodyRules<T>& rules) noexcept {
  return T(0.9) * rules.radius;
}

/// Whether ground with this room-space normal is within `body.max_slope`.
template <std::floating_point T>
[[nodiscard]] bool walkable(Vec3<T> normal, const BodyRules<T>& rules) noexcept {
  return upward(normal) >= rules.slope_cosine;
}

/// The highest ground that the feet step onto. A step built at the limit is taken.
template <std::floating_point T>
[[nodiscard]] T step_reach(const BodyRules<T>& rules) noexcept {
  return rules.step_height + T(1e-3);
}

namespace detail {

/// The first surface under `feet + offset`, between two heights above the feet.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] std::optional<Ground<T>> ground_ray(const W& world, const Vec3<T>& feet, const Vec3<T>& offset, T from,
                                                  T to, const Filter<T>& filter = {Purpose::ground}) {
  auto hit = world.raycast(raised(feet + offset, from), vertical(to - from), filter);
  std::optional<Ground<T>> ground;
  if (hit && make_sound(*hit)) {
    ground.emplace() = {from + (to - from) * hit->fraction, hit->point, hit->normal, hit->surface};
  }
  return ground;
}

/// How far the feet must hover over a slope for the capsule's round bottom to clear it. Zero, unless the player
/// crawls or the slope is over about 59 degrees.
template <std::floating_point T>
[[nodiscard]] T hover_over(Vec3<T> normal, const Body<T>& body, const BodyRules<T>& rules) noexcept {
  return greater((rules.radius + 2 * body_skin<T>) / upward(normal) - rules.radius - body.size.gap, 0);
}

}  // namespace detail

/// The surface straight under the capsule, down to `drop` below the feet. It may be too steep or too high to stand on.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] std::optional<Ground<T>> ground_under_centre(const W& world, const BodyRules<T>& rules,
                                                           const Body<T>& body, Scalar<T> drop) {
  auto ground = detail::ground_ray(world, body.feet, Vec3<T>(0), body.size.gap + rules.radius, -drop);
  if (ground && walkable(ground->normal, rules)) {
    ground->height += detail::hover_over(ground->normal, body, rules);
  }
  return ground;
}

/// Walkable ground that a `steep` face under the centre hides: the floor at its toe, or the floor beneath it.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] std::optional<Ground<T>> ground_past(const W& world, const BodyRules<T>& rules, const Body<T>& body,
                                                   const Ground<T>& steep, Scalar<T> drop) {
  const auto is_floor = [&](Vec3<T> /*point*/, Vec3<T> normal, SurfaceId /*id*/) { return walkable(normal, rules); };
  const Vec3<T> downhill = direction_or(horizontal(steep.normal), Vec3<T>(0)) * body_skin<T>;
  return detail::ground_ray(world, body.feet, downhill, lesser(steep.height + 2 * body_skin<T>, step_reach(rules)),
                            -drop, filter_by<T>(Purpose::ground, is_floor));
}

/// Walkable ground anywhere under the foot, from a step above the feet to `drop` below them.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] std::optional<Ground<T>> ground_under_foot(const W& world, const BodyRules<T>& rules, const Body<T>& body,
                                                         Scalar<T> drop) {
  constexpr T same_normal = T(0.9999);
  constexpr T past_edge = T(0.002);    // Metres. Puts the ray on the face behind an edge.
  constexpr T rounded_edge = T(0.05);  // Metres. Engines round edges for sweeps by up to this, but not for rays.
  const T reach = step_reach(rules);
  const auto height_of = [&](Vec3<T> point) { return upward(point - body.feet); };
  const auto within_reach = [&](Vec3<T> point, Vec3<T> normal, SurfaceId /*id*/) {
    return height_of(point) <= reach || walkable(normal, rules);
  };
  const T start = body.size.gap + rules.radius;
  const auto hit = detail::checked(world.sweep(sphere(raised(body.feet, start), foot_radius(rules)),
                                               vertical(-start - drop), filter_by<T>(Purpose::ground, within_reach)));
  if (!hit || height_of(hit->point) < -drop - rounded_edge) {
    return std::nullopt;
  }

  // An edge tilts the sweep's normal, so a ray reads the face. Behind a short steep face it tries the foot's rim.
  const Vec3<T> offset = horizontal(hit->point - body.feet);
  const Vec3<T> outward = direction_or(offset, Vec3<T>(0));
  const T lowest = greater(height_of(hit->point) - rounded_edge, -drop);
  auto ground =
      detail::ground_ray(world, body.feet, offset + outward * past_edge, height_of(hit->point) + rounded_edge, lowest);
  if (ground && !walkable(ground->normal, rules)) {
    ground = detail::ground_ray(world, body.feet, outward * foot_radius(rules), reach + past_edge, lowest);
  }
  if (!ground || !walkable(ground->normal, rules)) {
    return std::nullopt;
  }
  const T under_centre = glm::dot(ground->point - body.feet, ground->normal) / upward(ground->normal);
  const bool on_face = glm::dot(hit->normal, ground->normal) >= same_normal;
  if (!on_face && ground->height > reach) {
    return std::nullopt;
  }
  ground->height =
      (on_face ? under_centre : lesser(under_centre, ground->height)) + detail::hover_over(ground->normal, body, rules);
  return ground->height >= -drop && ground->height <= reach ? ground : std::nullopt;
}

}  // namespace footwork
