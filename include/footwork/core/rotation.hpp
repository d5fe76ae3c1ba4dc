// Unit quaternions: making them, measuring them and blending them.
#pragma once

#include <array>
#include <cmath>

#include "footwork/core/scalar.hpp"
#include "footwork/core/series.hpp"
#include "footwork/core/vector.hpp"

namespace footwork {

/// The identity, whatever glm's settings make of its constructors.
template <std::floating_point T>
[[nodiscard]] Quat<T> no_rotation() noexcept {
  return Quat<T>(T(1), Vec3<T>(0));
}

/// Its x, y and z, without w.
template <std::floating_point T>
[[nodiscard]] Vec3<T> vector_part(Quat<T> q) noexcept {
  return {q.x, q.y, q.z};
}

/// `q` must be of unit length.
template <std::floating_point T>
[[nodiscard]] Quat<T> inverse_rotation(Quat<T> q) noexcept {
  return Quat<T>(q.w, -vector_part(q));
}

namespace detail {

/// `glm::normalize`. Where only rounding has changed the length, one step of Newton's method does it with no root.
template <std::floating_point T>
[[nodiscard]] inline Quat<T> renormalized(const Quat<T>& q) noexcept {
  constexpr T rounded = T(std::same_as<T, float> ? 1e-4 : 1e-8);  // Its square is under a rounding.
  const T squared = glm::dot(q, q);
  return std::abs(squared - 1) < rounded ? q * (T(1.5) - squared / 2) : glm::normalize(q);
}

}  // namespace detail

/// Where the rotation takes +X, +Y and +Z, times `scale`. Even one of them is cheaper this way than by `q * axis`.
template <std::floating_point T>
[[nodiscard]] inline std::array<Vec3<T>, 3> axes_of(Quat<T> q, Scalar<T> scale = 1) noexcept {
  const Vec3<T> twice = vector_part(q) * (2 * scale);
  const Vec3<T> turn = twice * q.w;
  const Vec3<T> square = twice * vector_part(q);
  return {Vec3<T>(scale - (square.y + square.z), twice.y * q.x + turn.z, twice.z * q.x - turn.y),
          Vec3<T>(twice.y * q.x - turn.z, scale - (square.x + square.z), twice.z * q.y + turn.x),
          Vec3<T>(twice.z * q.x + turn.y, twice.z * q.y - turn.x, scale - (square.x + square.y))};
}

namespace detail {

/// How far `v` reaches along each of three axes.
template <std::floating_point T>
[[nodiscard]] inline Vec3<T> along_axes(const std::array<Vec3<T>, 3>& axes, Vec3<T> v) noexcept {
  return {glm::dot(axes[0], v), glm::dot(axes[1], v), glm::dot(axes[2], v)};
}

/// The vector that reaches this far along each.
template <std::floating_point T>
[[nodiscard]] inline Vec3<T> from_axes(const std::array<Vec3<T>, 3>& axes, Vec3<T> v) noexcept {
  return axes[0] * v.x + axes[1] * v.y + axes[2] * v.z;
}

}  // namespace detail

/// Counter-clockwise by `angle`, seen from the tip of the unit vector `axis`. About up, positive is to the left.
template <std::floating_point T>
[[nodiscard]] Quat<T> rotation_about(Vec3<T> axis, Scalar<T> angle) noexcept {
  return Quat<T>(std::cos(angle / 2), axis * std::sin(angle / 2));
}

/// The rotation whose axis is along `turn` and whose angle is its length, such as angular velocity times time.
template <std::floating_point T>
[[nodiscard]] Quat<T> rotation_from_vector(Vec3<T> turn) noexcept {
  const auto [cosine, sinc] = detail::cosine_and_sinc(length_squared(turn) / 4);
  return Quat<T>(cosine, turn * (sinc / 2));
}

/// Axis times angle, the short way round. Accurate for tiny angles, which `acos(w)` is not.
template <std::floating_point T>
[[nodiscard]] Vec3<T> rotation_vector(Quat<T> q) noexcept {
  const Vec3<T> axis = q.w < 0 ? -vector_part(q) : vector_part(q);
  const T sine = glm::length(axis);
  return sine > shortest_direction<T> ? axis * (2 * detail::arctangent(sine, std::abs(q.w)) / sine) : Vec3<T>(0);
}

/// The smallest rotation that takes the unit vector `from` to the unit vector `to`.
/// If they are opposite it is half a turn about `tie_axis`, a unit vector across both.
template <std::floating_point T>
[[nodiscard]] Quat<T> rotation_between(Vec3<T> from, Vec3<T> to, Vec3<T> tie_axis) noexcept {
  constexpr T opposite = T(1e-6);  // Closer than this, rounding picks the axis.
  const Vec3<T> axis = glm::cross(from, from + to);
  if (length_squared(axis) < opposite * opposite && glm::dot(from, to) < 0) {
    return Quat<T>(T(0), tie_axis);
  }
  // Half the squared sum is one plus the cosine, without the cancellation.
  return glm::normalize(Quat<T>(length_squared(from + to) / 2, axis));
}

/// `from` turned toward `to` by the fraction `t` of the angle between them.
template <std::floating_point T>
[[nodiscard]] Quat<T> blend(Quat<T> from, Quat<T> to, Scalar<T> t) noexcept {
  if (from == to) {
    return from;
  }
  // `acos` is coarse near 1, but there the weights hardly depend on the angle.
  const T alike = glm::dot(from, to);
  const T cosine = lesser(std::abs(alike), 1);
  const T sine = std::sqrt((1 - cosine) * (1 + cosine));
  const T turned = std::acos(cosine) * t;
  const T weight = sine > 0 ? std::sin(turned) / sine : t;
  return detail::renormalized(from * (std::cos(turned) - weight * cosine) + to * (alike < 0 ? -weight : weight));
}

}  // namespace footwork
