// Which way a head or a hand faces in the horizontal plane.
//
// Yaw is 0 along the frame's -Z and positive to the left, in (-pi, pi]. For an up other than +Y, pass a `frame`
// whose +Y is that up, such as the tracking origin's rotation.
#pragma once

#include <cmath>

#include "footwork/core/rotation.hpp"

namespace footwork {

namespace detail {

/// `q * local_forward()`, in a third of the operations.
template <std::floating_point T>
[[nodiscard]] Vec3<T> forward_of(Quat<T> q) noexcept {
  return {-2 * (q.x * q.z + q.w * q.y), 2 * (q.w * q.x - q.y * q.z), 2 * (q.x * q.x + q.y * q.y) - 1};
}

}  // namespace detail

/// The yaw of a direction that is not vertical.
template <std::floating_point T>
[[nodiscard]] T direction_yaw(Vec3<T> direction) noexcept {
  return wrap_angle(detail::arctangent(0 - direction.x, 0 - direction.z));
}

/// The horizontal unit vector with this yaw.
template <std::floating_point T>
[[nodiscard]] Vec3<T> yaw_direction(T yaw) noexcept {
  return {-std::sin(yaw), 0, -std::cos(yaw)};
}

/// About +Y, positive to the left.
template <std::floating_point T>
[[nodiscard]] Quat<T> yaw_rotation(T yaw) noexcept {
  return rotation_about(local_up<T>(), yaw);
}

/// The part of a rotation that is about +Y. It has no meaning for a rotation that turns +Y upside down.
template <std::floating_point T>
[[nodiscard]] T twist_angle(Quat<T> rotation) noexcept {
  return wrap_angle(2 * detail::arctangent(glm::dot(vector_part(rotation), local_up<T>()), rotation.w));
}

namespace detail {

/// A head whose up has this much along +Y faces where it looks: cos(60 degrees) * cos(45 degrees).
template <std::floating_point T>
inline constexpr T gaze_rules = T(0.35);

}  // namespace detail

/// The yaw of a head. It is the gaze's yaw up to 60 degrees of pitch with 45 of roll, and stays continuous when
/// looking straight up, straight down and past both. Upside down there is no answer, and it returns `last_yaw`.
template <std::floating_point T>
[[nodiscard]] T head_yaw(Quat<T> head, Scalar<T> last_yaw = 0) noexcept {
  constexpr T upside_down = T(-0.98);  // Within 11 degrees of it, tracking noise swings the twist widely.
  const T uprightness = 1 - 2 * (head.x * head.x + head.z * head.z);  // The cosine of the head's tilt.
  if (uprightness < upside_down) {
    return last_yaw;
  }
  const T gaze = direction_yaw(detail::forward_of(head));
  if (uprightness >= detail::gaze_rules<T>) {
    return gaze;
  }
  const T twist = twist_angle(head);
  return wrap_angle(twist + smooth_ramp(uprightness, 0, detail::gaze_rules<T>) * wrap_angle(gaze - twist));
}

/// `head_yaw` about the +Y of `frame`.
template <std::floating_point T>
[[nodiscard]] T head_yaw(Quat<T> head, Quat<T> frame, Scalar<T> last_yaw = 0) noexcept {
  return head_yaw(inverse_rotation(frame) * head, last_yaw);
}

/// The yaw of a hand's aim pose. A hand rolls freely, so where it points rules unless that is near vertical.
/// There the back of the hand decides, and a hand tipped up to 20 degrees past vertical keeps its direction.
template <std::floating_point T>
[[nodiscard]] T hand_yaw(Quat<T> aim, Scalar<T> last_yaw = 0) noexcept {
  constexpr T twist_rules = T(0.35);    // Horizontal length of the aim at 70 degrees of pitch.
  constexpr T pointing_rules = T(0.5);  // The same at 60 degrees.
  const Vec3<T> pointing = detail::forward_of(aim);
  const T weight = smooth_ramp(glm::length(flatten(pointing, local_up<T>())), twist_rules, pointing_rules);
  if (weight >= 1) {
    return direction_yaw(pointing);
  }
  const T steep = head_yaw(aim, last_yaw);
  return wrap_angle(steep + weight * wrap_angle(direction_yaw(pointing) - steep));
}

/// `hand_yaw` about the +Y of `frame`.
template <std::floating_point T>
[[nodiscard]] T hand_yaw(Quat<T> aim, Quat<T> frame, Scalar<T> last_yaw = 0) noexcept {
  return hand_yaw(inverse_rotation(frame) * aim, last_yaw);
}

}  // namespace footwork
