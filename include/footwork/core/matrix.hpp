// Poses and relocations as 4 x 4 matrices, and such matrices in another engine's convention.
#pragma once

#include <glm/mat4x4.hpp>
#include <optional>

#include "footwork/core/conventions.hpp"
#include "footwork/core/relocation.hpp"

namespace footwork {

/// Multiplies column vectors. In memory the translation is numbers 12 to 14.
template <std::floating_point T>
using Mat4 = glm::mat<4, 4, T>;

namespace detail {

template <std::floating_point T>
[[nodiscard]] Mat4<T> affine_matrix(Vec3<T> x, Vec3<T> y, Vec3<T> z, Vec3<T> translation) noexcept {
  using Column = glm::vec<4, T>;
  return {Column(x, 0), Column(y, 0), Column(z, 0), Column(translation, 1)};
}

/// The rotation that takes the axes to these three, which are at right angles and of unit length.
template <std::floating_point T>
[[nodiscard]] Quat<T> rotation_of_axes(Vec3<T> x, Vec3<T> y, Vec3<T> z) noexcept {
  // Each case is the quaternion times one of its own numbers, picked to be far from zero.
  if (z.z < 0) {
    return glm::normalize(x.x > y.y ? Quat<T>(y.z - z.y, Vec3<T>(1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z))
                                    : Quat<T>(z.x - x.z, Vec3<T>(x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y)));
  }
  return glm::normalize(x.x < -y.y ? Quat<T>(x.y - y.x, Vec3<T>(z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z))
                                   : Quat<T>(1 + x.x + y.y + z.z, Vec3<T>(y.z - z.y, z.x - x.z, x.y - y.x)));
}

}  // namespace detail

/// The matrix that maps points as `by` does.
template <std::floating_point T>
[[nodiscard]] Mat4<T> matrix_of(const Relocation<T>& by) noexcept {
  const auto [x, y, z] = axes_of(by.rotation, by.scale);
  return detail::affine_matrix(x, y, z, by.translation);
}

/// From the pose's own space to its parent's.
template <std::floating_point T>
[[nodiscard]] Mat4<T> matrix_of(const Pose<T>& pose) noexcept {
  return matrix_of(Relocation<T>{pose.orientation, pose.position, 1});
}

/// Nothing if `matrix` mirrors, shears, stretches, projects or is not finite.
template <std::floating_point T>
[[nodiscard]] std::optional<Relocation<T>> relocation_of(const Mat4<T>& matrix) noexcept {
  constexpr T distortion = T(1e-3);  // Engines' products of many `float` matrices stay well within this.
  const T scale = glm::length(Vec3<T>(matrix[0]));
  const Vec3<T> x = Vec3<T>(matrix[0]) / scale;
  const Vec3<T> y = Vec3<T>(matrix[1]) / scale;
  const Vec3<T> z = Vec3<T>(matrix[2]) / scale;
  const Vec3<T> translation(matrix[3]);
  const T flaw = length_squared(glm::cross(x, y) - z) + length_squared(glm::cross(z, x) - y) +
                 std::abs(length_squared(y) - 1) * distortion + (matrix[3][3] - 1) * (matrix[3][3] - 1) +
                 length_squared(Vec3<T>(matrix[0][3], matrix[1][3], matrix[2][3]));
  if (!is_finite(flaw) || flaw > distortion * distortion || !is_finite(translation) || !is_finite(scale)) {
    return std::nullopt;
  }
  return Relocation<T>{detail::rotation_of_axes(x, y, z), translation, scale};
}

/// For any affine transform, with or without scale and shear. It is not for projections.
template <std::floating_point T>
[[nodiscard]] Mat4<T> matrix_to(const Convention& engine, const Mat4<T>& matrix) noexcept {
  const auto column = [&](std::size_t i) {
    return direction_to(engine, Vec3<T>(matrix[engine.axis[i]])) * T(engine.sign[i]);
  };
  return detail::affine_matrix(column(0), column(1), column(2), point_to(engine, Vec3<T>(matrix[3])));
}

/// Undoes `matrix_to`.
template <std::floating_point T>
[[nodiscard]] Mat4<T> matrix_from(const Convention& engine, const Mat4<T>& matrix) noexcept {
  std::array<Vec3<T>, 3> columns{};
  for (std::size_t i = 0; i < 3; ++i) {
    columns[static_cast<std::size_t>(engine.axis[i])] =
        direction_from(engine, Vec3<T>(matrix[static_cast<int>(i)])) * T(engine.sign[i]);
  }
  return detail::affine_matrix(columns[0], columns[1], columns[2], point_from(engine, Vec3<T>(matrix[3])));
}

}  // namespace footwork
