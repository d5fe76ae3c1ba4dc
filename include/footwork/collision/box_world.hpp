// The embedded World: a view of the caller's boxes. It serves tests and simple scenes, and is not a physics engine.
#pragma once

#include "footwork/collision/box.hpp"
#include "footwork/collision/box_geometry.hpp"
#include "footwork/collision/convex_sweep.hpp"
#include "footwork/collision/world.hpp"

namespace footwork {

/// A surface's `collider` is its box's place in the list. Every box answers every purpose.
template <std::floating_point T>
class BoxWorld {
 public:
  /// The precision of its answers.
  using Real = T;

  /// Both spans must outlive the world. `index` comes from `build_box_index` on the first boxes, which then must not
  /// move. The boxes after those are tried one by one, and may.
  explicit BoxWorld(std::span<const Box<T>> boxes = {}, std::span<const BoxNode<T>> index = {}) noexcept
      : boxes_(boxes), index_(box_count(index) <= boxes.size() ? index : index.first(0)) {}

  /// The first hit of `capsule` as it moves by `motion`.
  [[nodiscard]] std::optional<Hit<T>> sweep(const Capsule<T>& capsule, Vec3<T> motion, const Filter<T>& filter) const {
    const auto path = [](const Capsule<T>& c, Vec3<T> by) {
      return detail::SweptBounds<T>(bounds_around(c.a, c.b, c.radius), by);
    };
    return first_hit(path(capsule, motion), filter, [&](const Box<T>& box) -> std::optional<Hit<T>> {
      const Capsule<T> local = in_box(box, capsule);
      const Vec3<T> local_motion = inverse_rotation(box.orientation) * motion;
      if (!path(local, local_motion).meets({-box.half_extents, box.half_extents})) {
        return std::nullopt;
      }
      return sweep_convex(local, local_motion,
                          [&](const Capsule<T>& at) { return detail::box_contact(at, box.half_extents); });
    });
  }

  /// The first hit from `start` to `start + motion`.
  [[nodiscard]] std::optional<Hit<T>> raycast(Vec3<T> start, Vec3<T> motion, const Filter<T>& filter) const {
    return first_hit({{start, start}, motion}, filter, [&](const Box<T>& box) -> std::optional<Hit<T>> {
      const Vec3<T> from = unmap_point(pose_of(box), start);
      const Vec3<T> along = inverse_rotation(box.orientation) * motion;
      const auto crossing = detail::cross_box(from, along, box.half_extents);
      if (!crossing || crossing->axis < 0) {
        return std::nullopt;
      }
      Vec3<T> normal(0);
      normal[crossing->axis] = along[crossing->axis] < 0 ? T(1) : T(-1);
      return Hit<T>{crossing->enter, from + along * crossing->enter, normal, {}};
    });
  }

  /// Writes the deepest contacts within `margin` to `out`, and returns how many.
  [[nodiscard]] std::size_t contacts(const Capsule<T>& capsule, T margin, const Filter<T>& filter,
                                     std::span<Contact<T>> out) const {
    std::size_t count = 0;
    const T reach = capsule.radius + margin;
    const Bounds<T> around = bounds_around(capsule.a, capsule.b, reach);
    const auto nearby = [&](const Bounds<T>& bounds) { return overlap(bounds, around); };
    for_each_within(nearby, [&](std::size_t i) {
      const Box<T>& box = boxes_[i];
      const Capsule<T> local = in_box(box, capsule);
      if (!overlap(bounds_around(local.a, local.b, reach), Bounds<T>{-box.half_extents, box.half_extents})) {
        return;
      }
      Contact<T> contact = detail::box_contact(local, box.half_extents);
      if (contact.separation <= margin && accept_in_world(contact, i, filter)) {
        count = keep_deepest(out, count, contact);
      }
    });
    return count;
  }

  /// Nothing if `id` names no collider of this world.
  [[nodiscard]] std::optional<Surface<T>> surface(SurfaceId id) const noexcept {
    if (id.collider >= boxes_.size()) {
      return std::nullopt;
    }
    const Box<T>& box = boxes_[static_cast<std::size_t>(id.collider)];
    return Surface<T>{pose_of(box), box.velocity, box.spin, box.climbable};
  }

 private:
  [[nodiscard]] static std::size_t box_count(std::span<const BoxNode<T>> index) noexcept {
    return (index.size() + 1) / 2;
  }

  [[nodiscard]] static Pose<T> pose_of(const Box<T>& box) noexcept { return {box.center, box.orientation}; }

  [[nodiscard]] static Capsule<T> in_box(const Box<T>& box, const Capsule<T>& capsule) noexcept {
    return {unmap_point(pose_of(box), capsule.a), unmap_point(pose_of(box), capsule.b), capsule.radius};
  }

  /// Takes a hit or a contact from box `i`'s space to the world's, and asks the filter.
  template <class Found>
    requires std::same_as<Found, Hit<T>> || std::same_as<Found, Contact<T>>
  [[nodiscard]] bool accept_in_world(Found& found, std::size_t i, const Filter<T>& filter) const {
    found.point = map_point(pose_of(boxes_[i]), found.point);
    found.normal = boxes_[i].orientation * found.normal;
    found.surface = {i, 0};
    return filter.accepts(found.point, found.normal, found.surface);
  }

  /// Visits every box whose bounds are `wanted`, and maybe others.
  template <std::predicate<Bounds<T>> Wanted, std::invocable<std::size_t> Visit>
  void for_each_within(const Wanted& wanted, const Visit& visit) const {
    for (std::size_t at = 0; at < index_.size();) {
      const BoxNode<T>& node = index_[at];
      const bool meets = wanted(node.bounds);
      if (meets && node.size == 1) {
        visit(node.box);
      }
      at += meets ? 1 : node.size;
    }
    for (std::size_t i = box_count(index_); i < boxes_.size(); ++i) {
      // However it is turned, a box stays within the sum of its half extents. That is cheaper than its true bounds.
      const Box<T>& box = boxes_[i];
      const T reach = box.half_extents.x + box.half_extents.y + box.half_extents.z;
      if (wanted(Bounds<T>{box.center - reach, box.center + reach})) {
        visit(i);
      }
    }
  }

  template <std::invocable<const Box<T>&> Cast>
  [[nodiscard]] std::optional<Hit<T>> first_hit(detail::SweptBounds<T> path, const Filter<T>& filter,
                                                const Cast& cast) const {
    std::optional<Hit<T>> first;
    const auto on_path = [&](const Bounds<T>& bounds) { return path.meets(bounds); };
    for_each_within(on_path, [&](std::size_t i) {
      std::optional<Hit<T>> hit = cast(boxes_[i]);
      // Ties go to the earlier box, so that the index changes no answer.
      const bool sooner = hit && (!first || hit->fraction < first->fraction ||
                                  (hit->fraction == first->fraction && i < first->surface.collider));
      if (sooner && accept_in_world(*hit, i, filter)) {
        constexpr T ties = T(1e-3);  // The path ends a little late, so that rounding loses no tie.
        path.end_at(lesser(hit->fraction + ties, 1));
        first = hit;
      }
    });
    return first;
  }

  std::span<const Box<T>> boxes_;
  std::span<const BoxNode<T>> index_;
};

}  // namespace footwork
