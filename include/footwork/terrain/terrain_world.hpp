// The endless ground as a World. It is solid all the way down, and has no edge between two triangles to catch on.
#pragma once

#include "footwork/collision/world.hpp"
#include "footwork/terrain/ground_cells.hpp"
#include "footwork/terrain/ground_triangle.hpp"
#include "footwork/terrain/slopes.hpp"

namespace footwork {

/// One collider, whose id is 0, and which answers every purpose. Make one with `terrain_world`.
template <std::floating_point T, HeightSource S>
class TerrainWorld {
 public:
  /// The precision of its answers.
  using Real = T;

  /// The most contacts in one answer: one for each slope that cups the capsule.
  static constexpr std::size_t most_contacts = 16;

  /// `terrain_world` makes one. With a bad setting it is empty, and has an `error`.
  TerrainWorld(const TerrainSettings& settings, const S& source, const FloatingOrigin& origin,
               const BlockWindow* window) noexcept
      : error_(validate(settings)), cells_(error_ ? TerrainSettings{} : settings, source, origin, window) {
    if (const double size = block_size(settings); !error_ && origin.block_size != size) {
      error_ = SettingError{{"origin.block_size", "m", size, size, "The side of a block"}, origin.block_size};
    }
  }

  /// If the settings are bad, or the origin has another block size, the world is empty and this says why.
  [[nodiscard]] const std::optional<SettingError>& error() const noexcept { return error_; }

  /// The point of the ground that is straight over or under `point`.
  [[nodiscard]] std::optional<Vec3<T>> ground_at(Vec3<T> point) const {
    return answers(sphere(point, 0), Vec3<T>(0)) ? std::optional(level_with(cells_.triangle_at(point), point))
                                                 : std::nullopt;
  }

  /// The first hit from `start` to `start + motion`.
  [[nodiscard]] std::optional<Hit<T>> raycast(Vec3<T> start, Vec3<T> motion, const Filter<T>& filter) const {
    if (!answers(sphere(start, 0), motion)) {
      return std::nullopt;
    }
    FirstHit first;
    const auto cast = [&](const Triangle<T>& triangle) {
      first.offer(ray_against(triangle, start, motion), triangle, filter);
    };
    if (motion.x == 0 && motion.z == 0) {
      cast(cells_.triangle_at(start));  // Only on an edge can it miss this one and hit another.
    }
    if (!first.hit) {
      cells_.for_each_along(bounds_around(start, start, 0), motion, first.fraction, cast);
    }
    return first.hit;
  }

  /// The first hit of `capsule` as it moves by `motion`.
  [[nodiscard]] std::optional<Hit<T>> sweep(const Capsule<T>& capsule, Vec3<T> motion, const Filter<T>& filter) const {
    if (!answers(capsule, motion)) {
      return std::nullopt;
    }
    const T length = glm::length(motion);
    const auto touched = deepest_contact(*this, capsule, detail::flush<T> + lesser(grazing * length, T(0.01)), filter);
    const bool closing = touched && -glm::dot(touched->normal, motion) > grazing * length;
    if (closing && touched->separation <= 0) {
      return Hit<T>{0, touched->point, touched->normal, {}};
    }
    FirstHit first;
    // What lies behind a surface that the capsule slides along, leaves or hits sooner cannot be in its way.
    const auto in_way = [&](const Triangle<T>& triangle) {
      return !(touched && !closing &&
               detail::foremost(triangle, touched->point, touched->normal) <= detail::flush<T>) &&
             !(first.hit && detail::foremost(triangle, first.hit->point, first.hit->normal) <= 0) &&
             detail::may_touch(triangle, capsule, motion * first.fraction);
    };
    // A face is cheap to hit and hides most of its neighbours, so the triangles that can be met only at an edge wait.
    std::array<detail::Landing<T>, 8> waiting;
    std::size_t count = 0;
    const auto sweep_waiting = [&] {
      for (; count > 0; --count) {
        if (const detail::Landing<T>& next = waiting[count - 1]; in_way(next.triangle)) {
          first.offer(detail::sweep_from(next, capsule, motion), next.triangle, filter);
        }
      }
    };
    const Bounds<T> shape = bounds_around(capsule.a, capsule.b, capsule.radius);
    cells_.for_each_along(shape, motion, first.fraction, [&](const Triangle<T>& triangle) {
      if (in_way(triangle)) {
        waiting[count++] = detail::landing_on(triangle, capsule, motion);
        if (count == waiting.size() || waiting[count - 1].on_face) {
          sweep_waiting();
        }
      }
    });
    sweep_waiting();
    return first.hit;
  }

