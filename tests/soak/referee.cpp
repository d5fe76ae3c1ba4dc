#include "soak/referee.hpp"

#include "footwork/collision/box_world.hpp"
#include "footwork/player/view.hpp"
#include "soak/all_finite.hpp"

namespace footwork::test {
namespace {

constexpr float millimetre = 1e-3F;

/// The one law that asks no world, so that no fault in the portals' geometry can hide a breach.
bool in_a_room(const Game& game, Vec3<float> point, float slack) {
  const Vec3<double> at = unshifted(game.origin, point);
  return std::ranges::any_of(Course::rooms,
                             [&](const Bounds<double>& room) { return overlap(room, bounds_around(at, at, slack)); });
}

float body_overlap(const Game& game) {
  const auto contact = game.true_contact(game.result.player.capsule, Purpose::body);
  return contact ? -contact->separation / game.result.player.origin.scale : 0;
}

/// A body may trail behind the mouth that its head has come out of, or lead into one.
bool body_has_escaped(const Game& game) {
  const Capsule<float>& body = game.result.player.capsule;
  if (in_a_room(game, body.b, 0) || in_a_room(game, body.a, 0)) {
    return false;
  }
  return std::ranges::none_of(game.portals, [&](const Portal<float>& portal) {
    const Gate<float> gate = gate_of(portal).value();
    return lesser(distance_to(gate, body.b), distance_to(reversed(gate), body.b)) <= 3;
  });
}

bool sees_through_a_wall(const Game& game) {
  const PlayerResult<float>& player = game.result.player;
  if (player.fade == 1) {
    return false;
  }
  const Vec3<float> head = head_of(game.rig.player);
  const Capsule<float> way{nearest_on_axis(player.capsule, head), head,
                           (dark_clearance<float> - millimetre) * player.origin.scale};
  return !in_a_room(game, head, millimetre) || game.true_contact(way, Purpose::head);
}

bool stands_idle(const PlayerState<float>& player) {
  return player.placed && player.grounded && player.movement == Movement::walking &&
         player.walk_velocity == Vec3<float>(0) && player.drift == Vec3<float>(0) &&
         glm::distance(up_of(player.origin), local_up<float>()) < 3e-6F;
}

bool has_virtual_motion(const Game& game) {
  const PlayerResult<float>& result = game.result.player;
  if (result.relocation || result.room_change) {
    return true;
  }
  if (usable_step(game.dt) == 0) {
    return false;
  }
  const PlayerInput<float>& input = game.input.player;
  const PlayerSettings<float>& settings = game.settings.player;
  const BoxWorld<float> platforms(std::span(game.boxes).last(Course::platforms));
  const Capsule<float> way{body_of(game.before).position, result.body.position, 2};
  return !stands_idle(game.before) || !stands_idle(game.rig.player) || input.move != Vec2<float>(0) ||
         input.turn != 0 || input.jump || input.gravity != PlayerInput<float>{}.gravity || settings.redirect.enabled ||
         settings.arm_swing.enabled || settings.walk_in_place.enabled || deepest_contact(platforms, way, 0, {});
}

}  // namespace

const char* broken_sanity(const Game& game) {
  const PlayerResult<float>& player = game.result.player;
  const PlayerView<float> drawn = view(game.before, game.rig.player, 0.5F, game.input.player.head);
  if (!all_finite(game.rig, game.props)) {
    return "the state is finite";
  }
  if (!all_finite(game.result, drawn.origin)) {
    return "the result is finite";
  }
  if (lesser(player.fade, player.vignette) < 0 || greater(player.fade, player.vignette) > 1) {
    return "fade and vignette are from 0 to 1";
  }
  return nullptr;
}

bool Referee::origin_is_still(const Game& game) {
  if (has_virtual_motion(game) || (overlapped_ && usable_step(game.dt) > 0)) {
    rest_.reset();
    return true;
  }
  if (!rest_ || game.result.shift) {
    rest_ = game.before.origin.room_to_world;
  }
  const Relocation<float>& now = game.result.player.origin;
  return glm::length(horizontal(now.translation - rest_->translation)) < millimetre / 10 && now.scale == rest_->scale &&
         glm::length(rotation_vector(now.rotation * inverse_rotation(rest_->rotation))) < 1.7e-5F;  // 0.001 degrees.
}

const char* Referee::judge(const Game& game) {
  if (const char* law = broken_sanity(game)) {
    return law;
  }
  const PlayerResult<float>& player = game.result.player;
  const bool still = origin_is_still(game);
  const float overlap = body_overlap(game);
  overlapped_ = overlap > 0;
  if (!still) {
    return "the origin is still without virtual motion";
  }
  if (body_has_escaped(game)) {
    return "the body stays in the rooms";
  }
  // In a pause nothing pushes the body.
  if (overlap > millimetre && !player.crushed && usable_step(game.dt) > 0) {
    return "the body is outside walls, or reported as crushed";
  }
  if (sees_through_a_wall(game)) {
    return "the view is black unless the head is clear of walls and on the body's side of them";
  }
  for (const Prop<float>& prop : game.props) {
    if (!in_a_room(game, prop.pose.position, millimetre)) {
      return "props stay in the rooms";
    }
  }
  return nullptr;
}

}  // namespace footwork::test
