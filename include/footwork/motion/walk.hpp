// From a stick to the velocity that the player wants. `glide` and `glide_turning` then reach it.
#pragma once

#include <array>

#include "footwork/core/pose.hpp"
#include "footwork/core/room_space.hpp"
#include "footwork/core/setting.hpp"
#include "footwork/motion/stick.hpp"

namespace footwork {

/// What the stick's forward points along.
enum class Steering : unsigned char { head, left_hand, right_hand };
/// For menus and files, in the order of the values.
inline constexpr std::array steering_names{"head", "left_hand", "right_hand"};

/// What the move stick does.
template <std::floating_point T>
struct WalkSettings {
  bool enabled = true;
  T speed = 2;
  T side_speed = 2;
  T sprint = 2;
  T response = 10;
  T dead_zone = T(0.15);
  Steering steering = Steering::head;

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.enabled, toggle_setting("walk.enabled", "Whether the move stick does anything"));
    visit(self.speed, Setting{"walk.speed", "m/s", 0, 50, "Speed forward and back at full stick"});
    visit(self.side_speed, Setting{"walk.side_speed", "m/s", 0, 50, "Speed sideways at full stick"});
    visit(self.sprint, Setting{"walk.sprint", "", 1, 4, "How many times as fast the sprint button makes the stick"});
    visit(self.response, Setting{"walk.response", "1/s", 0.1, 1000,
                                 "How fast the speed follows the stick: under 4 skates, over 20 jolts"});
    visit(self.dead_zone, Setting{"walk.dead_zone", "", 0, 0.9, "The move stick counts as centred within this"});
    visit(self.steering, choice_setting("walk.steering", steering_names, "What the stick's forward points along"));
  }
};

/// The tracked pose of the hand that steers, if one does.
template <std::floating_point T>
[[nodiscard]] std::optional<Pose<T>> steering_hand(Steering steering, const std::optional<Pose<T>>& left_hand,
                                                   const std::optional<Pose<T>>& right_hand) noexcept {
  if (steering == Steering::head) {
    return std::nullopt;
  }
  return tracked(steering == Steering::left_hand ? left_hand : right_hand);
}

/// The horizontal unit vector that the stick's forward means, in room space. The hands are aim poses.
/// A hand that is not tracked leaves the steering to the head, whose `head_facing` is `facing`.
template <std::floating_point T>
[[nodiscard]] Vec3<T> steering_direction(Steering steering, Vec3<T> facing, const std::optional<Pose<T>>& left_hand,
                                         const std::optional<Pose<T>>& right_hand) noexcept {
  const auto hand = steering_hand(steering, left_hand, right_hand);
  return hand ? yaw_direction(hand_yaw(hand->orientation, direction_yaw(facing))) : facing;
}

/// The room-space velocity that a `shaped` stick asks for, when its forward is along the horizontal unit vector
/// `ahead`.
template <std::floating_point T>
[[nodiscard]] Vec3<T> walk_velocity(Vec2<T> shaped, Vec3<T> ahead, const WalkSettings<T>& settings) noexcept {
  return ahead * (shaped.y * settings.speed) + right_of(ahead) * (shaped.x * settings.side_speed);
}

}  // namespace footwork
