// Between Godot's transforms and the library's poses. Axes and units are the same.
#pragma once

#include <glm/gtc/quaternion.hpp>

#include "footwork/collision/box.hpp"
#include "footwork/core/compiler.hpp"
#include "values.hpp"

namespace footwork::addon {

[[nodiscard]] inline Vector3 operator*(const Transform& by, Vector3 point) { return point * by.rows + by.origin; }

[[nodiscard]] inline Transform operator*(const Transform& parent, const Transform& child) {
  return {child.rows * parent.rows, parent * child.origin};
}

[[nodiscard]] inline Vector3 scale_of(const Transform& transform) {
  const glm::mat3 axes = glm::transpose(transform.rows);
  return {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
}

/// Leaves out scale and mirroring.
[[nodiscard]] FOOTWORK_FLATTEN inline Pose<float> to_pose(const Transform& transform) {
  const glm::mat3 axes = glm::transpose(transform.rows);
  const Vector3 x = glm::normalize(axes[0]);
  const Vector3 y = glm::normalize(axes[1]);
  return {transform.origin, glm::normalize(glm::quat_cast(glm::mat3(x, y, glm::cross(x, y))))};
}

[[nodiscard]] inline Relocation<float> to_relocation(const Transform& transform) {
  return {to_pose(transform).orientation, transform.origin, scale_of(transform).y};
}

[[nodiscard]] inline Transform to_transform(const Relocation<float>& by) {
  return {glm::transpose(glm::mat3_cast(by.rotation)) * by.scale, by.translation};
}

[[nodiscard]] inline Transform to_transform(const Pose<float>& pose) {
  return to_transform(Relocation<float>{pose.orientation, pose.position});
}

/// An XROrigin3D is never scaled: its `world_scale` carries that.
[[nodiscard]] inline Transform unscaled(const Relocation<float>& by) {
  return to_transform(Pose<float>{by.translation, by.rotation});
}

}  // namespace footwork::addon
