#include "soak/person.hpp"

#include "footwork/player/commands.hpp"
#include "replay/scenario/setting_values.hpp"

namespace footwork::test {

void Person::decide() {
  if (dice_.chance(0.1)) {
    static const std::vector<replay::KnownSetting> known = replay::settings_of(RigSettings<float>{});
    std::size_t next = 0;
    const auto choose = [&]<class V>(V& value, const Setting& setting) {
      if constexpr (std::same_as<V, bool>) {
        value = (known[next].initial != 0) != dice_.chance(0.2);
      } else if constexpr (std::is_enum_v<V>) {
        value = static_cast<V>(dice_.below(setting.choices.size()));
      }
      ++next;
    };
    for_each_setting(choose, game_.settings);
  }
  game_.settings.player.world_grab.smallest = 0.6F;
  game_.settings.player.world_grab.largest = 1.3F;

  held_.player = {};
  goal_.reset();
  choose_poses();
  if (dice_.chance(0.8)) {
    choose_motion();
    choose_events();
  }
}

void Person::choose_motion() {
  PlayerInput<float>& input = held_.player;
  input.move = {dice_.real(-1.2, 1.2), dice_.real(-1.2, 1.2)};
  input.turn = dice_.chance(0.3) ? dice_.real(-1, 1) : 0;
  input.drag = {dice_.chance(0.05), dice_.chance(0.05)};
  if (dice_.chance(0.03)) {
    input.drag = {true, true};
  }
  input.medium = dice_.chance(0.1) ? static_cast<Medium>(1 + dice_.below(2)) : Medium::ground;
  for (bool* button : {&once_.jump, &input.glide, &input.sprint, &input.crouch, &input.swing}) {
    *button = dice_.chance(0.2);
  }
  if (dice_.chance(0.02)) {
    input.gravity = dice_.vector(10);
  }
  if (dice_.chance(0.5)) {
    const Portal<float>& portal = game_.portals[dice_.below(game_.portals.size())];
    const Vec3<float> head = head_of(game_.rig.player);
    const bool a_is_nearer = glm::distance(portal.a.pose.position, head) < glm::distance(portal.b.pose.position, head);
    const Mouth<float>& mouth = a_is_nearer ? portal.a : portal.b;
    const Vec3<float> platform = game_.boxes[game_.boxes.size() - 1 - dice_.below(Course::platforms)].center;
    const Vec3<float> goal = dice_.chance(0.3) ? platform : mouth.pose.position - front_of(mouth) * 0.3F;
    goal_ = unshifted(game_.origin, goal + dice_.vector(0.5));
  }
}

void Person::choose_poses() {
  if (dice_.chance(0.7)) {
    const float height = dice_.chance(0.3) ? dice_.real(0.2, 2) : 1.6F;
    head_.goal = {{dice_.real(-2, 2), height, dice_.real(-2, 2)}, dice_.rotation(0.6)};
    head_.response = dice_.chance(0.03) ? 1000 : dice_.real(0.1, 1.5);  // The first is a tracking glitch.
  }
  for (const std::size_t side : {left_side, right_side}) {
    hands_[side].goal = {dice_.vector(0.5) - vertical(0.2F), dice_.rotation(1.5)};
    hands_[side].response = dice_.real(1, 12);
    if (dice_.chance(0.4)) {
      held_.hands[side].grip = !held_.hands[side].grip;
      if (held_.hands[side].grip && dice_.chance(0.5)) {
        offer_prop(side);
      }
    }
  }
  lost_ = {dice_.chance(0.05), dice_.chance(0.05), dice_.chance(0.03)};
}

void Person::choose_events() {
  once_.calibrate = dice_.chance(0.02);
  if (dice_.chance(0.03)) {
    const Pose<float> room{horizontal(dice_.vector(1)), dice_.rotation(0)};
    once_.recentred = true;
    once_.new_room_in_old = dice_.chance(0.5) ? std::optional(inverse(room_) * room) : std::nullopt;
    room_ = room;
  }
  if (dice_.chance(0.2)) {
    once_.teleport = game_.aim({game_.input.hands[right_side].pose, held_.player.move, held_.player.gravity}).target;
  }
  if (dice_.chance(0.02)) {
    give_impulse(game_.rig.player, dice_.vector(8));
  }
}

/// Puts a loose prop at rest in the hand, if it has a clear way there from the body.
void Person::offer_prop(std::size_t side) {
  Prop<float>& prop = game_.props[dice_.below(game_.props.size())];
  const auto& hand = game_.result.hands[side].pose;
  if (!hand || prop.phase == PropPhase::held || game_.result.player.fade > 0) {
    return;
  }
  const Capsule<float> shape = placement(*hand, 1) * hull_of(shape_of(prop));
  const Capsule<float> way{head_of(game_.rig.player), hand->position, 0.05F};
  if (!deepest_contact(*game_.truth, shape, 0.01F, {}) && !deepest_contact(*game_.truth, way, 0, {}) &&
      !first_gate<float>(game_.portals, way.a, way.b)) {
    prop.pose = *hand;
    prop.velocity = {};
    prop.phase = PropPhase::resting;
    prop.leaving = no_gate;
  }
}

void Person::steer_to_goal() {
  const PlayerState<float>& player = game_.rig.player;
  const Vec3<float> goal = unmap_point(player.origin.room_to_world, in_world<float>(game_.origin, *goal_));
  const Vec3<float> way = limit_length(horizontal(goal - player.head) * 3.0F, 1);
  game_.input.player.move = {glm::dot(way, right_of(player.facing)), glm::dot(way, player.facing)};
  if (game_.result.crossing.count > 0) {
    goal_.reset();
  }
}

void Person::act(const std::optional<Pose<float>>& recorded) {
  RigInput<float>& input = game_.input = held_;
  head_.move(game_.dt);
  const Pose<float> head = recorded.value_or(head_.pose);
  input.player.head = lost_[2] ? std::nullopt : std::optional(inverse(room_) * head);
  for (const std::size_t side : {left_side, right_side}) {
    hands_[side].move(game_.dt);
    const Pose<float> hand = inverse(room_) * Pose<float>{head.position} * hands_[side].pose;
    input.hands[side].pose = lost_[side] ? std::nullopt : std::optional(hand);
  }
  input.player.jump = once_.jump;
  input.player.calibrate = once_.calibrate;
  input.player.recentred = once_.recentred;
  input.player.new_room_in_old = once_.new_room_in_old;
  input.player.teleport = once_.teleport;
  once_ = {};
  if (goal_) {
    steer_to_goal();
  }
}

}  // namespace footwork::test
