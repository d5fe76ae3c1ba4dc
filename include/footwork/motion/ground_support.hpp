// Holds a physics engine's rigid body at a height above the floor that a ray finds beneath it.
// It is for engines that own the body. The library's own player does not use it.
#pragma once

#include <cmath>
#include <optional>

#include "footwork/core/pid.hpp"
#include "footwork/core/relocation.hpp"
#include "footwork/core/setting.hpp"
#include "footwork/core/smoothing.hpp"

namespace footwork {

/// Nothing here depends on the body's mass or on the tick rate.
template <std::floating_point T>
struct GroundSupportSettings {
  T height = 1;
  T reach = T(0.3);
  T max_slope = half_turn<T> / 4;
  T frequency = 20;
  T recovery = 2;
  T load_limit = 10;

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.height,
          Setting{"support.height", "m", 0.01, 100, "The distance to keep from the ray's start to the floor."});
    visit(self.reach, Setting{"support.reach", "m", 0, 100,
                              "How much further away a floor still holds the body: the deepest step down."});
    visit(self.max_slope, Setting{"support.max_slope", "rad", 0, 1.5, "A steeper floor gives no support."});
    visit(self.frequency, Setting{"support.frequency", "1/s", 1, 1000,
                                  "How fast the height is regained. Too low, and the capsule hits the stairs."});
    visit(self.recovery, Setting{"support.recovery", "1/s", 0, 100,
                                 "How fast the sag under a load goes. It counts up to a quarter of the frequency."});
    visit(self.load_limit, Setting{"support.load_limit", "m/s^2", 0, 1000,
                                   "The greatest load besides gravity that leaves no sag, as force over mass."});
  }
};

/// What a ray cast straight down from the body found.
template <std::floating_point T>
struct FloorRay {
  T distance = 0;                  ///< From the ray's start, m.
  Vec3<T> normal = local_up<T>();  ///< World space, unit length.
  Vec3<T> velocity{0};             ///< Of the floor at that point. World space, m/s.
};

/// What the engine tells `step_ground_support` before each of its steps.
template <std::floating_point T>
struct GroundSupportInput {
  std::optional<FloorRay<T>> floor{};
  Vec3<T> velocity{0};              ///< Of the body, as the engine's last step left it. World space, m/s.
  Vec3<T> gravity{0, T(-9.81), 0};  ///< What the engine is about to apply. World space, m/s^2.
  Vec3<T> up = local_up<T>();       ///< World space, unit length.
};

/// Assign `{}` to let go, as for a jump or a teleport.
template <std::floating_point T>
struct GroundSupport {
  Pid<T> pid;       ///< Of the height. It is started while the body is held.
  T lead = 0;       ///< The speed at the end of the last tick, less the mean speed that the engine was given for it.
  T long_tick = 0;  ///< The longest recent `dt`, which fades with time. Seconds.

  [[nodiscard]] friend bool operator==(const GroundSupport&, const GroundSupport&) = default;
};

/// The same in new world coordinates.
template <std::floating_point T>
[[nodiscard]] GroundSupport<T> rebase(const GroundSupport<T>& support, const Relocation<T>& by) noexcept {
  const Pid<T>& pid = support.pid;
  return {
      {pid.integral * by.scale, pid.last_error * by.scale, pid.started}, support.lead * by.scale, support.long_tick};
}

/// Whether the body is held up, or why not.
enum class SupportStatus : unsigned char {
  held,
  no_floor,   ///< None within reach.
  too_steep,  ///< The floor is steeper than `max_slope`.
  airborne,   ///< The floor is within reach, but the body has not come down to it.
  paused,     ///< `dt` is not positive. The state is as it was.
  bad_input,  ///< An input is NaN or infinite. The state is as it was.
};

