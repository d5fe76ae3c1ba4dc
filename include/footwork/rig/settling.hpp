// What a tick with portals must still put right after the player's own stages.
#pragma once

#include "footwork/player/step.hpp"
#include "footwork/portal/following_world.hpp"

namespace footwork::detail {

template <std::floating_point T>
void black_out(PlayerState<T>& player, PlayerResult<T>& result) noexcept {
  player.fade = result.fade = 1;
  player.head_clearance = 0;
}

/// A mouth on no wall has no rim, so a body that is partly through it can slide out sideways, into what is really
/// there. This pushes it out again, and darkens the view, because the head test is then out of date.
template <std::floating_point T, WorldOf<T> W>
void settle_by_mouth(PlayerState<T>& player, PlayerResult<T>& result, const BodySettings<T>& settings,
                     const FollowingWorld<W>& open) {
  if (!open.is_by_a_mouth(result.capsule)) {
    return;
  }
  const Relocation<T> room = player.origin.room_to_world;
  const auto overlap = deepest_contact(open, result.capsule, 0, {});
  if (!overlap || overlap->separation > -contact_tolerance<T> * room.scale) {
    return;
  }
  const BodyRules<T> rules = body_rules(settings);
  Touches<T> touches;
  const PushedOut<T> out = push_out(seen_from(room, open), rules, body_in_room(player), longest_stride(rules), touches);
  player.origin = shifted(player.origin, map_vector(room, out.push));
  player.size = out.body.size;
  tell(open, Waypoint<T>{neck_of(player)});
  result.crushed = out.crushed;
  report_state(result, player, settings.radius);
  black_out(player, result);
}

}  // namespace footwork::detail
