// Aiming a teleport. Call `aim_teleport` in each frame while the player aims, and give its `target` to `step` to go.
#pragma once

#include "footwork/motion/teleport_landing.hpp"
#include "footwork/player/settings.hpp"
#include "footwork/player/state.hpp"

namespace footwork {

/// What to aim with. Only `hand` is needed.
template <std::floating_point T>
struct TeleportRequest {
  std::optional<Pose<T>> hand{};  ///< The aim pose, in room space. It points along its -Z.
  Vec2<T> stick{0};               ///< Chooses the facing. At rest, the player keeps theirs.
  Vec3<T> gravity = PlayerInput<T>{}.gravity;
  std::span<const TeleportAnchor<T>> anchors{};
  Filter<T> rule{};  ///< The game's own: asked about the landing's point, normal and surface. See `filter_by`.
};

/// Where an aim ends, and whether the player may go there.
template <std::floating_point T>
struct TeleportAim {
  Refusal refusal = Refusal::bad_input;
  std::optional<TeleportTarget<T>> target{};  ///< If there is no refusal. Draw the marker at its `spot`.
  Vec3<T> end{0};                             ///< World space: where the aim ends.
  std::size_t points = 0;                     ///< How many were written.
};

namespace detail {

/// How the arm gets from `chest` to `hand`: as an aim that has been through a portal or not, or nothing if it is
/// blocked.
template <std::floating_point T, WorldOf<T> W, FindsCrossing<T> F>
[[nodiscard]] std::optional<Arc<T>> follow_arm(const W& world, Vec3<T> chest, Vec3<T> hand, T scale,
                                               const F& crossing) {
  const auto blocked = [&](Vec3<T> from, Vec3<T> to) {
    return world.raycast(from, to - from, Filter<T>{Purpose::aim}).has_value();
  };
  const auto portal = crossing(chest, hand);
  if (!portal) {
    return blocked(chest, hand) ? std::nullopt : std::optional(Arc<T>{});
  }
  const Vec3<T> mouth = chest + (hand - chest) * portal->fraction;
  const Vec3<T> before = mouth + limit_length(chest - mouth, mouth_on_wall<T> * scale);
  const Vec3<T> after = mouth + limit_length(hand - mouth, mouth_on_wall<T> * scale);
  if (blocked(chest, before) || blocked(map_point(portal->through, after), map_point(portal->through, hand))) {
    return std::nullopt;
  }
  return Arc<T>{.through = portal->through, .portals = 1};
}

/// The same for a body that may be in an opening: the head is on the near side of every portal, but the chest need not
/// be.
template <std::floating_point T, WorldOf<T> W, FindsCrossing<T> F>
[[nodiscard]] std::optional<Arc<T>> follow_body_and_arm(const W& world, Vec3<T> head, Vec3<T> chest, Vec3<T> hand,
                                                        T scale, const F& crossing) {
  const auto portal = crossing(head, chest);
  const Relocation<T> through = portal ? portal->through : Relocation<T>{};
  auto arm = follow_arm(world, map_point(through, chest), map_point(through, hand), scale * through.scale, crossing);
  if (arm && portal) {
    arm->through = arm->through * through;
    ++arm->portals;
  }
  return arm;
}

/// The upright room at the end of an aim, with the feet at its zero.
template <std::floating_point T>
[[nodiscard]] Relocation<T> room_at(const Relocation<T>& origin, const Arc<T>& arc, Vec3<T> gravity) noexcept {
  constexpr T backed_off = T(0.001);  // Metres. Leaves no doubt which side of a wall the aim came from.
  Relocation<T> room = arc.through * origin;
  if (arc.portals > 0) {
    const Vec3<T> up = map_direction(room, local_up<T>());
    const Vec3<T> wanted = direction_or(-gravity, up);
    room.rotation = rotation_between(up, wanted, map_direction(room, local_forward<T>())) * room.rotation;
  }
  room.translation = arc.hit->point - arc.direction * (backed_off * room.scale);
  return room;
}

}  // namespace detail

/// Follows the hand's aim, writes its line to `points`, and checks the landing. `world` is the plain world, also where
/// there are portals. It asks it for at most 66 rays, and about 5 more queries at the landing.
template <std::floating_point T, WorldOf<T> W, FindsCrossing<T> F = NoPortals<T>>
[[nodiscard]] TeleportAim<T> aim_teleport(const PlayerState<T>& state, const TeleportRequest<T>& request,
                                          const PlayerSettings<T>& settings, const W& world,
                                          std::type_identity_t<std::span<ArcPoint<T>>> points = {},
                                          const F& crossing = {}) {
  const auto tracked_hand = tracked(request.hand);
  if (!tracked_hand || !is_finite(length_squared(request.gravity)) || validate(settings)) {
    return {};
  }
  const Relocation<T>& origin = state.origin.room_to_world;
  Pose<T> hand = origin * *tracked_hand;
  const Vec3<T> chest = nearest_on_axis(origin * capsule_of(body_in_room(state), settings.body.radius), hand.position);
  const auto arm =
      state.placed ? detail::follow_body_and_arm(world, head_of(state), chest, hand.position, origin.scale, crossing)
                   : Arc<T>{};
  if (!arm) {
    return {.refusal = Refusal::hand_blocked, .end = hand.position};
  }

  hand = arm->through * hand;
  Arc<T> arc = trace_arc(world, hand.position, hand.orientation * local_forward<T>(), request.gravity,
                         origin.scale * arm->through.scale, settings.teleport, points, crossing);
  arc.through = arc.through * arm->through;
  arc.portals += arm->portals;
  TeleportAim<T> aim{Refusal::no_surface, std::nullopt, arc.end, lesser(arc.points, points.size())};
  if (!arc.hit) {
    return aim;
  }
  Relocation<T> room = detail::room_at(origin, arc, request.gravity);
  const BodyRules<T> rules = body_rules(settings.body);
  const TeleportAnchor<T>* anchor = pulling_anchor(request.anchors, arc.hit->point);
  if (arc.length > settings.teleport.range) {
    aim.refusal = Refusal::too_far;
    return aim;
  }
  if (anchor != nullptr) {
    room.translation = anchor->spot.position;
  } else if (!walkable(unmap_direction(room, arc.hit->normal), rules)) {
    aim.refusal = Refusal::too_steep;
    return aim;
  }

  const T top = standing_height(state) - state.crouch + head_radius(settings);
  const Landing<T> landing = check_landing(world, room, rules, body_size(top, rules.radius, rules.step_height));
  aim.refusal = landing.refusal;
  if (aim.refusal == Refusal::none && !request.rule.accepts(landing.feet, arc.hit->normal, landing.ground)) {
    aim.refusal = Refusal::forbidden;
  }
  if (aim.refusal == Refusal::none) {
    const Vec3<T> along = yaw_direction(hand_yaw(tracked_hand->orientation, direction_yaw(state.facing)));
    const Vec3<T> facing = anchor != nullptr && anchor->sets_facing
                               ? yaw_direction(hand_yaw(usable(anchor->spot)->orientation, room.rotation))
                               : chosen_facing(request.stick, along, state.facing);
    aim.target = {
        {landing.feet, room.rotation * facing_rotation(facing)}, arc.through.scale, arc.portals > 0, state.facing};
  }
  return aim;
}

}  // namespace footwork
