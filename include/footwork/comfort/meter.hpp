// Measures the motion that the eyes see and the body does not feel.
#pragma once

#include "footwork/core/setting.hpp"
#include "footwork/core/smoothing.hpp"
#include "footwork/core/time_step.hpp"

namespace footwork {

/// How the comfort meter reads acceleration.
template <std::floating_point T>
struct MeterSettings {
  T response = 5;

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.response, Setting{"meter.response", "1/s", 0.5, 10,
                                 "A sudden change of velocity reads as an acceleration of this times the change"});
  }
};

/// Magnitudes, in the room's metres.
template <std::floating_point T>
struct Comfort {
  T speed = 0;         ///< m/s.
  T acceleration = 0;  ///< m/s^2.
  T turn_rate = 0;     ///< rad/s.

  [[nodiscard]] friend bool operator==(const Comfort&, const Comfort&) = default;
};

/// What the comfort meter remembers. It starts at rest.
template <std::floating_point T>
struct MeterState {
  Vec3<T> accustomed{0};  ///< Room space: the velocity of the recent past, m/s.
};

/// Reads one tick of smooth virtual motion. `velocity` is in room space, so turns and portals need no rebase.
/// The acceleration is that of the smoothed velocity, averaged over the tick: a steady one reads true, and a dead stop
/// from v peaks just under v * `response` at any rate. A pause or a value that is not finite reads as rest.
template <std::floating_point T>
[[nodiscard]] Comfort<T> measure_comfort(MeterState<T>& state, Vec3<T> velocity, Scalar<T> turn_rate,
                                         const MeterSettings<T>& settings, Scalar<T> dt) noexcept {
  constexpr T settled = T(0.02);  // m/s^2. Anything less reads as none, so that the decay ends.
  dt = usable_step(dt);
  const T speed = glm::length(velocity);
  if (dt == 0 || !is_finite(speed) || !is_finite(turn_rate)) {
    return {};
  }
  const Vec3<T> gap = velocity - state.accustomed;
  const T size = glm::length(gap);
  if (size < settled * dt) {
    state.accustomed = velocity;
    return {speed, 0, std::abs(turn_rate)};
  }
  const auto [closed, mean_left] = detail::decay(settings.response * dt);
  state.accustomed += gap * closed;
  return {speed, size * settings.response * mean_left, std::abs(turn_rate)};
}

/// The greater of each reading.
template <std::floating_point T>
[[nodiscard]] Comfort<T> peaks(const Comfort<T>& a, const Comfort<T>& b) noexcept {
  return {greater(a.speed, b.speed), greater(a.acceleration, b.acceleration), greater(a.turn_rate, b.turn_rate)};
}

}  // namespace footwork
