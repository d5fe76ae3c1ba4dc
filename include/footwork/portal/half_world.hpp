// The part of a world that is in front of a mouth, with a hole in the wall that the mouth is on.
//
// An engine cannot cut a collider, and may give only its nearest point. So what it finds behind the plane, or on the
// wall inside the opening, is rejected, and the two things that a real cut would leave are put back:
//   the rim       the outline of the opening, wherever a probe finds wall just outside it;
//   the sections  of floors and side walls that the plane cuts, found by flattening the capsule onto the plane.
#pragma once

#include <array>

#include "footwork/collision/world.hpp"
#include "footwork/portal/rim.hpp"
#include "footwork/portal/section.hpp"

namespace footwork::detail {

/// A SurfaceId's `passage` holds the first gate in its low bits, and a second above them.
inline constexpr unsigned gate_bits = 16;

/// How far behind a mouth's plane the face of its wall may lie, in its own space: 50 mm for a door 1 m wide.
template <std::floating_point T>
[[nodiscard]] T wall_depth(const Gate<T>& gate) noexcept {
  return T(0.1) * lesser(gate.half_size.x, gate.half_size.y);
}

/// `world` and every query are in the mouth's own space. Surfaces get `by_way_of` as the first gate of their passage.
template <World W>
class HalfWorld {
  using T = typename W::Real;

 public:
  using Real = T;

  HalfWorld(const W& world, const Gate<T>& gate, GateId by_way_of) noexcept
      : world_(world), gate_(gate), by_way_of_(by_way_of) {}

  [[nodiscard]] std::size_t contacts(const Capsule<T>& capsule, T margin, const Filter<T>& filter,
                                     std::span<Contact<T>> out) const {
    const T reach = capsule.radius + margin;
    if (greater(capsule.a.z, capsule.b.z) < -reach) {
      return 0;
    }
    const InFront in_front{*this, capsule, filter};
    bool axis_inside = false;
    const auto test = [&](Vec3<T> point, Vec3<T> normal, SurfaceId id) {
      const bool wanted = in_front(point, normal, id);
      axis_inside = axis_inside || (!wanted && glm::dot(nearest_on_axis(capsule, point) - point, normal) < 0);
      return wanted;
    };
    std::size_t count = lesser(world_.contacts(capsule, margin, filter_by<T>(filter.purpose, test), out), out.size());
    for (Contact<T>& contact : out.first(count)) {
      contact.surface = named(contact.surface);
    }
    // The shortest way out of a floor, a ceiling or the wall that the axis runs through may lie behind the plane.
    const bool in_wall = axis_inside && runs_through_wall(capsule);
    const auto [from, to] =
        in_wall && capsule.b.z > 0 ? std::array{capsule.b, capsule.a} : std::array{capsule.a, capsule.b};
    if (const auto hit = axis_inside ? raycast(from, to - from, filter) : std::nullopt;
        hit && (hit->point.z > skin_ || in_wall)) {
      const T depth = glm::dot(hit->point - to, hit->normal);
      count = keep_deepest(out, count, Contact<T>{hit->point, hit->normal, -depth - capsule.radius, hit->surface});
    }
    const auto any = [](const Contact<T>& /*cut*/) { return true; };
    for_each_cut(capsule, margin, filter, any, [&](const Contact<T>& cut) { count = keep_deepest(out, count, cut); });
    return count;
  }

  [[nodiscard]] std::optional<Hit<T>> sweep(const Capsule<T>& capsule, Vec3<T> motion, const Filter<T>& filter) const {
    if (greater(capsule.a.z, capsule.b.z) + greater(motion.z, 0) < -capsule.radius) {
      return std::nullopt;
    }
    const InFront test{*this, capsule, filter};
    const auto hit = named(world_.sweep(capsule, motion, filter_by<T>(filter.purpose, test)));
    const T free = hit ? hit->fraction : T(1);
    const auto cut = sweep_to_cut(capsule, motion * free, filter);
    return cut ? Hit<T>{cut->fraction * free, cut->point, cut->normal, cut->surface} : hit;
  }

