// Exponential smoothing in closed form, so that the frame rate does not matter.
#pragma once

#include <cmath>

#include "footwork/core/rotation.hpp"

namespace footwork {

/// The share of a gap that closes in `dt` seconds at `response` per second.
template <std::floating_point T>
[[nodiscard]] T share_closed(T response, Scalar<T> dt) noexcept {
  return detail::decay(response * dt).closed;
}

/// Moves `value` toward `target` for `dt` seconds. Two half steps equal one whole step.
template <std::floating_point T>
[[nodiscard]] T approach(T value, Scalar<T> target, Scalar<T> response, Scalar<T> dt) noexcept {
  return value + (target - value) * share_closed(response, dt);
}

/// `approach` never arrives. This aims `overreach` past the target, so it does, with no visible jump.
template <std::floating_point T>
[[nodiscard]] T arrive(T value, Scalar<T> target, Scalar<T> overreach, Scalar<T> response, Scalar<T> dt) noexcept {
  return value < target ? lesser(approach(value, target + overreach, response, dt), target)
                        : greater(approach(value, target - overreach, response, dt), target);
}

/// A velocity, and the distance covered while reaching it.
template <std::floating_point T>
struct Glide {
  Vec3<T> velocity{0};      ///< m/s.
  Vec3<T> displacement{0};  ///< m.
};

/// Moves `velocity` toward `target` for `dt` seconds. Two half steps equal one whole step.
/// `response` is in 1/s; at zero the velocity coasts.
template <std::floating_point T>
[[nodiscard]] Glide<T> glide(Vec3<T> velocity, Vec3<T> target, Scalar<T> response, Scalar<T> dt) noexcept {
  const auto [closed, mean_left] = detail::decay(response * dt);
  const Vec3<T> gap = target - velocity;
  return {velocity + gap * closed, (target - gap * mean_left) * dt};
}

/// `glide` toward a target that turns about `up` at `turn_rate` rad/s, as the stick's direction does in a smooth turn.
/// `target` is horizontal, and is the target at the start of the step.
template <std::floating_point T>
[[nodiscard]] Glide<T> glide_turning(Vec3<T> velocity, Vec3<T> target, Vec3<T> up, Scalar<T> turn_rate,
                                     Scalar<T> response, Scalar<T> dt) noexcept {
  if (std::abs(turn_rate) < shortest_direction<T>) {
    return glide(velocity, target, response, dt);
  }
  // The velocity settles on one that trails the target round the circle. What differs from that decays.
  const Vec3<T> settled = (target * response - glm::cross(up, target) * turn_rate) *
                          (response / (response * response + turn_rate * turn_rate));
  const Glide<T> decaying = glide(velocity - settled, Vec3<T>(0), response, dt);
  const T half_angle = turn_rate * dt / 2;
  const auto [cosine, sinc] = detail::cosine_and_sinc(half_angle * half_angle);
  const T sine = sinc * half_angle;
  const Vec3<T> left = glm::cross(up, settled);
  const Vec3<T> turned = settled + (left * cosine - settled * sine) * (2 * sine);
  const Vec3<T> chord = (settled * cosine + left * sine) * (sinc * dt);
  return {decaying.velocity + turned, decaying.displacement + chord};
}

}  // namespace footwork
