// Small functions of one number. They stand in for `<algorithm>`, which is slow to compile, and avoid the names
// `min` and `max`, which Windows defines as macros.
#pragma once

#include <cmath>
#include <numbers>

#include "footwork/core/types.hpp"

namespace footwork {

/// Pi, in radians.
template <std::floating_point T>
inline constexpr T half_turn = std::numbers::pi_v<T>;

/// `a` if they are equal or cannot be compared.
template <std::totally_ordered T>
[[nodiscard]] constexpr T lesser(T a, std::type_identity_t<T> b) noexcept {
  return b < a ? b : a;
}

/// `a` if they are equal or cannot be compared.
template <std::totally_ordered T>
[[nodiscard]] constexpr T greater(T a, std::type_identity_t<T> b) noexcept {
  return a < b ? b : a;
}

/// `high` wins if it is below `low`.
template <std::totally_ordered T>
[[nodiscard]] constexpr T clamped(T value, std::type_identity_t<T> low, std::type_identity_t<T> high) noexcept {
  return lesser(greater(value, low), high);
}

/// 0 up to `low`, 1 from `high` on, and a straight line between. A step if `high` is not above `low`.
template <std::floating_point T>
[[nodiscard]] constexpr T ramp(T value, Scalar<T> low, Scalar<T> high) noexcept {
  if (value <= low) {
    return 0;
  }
  return value >= high ? T(1) : (value - low) / (high - low);
}

/// `ramp` with no kink at either end: GLSL's `smoothstep`.
template <std::floating_point T>
[[nodiscard]] constexpr T smooth_ramp(T value, Scalar<T> low, Scalar<T> high) noexcept {
  const T t = ramp(value, low, high);
  return t * t * (3 - 2 * t);
}

/// The same angle in (-pi, pi].
template <std::floating_point T>
[[nodiscard]] T wrap_angle(T angle) noexcept {
  if (angle > -half_turn<T> && angle <= half_turn<T>) {
    return angle;
  }
  // A sum of two wrapped angles is one turn out at most, and taking that off is exact.
  const T wrapped = std::abs(angle) < 3 * half_turn<T> - 1 ? angle - std::copysign(2 * half_turn<T>, angle)
                                                           : std::remainder(angle, 2 * half_turn<T>);
  return wrapped <= -half_turn<T> ? half_turn<T> : wrapped;
}

}  // namespace footwork
