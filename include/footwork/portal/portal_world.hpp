// A World with its portals open: walls and floors have holes where the mouths are, and the far side lies beyond them.
#pragma once

#include "footwork/collision/mapped_world.hpp"
#include "footwork/portal/half_world.hpp"

namespace footwork {

/// Who asks. Behind a mouth there are two places, the far side and what is really there, and this tells them apart.
template <std::floating_point T>
struct Viewpoint {
  Vec3<T> position{0};       ///< The point that `cross_portals` follows, such as the head, before the move.
  T reach = 0;               ///< From this near to an opening, all that it asks about behind the plane is through.
  GateId leaving = no_gate;  ///< See `gate_of`.
  T dt = 0;                  ///< Seconds from `position` to the portals as they are given. Only moving mouths need it.
};

namespace detail {

/// If a query goes through the gate: how far from the viewpoint it does so.
template <std::floating_point T>
[[nodiscard]] std::optional<T> goes_through(const Gate<T>& gate, const Viewpoint<T>& viewpoint, const Capsule<T>& asked,
                                            Vec3<T> motion, T margin) noexcept {
  Vec3<T> eye = unmap_point(frame_of(mouth_after(gate.entry, -viewpoint.dt)), viewpoint.position);
  const Capsule<T> axis{in_entry(gate, asked.a), in_entry(gate, asked.b), 0};
  const Vec3<T> move = unmap_vector(frame_of(gate.entry), motion);
  const T reach = (asked.radius + margin) / gate.entry.scale;
  const T lowest = lesser(axis.a.z, axis.b.z);
  if (lowest + lesser(move.z, 0) > reach || eye.z < -plane_slack(gate, viewpoint.dt)) {
    return std::nullopt;
  }
  eye.z = greater(eye.z, 0);
  const auto over = [&](const Capsule<T>& at) {
    const Vec3<T> stretch(Vec2<T>(1) / gate.half_size, 0);
    const Vec3<T> central = nearest_on_axis(Capsule<T>{at.a * stretch, at.b * stretch, 0}, Vec3<T>(0));
    return over_opening(gate, at.a) || over_opening(gate, at.b) ||
           over_opening(gate, central * Vec3<T>(gate.half_size, 0));
  };
  const auto seen_through = [&](Vec3<T> point) {
    return point.z < 0 && over_opening(gate, eye + (point - eye) * ramp(eye.z, 0, eye.z - point.z));
  };
  if (lowest <= reach && ((over_opening(gate, eye) && eye.z * gate.entry.scale <= viewpoint.reach) ||
                          (greater(axis.a.z, axis.b.z) >= -reach && over(axis)) || seen_through(axis.a) ||
                          seen_through(axis.b) || seen_through(nearest_on_axis(axis, eye)))) {
    return distance_to(gate, viewpoint.position);
  }
  const Capsule<T> arrived = moved(axis, move * ramp(lowest, 0, -move.z));
  if (lowest > 0 && (over(arrived) || over(moved(axis, move * ramp(lowest - reach, 0, -move.z))))) {
    return glm::length(arrived.a - eye) * gate.entry.scale;
  }
  return std::nullopt;
}

}  // namespace detail

/// The name of the same surface for an asker who has since gone through `gate`.
[[nodiscard]] constexpr SurfaceId surface_after(SurfaceId id, GateId gate) noexcept {
  const bool was_beyond = static_cast<GateId>(id.passage) == gate;
  return {id.collider,
          was_beyond ? id.passage >> detail::gate_bits : (id.passage << detail::gate_bits) | gate_back(gate)};
}

/// Answers in the asker's coordinates, up to two portals deep. Make one with `through_portals`.
/// A query that meets no opening goes to the world as it is, and gets the same answer bit for bit.
template <World W>
class PortalWorld {
  using T = typename W::Real;

 public:
  /// The precision of its answers.
  using Real = T;

  /// It refers to `world` and `portals`. `through_portals` makes one.
  PortalWorld(const W& world, Portals<T> portals, const Viewpoint<T>& viewpoint) noexcept
      : world_(&world), portals_(portals), viewpoint_(viewpoint) {}

  /// The first hit of `capsule` as it moves by `motion`.
  [[nodiscard]] std::optional<Hit<T>> sweep(const Capsule<T>& capsule, Vec3<T> motion, const Filter<T>& filter) const {
    const GateId gate = gate_for(capsule, motion, 0);
    return gate != no_gate
               ? first_hit(gate, capsule.a, [&](const auto& side) { return side.sweep(capsule, motion, filter); })
               : world_->sweep(capsule, motion, filter);
  }

  /// The first hit from `start` to `start + motion`.
  [[nodiscard]] std::optional<Hit<T>> raycast(Vec3<T> start, Vec3<T> motion, const Filter<T>& filter) const {
    const GateId gate = gate_for(sphere(start, 0), motion, 0);
    return gate != no_gate
               ? first_hit(gate, start, [&](const auto& side) { return side.raycast(start, motion, filter); })
               : world_->raycast(start, motion, filter);
  }

  /// Writes the deepest contacts within `margin` to `out`, and returns how many.
  [[nodiscard]] std::size_t contacts(const Capsule<T>& capsule, T margin, const Filter<T>& filter,
                                     std::span<Contact<T>> out) const {
    const GateId gate = gate_for(capsule, Vec3<T>(0), margin);
    if (gate == no_gate) {
      return world_->contacts(capsule, margin, filter, out);
    }
    std::size_t count = 0;
    for_each_side(gate, capsule.a, [&](const auto& side) {
      if (count == 0) {
        count = side.contacts(capsule, margin, filter, out);
        return;
      }
      std::array<Contact<T>, far_contacts> found;
      for (const Contact<T>& contact : std::span(found).first(side.contacts(capsule, margin, filter, found))) {
        count = keep_deepest(out, count, contact);
      }
    });
    return count;
  }

