// One short game of the rig, with everything about it chosen by dice.
#pragma once

#include <cmath>

#include "replay/scenario/setting_values.hpp"
#include "soak/person.hpp"
#include "soak/referee.hpp"

namespace footwork::test {

class Round {
 public:
  /// `fair` has an honest world and input that a headset could give, and must keep every law. The others must stay
  /// sane, and leave a player who can be put down and walk on.
  enum class Kind : unsigned char { fair, nonsense_world, wild_input, both };

  Dice& dice;
  Kind kind = static_cast<Kind>(dice.below(4));
  Game game{"box", dice, dice.below(12)};
  long queries = 0;  ///< So far.

  explicit Round(Dice& from) : dice(from) {
    BodySettings<float>& body = game.settings.player.body;
    body = {.radius = dice.real(0.15, 0.35), .step_height = dice.real(0, 0.4), .max_slope = dice.real(0.2, 1.2)};
    const std::array<Vec3<float>, 6> starts{
        {{0, 0, -1}, {0, 0, -5.3F}, {1, 0, 0}, {-3, 0.1F, -3}, {39.3F, 0, -0.5F}, {45.3F, 0, -1}}};
    place(game.rig, game.props, {starts[dice.below(starts.size())], dice.rotation(0)});
    if (dice.chance(0.5)) {
      const auto any_kind = [&](std::size_t kinds) { return static_cast<PortalKind>(dice.below(kinds)); };
      game.course.variety = {any_kind(2), any_kind(3), dice.real(0.9, 1.1), dice.chance(0.5) ? 1.0 : 0.0};
    }
    if (kind == Kind::nonsense_world || kind == Kind::both) {
      game.world->odds = std::pow(10, dice.between(-2, 0.2));
    }
  }

  /// Plays one decision of the person's. Returns the law that it broke, or null.
  const char* play_on() {
    while (dice.chance(0.5)) {
      change_a_setting();
    }
    person_.decide();
    const float dt = dice.chance(0.2) ? std::array{0.0F, 1e-3F, 1.0F / 30, 0.25F}[dice.below(4)] : 1.0F / 90;
    for (std::size_t tick = dice.below(32) + 1; tick > 0; --tick) {
      game.dt = dt;
      person_.act();
      if (tick == 1 && is_wild()) {
        spoil_input();
      }
      game.tick();
      queries += game.work.queries;
      if (const char* law = kind == Kind::fair ? referee_.judge(game) : broken_sanity(game)) {
        return law;
      }
    }
    return nullptr;
  }

  /// Whether the player, put down on a clear floor in an honest world, stands there and sees.
  bool recovers() {
    game.world->odds = 0;
    game.settings = {};
    const float scale = game.rig.player.origin.room_to_world.scale;
    carry(game.rig, game.props, {.scale = 1 / scale});
    const Vec3<double> spot(0, 0, -1);
    game.input = {.player = {.head = Pose<float>{{0, 1.6F, 0}}, .calibrate = true}};
    game.dt = 0;
    game.tick();
    game.origin.block = {};
    game.place_world();
    place(game.rig, game.props, {Vec3<float>(spot)});
    game.dt = 0.25F;
    game.tick();
    const PlayerResult<float>& player = game.result.player;
    return broken_sanity(game) == nullptr && player.ground && player.fade == 0 &&
           glm::distance(unshifted(game.origin, player.body.position), spot) < 0.01;
  }

 private:
  [[nodiscard]] bool is_wild() const { return kind == Kind::wild_input || kind == Kind::both; }

  /// Anywhere in its range, or near its default. Fair play leaves the body as it is: a giant does not fit in the rooms.
  void change_a_setting() {
    static const std::vector<replay::KnownSetting> known = replay::settings_of(RigSettings<float>{});
    std::size_t left = dice.below(known.size());
    const double usual = known[left].initial;
    const auto change = [&]<class V>(V& value, const Setting& setting) {
      if constexpr (std::floating_point<V>) {
        if (left == 0 && (is_wild() || !std::string_view(setting.name).starts_with("body."))) {
          const double wanted = dice.chance(0.5) ? setting.low + dice.between(-0.2, 1.2) * (setting.high - setting.low)
                                                 : usual * std::pow(3, dice.between(-1, 1));
          value = static_cast<V>(clamped(wanted, setting.low, setting.high));
        }
      }
      --left;
    };
    for_each_setting(change, game.settings);
  }

  void spoil_input() {
    PlayerInput<float>& input = game.input.player;
    HandInput<float>& hand = game.input.hands[dice.below(2)];
    const auto given = [](auto& part) -> auto& { return part ? *part : part.emplace(); };
    switch (dice.below(6)) {
      case 0:
        return dice.spoil_one(input.move, input.turn, input.gravity, input.room_centre, game.dt);
      case 1:
        return dice.spoil_one(given(input.head), given(hand.pose), given(input.left_hand));
      case 2:
        hand.grip = false;
        return dice.spoil_one(given(hand.velocity).linear, given(hand.velocity).angular);
      case 3:
        input.recentred = true;
        return dice.spoil(given(input.new_room_in_old));
      case 4:
        given(input.teleport).facing = game.rig.player.facing;
        return dice.spoil_one(input.teleport->spot, input.teleport->growth, *input.teleport->facing);
      default:
        Vec3<float> impulse(0);
        dice.spoil(impulse);
        give_impulse(game.rig.player, impulse);
    }
  }

  Person person_{game, dice};
  Referee referee_;
};

}  // namespace footwork::test