/// What `step_ground_support` gives.
template <std::floating_point T>
struct GroundSupportStep {
  GroundSupport<T> state;
  Vec3<T> velocity_change{0};  ///< Add it to the body's velocity before the engine steps. Zero unless held.
  SupportStatus status = SupportStatus::no_floor;
};

namespace detail {

/// Gains that, held for `dt`, move the body just as far as a critically damped spring would. They soften as the
/// tick grows, which keeps any `dt` stable.
template <std::floating_point T>
[[nodiscard]] PidGains<T> support_gains(const GroundSupport<T>& support, T error,
                                        const GroundSupportSettings<T>& settings, Decay<T> decayed, T dt) noexcept {
  const T damping = settings.frequency * decayed.mean_left;
  PidGains<T> gains{(damping - settings.frequency * (1 - decayed.closed)) / dt, 0, damping, settings.load_limit};
  // A stair must not wind the integral up: it rests while the error shrinks fast, and takes in only a small error.
  const T now = std::abs(error);
  const T before = std::abs(support.pid.last_error);
  const T slow = settings.frequency / 4;
  if (now * (1 + slow * dt) >= before) {
    const T rate = lesser(settings.recovery, slow);
    const T small_error = settings.height / 100;
    // A long tick magnifies what short ones put into the integral, so the longest sets how fast it may grow.
    const T softened = settings.frequency / (1 + settings.frequency * greater(dt, support.long_tick));
    gains.integral =
        softened * softened * rate * small_error / ((1 + rate * dt) * greater(greater(now, before), small_error));
  }
  return gains;
}

}  // namespace detail

/// One tick, to be called before the engine's own step of the same `dt`, however long that is.
template <std::floating_point T>
[[nodiscard]] GroundSupportStep<T> step_ground_support(const GroundSupport<T>& support,
                                                       const GroundSupportInput<T>& input,
                                                       const GroundSupportSettings<T>& settings,
                                                       Scalar<T> dt) noexcept {
  const FloorRay<T> floor = input.floor.value_or(FloorRay<T>{});
  const T level = glm::dot(floor.normal, input.up);
  const T parting = glm::dot(input.velocity - floor.velocity, floor.normal);
  const T gravity = glm::dot(input.gravity, input.up);
  const T error = settings.height - floor.distance;
  if (!is_finite(level + parting + gravity + error + dt)) {
    return {support, Vec3<T>(0), SupportStatus::bad_input};
  }
  if (dt < shortest_step<T>) {
    return {support, Vec3<T>(0), SupportStatus::paused};
  }
  if (!input.floor || error < -settings.reach) {
    return {{}, Vec3<T>(0), SupportStatus::no_floor};
  }
  constexpr T level_rounding = T(1e-6);  // A ramp built at exactly the limit holds.
  if (level < detail::cosine_and_sinc(settings.max_slope * settings.max_slope).cosine - level_rounding) {
    return {{}, Vec3<T>(0), SupportStatus::too_steep};
  }

  // Measured from the floor, so that ramps and lifts leave no lag, and from velocities, so that a stair gives no kick.
  const T rising = parting / level + support.lead;
  const detail::Decay<T> decayed = detail::decay(settings.frequency * dt);
  const PidGains<T> gains = detail::support_gains(support, error, settings, decayed, dt);
  const PidStep<T> control = step_pid(support.pid, error, -rising, gains, dt);
  const T change = support.lead + (control.output - gravity) * dt;
  if (control.ignored) {
    return {support, Vec3<T>(0), SupportStatus::bad_input};
  }
  if (!support.pid.started && change < 0) {
    return {{}, Vec3<T>(0), SupportStatus::airborne};
  }
  const T mean = rising + (control.output - control.state.integral) * dt;
  const T at_end = (rising - (rising - error * settings.frequency) * settings.frequency * dt) * (1 - decayed.closed);
  return {
      {control.state, at_end - mean, greater(dt, support.long_tick - dt / 16)}, input.up * change, SupportStatus::held};
}

}  // namespace footwork
