// A third-person camera that trails its target on springs, for a spectator's screen or a flat game.
#pragma once

#include "footwork/collision/world.hpp"
#include "footwork/core/setting.hpp"
#include "footwork/core/spring.hpp"
#include "footwork/core/time_step.hpp"
#include "footwork/core/yaw.hpp"

namespace footwork {

/// Where the camera trails its target, and how closely.
template <std::floating_point T>
struct FollowCameraSettings {
  T distance = 5;
  T pitch = T(0.35);
  T height = T(1.5);
  T radius = T(0.2);
  T response = 8;
  T turn_response = 4;

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.distance, Setting{"camera.distance", "m", 0, 1000, "From the point looked at"});
    visit(self.pitch, Setting{"camera.pitch", "rad", -1.57, 1.57, "How far the camera looks down"});
    visit(self.height, Setting{"camera.height", "m", 0, 100, "Of the point looked at, above the target"});
    visit(self.radius, Setting{"camera.radius", "m", 0.01, 10, "The room that the camera keeps from the world"});
    visit(self.response, Setting{"camera.response", "1/s", 0.1, 1000,
                                 "How fast it follows. It trails by twice the target's speed over this"});
    visit(self.turn_response, Setting{"camera.turn_response", "1/s", 0.1, 1000, "How fast it comes round behind"});
  }
};

/// The springs hold offsets from the target, not places, so a shift leaves them nothing to catch up with.
/// `FollowCamera<T>{target}` is at rest behind `target`: use it at the start, and after a teleport.
template <std::floating_point T>
struct FollowCamera {
  Pose<T> target;         ///< World space, as last seen. Its +Y is up and its -Z is ahead, as for `body_of(player)`.
  T scale = 1;            ///< Of the settings' lengths.
  Spring<Vec3<T>> lag{};  ///< World space.
  Spring<T> swing{};      ///< About the target's up, in radians.
};

/// The same in new world coordinates.
template <std::floating_point T>
[[nodiscard]] FollowCamera<T> rebase(const FollowCamera<T>& camera, const Relocation<T>& by) noexcept {
  return {by * camera.target,
          camera.scale * by.scale,
          {map_vector(by, camera.lag.offset), map_vector(by, camera.lag.velocity)},
          camera.swing};
}

/// The camera goes along with a target that jumps, as through a portal, and sees it as before.
template <std::floating_point T>
[[nodiscard]] FollowCamera<T> carry(const FollowCamera<T>& camera, const Relocation<T>& by) noexcept {
  return rebase(camera, by);
}

/// Follows a target that has moved evenly to `target` in `dt` seconds. Two half steps equal one whole step.
/// Bad settings, or a target that is not finite, are refused by name and change nothing.
template <std::floating_point T>
std::optional<SettingError> follow(FollowCamera<T>& camera, const Pose<T>& target,
                                   const FollowCameraSettings<T>& settings, Scalar<T> dt) noexcept {
  const auto to = usable(target);
  if (!to) {
    return SettingError{{"target", "", 1, 1, "1 if the pose is finite and has an orientation"}, 0};
  }
  if (const auto error = validate(settings)) {
    return error;
  }
  const T turn = twist_angle(inverse_rotation(camera.target.orientation) * to->orientation);
  camera.lag = settle(camera.lag, to->position - camera.target.position, settings.response, usable_step(dt));
  camera.swing = settle(camera.swing, turn, settings.turn_response, usable_step(dt));
  camera.target = *to;
  return std::nullopt;
}

/// World space. The camera looks along its -Z.
template <std::floating_point T>
[[nodiscard]] Pose<T> camera_pose(const FollowCamera<T>& camera, const FollowCameraSettings<T>& settings) noexcept {
  const Quat<T> orientation =
      camera.target.orientation * yaw_rotation(camera.swing.offset) * rotation_about(local_right<T>(), -settings.pitch);
  const Vec3<T> arm = camera.target.orientation * local_up<T>() * settings.height -
                      orientation * local_forward<T>() * settings.distance;
  return {camera.target.position + (camera.lag.offset + arm * camera.scale), orientation};
}

/// The same, drawn in toward the target as far as a hill or a wall between them needs.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] Pose<T> camera_pose(const FollowCamera<T>& camera, const FollowCameraSettings<T>& settings,
                                  const W& world) {
  Pose<T> pose = camera_pose(camera, settings);
  const Vec3<T> from = map_point(camera.target, local_up<T>() * (settings.height * camera.scale));
  const Vec3<T> boom = pose.position - from;
  if (const auto hit = world.sweep(sphere(from, settings.radius * camera.scale), boom, Filter<T>{Purpose::head})) {
    pose.position = from + boom * hit->fraction;
  }
  return pose;
}

}  // namespace footwork