  [[nodiscard]] std::optional<Hit<T>> raycast(Vec3<T> start, Vec3<T> motion, const Filter<T>& filter) const {
    if (start.z + greater(motion.z, 0) < 0) {
      return std::nullopt;
    }
    const Capsule<T> point = sphere(start, 0);
    const InFront test{*this, point, filter};
    const auto hit = named(world_.raycast(start, motion, filter_by<T>(filter.purpose, test)));

    // What is hit right on the plane looks like the wall, so that stretch is cast again a skin in front of it.
    const auto stretch = within_slab(start.z - skin_ / 2, motion.z, skin_ / 2);
    if (!stretch || (hit && hit->fraction <= stretch->enter)) {
      return hit;
    }
    const Vec3<T> from = lifted(start + motion * stretch->enter);
    std::optional<Hit<T>> cut;
    if (start.z < 0) {
      const auto solid = deepest_contact(world_, sphere(from, skin_ / 4), 0, Filter<T>{filter.purpose});
      if (solid && filter.accepts(from, backward(), named(solid->surface))) {
        cut = Hit<T>{0, from, backward(), named(solid->surface)};
      }
    }
    const Vec3<T> across = lifted(start + motion * stretch->leave) - from;
    if (!cut && length_squared(across) > T(1e-6) * skin_ * skin_) {
      cut = named(world_.raycast(from, across, filter_by<T>(filter.purpose, test)));
    }
    if (cut) {
      cut->fraction = stretch->enter + (stretch->leave - stretch->enter) * cut->fraction;
      cut->point = start + motion * cut->fraction;
    }
    return cut && (!hit || cut->fraction < hit->fraction) ? cut : hit;
  }

 private:
  /// Accepts what is in front of the plane, and the wall outside the opening if the capsule is on its side.
  struct InFront {
    const HalfWorld& half;
    const Capsule<T>& capsule;
    const Filter<T>& filter;

    bool operator()(Vec3<T> point, Vec3<T> normal, SurfaceId id) const {
      return (point.z > half.skin_ / 2 || (half.is_wall(point, normal) && beside_opening(point))) &&
             filter.accepts(point, normal, half.named(id));
    }

    [[nodiscard]] bool beside_opening(Vec3<T> point) const noexcept {
      if (half.runs_through_wall(capsule)) {
        return true;
      }
      const Vec3<T> from = nearest_on_axis(capsule, point);
      return from.z > 0 && !over_opening(half.gate_, point) &&
             !over_opening(half.gate_, from + (point - from) * ramp(from.z, 0, from.z - point.z));
    }
  };

  /// Whether the capsule's axis passes the plane beside the opening.
  [[nodiscard]] bool runs_through_wall(const Capsule<T>& capsule) const noexcept {
    const auto& [a, b, radius] = capsule;
    return (a.z > 0) != (b.z > 0) && !over_opening(gate_, a + (b - a) * (a.z / (a.z - b.z)));
  }

  [[nodiscard]] static Vec3<T> backward() noexcept { return {0, 0, -1}; }
  [[nodiscard]] Vec3<T> lifted(Vec3<T> point) const noexcept { return {point.x, point.y, skin_}; }

  /// The part of a move along z that is within `half` of zero.
  [[nodiscard]] static std::optional<BoxCrossing<T>> within_slab(T start, T motion, T half) noexcept {
    return cross_box(Vec3<T>(0, 0, start), Vec3<T>(0, 0, motion), Vec3<T>(1, 1, half));
  }

  [[nodiscard]] bool is_wall(Vec3<T> point, Vec3<T> normal) const noexcept {
    return point.z <= skin_ / 2 && point.z >= -wall_depth_ && normal.z > T(0.5);
  }

  [[nodiscard]] SurfaceId named(SurfaceId id) const noexcept {
    return by_way_of_ == no_gate ? id : SurfaceId{id.collider, (id.passage << gate_bits) | by_way_of_};
  }

  [[nodiscard]] std::optional<Hit<T>> named(std::optional<Hit<T>> hit) const noexcept {
    if (hit) {
      hit->surface = named(hit->surface);
    }
    return hit;
  }

