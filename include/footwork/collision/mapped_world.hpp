// A world seen in other coordinates: other axes, units and precision, or from a moved, turned and scaled frame.
#pragma once

#include <array>

#include "footwork/collision/world_errors.hpp"
#include "footwork/core/conventions.hpp"

namespace footwork {

/// A change of coordinates from an outer space in `T` to an inner one in `Inner`. It may mirror.
template <std::floating_point T, std::floating_point Inner = T>
class Basis {
 public:
  /// Outer is the library's axes and metres; inner is the engine's.
  explicit Basis(const Convention& engine) noexcept
      : axes_{direction_to(engine, Vec3<T>(1, 0, 0)), direction_to(engine, Vec3<T>(0, 1, 0)),
              direction_to(engine, Vec3<T>(0, 0, 1))},
        scale_(T(engine.units_per_metre)),
        mirror_(T(handedness(engine))) {}

  /// Outer is the space that `frame` maps from; inner is the space that it maps to.
  explicit Basis(const Relocation<T>& frame) noexcept
      : axes_(axes_of(frame.rotation)), zero_(frame.translation), scale_(frame.scale), turn_(frame.rotation) {}

  /// From outer to inner units.
  [[nodiscard]] Inner length_in(T length) const noexcept { return Inner(length * scale_); }
  /// Turned into the inner axes, and not scaled.
  [[nodiscard]] Vec3<Inner> direction_in(Vec3<T> v) const noexcept { return Vec3<Inner>(rotate(v)); }
  /// Turned and scaled into the inner space.
  [[nodiscard]] Vec3<Inner> vector_in(Vec3<T> v) const noexcept { return Vec3<Inner>(rotate(v) * scale_); }
  /// Turned, scaled and moved into the inner space.
  [[nodiscard]] Vec3<Inner> point_in(Vec3<T> v) const noexcept { return Vec3<Inner>(zero_ + rotate(v) * scale_); }
  /// Its ends as points, and its radius as a length.
  [[nodiscard]] Capsule<Inner> capsule_in(const Capsule<T>& capsule) const noexcept {
    return {point_in(capsule.a), point_in(capsule.b), length_in(capsule.radius)};
  }

  /// Undoes `length_in`.
  [[nodiscard]] T length_out(Inner length) const noexcept { return T(length) * per_scale_; }
  /// Undoes `direction_in`.
  [[nodiscard]] Vec3<T> direction_out(Vec3<Inner> v) const noexcept { return unrotate(Vec3<T>(v)); }
  /// Undoes `vector_in`.
  [[nodiscard]] Vec3<T> vector_out(Vec3<Inner> v) const noexcept { return direction_out(v) * per_scale_; }
  /// Undoes `point_in`.
  [[nodiscard]] Vec3<T> point_out(Vec3<Inner> v) const noexcept { return unrotate(Vec3<T>(v) - zero_) * per_scale_; }
  /// For an angular velocity, which a mirror reverses.
  [[nodiscard]] Vec3<T> spin_out(Vec3<Inner> v) const noexcept { return direction_out(v) * mirror_; }
  /// For a rotation of space.
  [[nodiscard]] Quat<T> rotation_out(Quat<Inner> q) const noexcept { return Quat<T>(T(q.w), spin_out(vector_part(q))); }
  /// For a thing's orientation. Its own axes change with a convention, but not with a frame.
  [[nodiscard]] Quat<T> orientation_out(Quat<Inner> q) const noexcept {
    return rotation_out(q) * inverse_rotation(turn_);
  }

 private:
  [[nodiscard]] Vec3<T> rotate(Vec3<T> v) const noexcept { return detail::from_axes(axes_, v); }
  [[nodiscard]] Vec3<T> unrotate(Vec3<T> v) const noexcept { return detail::along_axes(axes_, v); }

  std::array<Vec3<T>, 3> axes_;
  Vec3<T> zero_{0};
  T scale_;
  T per_scale_ = 1 / scale_;
  T mirror_ = 1;
  Quat<T> turn_ = no_rotation<T>();
};

/// Puts each query to another world, which must outlive it. Make one with `converted` or `seen_from`.
template <std::floating_point T, World W>
class MappedWorld {
  using Inner = typename W::Real;

 public:
  /// The precision of its answers.
  using Real = T;

  /// Between two precisions, a query returns at most this many contacts.
  static constexpr std::size_t converted_contacts = 64;

  /// `world` answers in this convention.
  MappedWorld(const W& world, const Convention& engine) noexcept : world_(&world), basis_(engine) {}

  /// `frame` takes the asker's coordinates to those of `world`.
  MappedWorld(const W& world, const Relocation<T>& frame) noexcept : world_(&world), basis_(frame) {}

  /// The first hit of `capsule` as it moves by `motion`.
  [[nodiscard]] std::optional<Hit<T>> sweep(const Capsule<T>& capsule, Vec3<T> motion, const Filter<T>& filter) const {
    const InnerTest test{&basis_, &filter};
    return hit_out(world_->sweep(basis_.capsule_in(capsule), basis_.vector_in(motion), test.as_filter()));
  }

