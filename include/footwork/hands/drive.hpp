// The colliding hold in a rigid-body engine: the velocity that takes a dynamic body to the hand in the next step.
#pragma once

#include "footwork/core/setting.hpp"
#include "footwork/core/velocity.hpp"

namespace footwork {

/// How fast and how strongly a hand moves an engine's body.
template <std::floating_point T>
struct DriveSettings {
  T speed = 25;
  T force = 300;
  T spin = 60;
  T torque = 20;
  T press = T(0.001);

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.speed,
          Setting{"drive.speed", "m/s", 0.01, 1000, "The top speed of a held body, relative to its holder"});
    visit(self.force,
          Setting{"drive.force", "N", 0.01, 1e6, "The hand's strength: the less it is, the more heavy bodies lag"});
    visit(self.spin, Setting{"drive.spin", "rad/s", 0.01, 1000, "The top angular speed of a held body"});
    visit(self.torque, Setting{"drive.torque", "N m", 0.001, 1e6, "The wrist's strength"});
    visit(self.press, Setting{"drive.press", "m", 0, 1000,
                              "How far into what blocks its shape a body is driven: more leaves more to the engine"});
  }
};

/// A dynamic body as the engine has it now, in world space.
template <std::floating_point T>
struct DrivenBody {
  Pose<T> pose;  ///< At the centre of mass.
  RigidVelocity<T> velocity;
  T mass = 1;            ///< kg.
  T inertia = T(0.002);  ///< The largest moment of inertia, in kg m^2.
};

/// Where the body's centre of mass belongs, in world space.
template <std::floating_point T>
struct DriveGoal {
  Pose<T> before;  ///< The last step's `now`. The hand's motion is fed forward from it.
  Pose<T> now;
  Vec3<T> holder_velocity{0};  ///< Of virtual motion. It costs no strength, so even a heavy body keeps up with a walk.
  Vec3<T> holder_velocity_before{0};
  T scale = 1;  ///< The holder's size.
};

namespace detail {

/// The next velocity for closing `gap` on a target that moves at `pace`, never too fast to brake in time.
template <std::floating_point T>
[[nodiscard]] Vec3<T> chase(Vec3<T> gap, Vec3<T> pace, Vec3<T> velocity, T top_speed, T acceleration, T dt) noexcept {
  constexpr T braking_share = T(0.8);  // The rest covers the error of braking in whole steps.
  const T kick = acceleration * dt;
  const T brake = kick * braking_share;
  const T can_stop_from = std::sqrt(brake * (brake / 4 + 2 * glm::length(gap) / dt)) - brake / 2;
  const Vec3<T> wanted = limit_length(pace + limit_length(gap / dt, greater(can_stop_from, brake)), top_speed);
  return velocity + limit_length(wanted - velocity, kick);
}

}  // namespace detail

/// The velocity to give the body, with its gravity off, before an engine step of `dt` seconds. Within the limits it
/// ends that step exactly at `goal.now`. In a pause, or if an input is not finite, the body keeps its velocity.
template <std::floating_point T>
[[nodiscard]] RigidVelocity<T> drive_held(const DrivenBody<T>& body, const DriveGoal<T>& goal,
                                          const DriveSettings<T>& settings, Scalar<T> dt) noexcept {
  constexpr T lightest = T(1e-9);  // Of a mass or an inertia, so that zero means weightless.
  dt = usable_step(dt);
  if (dt == 0) {
    return body.velocity;
  }
  const RigidVelocity<T> pace = velocity_between(goal.before, goal.now, dt);
  const Vec3<T> whole_turn = velocity_between(body.pose, goal.now, 1).angular;
  const RigidVelocity<T> driven{
      goal.holder_velocity +
          detail::chase(goal.before.position - body.pose.position, pace.linear - goal.holder_velocity,
                        body.velocity.linear - goal.holder_velocity_before, settings.speed * goal.scale,
                        settings.force * goal.scale / greater(body.mass, lightest), dt),
      detail::chase(whole_turn - pace.angular * dt, pace.angular, body.velocity.angular, settings.spin,
                    settings.torque / greater(body.inertia, lightest), dt)};
  return is_finite(driven) ? driven : body.velocity;
}

}  // namespace footwork
