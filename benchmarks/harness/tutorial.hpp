// The tutorials' formulas that several benchmarks share.
#pragma once

#include <glm/common.hpp>
#include <glm/gtc/quaternion.hpp>

#include "footwork/core/velocity.hpp"
#include "harness/formulas.hpp"

namespace footwork::bench {

/// The tutorials' yaw: that of the forward vector, flattened.
template <std::floating_point T>
T flattened_yaw(Quat<T> q) {
  const Vec3<T> forward = q * Vec3<T>(0, 0, -1);
  return std::atan2(-forward.x, -forward.z);
}

/// The tutorials' smoothing, in the form that does not depend on the frame rate.
template <class V, std::floating_point T>
V smoothed(V value, V target, T rate, T dt) {
  return glm::mix(value, target, 1 - std::exp(-rate * dt));
}

/// The tutorials' axis times angle, the short way round.
template <std::floating_point T>
Vec3<T> axis_times_angle(Quat<T> q) {
  q = q.w < 0 ? -q : q;
  return glm::axis(q) * glm::angle(q);
}

/// The tutorials' velocity from two poses.
template <std::floating_point T>
RigidVelocity<T> differenced(const Pose<T>& from, const Pose<T>& to, T dt) {
  return {(to.position - from.position) / dt, axis_times_angle(to.orientation * glm::conjugate(from.orientation)) / dt};
}

/// The tutorials' rotation from one unit vector to another.
template <std::floating_point T>
Quat<T> from_to(Vec3<T> from, Vec3<T> to) {
  return glm::angleAxis(std::acos(glm::dot(from, to)), glm::normalize(glm::cross(from, to)));
}

/// The tutorials' translation times rotation times scale.
template <std::floating_point T>
glm::mat<4, 4, T> model_matrix(Vec3<T> translation, Quat<T> rotation, Scalar<T> scale = 1) {
  return glm::scale(glm::translate(glm::mat<4, 4, T>(1), translation) * glm::mat4_cast(rotation), Vec3<T>(scale));
}

}  // namespace footwork::bench
