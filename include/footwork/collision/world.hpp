// The questions that the library asks of an engine. docs/world.md states the contract in full.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "footwork/collision/answers.hpp"
#include "footwork/collision/shapes.hpp"
#include "footwork/collision/waypoint.hpp"

namespace footwork {

/// Why the library asks. An adapter maps each purpose to its collision layers.
/// Whatever answers `head` must answer `body` too: a body with nothing near it skips the head's query.
enum class Purpose : unsigned char { body, head, ground, held, aim };

/// Which hits count. A world calls `accepts` on each candidate, and goes on looking past those it rejects.
template <std::floating_point T>
struct Filter {
  Purpose purpose = Purpose::body;
  bool (*test)(const void* context, Vec3<T> point, Vec3<T> normal, SurfaceId surface) = nullptr;
  const void* context = nullptr;

  /// With no test, every hit counts.
  [[nodiscard]] bool accepts(Vec3<T> point, Vec3<T> normal, SurfaceId surface) const {
    return test == nullptr || test(context, point, normal, surface);
  }
};

/// Callable as `test(point, normal, surface)`; true if the hit counts.
template <class F, class T>
concept HitTest = requires(const F& test, Vec3<T> v, SurfaceId id) { static_cast<bool>(test(v, v, id)); };

/// A filter that calls `test(point, normal, surface)`. It refers to `test`, which must outlive it.
template <std::floating_point T, HitTest<T> F>
[[nodiscard]] Filter<T> filter_by(Purpose purpose, const F& test) noexcept {
  const auto call = [](const void* context, Vec3<T> point, Vec3<T> normal, SurfaceId surface) -> bool {
    return (*static_cast<const F*>(context))(point, normal, surface);
  };
  return {purpose, call, &test};
}

/// A temporary test would be gone before the query.
template <std::floating_point T, HitTest<T> F>
Filter<T> filter_by(Purpose purpose, const F&& test) = delete;

/// A collider as it is now. Riders and climbers anchor to its pose, because summed velocity drifts.
template <std::floating_point T>
struct Surface {
  Pose<T> pose;
  Vec3<T> velocity{0};  ///< Of the point `pose.position`, m/s.
  Vec3<T> spin{0};      ///< Angular velocity, rad/s.
  bool climbable = false;
};

/// Of the point of it that is at `point` in the world, m/s.
template <std::floating_point T>
[[nodiscard]] Vec3<T> velocity_at(const Surface<T>& surface, Vec3<T> point) noexcept {
  return surface.velocity + glm::cross(surface.spin, point - surface.pose.position);
}

namespace detail {

template <class W, class T>
concept Sweeps = requires(const W& world, Capsule<T> capsule, Vec3<T> motion, Filter<T> filter) {
  { world.sweep(capsule, motion, filter) } -> std::same_as<std::optional<Hit<T>>>;
};

template <class W, class T>
concept FindsContacts =
    requires(const W& world, Capsule<T> capsule, T margin, Filter<T> filter, std::span<Contact<T>> out) {
      { world.contacts(capsule, margin, filter, out) } -> std::same_as<std::size_t>;
    };

template <class W, class T>
concept CastsRays = requires(const W& world, Vec3<T> start, Vec3<T> motion, Filter<T> filter) {
  { world.raycast(start, motion, filter) } -> std::same_as<std::optional<Hit<T>>>;
};

}  // namespace detail

/// Answers collision queries in the precision `W::Real`, by these `const` members:
/// - `sweep(capsule, motion, filter)` and `raycast(start, motion, filter)` give a `std::optional<Hit<Real>>`;
/// - `contacts(capsule, margin, filter, out)` writes to a `std::span<Contact<Real>>`, and gives how many as `size_t`.
template <class W>
concept World = std::floating_point<typename W::Real> && detail::Sweeps<W, typename W::Real> &&
                detail::FindsContacts<W, typename W::Real> && detail::CastsRays<W, typename W::Real>;

/// A world that answers in `T`. `converted` makes one from any other.
template <class W, class T>
concept WorldOf = World<W> && std::same_as<typename W::Real, T>;

/// The answer of the optional `world.surface(id)`: nothing if the collider is gone or the world cannot tell.
template <World W>
[[nodiscard]] std::optional<Surface<typename W::Real>> surface_of(const W& world, SurfaceId id) {
  if constexpr (requires { world.surface(id); }) {
    return world.surface(id);
  } else {
    static_assert(!requires(W& changeable) { changeable.surface(id); }, "footwork: a World's `surface` must be const");
    return std::nullopt;
  }
}

namespace detail {

/// The surface with an orientation of unit length. Nothing, as if it were gone, if a part is NaN or absurd.
template <World W>
[[nodiscard]] std::optional<Surface<typename W::Real>> checked_surface(const W& world, SurfaceId id) {
  auto surface = surface_of(world, id);
  if (surface && !(is_plausible(length_squared(surface->pose.position) + length_squared(surface->velocity) +
                                length_squared(surface->spin)) &&
                   make_unit(surface->pose.orientation))) {
    surface.reset();
  }
  return surface;
}

}  // namespace detail

/// The answer of the optional `world.passage(id)`: the jump from the asker's side of a portal to the side where the
/// surface really is. Hits themselves are always given on the asker's side.
template <World W>
[[nodiscard]] Relocation<typename W::Real> passage_to(const W& world, SurfaceId id) {
  if constexpr (requires { world.passage(id); }) {
    return world.passage(id);
  } else {
    static_assert(!requires(W& changeable) { changeable.passage(id); }, "footwork: a World's `passage` must be const");
    return {};
  }
}

/// For worlds: adds `contact` to the `count` already in `out`, keeps the deepest if it is full, and returns the count.
template <std::floating_point T>
[[nodiscard]] std::size_t keep_deepest(std::span<Contact<T>> out, std::size_t count,
                                       const Contact<T>& contact) noexcept {
  if (count < out.size()) {
    out[count] = contact;
    return count + 1;
  }
  Contact<T>* shallowest = nullptr;
  for (Contact<T>& kept : out) {
    if (kept.separation > (shallowest != nullptr ? *shallowest : contact).separation) {
      shallowest = &kept;
    }
  }
  if (shallowest != nullptr) {
    *shallowest = contact;
  }
  return count;
}

/// The contact with the least separation, if any is within `margin`.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] std::optional<Contact<T>> deepest_contact(const W& world, const Capsule<T>& capsule, Scalar<T> margin,
                                                        const Filter<T>& filter) {
  Contact<T> contact{};
  const std::span<Contact<T>> out(&contact, std::size_t{1});
  if (detail::checked(out, world.contacts(capsule, margin, filter, out)) == 0) {
    return std::nullopt;
  }
  return contact;
}

}  // namespace footwork
