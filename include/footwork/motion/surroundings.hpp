// What a tick has learnt of the space round the body. It saves queries within the tick and never outlives it, so a
// wall that appears or moves is felt at once.
#pragma once

#include <array>

#include "footwork/collision/planes.hpp"
#include "footwork/collision/world.hpp"
#include "footwork/motion/body.hpp"

namespace footwork {

/// Up to `Capacity` values in place. When it is full, `add` overwrites the last.
template <class V, std::size_t Capacity>
  requires std::is_standard_layout_v<V>
struct ShortList {
  static constexpr std::size_t capacity = Capacity;

  std::array<V, Capacity> items;
  std::size_t count = 0;

  /// Empty, with its items left unset.
  // NOLINTNEXTLINE(modernize-use-equals-default): with `= default`, `ShortList{}` would zero the items.
  ShortList() noexcept {}

  /// When the list is full, this takes the last item's place.
  void add(const V& item) noexcept {
    count = lesser(count + 1, Capacity);
    items[count - 1] = item;
  }
  /// Drops all but the last `most`.
  void keep_last(std::size_t most) noexcept {
    for (std::size_t i = 0; count > most && i < most; ++i) {
      items[i] = items[count - most + i];
    }
    count = lesser(count, most);
  }
  /// The items that were added.
  [[nodiscard]] std::span<const V> all() const noexcept { return {items.data(), count}; }
  /// For a range `for`.
  [[nodiscard]] const V* begin() const noexcept { return items.data(); }
  /// For a range `for`.
  [[nodiscard]] const V* end() const noexcept { return items.data() + count; }
};

/// The contacts of one query. Where there are more, the deepest are dealt with first and the next query has the rest.
template <std::floating_point T>
using Contacts = ShortList<Contact<T>, 8>;

/// As many as one stride of the body heeds.
template <std::floating_point T>
using Planes = ShortList<Plane<T>, 16>;

/// What blocked or pushed the body in a tick, one contact for each surface.
template <std::floating_point T>
using Touches = ShortList<Contact<T>, 4>;

/// A surface this near is one that the body leans on. Metres.
template <std::floating_point T>
inline constexpr T touching_distance = body_skin<T> + T(0.002);

/// Space that is known to be empty, and the surface that the body is leaning on.
template <std::floating_point T>
struct Surroundings {
  Capsule<T> empty;  ///< Nothing that stops the body is inside this.
  std::optional<Contact<T>> leaning;

  /// How far all round the segment from `a` to `b` is known to be empty. Negative if it leaves the known space.
  [[nodiscard]] T clearance(Vec3<T> a, Vec3<T> b) const noexcept {
    const T furthest = greater(length_squared(a - level_with(empty, a)), length_squared(b - level_with(empty, b)));
    return empty.radius - std::sqrt(furthest);
  }
};

namespace detail {

template <std::floating_point T>
void note_touch(Touches<T>& touches, const Contact<T>& contact) noexcept {
  for (const Contact<T>& known : touches) {
    if (known.surface == contact.surface) {
      return;
    }
  }
  touches.add(contact);
}

template <std::floating_point T>
void map_touches(const Relocation<T>& by, Touches<T>& touches) noexcept {
  for (Contact<T>& touch : std::span<Contact<T>>(touches.items.data(), touches.count)) {
    touch = {map_point(by, touch.point), map_direction(by, touch.normal), touch.separation * by.scale, touch.surface};
  }
}

template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] Contacts<T> body_contacts(const W& world, const Capsule<T>& capsule, Scalar<T> margin) {
  Contacts<T> found;
  const std::span<Contact<T>> out(found.items.data(), found.items.size());
  found.count = detail::checked(out, world.contacts(capsule, margin, Filter<T>{Purpose::body}, out));
  return found;
}

/// The deepest of the contacts, if the body leans on it. No other is trusted for sliding ahead of time: on a wall made
/// of pieces, the edges of the next pieces have tilted normals that would catch.
template <std::floating_point T>
[[nodiscard]] std::optional<Contact<T>> leaned_on(const Contacts<T>& contacts) noexcept {
  std::optional<Contact<T>> deepest;
  for (const Contact<T>& contact : contacts) {
    if (contact.separation < (deepest ? deepest->separation : touching_distance<T>)) {
      deepest = contact;
    }
  }
  return deepest;
}

/// One query, which in the open answers for the whole tick.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] Surroundings<T> look_around(const W& world, const Capsule<T>& capsule, Scalar<T> margin) {
  const Contacts<T> contacts = body_contacts(world, capsule, margin);
  for (const Contact<T>& contact : contacts) {
    margin = lesser(margin, contact.separation);
  }
  return {{capsule.a, capsule.b, capsule.radius + margin}, leaned_on(contacts)};
}

/// A normal with less than this across up belongs to a floor or a ceiling: no horizontal motion gets clear of it.
template <std::floating_point T>
inline constexpr T least_sideways = T(0.05);

/// `plane` for horizontal motion only, or nothing if it is level. So a tilted normal blocks and never lifts.
template <std::floating_point T>
[[nodiscard]] std::optional<Plane<T>> as_wall(const Plane<T>& plane) noexcept {
  const Vec3<T> sideways = horizontal(plane.normal);
  const T length = glm::length(sideways);
  if (length < least_sideways<T>) {
    return std::nullopt;
  }
  return Plane<T>{sideways / length, plane.push / length};
}

}  // namespace detail
}  // namespace footwork
