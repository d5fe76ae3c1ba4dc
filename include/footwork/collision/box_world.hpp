// The embedded World: a view of the caller's boxes. It serves tests and simple scenes, and is not a physics engine.
#pragma once

#include "footwork/collision/box_piece.hpp"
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
    return first_hit({bounds_around(capsule.a, capsule.b, capsule.radius), motion}, filter,
                     [&](const Box<T>& box) { return sweep_against(box, capsule, motion); });
  }

  /// The first hit from `start` to `start + motion`.
  [[nodiscard]] std::optional<Hit<T>> raycast(Vec3<T> start, Vec3<T> motion, const Filter<T>& filter) const {
    return first_hit({{start, start}, motion}, filter,
                     [&](const Box<T>& box) { return ray_against(box, start, motion); });
  }

  /// Writes the deepest contacts within `margin` to `out`, and returns how many.
  [[nodiscard]] std::size_t contacts(const Capsule<T>& capsule, T margin, const Filter<T>& filter,
                                     std::span<Contact<T>> out) const {
    std::size_t count = 0;
    const Bounds<T> around = bounds_around(capsule.a, capsule.b, capsule.radius + margin);
    const auto nearby = [&](const Bounds<T>& bounds) { return overlap(bounds, around); };
    for_each_within(nearby, [&](std::size_t i) {
      std::optional<Contact<T>> contact = contact_with(boxes_[i], capsule, margin);
      if (contact && filter.accepts(contact->point, contact->normal, {i, 0})) {
        contact->surface = {i, 0};
        count = keep_deepest(out, count, *contact);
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
    return Surface<T>{{box.center, box.orientation}, box.velocity, box.spin, box.climbable};
  }

 private:
  [[nodiscard]] static std::size_t box_count(std::span<const BoxNode<T>> index) noexcept {
    return (index.size() + 1) / 2;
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
      const std::optional<Hit<T>> hit = cast(boxes_[i]);
      // Ties go to the earlier box, so that the index changes no answer.
      const bool sooner = hit && (!first || hit->fraction < first->fraction ||
                                  (hit->fraction == first->fraction && i < first->surface.collider));
      if (sooner && filter.accepts(hit->point, hit->normal, {i, 0})) {
        constexpr T ties = T(1e-3);  // The path ends a little late, so that rounding loses no tie.
        path.end_at(lesser(hit->fraction + ties, 1));
        first.emplace() = {hit->fraction, hit->point, hit->normal, {i, 0}};
      }
    });
    return first;
  }

  std::span<const Box<T>> boxes_;
  std::span<const BoxNode<T>> index_;
};

}  // namespace footwork