  /// A capsule whose axis is under the ground, however deep, gets one contact that leads up and out.
  [[nodiscard]] std::size_t contacts(const Capsule<T>& capsule, T margin, const Filter<T>& filter,
                                     std::span<Contact<T>> out) const {
    if (!answers(capsule, Vec3<T>(0)) || !is_finite(margin)) {
      return 0;
    }
    detail::Slopes<T, most_contacts> slopes;
    const auto offer = [&](const Contact<T>& contact) {
      if (contact.separation <= margin && filter.accepts(contact.point, contact.normal, {})) {
        slopes.add(contact);
      }
    };
    if (const auto way_up = way_up_for(capsule)) {
      offer(*way_up);
    } else {
      const T reach = clamped(capsule.radius + margin, 0, T(1e9));
      cells_.for_each_along(
          bounds_around(capsule.a, capsule.b, reach), Vec3<T>(0), 1, [&](const Triangle<T>& triangle) {
            if (!detail::may_touch(triangle, {capsule.a, capsule.b, reach}, Vec3<T>(0))) {
              return;
            }
            const Vec3<T> face = face_normal(triangle);
            const T lowest = lowest_over(triangle, face, capsule);
            if (slopes.hide(triangle, lowest - capsule.radius)) {
              return;
            }
            const Contact<T> contact = detail::face_contact(triangle, face, capsule);
            // An edge that is only rounding further than its face could win against the next face, with a tilted
            // normal.
            const T rounding = 4 * std::numeric_limits<T>::epsilon() * (glm::length(contact.point) + reach);
            const bool through_ridge = contact.separation < -capsule.radius;
            if (through_ridge || contact.separation <= lowest - capsule.radius + rounding) {
              offer({contact.point, face, lowest - capsule.radius, {}});
            } else if (from_above(contact.normal, face)) {
              offer(contact);
            }
          });
    }
    std::size_t count = 0;
    for (std::size_t i = 0; i < slopes.count; ++i) {
      count = keep_deepest(out, count, slopes.found[i]);
    }
    return count;
  }

 private:
  static constexpr T grazing = T(1e-5);  ///< The sine below which motion is along a surface.

  [[nodiscard]] bool answers(const Capsule<T>& capsule, Vec3<T> motion) const noexcept {
    return !error_ && cells_.covers(capsule.a) && cells_.covers(capsule.b) && cells_.covers(Vec3<T>(capsule.radius)) &&
           cells_.covers(motion);
  }

  /// The height of the axis's lower end over the triangle's plane.
  [[nodiscard]] static T lowest_over(const Triangle<T>& triangle, Vec3<T> face, const Capsule<T>& capsule) noexcept {
    return lesser(glm::dot(capsule.a - triangle.a, face), glm::dot(capsule.b - triangle.a, face));
  }

  /// `point`, moved up or down into the triangle's plane.
  [[nodiscard]] static Vec3<T> level_with(const Triangle<T>& triangle, Vec3<T> point) noexcept {
    const Vec3<T> across = detail::upward_across(triangle);
    const T rise = (point.x - triangle.a.x) * across.x + (point.z - triangle.a.z) * across.z;
    return {point.x, triangle.a.y - (across.y > 0 ? rise / across.y : 0), point.z};
  }

  /// The way out for the deeper end that is under the ground: through the face over it if that is near, else straight
  /// up.
  [[nodiscard]] std::optional<Contact<T>> way_up_for(const Capsule<T>& capsule) const {
    std::optional<Contact<T>> way;
    const auto try_end = [&](Vec3<T> end) {
      const Triangle<T> triangle = cells_.triangle_at(end);
      const Vec3<T> above = level_with(triangle, end);
      if (above.y <= end.y) {
        return;
      }
      const Vec3<T> face = direction_or(face_normal(triangle), local_up<T>());
      const T depth = above.y - end.y;
      const Contact<T> contact =
          detail::over_face(triangle, face, end)
              ? Contact<T>{end + face * (depth * face.y), face, -depth * face.y - capsule.radius, {}}
              : Contact<T>{above, local_up<T>(), -depth - capsule.radius / face.y, {}};
      way = way && way->separation < contact.separation ? way : contact;
    };
    try_end(capsule.a.y <= capsule.b.y ? capsule.a : capsule.b);
    if (capsule.a.x != capsule.b.x || capsule.a.z != capsule.b.z) {
      try_end(capsule.a.y <= capsule.b.y ? capsule.b : capsule.a);
    }
    return way;
  }

  [[nodiscard]] static bool from_above(Vec3<T> normal, Vec3<T> face) noexcept {
    return normal.y >= 0 && glm::dot(normal, face) > 0;
  }

  struct FirstHit {
    std::optional<Hit<T>> hit;
    T fraction = 1;

    void offer(const std::optional<Hit<T>>& found, const Triangle<T>& triangle, const Filter<T>& filter) {
      if (found && (!hit || found->fraction < fraction) && from_above(found->normal, detail::upward_across(triangle)) &&
          filter.accepts(found->point, found->normal, {})) {
        hit = found;
        fraction = found->fraction;
      }
    }
  };

  std::optional<SettingError> error_;
  detail::GroundCells<T, S> cells_;
};

/// The ground as `origin` places it at the time of each query, so it is never a tick behind a shift. It reads the
/// blocks that `window` has ready, and asks `source` elsewhere. `source`, `origin` and `window` must outlive it.
template <std::floating_point T, HeightSource S>
[[nodiscard]] TerrainWorld<T, S> terrain_world(const TerrainSettings& settings, const S& source,
                                               const FloatingOrigin& origin,
                                               const BlockWindow* window = nullptr) noexcept {
  return {settings, source, origin, window};
}

/// A temporary source would be gone before the first query.
template <std::floating_point T, HeightSource S>
void terrain_world(const TerrainSettings&, const S&&, const FloatingOrigin&, const BlockWindow* = nullptr) = delete;

/// A temporary origin would never shift.
template <std::floating_point T, HeightSource S>
void terrain_world(const TerrainSettings&, const S&, const FloatingOrigin&&, const BlockWindow* = nullptr) = delete;

}  // namespace footwork