  /// The first hit from `start` to `start + motion`.
  [[nodiscard]] std::optional<Hit<T>> raycast(Vec3<T> start, Vec3<T> motion, const Filter<T>& filter) const {
    const InnerTest test{&basis_, &filter};
    return hit_out(world_->raycast(basis_.point_in(start), basis_.vector_in(motion), test.as_filter()));
  }

  /// Writes the deepest contacts within `margin` to `out`, and returns how many.
  [[nodiscard]] std::size_t contacts(const Capsule<T>& capsule, T margin, const Filter<T>& filter,
                                     std::span<Contact<T>> out) const {
    if constexpr (std::same_as<T, Inner>) {
      return contacts_by_way_of(out, capsule, margin, filter, out);
    } else {
      std::array<Contact<Inner>, converted_contacts> inner;
      return contacts_by_way_of(std::span(inner).first(lesser(out.size(), inner.size())), capsule, margin, filter, out);
    }
  }

  /// Nothing if `id` names no collider of this world.
  [[nodiscard]] std::optional<Surface<T>> surface(SurfaceId id) const {
    const auto inner = surface_of(*world_, id);
    if (!inner) {
      return std::nullopt;
    }
    return Surface<T>{{basis_.point_out(inner->pose.position), basis_.orientation_out(inner->pose.orientation)},
                      basis_.vector_out(inner->velocity),
                      basis_.spin_out(inner->spin),
                      inner->climbable};
  }

  /// See `passage_to`.
  [[nodiscard]] Relocation<T> passage(SurfaceId id) const {
    if (id.passage == 0) {
      return {};
    }
    const Relocation<Inner> inner = passage_to(*world_, id);
    return {basis_.rotation_out(inner.rotation), basis_.point_out(map_point(inner, basis_.point_in(Vec3<T>(0)))),
            T(inner.scale)};
  }

  /// Passes on where the asker has got to.
  friend void hear(const MappedWorld& world, const detail::Waypoint<T>& waypoint) noexcept
    requires detail::Listens<W>
  {
    hear(*world.world_, detail::Waypoint<Inner>{world.basis_.point_in(waypoint.position), waypoint.jumped});
  }

 private:
  /// Shows the asker's test each candidate in the asker's own coordinates.
  struct InnerTest {
    const Basis<T, Inner>* basis;
    const Filter<T>* outer;

    bool operator()(Vec3<Inner> point, Vec3<Inner> normal, SurfaceId id) const {
      return outer->accepts(basis->point_out(point), basis->direction_out(normal), id);
    }
    [[nodiscard]] Filter<Inner> as_filter() const noexcept {
      return outer->test != nullptr ? filter_by<Inner>(outer->purpose, *this) : Filter<Inner>{outer->purpose};
    }
  };

  [[nodiscard]] std::optional<Hit<T>> hit_out(const std::optional<Hit<Inner>>& hit) const noexcept {
    std::optional<Hit<T>> out;
    if (hit) {
      out.emplace() = {T(hit->fraction), basis_.point_out(hit->point), basis_.direction_out(hit->normal), hit->surface};
    }
    return out;
  }

  [[nodiscard]] std::size_t contacts_by_way_of(std::span<Contact<Inner>> inner, const Capsule<T>& capsule, T margin,
                                               const Filter<T>& filter, std::span<Contact<T>> out) const {
    const InnerTest test{&basis_, &filter};
    const std::size_t count = lesser(
        world_->contacts(basis_.capsule_in(capsule), basis_.length_in(margin), test.as_filter(), inner), inner.size());
    for (std::size_t i = 0; i < count; ++i) {
      const Contact<Inner>& found = inner[i];
      out[i] = Contact<T>{basis_.point_out(found.point), basis_.direction_out(found.normal),
                          basis_.length_out(found.separation), found.surface};
    }
    return count;
  }

  const W* world_;
  Basis<T, Inner> basis_;
};

/// `world`, which answers in its engine's axes, units and precision, as a world in the library's axes and in `T`.
template <std::floating_point T, World W>
[[nodiscard]] MappedWorld<T, W> converted(const W& world, const Convention& engine = openxr) noexcept {
  return {world, engine};
}

/// A temporary world would be gone before the first query.
template <std::floating_point T, World W>
MappedWorld<T, W> converted(const W&& world, const Convention& engine = openxr) = delete;

/// Does not compile, and says what `W` lacks.
template <std::floating_point T, class W>
  requires(!World<W>)
W converted(const W& world, const Convention& /*engine*/ = openxr) {
  detail::explain_bad_world<W, T>();
  return world;
}

/// `world` in the space that `frame` maps from. With the tracking origin as `frame`, that is the room.
template <std::floating_point T, World W>
[[nodiscard]] MappedWorld<T, W> seen_from(const Relocation<T>& frame, const W& world) noexcept {
  return {world, frame};
}

/// A temporary world would be gone before the first query.
template <std::floating_point T, World W>
MappedWorld<T, W> seen_from(const Relocation<T>& frame, const W&& world) = delete;

}  // namespace footwork
