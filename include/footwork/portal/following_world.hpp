// A world with its portals open, whose viewpoint goes along with the mover. So however far a tick goes and however it
// bends, each query sees the portals from where the mover really is.
#pragma once

#include "footwork/portal/trail.hpp"

namespace footwork::detail {

/// It refers to `world`, `portals` and `trail`, and moves the trail on by each waypoint that it is told.
template <World W>
class FollowingWorld {
  using T = typename W::Real;

 public:
  using Real = T;

  /// With no portals, and so no use for a trail.
  explicit FollowingWorld(const W& world) noexcept : world_(&world) {}

  /// `leaving` is the gate that the mover's coordinates have come through. Its surfaces may be named by the way back.
  FollowingWorld(const W& world, Portals<T> portals, Trail<T>& trail, GateId leaving = no_gate) noexcept
      : world_(&world), portals_(portals), trail_(&trail), leaving_(leaving) {}

  [[nodiscard]] std::optional<Hit<T>> sweep(const Capsule<T>& capsule, Vec3<T> motion, const Filter<T>& filter) const {
    return is_plain(capsule, 0) && is_plain(moved(capsule, motion), 0) ? world_->sweep(capsule, motion, filter)
                                                                       : sweep_in_legs(capsule, motion, filter);
  }

  [[nodiscard]] std::optional<Hit<T>> raycast(Vec3<T> start, Vec3<T> motion, const Filter<T>& filter) const {
    return is_plain({start, start + motion}, 0) ? world_->raycast(start, motion, filter)
                                                : cast_from_trail(start, motion, filter);
  }

  [[nodiscard]] std::size_t contacts(const Capsule<T>& capsule, T margin, const Filter<T>& filter,
                                     std::span<Contact<T>> out) const {
    return is_plain(capsule, margin) ? world_->contacts(capsule, margin, filter, out)
                                     : contacts_from_trail(capsule, margin, filter, out);
  }

  [[nodiscard]] std::optional<Surface<T>> surface(SurfaceId id) const {
    return id.passage == 0 ? surface_of(*world_, id) : at_start().surface(id);
  }

  [[nodiscard]] Relocation<T> passage(SurfaceId id) const noexcept { return at_start().passage(id); }

  /// Whether `shape` is near enough to an opening, on either side, to have been partly through it a moment ago.
  [[nodiscard]] bool is_by_a_mouth(const Capsule<T>& shape) const noexcept {
    if (is_plain(shape, 0)) {
      return false;
    }
    const Capsule<T> real = trail_->crossing.through * shape;
    const T around = glm::distance(real.a, real.b) + 2 * real.radius;
    bool near_one = false;
    const auto visit = [&](const Gate<T>& gate) { near_one = near_one || distance_to(gate, real.b) <= around; };
    for_each_gate(portals_, real.b, around, 0, trail_->at.leaving, visit,
                  PassesPlane<T>{real.a, real.b, Vec3<T>(0), real.radius});
    return near_one;
  }

  friend void hear(const FollowingWorld& world, const Waypoint<T>& waypoint) noexcept {
    if (world.portals_.empty()) {
      return;
    }
    Trail<T>& trail = *world.trail_;
    if (waypoint.jumped) {
      trail = {{waypoint.position, trail.at.reach / trail.crossing.through.scale}};
    } else {
      trail.follow(world.portals_, waypoint.position);
    }
  }

 private:
  /// Whether it is known that a query meets no opening.
  [[nodiscard]] bool is_plain(const Capsule<T>& capsule, T margin) const noexcept {
    const T reach = capsule.radius + margin;
    return portals_.empty() || (trail_->in_open_space(capsule.a, reach) && trail_->in_open_space(capsule.b, reach));
  }

  [[nodiscard]] PortalWorld<W> at_start() const noexcept {
    return through_portals(*world_, portals_, {.leaving = leaving_});
  }

