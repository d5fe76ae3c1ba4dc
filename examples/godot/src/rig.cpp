#include "rig.hpp"

#include "classes.hpp"
#include "footwork/collision/capsule_pose.hpp"
#include "footwork/comfort/vignette_shape.hpp"
#include "footwork/player/view.hpp"
#include "footwork/rig/floating_origin.hpp"
#include "footwork/tracking/counter_move.hpp"
#include "portals.hpp"
#include "settings.hpp"

namespace footwork::addon {
namespace {

void read_trackers(Rig& rig) {
  Trackers& trackers = rig.trackers;
  PlayerInput<float>& player = rig.input.player;
  player.head = trackers.head();
  player.left_hand = trackers.aim(left_side);
  player.right_hand = trackers.aim(right_side);
  for (const std::size_t side : {left_side, right_side}) {
    HandInput<float>& hand = rig.input.hands[side];
    const Trackers::Grip grip = hand.grip || !rig.bodies.props.empty() ? trackers.grip(side) : Trackers::Grip{};
    hand = {grip.pose, grip.velocity, hand.grip};
    player.drag[side] = rig.drags_world && hand.grip && !rig.state.hands.hands[side].prop;
  }
}

/// Each is the name of a signal of FootworkPlayer and then its arguments. Null if there are none, as in most ticks.
Variant events_of(Rig& rig, const std::optional<Relocation<float>>& shift) {
  Variant events;
  const auto tell = [&events](const Name& signal, const auto&... arguments) {
    events = events ? events : Array();
    events.call("append"_name, array({signal, arguments...}));
  };
  const PlayerResult<float>& player = rig.result.player;
  if (shift) {
    tell("origin_shifted"_name, shift->translation);
  }
  if (player.relocation) {
    tell("relocated"_name, to_transform(*player.relocation));
  }
  if (player.landing_speed) {
    tell("landed"_name, *player.landing_speed);
  }
  if (player.calibration != Calibration::not_asked) {
    tell("calibrated"_name, player.calibration == Calibration::done);
  }
  if (const bool blocked = player.fade > 0;
      player.movement != Movement::teleporting && std::exchange(rig.head_blocked, blocked) != blocked) {
    tell("head_blocked"_name, blocked);
  }
  const Capsule<float> shape{unmap_point(player.body, player.capsule.a), unmap_point(player.body, player.capsule.b),
                             player.capsule.radius};
  if (!similar_size(shape, rig.shape) || glm::distance(shape.a, rig.shape.a) > shape.radius / 10) {
    rig.shape = shape;
    tell("resized"_name, shape.radius, glm::distance(shape.a, shape.b) + 2 * shape.radius, pose_of(shape).position);
  }
  if (std::exchange(rig.scale, player.origin.scale) != player.origin.scale) {
    tell("rescaled"_name, rig.scale);
  }
  for (const std::size_t side : {left_side, right_side}) {
    if (const auto prop = rig.result.hands[side].released) {
      tell("released"_name, side, object_with_id(rig.bodies.instance_id(*prop)));
    }
  }
  for (const std::size_t side : {left_side, right_side}) {
    if (const auto prop = rig.result.hands[side].taken) {
      tell("grabbed"_name, side, object_with_id(rig.bodies.instance_id(*prop)));
    }
  }
  return events;
}

Variant tick(Rig& rig, float dt, Vector2 move, float turn, Vector3 gravity) {
  PlayerInput<float>& input = rig.input.player;
  input.move = move;
  input.turn = turn;
  input.gravity = gravity;
  read_trackers(rig);
  rig.bodies.read(rig.portals, dt);
  rig.physics.finds_holds = rig.input.hands[left_side].grip || rig.input.hands[right_side].grip;
  rig.physics.refresh(rig.body, rig.ground_body);
  Land* land = rig.land();
  const GroundWorld ground{land};
  rig.previous = rig.state.player;
  step_rig(rig, Level(rig.physics, ground), dt);
  input.jump = input.calibrate = input.recentred = false;
  input.teleport.reset();
  for (const HandResult<float>& hand : rig.result.hands) {
    rig.bodies.write(hand.held ? hand.held : hand.released);
  }
  const bool shifts = land != nullptr && rig.shifts_origin;
  return events_of(
      rig, shifts ? keep_near_zero(land->origin, rig.state.player, rig.state.hands, rig.result.player, rig.bodies.props)
                  : std::nullopt);
}

/// False if there is no such button. The first three are for one tick, and letting go before it does not undo them.
bool set_button(Rig& rig, const std::string& name, bool down) {
  constexpr std::size_t one_tick_buttons = 3;
  PlayerInput<float>& input = rig.input.player;
  const std::array<std::pair<const char*, bool*>, 10> buttons{{{"jump", &input.jump},
                                                               {"calibrate", &input.calibrate},
                                                               {"recentred", &input.recentred},
                                                               {"sprint", &input.sprint},
                                                               {"crouch", &input.crouch},
                                                               {"swing", &input.swing},
                                                               {"glide", &input.glide},
                                                               {"drag", &rig.drags_world},
                                                               {"left_grip", &rig.input.hands[left_side].grip},
                                                               {"right_grip", &rig.input.hands[right_side].grip}}};
  for (std::size_t i = 0; i < buttons.size(); ++i) {
    if (name == buttons[i].first) {
      *buttons[i].second = down || (i < one_tick_buttons && *buttons[i].second);
      return true;
    }
  }
  return false;
}

bool teleport(Rig& rig) {
  rig.input.player.teleport = std::exchange(rig.aimed, std::nullopt);
  return rig.input.player.teleport.has_value();
}

/// Runs a command that may move held bodies, and returns its jump or null.
template <std::invocable Command>
Variant relocate(Rig& rig, const Command& command) {
  rig.bodies.read({}, 0);
  const std::optional<Relocation<float>> jump = command();
  for (const HandState<float>& hand : rig.state.hands.hands) {
    rig.bodies.write(hand.prop);
  }
  return jump ? Variant(to_transform(*jump)) : Variant();
}

Variant place_at(Rig& rig, const Transform& spot) {
  return relocate(rig, [&] { return place(rig.state, rig.bodies.props, to_pose(spot)); });
}

Variant carry_by(Rig& rig, const Transform& transform) {
  const Relocation<float> by = to_relocation(transform);
  return relocate(rig, [&] { return carry(rig.state, rig.bodies.props, by) ? std::optional(by) : std::nullopt; });
}

Transform origin_under_body(const Rig& rig, const Relocation<float>& origin) {
  return unscaled(origin_in_body(Origin<float>{origin}, body_of(rig.state.player)));
}

/// `origin` is relative to the body.
Dictionary view_at(Rig& rig, float alpha) {
  const PlayerView<float> drawn = view(rig.previous, rig.state.player, alpha, rig.trackers.head());
  return dictionary(
      {{"origin", origin_under_body(rig, drawn.origin)}, {"fade", drawn.fade}, {"vignette", drawn.vignette}});
}

/// The clear, dark and open radii for these eyes' projections.
Vector3 radii_for(Rig& rig, float vignette, const Array& projections) {
  float open = 0;
  for (int i = 0; i < projections.size(); ++i) {
    open = greater(open, open_radius(vignette_eye(projections[i].as<Projection>()).value_or(VignetteEye<float>{})));
  }
  const VignetteRadii<float> radii = vignette_radii(vignette, open, rig.settings.player.vignette);
  return {radii.clear, radii.dark, radii.open};
}

Dictionary status(Rig& rig) {
  const PlayerResult<float>& player = rig.result.player;
  return dictionary({{"origin", to_transform(rig.state.player.origin.room_to_world)},
                     {"head", head_of(rig.state.player)},
                     {"head_tracked", !player.ignored.head},
                     {"grounded", player.ground.has_value()},
                     {"crushed", player.crushed},
                     {"movement", movement_names[static_cast<std::size_t>(player.movement)]},
                     {"fade", player.fade},
                     {"vignette", player.vignette}});
}

void set_portals(Rig& rig, const Array& portals) {
  rig.portals.clear();
  for (int i = 0; i < portals.size(); ++i) {
    rig.portals.push_back(to_portal(portals[i]));
  }
}

void set_ground(Rig& rig, const Object& ground, Rid body, bool shifts_origin) {
  rig.ground = static_cast<const Variant&>(ground);
  rig.ground_body = body;
  rig.shifts_origin = shifts_origin;
}

/// Forgets all motion, and puts the room here.
void restart(Rig& rig, const Transform& room) { rig.previous = rig.state.player = player_at(to_relocation(room)); }

void set_medium(Rig& rig, int medium) {
  rig.input.player.medium = static_cast<Medium>(clamped(medium, 0, static_cast<int>(Medium::water)));
}

}  // namespace

void register_rig() {
  // clang-format off
  class_with_settings<Rig>("FootworkRig")
      .method("set_body", +[](Rig& rig, Rid body) { rig.body = body; }, {"body"})
      .method("set_pushable_mass", +[](Rig& rig, float mass) { rig.physics.pushable_mass = mass; }, {"mass"})
      .method("forget_meshes", +[](Rig& rig) { rig.physics.forget_meshes(); })
      .method("forget_trackers", +[](Rig& rig) { rig.trackers.forget(); })
      .method("set_ground", set_ground, {"ground", "body", "shifts_origin"})
      .method("set_portals", set_portals, {"portals"})
      .method("add_prop", +[](Rig& rig, Rid body, const Array& shapes) { rig.bodies.add(body, shapes); }, {"body", "shapes"})
      .method("remove_prop", +[](Rig& rig, Rid body) { rig.bodies.remove(body); }, {"body"})
      .method("set_button", set_button, {"name", "down"})
      .method("set_medium", set_medium, {"medium"})
      .method("set_room_centre", +[](Rig& rig, Vector3 at) { rig.input.player.room_centre = at; }, {"centre"})
      .method("tick", tick, {"delta", "move", "turn", "gravity"})
      .method("aim", aim_hand, {"hand", "stick", "anchors", "rule"})
      .method("teleport", teleport)
      .method("place", place_at, {"spot"})
      .method("carry", carry_by, {"by"})
      .method("restart", restart, {"room"})
      .method("give_impulse", +[](Rig& rig, Vector3 by) { return give_impulse(rig.state.player, by); }, {"velocity"})
      .method("get_body", +[](Rig& rig) { return to_transform(body_of(rig.state.player)); })
      .method("get_origin", +[](Rig& rig) { return origin_under_body(rig, rig.state.player.origin.room_to_world); })
      .method("get_velocity", +[](Rig& rig) { return rig.result.player.velocity; })
      .method("get_status", status)
      .method("view", view_at, {"alpha"})
      .method("vignette_radii", radii_for, {"vignette", "projections"});
  // clang-format on
}

}  // namespace footwork::addon
