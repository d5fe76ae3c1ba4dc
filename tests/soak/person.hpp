// Someone who does everything that a player can, at random and often several things at once.
#pragma once

#include "soak/game.hpp"

namespace footwork::test {

/// A tracked pose that glides to wherever it is sent.
struct Limb {
  Pose<float> pose;
  Pose<float> goal = pose;
  float response = 1;  ///< 1/s.

  void move(float dt) { pose = blend(pose, goal, share_closed(response, usable_step(dt))); }
};

class Person {
 public:
  Person(Game& game, Dice& dice) : game_(game), dice_(dice) {}

  /// Chooses what to do from now on. It may change settings and hand the player a prop, as a game would.
  void decide();

  /// Sets the game's input for its next tick. Without a `recorded` head, a made-up one roams and crouches.
  void act(const std::optional<Pose<float>>& recorded = {});

 private:
  void choose_motion();
  void choose_poses();
  void choose_events();
  void offer_prop(std::size_t side);
  void steer_to_goal();

  Game& game_;
  Dice& dice_;
  RigInput<float> held_;              ///< Sticks and buttons.
  PlayerInput<float> once_;           ///< What acts in the next tick only.
  std::optional<Vec3<double>> goal_;  ///< Where the stick steers to, with origin shifts added back.
  Limb head_{{{0, 1.6F, 0}}};
  std::array<Limb, 2> hands_{};  ///< From the head's position.
  std::array<bool, 3> lost_{};   ///< Left hand, right hand, head.
  Pose<float> room_;             ///< Where recentring has put the room, in the real one.
};

}  // namespace footwork::test
