// Turning the player's up toward gravity's: after a tilted portal, on a wall, round a small planet.
#pragma once

#include <optional>

#include "footwork/core/setting.hpp"
#include "footwork/core/smoothing.hpp"

namespace footwork {

/// How the player's up follows gravity's.
template <std::floating_point T>
struct UprightSettings {
  bool at_once = false;
  T response = 6;

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.at_once, toggle_setting("upright.at_once", "Whether a tilted player comes upright in one camera cut"));
    visit(self.response,
          Setting{"upright.response", "1/s", 0, 100, "How fast the player's up follows gravity's. At 0 it never does"});
  }
};

/// The rotation that turns `up` toward the opposite of `gravity` in this tick, or nothing if it is there already or
/// there is no gravity. From upside down it rolls about `forward`, so that the player keeps facing the same way.
template <std::floating_point T>
[[nodiscard]] std::optional<Quat<T>> upright_turn(Vec3<T> up, Vec3<T> forward, Vec3<T> gravity,
                                                  const UprightSettings<T>& settings, Scalar<T> dt) noexcept {
  constexpr T upright = T(2e-6);   // Radians. Less is rounding in the origin's quaternion.
  constexpr T last_bit = T(1e-4);  // Radians. Less is taken in one step, so that easing ends.
  const Vec3<T> wanted = direction_or(-gravity, up);
  const T tilt_squared = length_squared(wanted - up);
  if (tilt_squared <= upright * upright || dt <= 0 || (!settings.at_once && settings.response <= 0)) {
    return std::nullopt;
  }
  const Quat<T> whole = rotation_between(up, wanted, forward);
  if (settings.at_once || tilt_squared <= last_bit * last_bit) {
    return whole;
  }
  return blend(no_rotation<T>(), whole, share_closed(settings.response, dt));
}

}  // namespace footwork
