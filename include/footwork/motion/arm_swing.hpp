// Walking by swinging the arms.
#pragma once

#include <array>

#include "footwork/core/pose.hpp"
#include "footwork/core/setting.hpp"
#include "footwork/core/smoothing.hpp"
#include "footwork/core/time_step.hpp"
#include "footwork/core/yaw.hpp"
#include "footwork/tracking/real_motion.hpp"

namespace footwork {

/// How swinging the arms becomes a throttle.
template <std::floating_point T>
struct ArmSwingSettings {
  bool enabled = false;
  bool always = false;
  bool needs_both = false;
  T start_speed = T(0.3);
  T full_speed = T(1.4);
  T response = 4;

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.enabled, toggle_setting("arm_swing.enabled", "Walk forward by swinging the arms"));
    visit(self.always, toggle_setting("arm_swing.always", "Swinging counts without a button. So does any quick reach"));
    visit(self.needs_both, toggle_setting("arm_swing.needs_both", "The slower hand sets the pace, not the faster"));
    visit(self.start_speed,
          Setting{"arm_swing.start_speed", "m/s", 0.05, 2, "A hand's mean speed at which walking starts"});
    visit(self.full_speed,
          Setting{"arm_swing.full_speed", "m/s", 0.1, 5, "A hand's mean speed that counts as a full stick"});
    visit(self.response, Setting{"arm_swing.response", "1/s", 0.5, 20,
                                 "How fast the pace follows the arms: too high surges with each swing"});
  }
};

/// Room space. Reset it when the room's centre moves.
template <std::floating_point T>
struct ArmSwingState {
  std::array<Vec3<T>, 2> hands{Vec3<T>(0), Vec3<T>(0)};  ///< Each trails its hand by up to the slack.
  Vec3<T> head{0};
  T yaw = 0;
  T speed = 0;                 ///< Of the swing, smoothed, m/s.
  std::array<bool, 2> seen{};  ///< Whether the last tick had this hand and the head.
};

namespace detail {

/// What is left of `step` when the share of `cause`, from none to all, that best explains it is taken away.
template <std::floating_point T>
[[nodiscard]] Vec3<T> unexplained(Vec3<T> step, Vec3<T> cause) noexcept {
  const T squared = length_squared(cause);
  return squared > 0 ? step - cause * (clamped(glm::dot(step, cause), 0, squared) / squared) : step;
}

/// Moves `trailing` after `hand`, and returns the metres swung. A hand may rest, travel with the head, or also turn
/// with it, and none of that is swinging.
template <std::floating_point T>
[[nodiscard]] T follow_swing(Vec3<T>& trailing, Vec3<T> hand, Vec3<T> head_before, Vec3<T> head_step, Quat<T> head_turn,
                             T dt) noexcept {
  constexpr T slack = T(0.005);  // m: more than a controller's jitter.
  const Vec3<T> arm = trailing - head_before;
  const Vec3<T> walking = unexplained(hand - trailing, head_step);
  const Vec3<T> turning = unexplained(hand - trailing - head_step, head_turn * arm - arm);
  const Vec3<T> own = length_squared(walking) < length_squared(turning) ? walking : turning;
  trailing = hand - limit_length(own, slack);
  return is_tracking_jump(own, fastest_swing<T>, dt) ? T(0) : beyond_slack(glm::length(own), slack);
}

}  // namespace detail

/// How far the swinging arms push the stick forward, from 0 to 1. `held` is the game's button for it.
/// A hand that is lost counts as still, and both do while the head is lost. Motion during a pause does not count.
template <std::floating_point T>
[[nodiscard]] T arm_swing(ArmSwingState<T>& state, const std::type_identity_t<std::optional<Pose<T>>>& head,
                          const std::type_identity_t<std::optional<Pose<T>>>& left_hand,
                          const std::type_identity_t<std::optional<Pose<T>>>& right_hand, bool held,
                          const ArmSwingSettings<T>& settings, Scalar<T> dt) noexcept {
  if (!settings.enabled || !(held || settings.always)) {
    state = {};
    return 0;
  }
  dt = usable_step(dt);
  std::array<T, 2> swung{};
  if (const auto now = tracked(head)) {
    const T yaw = head_yaw(now->orientation, state.yaw);
    const Quat<T> turn = yaw_rotation(yaw - state.yaw);
    for (std::size_t i = 0; i < swung.size(); ++i) {
      const auto hand = tracked(i == 0 ? left_hand : right_hand);
      if (hand && state.seen[i]) {
        swung[i] =
            detail::follow_swing(state.hands[i], hand->position, state.head, now->position - state.head, turn, dt);
      } else if (hand) {
        state.hands[i] = hand->position;
      }
      state.seen[i] = hand.has_value();
    }
    state.head = now->position;
    state.yaw = yaw;
  } else {
    state.seen = {};
  }
  if (dt > 0) {
    // The peak of a full swing is this much over its mean. The limit keeps a small tracking jump from starting a walk.
    const T most = settings.full_speed * (half_turn<T> / 2) * pose_interval<T>(dt);
    const T distance = settings.needs_both ? lesser(swung[0], swung[1]) : greater(swung[0], swung[1]);
    const T speed = approach(state.speed, lesser(distance, most) / dt, settings.response, dt);
    state.speed = speed > shortest_direction<T> ? speed : T(0);
  }
  return ramp(state.speed, settings.start_speed, settings.full_speed);
}

}  // namespace footwork
