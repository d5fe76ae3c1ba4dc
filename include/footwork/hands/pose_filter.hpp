// The 1 euro filter of Casiez, Roussel and Vogel, for a pose: it smooths hard when slow and lags little when fast.
#pragma once

#include "footwork/core/setting.hpp"
#include "footwork/core/velocity.hpp"

namespace footwork {

/// The tuning of `filter_pose`.
template <std::floating_point T>
struct PoseFilterSettings {
  bool enabled = false;
  T cutoff = T(1.5);
  T speed_gain = 40;
  T spin_gain = 8;
  T speed_cutoff = 2;

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.enabled, toggle_setting("filter.enabled", "Whether the hands' poses are smoothed, as bare hands need"));
    visit(self.cutoff,
          Setting{"filter.cutoff", "Hz", 0.01, 1000, "The cutoff at rest: lower is steadier and lags more"});
    visit(self.speed_gain, Setting{"filter.speed_gain", "Hz per m/s", 0, 10'000,
                                   "How the position's cutoff rises with speed: higher lags less"});
    visit(self.spin_gain, Setting{"filter.spin_gain", "Hz per rad/s", 0, 10'000, "The same for the orientation"});
    visit(self.speed_cutoff, Setting{"filter.speed_cutoff", "Hz", 0.01, 1000, "The cutoff for measuring those speeds"});
  }
};

/// Keep it in room space, so that the player's own motion is not smoothed.
template <std::floating_point T>
struct PoseFilter {
  Pose<T> pose;               ///< The result.
  Pose<T> raw;                ///< The last input.
  RigidVelocity<T> velocity;  ///< Smoothed.
  bool started = false;
};

namespace detail {

/// How far a low-pass filter trails its input after that has moved evenly by `move` in `dt` seconds.
template <std::floating_point T>
[[nodiscard]] Vec3<T> lag_after(Vec3<T> lag, Vec3<T> move, T cutoff, T dt) noexcept {
  const auto [closed, mean_left] = decay(2 * half_turn<T> * cutoff * dt);
  return lag * (1 - closed) + move * mean_left;
}

}  // namespace detail

/// Takes in the pose at the end of `dt` seconds. An even motion lags by the same distance at every frame rate.
/// The first pose, and any in a pause, pass straight through. An unusable pose changes nothing.
template <std::floating_point T>
[[nodiscard]] PoseFilter<T> filter_pose(const PoseFilter<T>& filter, const Pose<T>& given,
                                        const PoseFilterSettings<T>& settings, Scalar<T> dt) noexcept {
  const auto raw = tracked(std::optional(given));
  if (!raw) {
    return filter;
  }
  dt = usable_step(dt);
  if (!filter.started || dt == 0) {
    return {*raw, *raw, {}, true};
  }
  const RigidVelocity<T> now = velocity_between(filter.raw, *raw, dt);
  const T closed = share_closed(2 * half_turn<T> * settings.speed_cutoff, dt);
  const RigidVelocity<T> velocity{filter.velocity.linear + (now.linear - filter.velocity.linear) * closed,
                                  filter.velocity.angular + (now.angular - filter.velocity.angular) * closed};
  const RigidVelocity<T> lag = velocity_between(filter.pose, filter.raw, 1);
  const Vec3<T> behind = detail::lag_after(lag.linear, now.linear * dt,
                                           settings.cutoff + settings.speed_gain * glm::length(velocity.linear), dt);
  const Vec3<T> unturned = detail::lag_after(lag.angular, now.angular * dt,
                                             settings.cutoff + settings.spin_gain * glm::length(velocity.angular), dt);
  return {{raw->position - behind, rotation_from_vector(-unturned) * raw->orientation}, *raw, velocity, true};
}

/// The same in new world coordinates.
template <std::floating_point T>
[[nodiscard]] PoseFilter<T> rebase(const PoseFilter<T>& filter, const Relocation<T>& by) noexcept {
  return {by * filter.pose, by * filter.raw, rebase(filter.velocity, by), filter.started};
}

}  // namespace footwork
