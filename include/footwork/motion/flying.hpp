// Flight, swimming and gliding: velocities that drag pulls toward a target. All are in room space.
#pragma once

#include "footwork/core/smoothing.hpp"
#include "footwork/motion/walk.hpp"

namespace footwork {

/// Flight, swimming and gliding: the settings `fly.*`, `swim.*` and `glide.*`.
template <std::floating_point T>
struct FlyingSettings {
  Steering steering = Steering::head;
  T speed = 4;
  T drag = 4;
  T swim_speed = T(1.2);
  T swim_drag = 2;
  T glide_speed = 6;
  T glide_sink = T(1.5);
  T glide_drag = 2;

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.steering, choice_setting("fly.steering", steering_names, "What flight, swimming and gliding go along"));
    visit(self.speed, Setting{"fly.speed", "m/s", 0, 100, "Speed in the air at full stick"});
    visit(self.drag, Setting{"fly.drag", "1/s", 0.01, 1000, "How fast the speed follows the stick in the air"});
    visit(self.swim_speed, Setting{"swim.speed", "m/s", 0, 100, "Speed in water at full stick"});
    visit(self.swim_drag, Setting{"swim.drag", "1/s", 0.01, 1000, "How fast the speed follows the stick in water"});
    visit(self.glide_speed, Setting{"glide.speed", "m/s", 0, 100, "The forward speed that a glide settles at"});
    visit(self.glide_sink, Setting{"glide.sink", "m/s", 0, 100, "The speed of descent that a glide settles at"});
    visit(self.glide_drag, Setting{"glide.drag", "1/s", 0.01, 1000, "How fast a fall turns into the glide"});
  }
};

/// The velocity that a shaped `stick` asks for. Its forward is the unit vector `pointing`, which may rise or dive.
/// Its sideways is across the horizontal unit vector `ahead`, so that a rolled head or hand does not climb.
template <std::floating_point T>
[[nodiscard]] Vec3<T> flying_velocity(Vec2<T> stick, Vec3<T> pointing, Vec3<T> ahead, Scalar<T> speed) noexcept {
  return limit_length(pointing * stick.y + right_of(ahead) * stick.x, 1) * speed;
}

/// The velocity that a glide along the horizontal unit vector `ahead` settles at.
template <std::floating_point T>
[[nodiscard]] Vec3<T> gliding_velocity(Vec3<T> ahead, const FlyingSettings<T>& settings) noexcept {
  return raised(ahead * settings.glide_speed, -settings.glide_sink);
}

/// `glide_turning` for a target that need not be horizontal.
template <std::floating_point T>
[[nodiscard]] Glide<T> drag_toward(Vec3<T> velocity, Vec3<T> target, Scalar<T> turn_rate, Scalar<T> drag,
                                   Scalar<T> dt) noexcept {
  const Vec3<T> climb = vertical(upward(target));
  const Glide<T> rest = glide_turning(velocity - climb, horizontal(target), local_up<T>(), turn_rate, drag, dt);
  return {rest.velocity + climb, rest.displacement + climb * dt};
}

}  // namespace footwork
