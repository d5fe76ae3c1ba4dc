// Rays and capsules against any convex shape that can name its furthest point in a direction.
#pragma once

#include <array>
#include <limits>
#include <optional>

#include "footwork/collision/shapes.hpp"

namespace footwork {

/// Every point within `radius` of a convex core. `furthest(direction)` returns the core's furthest point along a unit
/// vector, both in the shape's own space.
template <std::floating_point T, std::invocable<Vec3<T>> Furthest>
struct Convex {
  Pose<T> pose;
  Furthest furthest;
  T radius = 0;
};

namespace detail {

/// A point of the core, and the way from it to a point of the capsule's segment. It is in `double`, because the gap to
/// a wide face is a small difference of large corners.
struct Gap {
  Vec3<double> on_core;
  Vec3<double> way;
};

/// The corners that the Gilbert-Johnson-Keerthi search holds, and the shortest gap among their blends.
struct Simplex {
  std::array<Gap, 4> corners;
  std::size_t count;
  Gap shortest;
};

/// Works out `shortest`. Returns false if it would lie beyond the corners.
[[nodiscard]] inline bool blend_corners(Simplex& simplex) noexcept {
  // Where there are fewer than three edges, others at right angles to them make up the number.
  const Gap& base = simplex.corners[0];
  const Vec3<double> u = simplex.corners[1].way - base.way;
  const Vec3<double> v =
      simplex.count > 2 ? simplex.corners[2].way - base.way : perpendicular(direction_or(u, local_up<double>()));
  const Vec3<double> w = simplex.count > 3 ? simplex.corners[3].way - base.way : glm::cross(u, v);
  const double volume = glm::dot(glm::cross(u, v), w);
  if (volume * volume <= 1e-24 * length_squared(u) * length_squared(v) * length_squared(w)) {
    return false;
  }
  const std::array<Vec3<double>, 3> duals{glm::cross(v, w), glm::cross(w, u), glm::cross(u, v)};
  simplex.shortest = base;
  double left = 1;
  for (std::size_t i = 1; i < simplex.count; ++i) {
    const double weight = -glm::dot(base.way, duals[i - 1]) / volume;
    left -= weight;
    if (weight < 0 || left < 0) {
      return false;
    }
    simplex.shortest.on_core += (simplex.corners[i].on_core - base.on_core) * weight;
    simplex.shortest.way += (simplex.corners[i].way - base.way) * weight;
  }
  return true;
}

/// The best simplex that `corner` makes with some of the up to three corners of `old`.
[[nodiscard]] inline Simplex with_corner(const Simplex& old, const Gap& corner) noexcept {
  const Simplex alone{{corner}, 1, corner};
  Simplex best = alone;
  for (unsigned chosen = 1; chosen < 1U << old.count; ++chosen) {
    Simplex tried = alone;
    for (std::size_t i = 0; i < old.count; ++i) {
      if ((chosen >> i & 1U) != 0) {
        tried.corners[tried.count++] = old.corners[i];
      }
    }
    if (blend_corners(tried) && length_squared(tried.shortest.way) < length_squared(best.shortest.way)) {
      best = tried;
    }
  }
  return best;
}

/// The shortest gap from the core to the segment from `a` to `b`, or nothing if they meet.
template <std::floating_point T, std::invocable<Vec3<T>> Furthest>
[[nodiscard]] std::optional<Gap> gap_to_core(const Furthest& furthest, Vec3<double> a, Vec3<double> b) {
  constexpr int most_steps = 48;  // Flat faces take a handful. Round ones gain about a bit in each.
  constexpr double met = 1e-7;    // A share of the corners' distance below which a gap has no direction.
  const auto corner_along = [&](Vec3<double> normal) {
    const Vec3<double> on_core(furthest(Vec3<T>(normal)));
    return Gap{on_core, (glm::dot(b - a, normal) < 0 ? b : a) - on_core};
  };
  Simplex simplex = with_corner({}, corner_along(direction_or(a + b, local_up<double>())));
  for (int step = 0; step < most_steps; ++step) {
    const double distance = glm::length(simplex.shortest.way);
    if (simplex.count == 4 || distance <= met * glm::length(simplex.corners[0].way)) {
      return std::nullopt;
    }
    const Gap corner = corner_along(simplex.shortest.way / distance);
    if (glm::dot(corner.way, simplex.shortest.way) >= distance * distance * (1 - 1e-9)) {
      break;
    }
    const Simplex next = with_corner(simplex, corner);
    if (length_squared(next.shortest.way) >= distance * distance) {
      break;
    }
    simplex = next;
  }
  return simplex.shortest;
}

/// A short way out for a segment that meets the core. It starts from the best axis. Each round lifts the segment just
/// clear and takes the direction of the gap that opens, which is never a longer way.
template <std::floating_point T, std::invocable<Vec3<T>> Furthest>
[[nodiscard]] Contact<T> way_out_of_core(const Furthest& furthest, Vec3<T> a, Vec3<T> b) {
  const auto along = [&](Vec3<T> normal) {
    const Vec3<T> point = furthest(normal);
    return Contact<T>{point, normal, lesser(glm::dot(a - point, normal), glm::dot(b - point, normal)), {}};
  };
  Contact<T> best = along(direction_or(a + b, local_up<T>()));
  for (const Vec3<T>& axis : {local_right<T>(), local_up<T>(), local_forward<T>()}) {
    for (const Contact<T>& other : {along(axis), along(-axis)}) {
      best = other.separation > best.separation ? other : best;
    }
  }
  constexpr int rounds = 4;  // Each only refines a way out that already works.
  for (int round = 0; round < rounds; ++round) {
    const T clear = T(1e-3) * (glm::length(best.point) + glm::length(b - a));
    const Vec3<T> lift = best.normal * (clear - best.separation);
    if (const auto gap = gap_to_core<T>(furthest, Vec3<double>(a + lift), Vec3<double>(b + lift))) {
      best = along(Vec3<T>(glm::normalize(gap->way)));
      best.point = Vec3<T>(gap->on_core);
    }
  }
  return best;
}

}  // namespace detail

/// The nearest approach, if it is within `margin`. If the capsule's segment meets the core, the contact is a way out
/// that is short but may not be the shortest.
template <std::floating_point T, std::invocable<Vec3<T>> Furthest>
[[nodiscard]] std::optional<Contact<T>> contact_with(const Convex<T, Furthest>& convex, const Capsule<T>& capsule,
                                                     Scalar<T> margin) {
  const Vec3<T> a = unmap_point(convex.pose, capsule.a);
  const Vec3<T> b = unmap_point(convex.pose, capsule.b);
  const auto gap = detail::gap_to_core<T>(convex.furthest, Vec3<double>(a), Vec3<double>(b));
  const Contact<T> core =
      gap ? Contact<T>{Vec3<T>(gap->on_core), Vec3<T>(glm::normalize(gap->way)), T(glm::length(gap->way)), {}}
          : detail::way_out_of_core(convex.furthest, a, b);
  const T separation = core.separation - convex.radius - capsule.radius;
  if (separation > margin) {
    return std::nullopt;
  }
  return Contact<T>{map_point(convex.pose, core.point + core.normal * convex.radius),
                    convex.pose.orientation * core.normal,
                    separation,
                    {}};
}

/// A ray that starts inside meets nothing.
template <std::floating_point T, std::invocable<Vec3<T>> Furthest>
[[nodiscard]] std::optional<Hit<T>> ray_against(const Convex<T, Furthest>& convex, Vec3<T> start, Vec3<T> motion) {
  constexpr int most_steps = 32;  // A face takes two. A graze on a curve halves its distance in each.
  const Vec3<double> from(unmap_point(convex.pose, start));
  const Vec3<double> along(inverse_rotation(convex.pose.orientation) * motion);
  // Each step goes to the plane that touches the shape at its nearest point. A gap that has closed has no direction,
  // so the normal is that of the last plane.
  std::optional<Vec3<double>> normal;
  double fraction = 0;
  for (int step = 0; step < most_steps; ++step) {
    const auto gap = detail::gap_to_core<T>(convex.furthest, from + along * fraction, from + along * fraction);
    const double distance = gap ? glm::length(gap->way) - double(convex.radius) : 0;
    if (distance <= 0 || (normal && distance <= 1e-6 * (glm::length(gap->on_core) + double(convex.radius)))) {
      break;
    }
    normal = glm::normalize(gap->way);
    const double closing = -glm::dot(*normal, along);
    if (distance > closing * (1 - fraction)) {
      return std::nullopt;
    }
    fraction += distance / closing;
  }
  if (!normal) {
    return std::nullopt;
  }
  return Hit<T>{T(fraction), start + motion * T(fraction), convex.pose.orientation * Vec3<T>(*normal), {}};
}

}  // namespace footwork
