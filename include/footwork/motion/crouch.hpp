// Crouching by a button: the room sinks toward the feet.
#pragma once

#include "footwork/core/setting.hpp"
#include "footwork/core/smoothing.hpp"

namespace footwork {

/// The crouch button. A real crouch needs none.
template <std::floating_point T>
struct CrouchSettings {
  T depth = T(0.6);
  T response = 6;

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.depth, Setting{"crouch.depth", "m", 0, 3, "How far the crouch button lowers the eyes"});
    visit(self.response,
          Setting{"crouch.response", "1/s", 0.5, 100, "How fast the player crouches, and stands up after a climb"});
  }
};

/// Moves `crouch`, in metres, toward `target` for `dt` seconds, and reaches it exactly.
template <std::floating_point T>
[[nodiscard]] T ease_crouch(T crouch, Scalar<T> target, const CrouchSettings<T>& settings, Scalar<T> dt) noexcept {
  constexpr T overreach = T(0.001);  // Metres. An exponential that aims this far past its target arrives.
  return arrive(crouch, target, overreach, settings.response, dt);
}

}  // namespace footwork
