// From the turn stick to an angle. `turned_about` then applies it about the head. Positive angles are to the left.
#pragma once

#include <array>
#include <cmath>

#include "footwork/core/setting.hpp"
#include "footwork/motion/stick.hpp"

namespace footwork {

/// See the setting `turn.mode`.
enum class TurnMode : unsigned char { snap, smooth, flick, accumulate };
/// For menus and files, in the order of the values.
inline constexpr std::array turn_mode_names{"snap", "smooth", "flick", "accumulate"};

/// What the turn stick does.
template <std::floating_point T>
struct TurnSettings {
  bool enabled = true;
  TurnMode mode = TurnMode::snap;
  T snap_angle = half_turn<T> / 6;
  T repeat = T(0.5);
  T speed = half_turn<T> / 2;
  T dead_zone = T(0.15);
  T threshold = T(0.5);

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.enabled, toggle_setting("turn.enabled", "Whether the turn stick does anything"));
    visit(self.mode, choice_setting("turn.mode", turn_mode_names,
                                    "Snap at once and repeat, turn smoothly, snap once for each push, or snap each "
                                    "time that a smooth turn would have covered the angle"));
    visit(self.snap_angle, Setting{"turn.snap_angle", "rad", 0.01, half_turn<double>, "The angle of one snap"});
    visit(self.repeat, Setting{"turn.repeat", "s", 0.01, 60, "The time between snaps while the stick is held"});
    visit(self.speed, Setting{"turn.speed", "rad/s", 0, 20, "The rate of a smooth or accumulated turn at full stick"});
    visit(self.dead_zone, Setting{"turn.dead_zone", "", 0, 0.9, "Smooth and accumulated turns rest within this"});
    visit(self.threshold, Setting{"turn.threshold", "", 0.1, 1,
                                  "How far the stick goes to snap. It counts as let go below half of this"});
  }
};

/// What `turn` remembers. Assign `{}` to reset it.
template <std::floating_point T>
struct TurnState {
  T held = 0;         ///< Seconds since the last snap, while the stick stays pushed.
  T accumulated = 0;  ///< Radians not yet snapped.
  int side = 0;       ///< Where the stick is pushed: -1 left, 1 right, 0 let go.
};

/// Both are positive to the left. The angle of the whole tick is `snap + rate * dt`.
template <std::floating_point T>
struct Turn {
  T snap = 0;  ///< rad, a camera cut at the start of the tick.
  T rate = 0;  ///< rad/s, all through the tick.
};

/// The rate of a smooth turn.
template <std::floating_point T>
[[nodiscard]] T turn_rate(T stick, const TurnSettings<T>& settings) noexcept {
  return -shape_axis(stick, settings.dead_zone) * settings.speed;
}

/// One snap in the tick that the stick is pushed, and no more until it has been let go or pushed the other way.
template <std::floating_point T>
[[nodiscard]] T flick_turn(TurnState<T>& state, Scalar<T> stick, const TurnSettings<T>& settings) noexcept {
  if (stick * T(state.side) >= settings.threshold / 2) {
    return 0;
  }
  state.held = 0;
  state.side = int{stick >= settings.threshold} - int{stick <= -settings.threshold};
  return T(-state.side) * settings.snap_angle;
}

/// `flick_turn`, and then a snap every `repeat` seconds. At most one a tick, however long the tick is.
template <std::floating_point T>
[[nodiscard]] T snap_turn(TurnState<T>& state, Scalar<T> stick, const TurnSettings<T>& settings,
                          Scalar<T> dt) noexcept {
  constexpr T on_time = T(1e-4);  // Seconds that summed ticks may fall short by rounding.
  T angle = flick_turn(state, stick, settings);
  if (state.held + on_time >= settings.repeat) {
    state.held = std::fmod(state.held + on_time, settings.repeat) - on_time;
    angle = T(int{state.side < 0} - int{state.side > 0}) * settings.snap_angle;
  }
  state.held += state.side != 0 ? dt : 0;
  return angle;
}

/// Sums a smooth turn and pays it out in snaps, at most one a tick. It keeps the remainder until the stick is centred.
template <std::floating_point T>
[[nodiscard]] T accumulate_turn(TurnState<T>& state, Scalar<T> stick, const TurnSettings<T>& settings,
                                Scalar<T> dt) noexcept {
  constexpr T on_angle = T(1e-4);  // Radians that summed ticks may fall short by rounding.
  const T rate = turn_rate(stick, settings);
  state.accumulated = rate != 0 ? state.accumulated + rate * dt : 0;
  const T size = std::abs(state.accumulated) + on_angle;
  if (size < settings.snap_angle) {
    return 0;
  }
  const T sign = state.accumulated < 0 ? T(-1) : T(1);
  state.accumulated = sign * (std::fmod(size, settings.snap_angle) - on_angle);
  return sign * settings.snap_angle;
}

/// The turn for one tick in the settings' mode. In a pause, or with a stick that is not finite, nothing changes.
template <std::floating_point T>
[[nodiscard]] Turn<T> turn(TurnState<T>& state, Scalar<T> stick, const TurnSettings<T>& settings,
                           Scalar<T> dt) noexcept {
  if (!settings.enabled || (stick == 0 && dt > 0)) {
    state = {};
    return {};
  }
  if (!is_finite(stick) || !is_finite(dt) || dt <= 0) {
    return {};
  }
  switch (settings.mode) {
    case TurnMode::snap:
      return {snap_turn(state, stick, settings, dt), 0};
    case TurnMode::flick:
      return {flick_turn(state, stick, settings), 0};
    case TurnMode::accumulate:
      return {accumulate_turn(state, stick, settings, dt), 0};
    case TurnMode::smooth:
      break;
  }
  return {0, turn_rate(stick, settings)};
}

}  // namespace footwork
