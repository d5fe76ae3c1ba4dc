// A world with a few colliders left out, so that a held body blocks neither itself nor its holder.
#pragma once

#include <array>

#include "footwork/collision/world.hpp"

namespace footwork {

/// One collider for each hand, or none.
using HeldColliders = std::array<std::optional<std::uint64_t>, 2>;

/// Puts each query to another world, which must outlive it.
template <World W>
class WorldWithout {
  using T = typename W::Real;

 public:
  /// The precision of its answers.
  using Real = T;

  /// No query meets the colliders in `left_out`.
  WorldWithout(const W& world, const HeldColliders& left_out) noexcept : world_(&world), left_out_(left_out) {}

  /// The first hit of `capsule` as it moves by `motion`.
  [[nodiscard]] std::optional<Hit<T>> sweep(const Capsule<T>& capsule, Vec3<T> motion, const Filter<T>& filter) const {
    return world_->sweep(capsule, motion, Test{left_out_, filter}.as_filter());
  }
  /// The first hit from `start` to `start + motion`.
  [[nodiscard]] std::optional<Hit<T>> raycast(Vec3<T> start, Vec3<T> motion, const Filter<T>& filter) const {
    return world_->raycast(start, motion, Test{left_out_, filter}.as_filter());
  }
  /// Writes the deepest contacts within `margin` to `out`, and returns how many.
  [[nodiscard]] std::size_t contacts(const Capsule<T>& capsule, T margin, const Filter<T>& filter,
                                     std::span<Contact<T>> out) const {
    return world_->contacts(capsule, margin, Test{left_out_, filter}.as_filter(), out);
  }
  /// Nothing if `id` names no collider of this world.
  [[nodiscard]] std::optional<Surface<T>> surface(SurfaceId id) const {
    return leaves_out(left_out_, id) ? std::nullopt : surface_of(*world_, id);
  }
  /// See `passage_to`.
  [[nodiscard]] Relocation<T> passage(SurfaceId id) const { return passage_to(*world_, id); }

  /// Passes on where the asker has got to.
  friend void hear(const WorldWithout& world, const detail::Waypoint<T>& waypoint) noexcept
    requires detail::Listens<W>
  {
    hear(*world.world_, waypoint);
  }

 private:
  [[nodiscard]] static bool leaves_out(const HeldColliders& left_out, SurfaceId id) noexcept {
    return left_out[0] == id.collider || left_out[1] == id.collider;
  }

  struct Test {
    const HeldColliders& left_out;
    const Filter<T>& asked;

    bool operator()(Vec3<T> point, Vec3<T> normal, SurfaceId id) const {
      return !leaves_out(left_out, id) && asked.accepts(point, normal, id);
    }
    [[nodiscard]] Filter<T> as_filter() const noexcept {
      return left_out[0] || left_out[1] ? filter_by<T>(asked.purpose, *this) : asked;
    }
  };

  const W* world_;
  HeldColliders left_out_;
};

}  // namespace footwork
