// The world's queries for a shape of several parts, and the planes that their answers make.
#pragma once

#include <array>

#include "footwork/collision/planes.hpp"
#include "footwork/collision/world.hpp"
#include "footwork/hands/shape.hpp"

namespace footwork::detail {

template <std::floating_point T>
struct ShapeContacts {
  static constexpr std::size_t capacity = 12;

  std::array<Contact<T>, capacity> buffer;
  std::size_t count = 0;
  T clearance = 0;  ///< The least separation, or the margin if nothing is within it.

  [[nodiscard]] std::span<const Contact<T>> all() const noexcept { return std::span(buffer).first(count); }
};

/// Planes beyond its capacity are left out. Every move is checked against the world, so that only ends a slide early.
template <std::floating_point T>
struct ShapePlanes {
  std::array<Plane<T>, 2 * ShapeContacts<T>::capacity> buffer;
  std::size_t count = 0;

  [[nodiscard]] std::span<Plane<T>> all() noexcept { return std::span(buffer).first(count); }

  void add(Vec3<T> normal, T push) noexcept {
    if (count < buffer.size()) {
      buffer[count++] = {normal, push};
    }
  }

  /// Where the planes leave no room, none of them pushes.
  [[nodiscard]] Vec3<T> allow(Vec3<T> wanted) noexcept {
    if (const auto allowed = slide(wanted, all())) {
      return *allowed;
    }
    for (Plane<T>& plane : all()) {
      plane.push = lesser(plane.push, 0);
    }
    return slide(wanted, all()).value_or(Vec3<T>(0));
  }
};

template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] ShapeContacts<T> shape_contacts(const W& world, const HeldShape<T>& shape, const Pose<T>& pose,
                                              Scalar<T> margin) {
  ShapeContacts<T> found;
  found.clearance = margin;
  std::array<Contact<T>, ShapeContacts<T>::capacity> buffer;
  const std::span<Contact<T>> of_part(buffer);
  for (const Capsule<T>& part : shape.parts) {
    const std::size_t claimed =
        world.contacts(placement(pose, shape.scale) * part, margin, Filter<T>{Purpose::held}, of_part);
    for (const Contact<T>& contact : of_part.first(checked(of_part, claimed))) {
      found.count = keep_deepest(std::span<Contact<T>>(found.buffer), found.count, contact);
      found.clearance = lesser(found.clearance, contact.separation);
    }
  }
  return found;
}

template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] std::optional<Hit<T>> shape_sweep(const W& world, const HeldShape<T>& shape, const Pose<T>& pose,
                                                Vec3<T> motion) {
  std::optional<Hit<T>> first;
  for (const Capsule<T>& part : shape.parts) {
    const auto hit = checked(world.sweep(placement(pose, shape.scale) * part, motion, Filter<T>{Purpose::held}));
    if (hit && (!first || hit->fraction < first->fraction)) {
      first = hit;
    }
  }
  return first;
}

/// Whether nothing is near any pose on the way from `from` to `to`. One query.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] bool in_free_space(const W& world, const HeldShape<T>& shape, const Pose<T>& from, const Pose<T>& to) {
  if (shape.parts.empty()) {
    return true;
  }
  const Capsule<T> hull = hull_of(shape);
  const Capsule<T> start = placement(from, shape.scale) * hull;
  const Capsule<T> end = placement(to, shape.scale) * hull;
  const Vec3<T> half_a = (end.a - start.a) / T(2);
  const Vec3<T> half_b = (end.b - start.b) / T(2);
  const T bulge = swing_radius(shape) * greater(1 - std::abs(glm::dot(from.orientation, to.orientation)), 0);
  const T margin =
      std::sqrt(greater(length_squared(half_a), length_squared(half_b))) + bulge + held_skin<T> * shape.scale;
  return !deepest_contact(world, Capsule<T>{start.a + half_a, start.b + half_b, start.radius}, margin,
                          Filter<T>{Purpose::held});
}

}  // namespace footwork::detail
