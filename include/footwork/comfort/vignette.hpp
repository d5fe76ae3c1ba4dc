// How far the view narrows during virtual motion: 0 is fully open, 1 is the narrowest opening.
#pragma once

#include <cmath>

#include "footwork/comfort/meter.hpp"
#include "footwork/core/setting.hpp"
#include "footwork/core/smoothing.hpp"

namespace footwork {

/// What narrows the view, how fast and how far.
template <std::floating_point T>
struct VignetteSettings {
  bool enabled = true;
  T full_speed = 2;
  T full_turn_rate = T(1.5);
  T full_acceleration = 15;
  T ease_in = 10;
  T ease_out = 6;
  T opening = T(0.5);
  T soft_edge = T(0.2);

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.enabled, toggle_setting("vignette.enabled", "Narrow the view during virtual motion"));
    visit(self.full_speed, Setting{"vignette.full_speed", "m/s", 0.1, 100,
                                   "The virtual speed at which the view is narrowest. Lower is more protective"});
    visit(self.full_turn_rate,
          Setting{"vignette.full_turn_rate", "rad/s", 0.1, 100, "The smooth turn rate at which the view is narrowest"});
    visit(self.full_acceleration, Setting{"vignette.full_acceleration", "m/s^2", 1, 1000,
                                          "The virtual acceleration at which the view is narrowest"});
    visit(self.ease_in, Setting{"vignette.ease_in", "1/s", 0.1, 1000,
                                "How fast the view narrows. Too low, and it misses the start of the motion"});
    visit(self.ease_out, Setting{"vignette.ease_out", "1/s", 0.1, 1000,
                                 "How fast the view opens again. Too high, and it flickers as the stick is tapped"});
    visit(self.opening, Setting{"vignette.opening", "rad", 0, 1.5,
                                "The angle from straight ahead to the edge of the narrowest clear view"});
    visit(self.soft_edge,
          Setting{"vignette.soft_edge", "rad", 0, 1, "The angle over which the clear view turns to black"});
  }
};

/// Slower motion, such as the tail of a stop, causes no vignette. In m/s, and in rad/s for turns.
template <std::floating_point T>
inline constexpr T unnoticed_motion = T(0.05);

/// The vignette that a virtual speed in m/s and a smooth turn in rad/s call for, whichever asks for more.
/// Leave out real motion and snap turns. Signs do not matter, and NaN or infinity counts as rest.
template <std::floating_point T>
[[nodiscard]] T vignette_target(T speed, Scalar<T> turn_rate, const VignetteSettings<T>& settings) noexcept {
  if (!settings.enabled) {
    return 0;
  }
  const auto share = [](T rate, T full) {
    return is_finite(rate) ? ramp(std::abs(rate), unnoticed_motion<T>, full) : T(0);
  };
  return greater(share(speed, settings.full_speed), share(turn_rate, settings.full_turn_rate));
}

/// The vignette for a reading of the comfort meter, which adds sudden starts, stops and landings.
template <std::floating_point T>
[[nodiscard]] T vignette_target(const Comfort<T>& comfort, const VignetteSettings<T>& settings) noexcept {
  constexpr T unnoticed = T(0.5);  // m/s^2.
  return greater(vignette_target(comfort.speed, comfort.turn_rate, settings),
                 settings.enabled ? ramp(comfort.acceleration, unnoticed, settings.full_acceleration) : T(0));
}

/// Moves `vignette` toward `target` for `dt` seconds, and reaches it exactly. Two half steps equal one whole step.
/// It stays as it is if `target` or `dt` is not finite, or `dt` is not positive.
template <std::floating_point T>
[[nodiscard]] T ease_vignette(T vignette, Scalar<T> target, const VignetteSettings<T>& settings,
                              Scalar<T> dt) noexcept {
  if (vignette == target || !is_finite(target) || !is_finite(dt) || dt <= 0) {
    return vignette;
  }
  constexpr T overreach = T(0.01);
  return arrive(vignette, target, overreach, vignette < target ? settings.ease_in : settings.ease_out, dt);
}

}  // namespace footwork
