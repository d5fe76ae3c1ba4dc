// Axes and units of other engines, and conversion to and from the library's, which are OpenXR's.
#pragma once

#include <array>

#include "footwork/core/pose.hpp"

namespace footwork {

/// The order of a front face's corners, as seen on screen.
enum class Winding : unsigned char { counter_clockwise, clockwise };

/// How an engine lays out space.
struct Convention {
  std::array<int, 3> axis{0, 1, 2};  ///< For each of the engine's x, y and z: the library's axis that it lies along.
  std::array<int, 3> sign{1, 1, 1};  ///< -1 where it runs the other way.
  double units_per_metre = 1;
  Winding front_face = Winding::counter_clockwise;  ///< How a triangle's corners run on screen when it faces the eye.
  int stick_forward = 1;                            ///< What a stick's y reads when pushed forward.
};

/// The library's own: right-handed, +Y up, -Z forward, in metres.
inline constexpr Convention openxr{};
/// OpenXR's axes, with sticks that read -1 when pushed forward.
inline constexpr Convention webxr{.stick_forward = -1};
/// OpenXR's axes, with clockwise front faces.
inline constexpr Convention godot{.front_face = Winding::clockwise};
/// Left-handed: +Y up, +Z forward, in metres.
inline constexpr Convention unity{.sign = {1, 1, -1}, .front_face = Winding::clockwise};
/// Left-handed: +Z up, +X forward, in centimetres.
inline constexpr Convention unreal{.axis = {2, 0, 1}, .sign = {-1, 1, 1}, .units_per_metre = 100};
/// Babylon.js's default scene: Unity's axes with WebXR's sticks.
inline constexpr Convention babylon{.sign = {1, 1, -1}, .stick_forward = -1};

/// 1 for a right-handed engine, -1 for a left-handed one.
[[nodiscard]] constexpr int handedness(const Convention& engine) noexcept {
  const bool cyclic = (engine.axis[0] + 1) % 3 == engine.axis[1];
  return (cyclic ? 1 : -1) * engine.sign[0] * engine.sign[1] * engine.sign[2];
}

/// For unit vectors and normals.
template <std::floating_point T>
[[nodiscard]] Vec3<T> direction_to(const Convention& engine, Vec3<T> v) noexcept {
  return {T(engine.sign[0]) * v[engine.axis[0]], T(engine.sign[1]) * v[engine.axis[1]],
          T(engine.sign[2]) * v[engine.axis[2]]};
}

/// Undoes `direction_to`.
template <std::floating_point T>
[[nodiscard]] Vec3<T> direction_from(const Convention& engine, Vec3<T> v) noexcept {
  const auto along = [&](int axis) {
    if (engine.axis[0] == axis) {
      return T(engine.sign[0]) * v.x;
    }
    return engine.axis[1] == axis ? T(engine.sign[1]) * v.y : T(engine.sign[2]) * v.z;
  };
  return {along(0), along(1), along(2)};
}

/// For positions, displacements, velocities and accelerations.
template <std::floating_point T>
[[nodiscard]] Vec3<T> point_to(const Convention& engine, Vec3<T> v) noexcept {
  return direction_to(engine, v) * T(engine.units_per_metre);
}

/// Undoes `point_to`.
template <std::floating_point T>
[[nodiscard]] Vec3<T> point_from(const Convention& engine, Vec3<T> v) noexcept {
  return direction_from(engine, v) / T(engine.units_per_metre);
}

/// In rad/s on both sides. A mirror reverses the sense of a rotation, so this is not `direction_to`.
template <std::floating_point T>
[[nodiscard]] Vec3<T> angular_velocity_to(const Convention& engine, Vec3<T> v) noexcept {
  return direction_to(engine, v) * T(handedness(engine));
}

/// Undoes `angular_velocity_to`.
template <std::floating_point T>
[[nodiscard]] Vec3<T> angular_velocity_from(const Convention& engine, Vec3<T> v) noexcept {
  return direction_from(engine, v) * T(handedness(engine));
}

/// The same rotation in the engine's axes.
template <std::floating_point T>
[[nodiscard]] Quat<T> rotation_to(const Convention& engine, Quat<T> q) noexcept {
  return Quat<T>(q.w, angular_velocity_to(engine, vector_part(q)));
}

/// Undoes `rotation_to`.
template <std::floating_point T>
[[nodiscard]] Quat<T> rotation_from(const Convention& engine, Quat<T> q) noexcept {
  return Quat<T>(q.w, angular_velocity_from(engine, vector_part(q)));
}

/// Its position as a point, and its orientation as a rotation.
template <std::floating_point T>
[[nodiscard]] Pose<T> pose_to(const Convention& engine, const Pose<T>& pose) noexcept {
  return {point_to(engine, pose.position), rotation_to(engine, pose.orientation)};
}

/// Undoes `pose_to`.
template <std::floating_point T>
[[nodiscard]] Pose<T> pose_from(const Convention& engine, const Pose<T>& pose) noexcept {
  return {point_from(engine, pose.position), rotation_from(engine, pose.orientation)};
}

}  // namespace footwork