  /// Visits the `wanted` contacts with all that lies in the plane: the rim and the sections. A piece of the rim takes a
  /// query only if it is wanted.
  template <std::predicate<const Contact<T>&> Wanted, std::invocable<const Contact<T>&> Visit>
  void for_each_cut(const Capsule<T>& capsule, T margin, const Filter<T>& filter, const Wanted& wanted,
                    const Visit& visit) const {
    const auto offer = [&](Contact<T> contact, SurfaceId id) {
      contact.surface = named(id);
      if (contact.separation <= margin && wanted(contact) &&
          filter.accepts(contact.point, contact.normal, contact.surface)) {
        visit(contact);
      }
    };
    if (!within_slab(capsule.a.z, capsule.b.z - capsule.a.z, capsule.radius + margin)) {
      return;
    }
    for_each_rim_contact(gate_, capsule, margin, [&](const Contact<T>& rim, Vec3<T> outward) {
      if (!wanted(rim)) {
        return;
      }
      const auto wall_outside = [&](Vec3<T> point, Vec3<T> normal, SurfaceId /*id*/) {
        return is_wall(point, normal) && glm::dot(point - rim.point, outward) > skin_ / 2;
      };
      if (const auto wall = deepest_contact(world_, sphere(lifted(rim.point + outward * skin_), skin_ / 4),
                                            wall_depth_ + skin_, filter_by<T>(filter.purpose, wall_outside))) {
        offer(rim, wall->surface);
      }
    });

    for_each_section(capsule, margin, filter.purpose, [&](const Contact<T>& section, const Capsule<T>& flat) {
      if (const auto contact = section_contact(capsule, flat, section, skin_)) {
        offer(*contact, section.surface);
      }
    });

    // Flattened, a slanted capsule's far end can be the nearest, and hide the edge that it passes over.
    const auto part = within_slab(capsule.a.z, capsule.b.z - capsule.a.z, capsule.radius);
    if (part && (part->enter > 0 || part->leave < 1)) {
      const Vec3<T> axis = capsule.b - capsule.a;
      const Capsule<T> passing{capsule.a + axis * part->enter, capsule.a + axis * part->leave, capsule.radius};
      for_each_section(passing, margin, filter.purpose, [&](const Contact<T>& section, const Capsule<T>& /*flat*/) {
        if (const auto contact = edge_contact(capsule, section, skin_)) {
          offer(*contact, section.surface);
        }
      });
    }
  }

  /// Calls `visit(section, flat)` for the contacts of the capsule when it is flattened onto the plane.
  template <std::invocable<const Contact<T>&, const Capsule<T>&> Visit>
  void for_each_section(const Capsule<T>& capsule, T margin, Purpose purpose, const Visit& visit) const {
    const Capsule<T> flat{lifted(capsule.a), lifted(capsule.b), capsule.radius};
    const auto not_behind = [&](Vec3<T> point, Vec3<T> normal, SurfaceId /*id*/) {
      return point.z > skin_ / 2 || normal.z < T(-0.5);
    };
    std::array<Contact<T>, 16> found;
    const std::size_t count = world_.contacts(flat, margin, filter_by<T>(purpose, not_behind), std::span(found));
    for (const Contact<T>& section : std::span(found).first(lesser(count, found.size()))) {
      visit(section, flat);
    }
  }

  /// Each of those contacts is with something convex, so stepping to the first of their planes never steps through.
  [[nodiscard]] std::optional<Hit<T>> sweep_to_cut(const Capsule<T>& capsule, Vec3<T> motion,
                                                   const Filter<T>& filter) const {
    constexpr int most_steps = 24;  // As for `sweep_convex`. The last counts as a hit.
    constexpr T grazing = T(1e-3);  // The sine below which motion counts as along the surface.
    const T half_extent = std::abs(capsule.a.z - capsule.b.z) / 2 + capsule.radius;
    const auto stretch = within_slab((capsule.a.z + capsule.b.z) / 2, motion.z, half_extent + skin_);
    const T length = glm::length(motion);
    T fraction = stretch ? stretch->enter : T(0);
    for (int step = 1; stretch; ++step) {
      std::optional<Contact<T>> next;
      T advance = stretch->leave - fraction;
      const auto sooner = [&](const Contact<T>& cut) {
        const T closing = -glm::dot(cut.normal, motion);
        return closing > grazing * length && greater(cut.separation, 0) < closing * advance;
      };
      for_each_cut(moved(capsule, motion * fraction), advance * length, filter, sooner, [&](const Contact<T>& cut) {
        advance = greater(cut.separation, 0) / -glm::dot(cut.normal, motion);
        next = cut;
      });
      if (!next) {
        break;
      }
      if (next->separation <= skin_ / 200 || step == most_steps) {
        return Hit<T>{fraction, next->point, next->normal, next->surface};
      }
      fraction += advance;
    }
    return std::nullopt;
  }

  const W& world_;
  const Gate<T>& gate_;
  GateId by_way_of_;
  /// A wall's face may stand out of the mouth's plane by half of this: 1 mm for a door 1 m wide.
  T skin_ = T(0.004) * lesser(gate_.half_size.x, gate_.half_size.y);
  T wall_depth_ = wall_depth(gate_);
};

}  // namespace footwork::detail