  /// Where the collider seems to be, and how it seems to move. Nothing once a portal on the way has closed.
  [[nodiscard]] std::optional<Surface<T>> surface(SurfaceId id) const {
    if (id.passage == 0) {
      return surface_of(*world_, id);
    }
    auto surface = surface_of(*world_, {id.collider, 0});
    for (const GateId step : {further_gate(id), nearer_gate(id)}) {
      if (step == no_gate || !surface) {
        continue;
      }
      const auto gate = gate_among<T>(portals_, step, viewpoint_.leaving);
      if (!gate) {
        return std::nullopt;
      }
      const Gate<T> back = reversed(*gate);
      surface = {back.through * surface->pose, velocity_through(back, surface->pose.position, surface->velocity),
                 spin_through(back, surface->spin), surface->climbable};
    }
    return surface;
  }

  /// See `passage_to`.
  [[nodiscard]] Relocation<T> passage(SurfaceId id) const noexcept {
    Relocation<T> passage;
    for (const GateId step : {nearer_gate(id), further_gate(id)}) {
      if (const auto gate = gate_among<T>(portals_, step, viewpoint_.leaving)) {
        passage = gate->through * passage;
      }
    }
    return passage;
  }

 private:
  /// With contacts on both sides, the far side gives at most this many.
  static constexpr std::size_t far_contacts = 32;

  [[nodiscard]] static GateId nearer_gate(SurfaceId id) noexcept { return static_cast<GateId>(id.passage); }
  [[nodiscard]] static GateId further_gate(SurfaceId id) noexcept {
    return static_cast<GateId>(id.passage >> detail::gate_bits);
  }

  /// The first gate that the query goes through.
  [[nodiscard]] GateId gate_for(const Capsule<T>& capsule, Vec3<T> motion, T margin) const noexcept {
    GateId first = no_gate;
    if (portals_.empty()) {
      return first;
    }
    const Vec3<T> eye = viewpoint_.position;
    const T furthest = std::sqrt(greater(length_squared(capsule.a - eye), length_squared(capsule.b - eye)));
    const T reach = furthest + glm::length(motion) + capsule.radius + margin;
    T nearest = 0;
    const auto visit = [&](const Gate<T>& gate) {
      const auto at =
          gate.id == opened_ ? std::nullopt : detail::goes_through(gate, viewpoint_, capsule, motion, margin);
      if (at && (first == no_gate || *at < nearest)) {
        first = gate.id;
        nearest = *at;
      }
    };
    for_each_gate(portals_, eye, reach, viewpoint_.dt, viewpoint_.leaving, visit,
                  detail::PassesPlane<T>{capsule.a, capsule.b, motion, capsule.radius + margin});
    return first;
  }

  /// Calls `visit(side)` with the near side and then the far side, each a World in the asker's coordinates.
  template <class Visit>
    requires std::is_class_v<Visit>
  void for_each_side(GateId id, Vec3<T> start, const Visit& visit) const {
    const Gate<T> gate = gate_among<T>(portals_, id, viewpoint_.leaving).value_or(Gate<T>{});
    for (const bool beyond : {false, true}) {
      PortalWorld rest(*world_, opened_ == no_gate ? portals_ : Portals<T>{}, viewpoint_);
      rest.opened_ = beyond ? gate_back(gate.id) : gate.id;
      Relocation<T> to_mouth = inverse(frame_of(gate.entry));
      if (beyond) {
        // The far side is seen from the opening, so mouths behind the exit stay shut.
        const Vec3<T> local = in_entry(gate, start);
        const Vec2<T> opening = glm::clamp(Vec2<T>(-local.x, local.y), -gate.half_size, gate.half_size);
        rest.viewpoint_.position = map_point(frame_of(gate.exit), Vec3<T>(opening, 0));
        rest.viewpoint_.dt = 0;
        to_mouth = Relocation<T>{Quat<T>(T(0), local_up<T>())} * to_mouth;
      }
      const auto at_mouth = seen_from(frame_of(beyond ? gate.exit : gate.entry), rest);
      const detail::HalfWorld half(at_mouth, gate, beyond ? gate.id : no_gate);
      visit(seen_from(to_mouth, half));
    }
  }

  template <class Cast>
    requires std::is_class_v<Cast>
  [[nodiscard]] std::optional<Hit<T>> first_hit(GateId gate, Vec3<T> start, const Cast& cast) const {
    std::optional<Hit<T>> first;
    for_each_side(gate, start, [&](const auto& side) {
      const std::optional<Hit<T>> hit = cast(side);
      if (hit && (!first || hit->fraction < first->fraction)) {
        first = hit;
      }
    });
    return first;
  }

  const W* world_;
  Portals<T> portals_;
  Viewpoint<T> viewpoint_;
  GateId opened_ = no_gate;  ///< The mouth that the PortalWorld round this one has dealt with.
};

/// `world` with `portals` open. Both must outlive it. It is a few words: make one for each mover in each tick.
template <World W>
[[nodiscard]] PortalWorld<W> through_portals(const W& world, Portals<typename W::Real> portals,
                                             const Viewpoint<typename W::Real>& viewpoint) noexcept {
  return {world, portals, viewpoint};
}

/// A temporary world would be gone before the first query.
template <World W>
PortalWorld<W> through_portals(const W&& world, Portals<typename W::Real> portals,
                               const Viewpoint<typename W::Real>& viewpoint) = delete;

}  // namespace footwork
