// One way through a portal, checked and ready for use, and what becomes of things that take it.
#pragma once

#include <cstdint>
#include <limits>

#include "footwork/collision/box.hpp"
#include "footwork/core/dispatch.hpp"
#include "footwork/portal/portal_list.hpp"

namespace footwork {

/// Names a way through a level's portals: 1 is into the first portal's `a`, 2 into its `b`, 3 into the second's `a`.
using GateId = std::uint16_t;

/// Names none.
inline constexpr GateId no_gate = 0;

/// The way in by the mouth `a` of the portal at this place in the list.
[[nodiscard]] constexpr GateId gate_into_a(std::size_t portal) noexcept { return static_cast<GateId>(2 * portal + 1); }
/// The same for its mouth `b`.
[[nodiscard]] constexpr GateId gate_into_b(std::size_t portal) noexcept { return static_cast<GateId>(2 * portal + 2); }
/// The place in the list of the gate's portal. Not for `no_gate`.
[[nodiscard]] constexpr std::size_t portal_index(GateId gate) noexcept { return (std::size_t{gate} - 1) / 2; }

/// The other way through the same portal.
[[nodiscard]] constexpr GateId gate_back(GateId gate) noexcept {
  return gate == no_gate ? no_gate : static_cast<GateId>(gate % 2 == 1 ? gate + 1 : gate - 1);
}

/// One way through a portal, in world space.
template <std::floating_point T>
struct Gate {
  GateId id = no_gate;
  Mouth<T> entry;
  Mouth<T> exit;  ///< Left by its front. A target pose is turned round to make that so.
  Vec2<T> half_size{1};
  MouthShape shape = MouthShape::rectangle;
  Relocation<T> through;  ///< From behind the entry to in front of the exit.
};

/// The gate `id`, or nothing if its portal has a fault or does not lead that way.
/// `leaving` is a gate that the asker has come through and is not yet clear of: any portal lets them back.
template <std::floating_point T>
[[nodiscard]] std::optional<Gate<T>> gate_of(const Portal<T>& portal, GateId id = gate_into_a(0),
                                             GateId leaving = no_gate) noexcept {
  const bool forward = id % 2 == 1;
  const bool leads_back = portal.kind == PortalKind::two_way || id == gate_back(leaving);
  if (id == no_gate || (!forward && !leads_back) || fault_of(portal) != PortalFault::none) {
    return std::nullopt;
  }
  Gate<T> gate{id, forward ? portal.a : portal.b, forward ? portal.b : portal.a, portal.half_size, portal.shape, {}};
  gate.entry.pose.orientation = glm::normalize(gate.entry.pose.orientation);
  gate.exit.pose.orientation = glm::normalize(gate.exit.pose.orientation);
  const Quat<T> about_face(T(0), local_up<T>());
  if (portal.kind == PortalKind::to_target) {
    Quat<T>& target = (forward ? gate.exit : gate.entry).pose.orientation;
    target = target * about_face;
  }
  const Pose<T> arrival{gate.exit.pose.position, gate.exit.pose.orientation * inverse_rotation(about_face)};
  gate.through = relocation_between(gate.entry.pose, arrival, gate.exit.scale / gate.entry.scale);
  return gate;
}

/// The same for a gate of a level. Nothing if the list is too short.
template <std::floating_point T>
[[nodiscard]] std::optional<Gate<T>> gate_among(Portals<T> portals, GateId id, GateId leaving = no_gate) noexcept {
  return portal_index(id) < portals.size() ? gate_of(portals[portal_index(id)], id, leaving) : std::nullopt;
}

/// The way that undoes `gate`, whether or not its portal leads that way.
template <std::floating_point T>
[[nodiscard]] Gate<T> reversed(const Gate<T>& gate) noexcept {
  return {gate_back(gate.id), gate.exit, gate.entry, gate.half_size, gate.shape, inverse(gate.through)};
}

namespace detail {

/// Lets every mouth of a vicinity through.
struct AnyMouth {
  template <std::floating_point T>
  bool operator()(const Mouth<T>& /*mouth*/) const noexcept {
    return true;
  }
};

/// What a cheap test of a mouth allows, as a share of its distance: far more than two ways to turn a vector differ by.
template <std::floating_point T>
inline constexpr T cull_rounding = T(1e-3);

/// The front, times the squared length of a quaternion that need not be 1.
template <std::floating_point T>
[[nodiscard]] Vec3<T> scaled_front(const Mouth<T>& mouth) noexcept {
  const Quat<T> q = mouth.pose.orientation;
  return {2 * (q.x * q.z + q.w * q.y), 2 * (q.y * q.z - q.w * q.x), (q.w * q.w + q.z * q.z) - (q.x * q.x + q.y * q.y)};
}

/// Lets through the mouths whose plane a shape may touch or be behind: everything within `radius` of the segment from
/// `a` to `b` as it moves by `motion`. That costs far less than making their gates.
template <std::floating_point T>
struct PassesPlane {
  Vec3<T> a;
  Vec3<T> b = a;
  Vec3<T> motion{0};
  T radius = 0;

