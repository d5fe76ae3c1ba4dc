// A World from an engine that can list the convex pieces near a place. The engine's trees find the pieces and the
// library measures them, so the answers keep the contract whatever the engine's own tolerances are.
#pragma once

#include "footwork/collision/box_piece.hpp"
#include "footwork/collision/convex.hpp"
#include "footwork/collision/triangle.hpp"
#include "footwork/collision/world.hpp"

namespace footwork {

/// The least bounds that hold it.
template <std::floating_point T>
[[nodiscard]] Bounds<T> bounds_of(const Triangle<T>& triangle) noexcept {
  return joined(bounds_around(triangle.a, triangle.b, 0), Bounds<T>{triangle.c, triangle.c});
}

/// A `Box`, a `Triangle`, a `Convex`, or any other convex shape with these two functions.
template <class P, class T>
concept Piece = requires(const P& piece, Capsule<T> capsule, Vec3<T> v, T margin) {
  { contact_with(piece, capsule, margin) } -> std::same_as<std::optional<Contact<T>>>;
  { ray_against(piece, v, v) } -> std::same_as<std::optional<Hit<T>>>;
};

/// Where `capsule` first meets the piece as it moves by `motion`.
template <std::floating_point T, Piece<T> P>
[[nodiscard]] std::optional<Hit<T>> sweep_against(const P& piece, const Capsule<T>& capsule, Vec3<T> motion) {
  const T reach = glm::length(motion);
  return sweep_convex(capsule, motion, [&](const Capsule<T>& at) {
    // A piece that is out of reach stands in as a contact that no motion closes on.
    return contact_with(piece, at, reach).value_or(Contact<T>{Vec3<T>(0), Vec3<T>(0), reach, {}});
  });
}

namespace detail {

struct AnyPieceVisitor {
  template <class P>
  void operator()(const P& piece, std::uint64_t collider) const;
};

}  // namespace detail

/// `for_each_piece(bounds, purpose, visit)` calls `visit(piece, collider)`, in world space, for every piece that meets
/// `bounds` and answers `purpose`. It may visit others that answer it too.
template <class S>
concept PieceSource = requires(const S& source, Bounds<typename S::Real> bounds, Purpose purpose) {
  source.for_each_piece(bounds, purpose, detail::AnyPieceVisitor{});
};

/// Adds the three queries to `Source`, and keeps its constructors and its `surface`.
/// `units_per_metre` is that of the source. A query that holds NaN or infinity meets nothing, and never reaches the
/// engine.
template <PieceSource Source, int units_per_metre = 1>
class PieceWorld : public Source {
  using T = typename Source::Real;

 public:
  using Source::Source;

  /// The first hit of `capsule` as it moves by `motion`.
  [[nodiscard]] std::optional<Hit<T>> sweep(const Capsule<T>& capsule, Vec3<T> motion, const Filter<T>& filter) const {
    return first_hit(capsule, motion, filter, [&](const auto& piece) { return sweep_against(piece, capsule, motion); });
  }

  /// The first hit from `start` to `start + motion`.
  [[nodiscard]] std::optional<Hit<T>> raycast(Vec3<T> start, Vec3<T> motion, const Filter<T>& filter) const {
    return first_hit(sphere(start, seam), motion, filter,
                     [&](const auto& piece) { return ray_against(piece, start, motion); });
  }

  /// Writes the deepest contacts within `margin` to `out`, and returns how many.
  [[nodiscard]] std::size_t contacts(const Capsule<T>& capsule, T margin, const Filter<T>& filter,
                                     std::span<Contact<T>> out) const {
    if (!is_finite(capsule.a + capsule.b + capsule.radius + margin)) {
      return 0;
    }
    std::size_t count = 0;
    const Bounds<T> bounds = bounds_around(capsule.a, capsule.b, capsule.radius + margin);
    for_each_within(bounds, filter.purpose, [&](const auto& piece, SurfaceId id) {
      std::optional<Contact<T>> contact = contact_with(piece, capsule, margin);
      if (contact && filter.accepts(contact->point, contact->normal, id)) {
        contact->surface = id;
        count = keep_deepest(out, count, *contact);
      }
    });
    return count;
  }

 private:
  /// The half width of a ray's bounds, so that an engine's rounding hides no triangle that it runs along the edge of.
  static constexpr T seam = T(1e-4) * units_per_metre;
  /// A long path is searched in stretches of about this length, since its bounds would hold most of the level.
  static constexpr T stretch = 2 * units_per_metre;
  static constexpr T most_stretches = 256;  ///< Beyond 512 m the stretches grow longer instead.

  template <std::invocable<const Box<T>&, SurfaceId> Visit>
  void for_each_within(const Bounds<T>& bounds, Purpose purpose, const Visit& visit) const {
    this->for_each_piece(bounds, purpose, [&]<Piece<T> P>(const P& piece, std::uint64_t collider) {
      // Engines hand over whole leaves of their trees, and most of a leaf's triangles are elsewhere.
      if constexpr (std::same_as<P, Triangle<T>>) {
        if (!overlap(bounds_of(piece), bounds)) {
          return;
        }
      }
      visit(piece, SurfaceId{collider, 0});
    });
  }

  template <std::invocable<const Box<T>&> Cast>
  [[nodiscard]] std::optional<Hit<T>> first_hit(const Capsule<T>& mover, Vec3<T> motion, const Filter<T>& filter,
                                                const Cast& cast) const {
    std::optional<Hit<T>> first;
    if (!is_finite(mover.a + mover.b + mover.radius + motion)) {
      return first;
    }
    const Bounds<T> start = bounds_around(mover.a, mover.b, mover.radius);
    const bool long_way = length_squared(motion) >= stretch * stretch;
    const int count = long_way ? 1 + static_cast<int>(lesser(glm::length(motion) / stretch, most_stretches)) : 1;
    const Vec3<T> each = long_way ? motion / T(count) : motion;
    const auto after = [&](int stretches) {
      const Vec3<T> by = each * T(stretches);
      return Bounds<T>{start.low + by, start.high + by};
    };
    for (int i = 0; i < count && !(first && first->fraction * T(count) <= T(i)); ++i) {
      for_each_within(joined(after(i), after(i + 1)), filter.purpose, [&](const auto& piece, SurfaceId id) {
        const std::optional<Hit<T>> hit = cast(piece);
        if (hit && (!first || hit->fraction < first->fraction) && filter.accepts(hit->point, hit->normal, id)) {
          first.emplace() = {hit->fraction, hit->point, hit->normal, id};
        }
      });
    }
    return first;
  }
};

}  // namespace footwork
