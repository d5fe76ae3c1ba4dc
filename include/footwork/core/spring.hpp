// A critically damped spring in closed form: the fastest way to a target that does not overshoot.
#pragma once

#include "footwork/core/smoothing.hpp"

namespace footwork {

/// `V` is a number or a vector.
template <class V>
  requires std::is_standard_layout_v<V>
struct Spring {
  V offset{0};    ///< From the target to the value.
  V velocity{0};  ///< Of the value, per second.
};

/// Runs the spring for `dt` seconds, while its target moves by `target_shift` at an even speed.
/// Two half steps equal one whole step. `frequency` is in 1/s: from rest, 1% is left after 6.6 / `frequency` seconds.
template <class V, std::floating_point T>
  requires std::same_as<V, T> || std::same_as<V, Vec3<T>>
[[nodiscard]] Spring<V> settle(const Spring<V>& spring, std::type_identity_t<V> target_shift, T frequency,
                               Scalar<T> dt) noexcept {
  const auto [closed, mean_left] = detail::decay(frequency * dt);
  const T left = 1 - closed;
  const V lead = (spring.velocity + spring.offset * frequency) * dt;
  return {(spring.offset + lead) * left - target_shift * (2 * mean_left - left),
          (spring.velocity - lead * frequency) * left + target_shift * (frequency * (mean_left - left))};
}

}  // namespace footwork
