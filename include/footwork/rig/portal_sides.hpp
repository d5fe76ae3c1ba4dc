// Which side of a portal the player is on, when the wall beside its opening comes between their head and their body.
#pragma once

#include "footwork/player/state.hpp"
#include "footwork/portal/crossing.hpp"
#include "footwork/portal/portal_world.hpp"

namespace footwork::detail {

template <std::floating_point T>
[[nodiscard]] bool is_behind(const Gate<T>& gate, Vec3<T> point) noexcept {
  return in_entry(gate, point).z < -plane_slack(gate);
}

/// The point of the body's axis that is nearest to the head.
template <std::floating_point T>
[[nodiscard]] Vec3<T> neck_of(const PlayerState<T>& player, T radius) noexcept {
  return map_point(player.origin.room_to_world, level_with(capsule_of(body_in_room(player), radius), player.head));
}

/// A head this far from its body, as after a tracking glitch, is in the dark and says nothing of the body's side.
template <std::floating_point T>
[[nodiscard]] bool out_of_reach(Vec3<T> head, Vec3<T> neck, T reach) noexcept {
  return length_squared(head - neck) > 4 * reach * reach;
}

/// A head that has gone into the wall beside an opening is on neither side. A body before the mouth then stands in
/// for it, or the hole would close on that body.
template <std::floating_point T>
void see_from_body(Viewpoint<T>& viewpoint, Vec3<T> neck, Portals<T> portals) noexcept {
  const Vec3<T> head = viewpoint.position;
  if (out_of_reach(head, neck, viewpoint.reach)) {
    viewpoint.position = neck;
    return;
  }
  const auto visit = [&](const Gate<T>& gate) {
    const Vec3<T> body = in_entry(gate, neck);
    const T slack = plane_slack(gate, viewpoint.dt);
    if (in_entry(gate, head).z < -slack && body.z >= -slack) {
      viewpoint.position = neck;
    }
  };
  for_each_gate(portals, neck, viewpoint.reach, 0, viewpoint.leaving, visit, PassesPlane<T>{head});
}

/// For a head that has crossed nothing since `from`: the crossing that puts the player on the body's side, if the wall
/// beside an opening has come between the two. `body_trails` is as `PortalState` has it.
template <std::floating_point T>
[[nodiscard]] Crossing<T> body_crossing(const Viewpoint<T>& from, Vec3<T> head, Vec3<T> neck, bool body_trails,
                                        Portals<T> portals) noexcept {
  const auto ahead = gate_rounded(portals, from.position, neck, from.reach, from.leaving);
  if (ahead && is_behind(*ahead, head)) {
    return {1, ahead->id, ahead->through};
  }
  const auto back = gate_among<T>(portals, gate_back(from.leaving), from.leaving);
  if (body_trails && back && is_behind(*back, neck) && !crossing_fraction(*back, head, neck)) {
    return {1, back->id, back->through};
  }
  return {};
}

/// For what collides, and has bent its way round a rim so that its chord misses the opening: it can only have passed
/// the wall that a mouth is on by that mouth. `world` is the plain world.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] std::optional<Gate<T>> gate_in_wall_passed(const W& world, Portals<T> portals, Vec3<T> from, Vec3<T> to,
                                                         GateId leaving, Purpose purpose) {
  std::optional<Gate<T>> found;
  const auto visit = [&](const Gate<T>& gate) {
    const auto on_plane = [&](Vec3<T> point, Vec3<T> /*normal*/, SurfaceId /*id*/) {
      return std::abs(in_entry(gate, point).z) < wall_depth(gate);
    };
    if (!is_behind(gate, from) && is_behind(gate, to) &&
        world.raycast(from, to - from, filter_by<T>(purpose, on_plane))) {
      found = gate;
    }
  };
  for_each_gate(portals, from, glm::distance(from, to), 0, leaving, visit, PassesPlane<T>{to});
  return found;
}

/// Whether `point` is behind the plane of a mouth that the viewpoint is in front of, within `further` of its reach.
template <std::floating_point T>
[[nodiscard]] bool passed_a_plane(const Viewpoint<T>& from, Vec3<T> point, T further, Portals<T> portals) noexcept {
  bool passed = false;
  const auto visit = [&](const Gate<T>& gate) {
    passed = passed || (is_behind(gate, point) && !is_behind(gate, from.position));
  };
  for_each_gate(portals, from.position, from.reach + further, 0, from.leaving, visit, PassesPlane<T>{point});
  return passed;
}

/// Whether the wall beside the opening is between a point before the gate and one behind it.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] bool parted_by_wall(const W& world, const Gate<T>& gate, Vec3<T> before, Vec3<T> behind) {
  return !is_behind(gate, before) && !crossing_fraction(gate, before, behind) &&
         world.raycast(before, behind - before, Filter<T>{Purpose::head});
}

/// `body_crossing` for a body that has gone through from `neck_before`, and whose `neck` is not over the opening.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] Crossing<T> bent_crossing(const W& world, const Viewpoint<T>& from, Vec3<T> head, Vec3<T> neck_before,
                                        Vec3<T> neck, Portals<T> portals) {
  if (!passed_a_plane(from, neck, glm::distance(neck_before, neck), portals)) {
    return {};
  }
  auto gate = gate_rounded(portals, from.position, neck_before, from.reach, from.leaving);
  gate = gate ? gate : first_gate(portals, neck_before, neck, 0, from.leaving);
  gate = gate ? gate : gate_in_wall_passed(world, portals, neck_before, neck, from.leaving, Purpose::body);
  const bool through = gate && !is_behind(*gate, from.position) && is_behind(*gate, neck) &&
                       (is_behind(*gate, head) || parted_by_wall(world, *gate, head, neck));
  return through ? Crossing<T>{1, gate->id, gate->through} : Crossing<T>{};
}

/// Whether the head has made this crossing alone, and ended out of reach or behind the wall as seen from the body.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] bool left_body_behind(const W& world, const Crossing<T>& crossing, Vec3<T> head, Vec3<T> neck,
                                    const Viewpoint<T>& from, Portals<T> portals) {
  const auto gate = crossing.count == 1 ? gate_among<T>(portals, crossing.last, from.leaving) : std::nullopt;
  return gate && (parted_by_wall(world, *gate, neck, head) ||
                  (out_of_reach(head, neck, from.reach) && !is_behind(*gate, neck)));
}

/// Whether a head that has not crossed is beyond the wall that a mouth is on. The open world cannot tell: it has left
/// out that wall for whoever stands in the opening.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] bool beyond_jamb(const W& world, const Viewpoint<T>& from, Vec3<T> head, Vec3<T> neck,
                               Portals<T> portals) {
  return passed_a_plane(from, head, glm::distance(from.position, head), portals) &&
         world.raycast(neck, head - neck, Filter<T>{Purpose::head});
}

}  // namespace footwork::detail
