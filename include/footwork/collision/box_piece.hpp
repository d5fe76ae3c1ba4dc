// The three queries against one box, wherever it is and however it is turned.
#pragma once

#include "footwork/collision/box.hpp"
#include "footwork/collision/box_geometry.hpp"
#include "footwork/collision/convex_sweep.hpp"
#include "footwork/core/compiler.hpp"

namespace footwork {

namespace detail {

/// A box's own space, in which it is centred on zero and square to the axes.
template <std::floating_point T>
struct BoxSpace {
  Vec3<T> centre;
  std::array<Vec3<T>, 3> axes;

  explicit BoxSpace(const Box<T>& box) noexcept : centre(box.center), axes(axes_of(box.orientation)) {}

  [[nodiscard]] Vec3<T> vector_in(Vec3<T> v) const noexcept { return along_axes(axes, v); }
  [[nodiscard]] Capsule<T> capsule_in(const Capsule<T>& capsule) const noexcept {
    return {vector_in(capsule.a - centre), vector_in(capsule.b - centre), capsule.radius};
  }

  template <class Found>
    requires std::same_as<Found, Hit<T>> || std::same_as<Found, Contact<T>>
  [[nodiscard]] Found out(Found found) const noexcept {
    found.point = centre + from_axes(axes, found.point);
    found.normal = from_axes(axes, found.normal);
    return found;
  }
};

}  // namespace detail

/// The nearest approach, if it is within `margin`.
template <std::floating_point T>
[[nodiscard]] FOOTWORK_HOT std::optional<Contact<T>> contact_with(const Box<T>& box, const Capsule<T>& capsule,
                                                                  Scalar<T> margin) noexcept {
  const detail::BoxSpace<T> space(box);
  const Capsule<T> local = space.capsule_in(capsule);
  if (!overlap(bounds_around(local.a, local.b, local.radius + margin), {-box.half_extents, box.half_extents})) {
    return std::nullopt;
  }
  const Contact<T> contact = detail::box_contact(local, box.half_extents);
  return contact.separation <= margin ? std::optional(space.out(contact)) : std::nullopt;
}

/// A ray that starts inside the box does not meet it.
template <std::floating_point T>
[[nodiscard]] FOOTWORK_HOT std::optional<Hit<T>> ray_against(const Box<T>& box, Vec3<T> start,
                                                             Vec3<T> motion) noexcept {
  const detail::BoxSpace<T> space(box);
  const Vec3<T> from = space.vector_in(start - box.center);
  const Vec3<T> along = space.vector_in(motion);
  const auto crossing = detail::cross_box(from, along, box.half_extents);
  std::optional<Hit<T>> hit;
  if (crossing && crossing->axis >= 0 && is_finite(from + along + box.half_extents)) {
    const Vec3<T> face = space.axes[static_cast<std::size_t>(crossing->axis)];
    hit.emplace() = {crossing->enter, start + motion * crossing->enter, along[crossing->axis] < 0 ? face : -face, {}};
  }
  return hit;
}

/// Where the moving capsule first touches the box.
template <std::floating_point T>
[[nodiscard]] FOOTWORK_HOT std::optional<Hit<T>> sweep_against(const Box<T>& box, const Capsule<T>& capsule,
                                                               Vec3<T> motion) noexcept {
  const detail::BoxSpace<T> space(box);
  const Capsule<T> local = space.capsule_in(capsule);
  const Vec3<T> along = space.vector_in(motion);
  const detail::SweptBounds<T> path(bounds_around(local.a, local.b, local.radius), along);
  if (!path.meets({-box.half_extents, box.half_extents})) {
    return std::nullopt;
  }
  const auto hit =
      sweep_convex(local, along, [&](const Capsule<T>& at) { return detail::box_contact(at, box.half_extents); });
  return hit ? std::optional(space.out(*hit)) : std::nullopt;
}

}  // namespace footwork
