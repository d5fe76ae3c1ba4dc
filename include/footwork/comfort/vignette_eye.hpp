// Where straight ahead is in each eye's picture. A headset's frustums are lopsided, so a vignette that is centred on
// each picture is seen double.
#pragma once

#include <cmath>
#include <optional>

#include "footwork/core/matrix.hpp"

namespace footwork {

/// A point at the tangents `t` from straight ahead is drawn at `centre + scale * t`, in normalised device coordinates.
template <std::floating_point T>
struct VignetteEye {
  Vec2<T> centre{0};
  Vec2<T> scale{1};  ///< Negative along an axis that the projection flips.
};

namespace detail {

template <std::floating_point T>
[[nodiscard]] std::optional<VignetteEye<T>> usable_eye(Vec2<T> centre, Vec2<T> scale) noexcept {
  constexpr T least_scale = T(1e-3);  // A field of view of 179.9 degrees.
  if (!is_finite(centre) || !is_finite(scale) || lesser(std::abs(scale.x), std::abs(scale.y)) < least_scale) {
    return std::nullopt;
  }
  return VignetteEye<T>{centre, scale};
}

}  // namespace detail

/// For a perspective projection of either handedness and any depth convention; nothing for any other matrix.
/// Where the displays are canted, `ahead` is the head's forward in this eye's view space.
template <std::floating_point T>
[[nodiscard]] std::optional<VignetteEye<T>> vignette_eye(const Mat4<T>& projection,
                                                         Vec3<T> ahead = local_forward<T>()) noexcept {
  const auto clip = projection[0] * ahead.x + projection[1] * ahead.y + projection[2] * ahead.z;
  return detail::usable_eye(Vec2<T>(clip) / clip.w,
                            Vec2<T>(projection[0][0], projection[1][1]) / std::abs(projection[2][3]));
}

/// From the four angles of an `XrFovf`, in its order, for a picture with +y up. Left and down are usually negative.
/// Nothing if the view is empty or an angle reaches a quarter turn.
template <std::floating_point T>
[[nodiscard]] std::optional<VignetteEye<T>> vignette_eye(T left, Scalar<T> right, Scalar<T> up, Scalar<T> down,
                                                         Vec3<T> ahead = local_forward<T>()) noexcept {
  if (greater(greater(std::abs(left), std::abs(right)), greater(std::abs(up), std::abs(down))) >= half_turn<T> / 2) {
    return std::nullopt;
  }
  const Vec2<T> low(detail::tangent(left), detail::tangent(down));
  const Vec2<T> scale = T(2) / (Vec2<T>(detail::tangent(right), detail::tangent(up)) - low);
  return detail::usable_eye((Vec2<T>(ahead) / -ahead.z - low) * scale - T(1), scale);
}

}  // namespace footwork
