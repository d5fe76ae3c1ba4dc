// Jumping and falling, in closed form.
#pragma once

#include <cmath>

#include "footwork/core/setting.hpp"
#include "footwork/core/smoothing.hpp"

namespace footwork {

/// Jumping and falling.
template <std::floating_point T>
struct JumpSettings {
  T height = T(0.5);
  T grace = T(0.1);
  T air_control = 1;
  T terminal_speed = 55;

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.height, Setting{"jump.height", "m", 0, 100, "How high a jump lifts the feet"});
    visit(self.grace, Setting{"jump.grace", "s", 0, 1, "How long after walking off an edge a jump still works"});
    visit(self.air_control,
          Setting{"jump.air_control", "", 0, 1, "The share of walk.response that the stick keeps in the air"});
    visit(self.terminal_speed, Setting{"jump.terminal_speed", "m/s", 20, 200, "Gravity adds no speed beyond this"});
  }
};

/// The upward speed that peaks at `height` under `gravity`, which is a size in m/s^2.
template <std::floating_point T>
[[nodiscard]] T jump_speed(T height, Scalar<T> gravity) noexcept {
  return std::sqrt(2 * greater(gravity, 0) * height);
}

/// Free flight for `dt` seconds. Gravity stops adding speed along itself at `terminal_speed`: a cap, not drag.
/// Two half steps equal one whole step.
template <std::floating_point T>
[[nodiscard]] Glide<T> fall(Vec3<T> velocity, Vec3<T> gravity, Scalar<T> terminal_speed, Scalar<T> dt) noexcept {
  const T pull = glm::length(gravity);
  const T headroom = greater(terminal_speed * pull - glm::dot(velocity, gravity), 0);
  const T pulled_for = headroom < pull * pull * dt ? headroom / (pull * pull) : dt;
  return {velocity + gravity * pulled_for, velocity * dt + gravity * (pulled_for * (dt - pulled_for / 2))};
}

}  // namespace footwork
