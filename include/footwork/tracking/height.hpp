// Height calibration: lifting the room so that a seated or short player's eyes are at the game's height.
#pragma once

#include "footwork/core/pose.hpp"
#include "footwork/core/setting.hpp"

namespace footwork {

/// What a calibration does.
template <std::floating_point T>
struct HeightSettings {
  bool enabled = true;
  T target = T(1.6);

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.enabled, toggle_setting("height.enabled", "Whether calibration may lift or lower the room"));
    visit(self.target, Setting{"height.target", "m", 0.2, 5, "The height of the eyes after a calibration"});
  }
};

/// Whether a calibration worked, or why not.
enum class Calibration : unsigned char { not_asked, done, no_tracking, switched_off };

/// What `calibrate` gives.
template <std::floating_point T>
struct Calibrated {
  T lift;  ///< Of the room's floor above the feet, in the room's metres.
  Calibration outcome;
};

/// The lift that puts `head`, in room space, at the target height. It does not depend on the lift so far, so
/// calibrating twice changes nothing. Without a head it keeps `lift`; switched off, there is none.
template <std::floating_point T>
[[nodiscard]] Calibrated<T> calibrate(T lift, const std::type_identity_t<std::optional<Pose<T>>>& head,
                                      const HeightSettings<T>& settings) noexcept {
  if (!settings.enabled) {
    return {0, Calibration::switched_off};
  }
  if (!tracked(head)) {
    return {lift, Calibration::no_tracking};
  }
  return {settings.target - glm::dot(head->position, local_up<T>()), Calibration::done};
}

}  // namespace footwork
