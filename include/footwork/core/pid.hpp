// A PID controller for one number.
#pragma once

#include "footwork/core/time_step.hpp"

namespace footwork {

/// The tuning of `step_pid`. All zero gives no output.
template <std::floating_point T>
struct PidGains {
  T proportional = 0;    ///< Output for each unit of error.
  T integral = 0;        ///< Output gained each second, for each unit of error.
  T derivative = 0;      ///< Output for each unit of error per second.
  T integral_limit = 0;  ///< The most that the integral adds to the output, either way. Not negative.
};

/// What a controller remembers. Assign `{}` to reset it.
template <std::floating_point T>
struct Pid {
  T integral = 0;  ///< In units of the output, so that a change of gain causes no jump.
  T last_error = 0;
  bool started = false;  ///< Whether `last_error` holds a sample.

  [[nodiscard]] friend bool operator==(const Pid&, const Pid&) = default;
};

/// What `step_pid` gives.
template <std::floating_point T>
struct PidStep {
  Pid<T> state;
  T output = 0;
  bool ignored = false;  ///< An input was NaN or infinite: `state` is as it was, and `output` is 0.
};

/// Takes a sample of the error and of its rate of change, `dt` seconds after the last. Where the rate can be measured,
/// this spares the output the kick that a jump in the target gives. A `dt` that is not positive integrates nothing.
template <std::floating_point T>
[[nodiscard]] PidStep<T> step_pid(const Pid<T>& pid, Scalar<T> error, Scalar<T> error_rate, const PidGains<T>& gains,
                                  Scalar<T> dt) noexcept {
  const T area = pid.started ? (pid.last_error + error) / 2 * greater(dt, 0) : T(0);
  const T integral = clamped(pid.integral + gains.integral * area, -gains.integral_limit, gains.integral_limit);
  const T output = gains.proportional * error + integral + gains.derivative * error_rate;
  if (!is_finite(output) || !is_finite(dt)) {
    return {pid, 0, true};
  }
  return {{integral, error, true}, output, false};
}

/// The same, with the rate taken from the last sample. The first sample after a reset has none.
template <std::floating_point T>
[[nodiscard]] PidStep<T> step_pid(const Pid<T>& pid, Scalar<T> error, const PidGains<T>& gains, Scalar<T> dt) noexcept {
  const bool has_rate = pid.started && dt >= shortest_step<T>;
  return step_pid(pid, error, has_rate ? (error - pid.last_error) / dt : T(0), gains, dt);
}

}  // namespace footwork
