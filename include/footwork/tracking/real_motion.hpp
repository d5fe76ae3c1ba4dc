// Tells what a person did from what the tracking did: jitter and jumps.
#pragma once

#include "footwork/core/scalar.hpp"
#include "footwork/core/vector.hpp"

namespace footwork {

/// m/s. A head or a swinging hand that seems to move faster has been moved by the tracking.
template <std::floating_point T>
inline constexpr T fastest_head = 4;

/// The same for a swinging hand.
template <std::floating_point T>
inline constexpr T fastest_swing = 10;

/// The seconds of real motion that one tick may show: a game can tick faster than new poses come.
template <std::floating_point T>
[[nodiscard]] constexpr T pose_interval(T dt) noexcept {
  return greater(dt, T(1) / 60);
}

/// Whether a tracked point's `step` in one tick is too long for something that moves at up to `fastest` m/s.
template <std::floating_point T>
[[nodiscard]] bool is_tracking_jump(Vec3<T> step, Scalar<T> fastest, Scalar<T> dt) noexcept {
  const T longest = fastest * pose_interval<T>(dt);
  return length_squared(step) > longest * longest;
}

/// The part of `gap` beyond `slack`. A follower that moves by this much ignores jitter, and covers the same path at
/// any rate.
template <std::floating_point T>
[[nodiscard]] constexpr T beyond_slack(T gap, Scalar<T> slack) noexcept {
  return gap - clamped(gap, -slack, slack);
}

}  // namespace footwork