  [[nodiscard]] bool operator()(const Mouth<T>& mouth) const noexcept {
    const Quat<T> q = mouth.pose.orientation;
    const Vec3<T> front = scaled_front(mouth);
    const Vec3<T> to_a = a - mouth.pose.position;
    const T lowest = glm::dot(to_a, front) + lesser(glm::dot(b - a, front), 0) + lesser(glm::dot(motion, front), 0);
    const T size = std::abs(to_a.x) + std::abs(to_a.y) + std::abs(to_a.z) + radius;
    return lowest <= (radius + cull_rounding<T> * size) * glm::dot(q, q);
  }
};

}  // namespace detail

/// Calls `visit(gate)` for every gate whose opening comes within `reach` of `point` or did so in the last `dt` seconds,
/// and maybe for others. A gate that is far away, or whose entry is not `wanted`, costs a few multiplications.
template <std::floating_point T, std::invocable<const Gate<T>&> Visit,
          std::predicate<const Mouth<T>&> Wanted = detail::AnyMouth>
void for_each_gate(Portals<T> portals, Vec3<T> point, Scalar<T> reach, Scalar<T> dt, GateId leaving, const Visit& visit,
                   const Wanted& wanted = {}) {
  portals.for_each_near({point, reach, dt > 0 ? dt : 0}, [&](std::size_t i, const Mouth<T>& entry, bool is_a) {
    const bool faces_away = !is_a && portals[i].kind == PortalKind::to_target;
    if (!faces_away && !wanted(entry)) {
      return;
    }
    if (const auto gate = gate_of(portals[i], is_a ? gate_into_a(i) : gate_into_b(i), leaving)) {
      visit(*gate);
    }
  });
}

/// A `reach` that takes in every gate.
template <std::floating_point T>
inline constexpr T any_reach = T(1e18);

/// A point of the world in the entry's own space: x and y across the opening, and z positive in front.
template <std::floating_point T>
[[nodiscard]] Vec3<T> in_entry(const Gate<T>& gate, Vec3<T> point) noexcept {
  return unmap_point(frame_of(gate.entry), point);
}

namespace detail {

/// Whether (x, y) is inside a square or a circle that reaches `half` from zero. NaN is outside.
template <std::floating_point T>
[[nodiscard]] FOOTWORK_KERNEL constexpr bool within_outline(bool round, T x, T y, T half) noexcept {
  FOOTWORK_UNFUSED
  return (round ? x * x + y * y : greater(x * x, y * y)) < half * half;
}

/// How far from a mouth's plane rounding can move a point that is taken through, in the entry's own space.
template <std::floating_point T>
[[nodiscard]] T plane_rounding(const Gate<T>& gate) noexcept {
  const auto size = [](const Mouth<T>& mouth) { return glm::length(mouth.pose.position) / mouth.scale; };
  return 4 * std::numeric_limits<T>::epsilon() *
         (size(gate.entry) + size(gate.exit) + gate.half_size.x + gate.half_size.y);
}

/// How far behind the plane a point may seem to be, after `dt` seconds, without having crossed. The entry's own space.
template <std::floating_point T>
[[nodiscard]] T plane_slack(const Gate<T>& gate, Scalar<T> dt = 0) noexcept {
  const Mouth<T>& mouth = gate.entry;
  const T speed =
      dt > 0 ? glm::length(mouth.velocity) / mouth.scale + glm::length(mouth.spin) * glm::length(gate.half_size) : T(0);
  return 2 * plane_rounding(gate) + speed * dt / 2;
}

}  // namespace detail

/// Whether a point in the entry's own space is straight in front of the opening or straight behind it.
template <std::floating_point T>
[[nodiscard]] bool over_opening(const Gate<T>& gate, Vec3<T> local) noexcept {
  return detail::within_outline(gate.shape == MouthShape::ellipse, local.x / gate.half_size.x,
                                local.y / gate.half_size.y, T(1));
}

/// From a point of the world to the rectangle that holds the opening.
template <std::floating_point T>
[[nodiscard]] T distance_to(const Gate<T>& gate, Vec3<T> point) noexcept {
  const Vec3<T> beyond = glm::abs(in_entry(gate, point)) - Vec3<T>(gate.half_size, 0);
  return glm::length(Vec3<T>(greater(beyond.x, 0), greater(beyond.y, 0), beyond.z)) * gate.entry.scale;
}

/// The gate whose opening is nearest to `point`, whichever way it faces.
template <std::floating_point T>
[[nodiscard]] std::optional<Gate<T>> nearest_gate(Portals<T> portals, Vec3<T> point) noexcept {
  std::optional<Gate<T>> nearest;
  for_each_gate(portals, point, any_reach<T>, 0, no_gate, [&](const Gate<T>& gate) {
    if (!nearest || distance_to(gate, point) < distance_to(*nearest, point)) {
      nearest = gate;
    }
  });
  return nearest;
}

/// Corner `index` of the opening's outline in the entry's own space, counter-clockwise from the front.
/// A rectangle has 4 corners. An ellipse is drawn inside itself with `corners`, or with one if that is zero.
template <std::floating_point T>
[[nodiscard]] Vec3<T> outline_corner(const Gate<T>& gate, std::size_t index, std::size_t corners) noexcept {
  if (gate.shape == MouthShape::rectangle) {
    return {(index + 1) % 4 < 2 ? -gate.half_size.x : gate.half_size.x,
            index % 4 < 2 ? -gate.half_size.y : gate.half_size.y, 0};
  }
  corners = greater(corners, 1);
  const T angle = 2 * half_turn<T> * T(index % corners) / T(corners);
  return {gate.half_size.x * std::cos(angle), gate.half_size.y * std::sin(angle), 0};
}

/// The velocity of what is at `point` as it leaves. Its motion relative to the entry becomes that relative to the exit.
template <std::floating_point T>
[[nodiscard]] Vec3<T> velocity_through(const Gate<T>& gate, Vec3<T> point, Vec3<T> velocity) noexcept {
  return map_vector(gate.through, velocity - velocity_at(gate.entry, point)) +
         velocity_at(gate.exit, map_point(gate.through, point));
}

/// The same for an angular velocity.
template <std::floating_point T>
[[nodiscard]] Vec3<T> spin_through(const Gate<T>& gate, Vec3<T> spin) noexcept {
  return map_direction(gate.through, spin - gate.entry.spin) + gate.exit.spin;
}

/// For trigger volumes. Crossing does not use one, because fast things step over it.
template <std::floating_point T>
[[nodiscard]] bool is_inside(const Box<T>& box, Vec3<T> point) noexcept {
  const Vec3<T> local = glm::abs(unmap_point(Pose<T>{box.center, box.orientation}, point));
  return local.x <= box.half_extents.x && local.y <= box.half_extents.y && local.z <= box.half_extents.z;
}

}  // namespace footwork