  /// Calls `query(world, filter)` with the world as it is seen from the trail, in the mover's coordinates.
  template <class Query>
    requires std::is_class_v<Query>
  [[nodiscard]] auto ask(const Trail<T>& trail, const Filter<T>& filter, const Query& query) const {
    const PortalWorld<W> open(*world_, portals_, trail.at);
    if (trail.crossing.count == 0) {
      return query(open, filter);
    }
    const auto test = [&](Vec3<T> point, Vec3<T> normal, SurfaceId id) {
      return filter.accepts(point, normal, trail.named(id));
    };
    return query(seen_from(trail.crossing.through, open), filter_by<T>(filter.purpose, test));
  }

  [[nodiscard]] std::optional<Hit<T>> cast_from_trail(Vec3<T> start, Vec3<T> motion, const Filter<T>& filter) const {
    auto hit = ask(*trail_, filter, [&](const auto& open, const auto& by) { return open.raycast(start, motion, by); });
    if (hit) {
      hit->surface = trail_->named(hit->surface);
    }
    return hit;
  }

  [[nodiscard]] std::size_t contacts_from_trail(const Capsule<T>& capsule, T margin, const Filter<T>& filter,
                                                std::span<Contact<T>> out) const {
    const std::size_t count =
        ask(*trail_, filter, [&](const auto& open, const auto& by) { return open.contacts(capsule, margin, by, out); });
    for (Contact<T>& contact : out.first(lesser(count, out.size()))) {
      contact.surface = trail_->named(contact.surface);
    }
    return count;
  }

  /// The share of `motion` that takes the trail just past the plane of a mouth that `shape` may touch, or all of it.
  /// Both are in the coordinates of the trail.
  [[nodiscard]] T until_past_a_mouth(const Viewpoint<T>& from, const Capsule<T>& shape, Vec3<T> motion) const noexcept {
    const Vec3<T> start = from.position;
    const T around = greater(glm::distance(shape.a, start), glm::distance(shape.b, start)) + shape.radius;
    T first = 1;
    const auto visit = [&](const Gate<T>& gate) {
      const T slack = plane_slack(gate);
      const T ahead = in_entry(gate, start).z + 2 * slack;
      const T end = in_entry(gate, start + motion).z + 2 * slack;
      const Vec3<T> nearest = nearest_on_axis(Capsule<T>{start, start + motion}, gate.entry.pose.position);
      const T apart = glm::distance(nearest, gate.entry.pose.position) - glm::length(gate.half_size) * gate.entry.scale;
      if (ahead > slack && end < 0 && apart <= around) {
        first = lesser(first, ahead / (ahead - end));
      }
    };
    for_each_gate(portals_, start, glm::length(motion) + around, 0, from.leaving, visit,
                  PassesPlane<T>{start + motion});
    return first;
  }

  /// A sweep of the mover itself takes the viewpoint along: at each mouth that it passes, it goes in or beside.
  [[nodiscard]] std::optional<Hit<T>> sweep_in_legs(const Capsule<T>& capsule, Vec3<T> motion,
                                                    const Filter<T>& filter) const {
    constexpr int most_legs = 8;  // The last sees two portals further, as any query does.
    const bool is_mover = filter.purpose == Purpose::body || filter.purpose == Purpose::held;
    Trail<T> trail = *trail_;
    T done = 0;
    for (int leg = 1;; ++leg) {
      const Capsule<T> start = moved(capsule, motion * done);
      const Vec3<T> rest = motion * (1 - done);
      const Relocation<T> to_trail = trail.crossing.through;
      const T share =
          is_mover && leg < most_legs ? until_past_a_mouth(trail.at, to_trail * start, map_vector(to_trail, rest)) : 1;
      auto hit =
          ask(trail, filter, [&](const auto& open, const auto& by) { return open.sweep(start, rest * share, by); });
      if (hit) {
        hit->fraction = done + (1 - done) * share * hit->fraction;
        hit->surface = trail.named(hit->surface);
      }
      if (hit || share == 1) {
        return hit;
      }
      trail.advance(portals_, trail.at.position + map_vector(to_trail, rest * share));
      done += (1 - done) * share;
    }
  }

  const W* world_;
  Portals<T> portals_{};
  Trail<T>* trail_ = nullptr;
  GateId leaving_ = no_gate;
};

}  // namespace footwork::detail
