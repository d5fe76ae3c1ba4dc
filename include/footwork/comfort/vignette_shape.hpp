// The size of the vignette's opening and its soft edge. Radii are tangents of the angle from straight ahead, so the
// opening is round and of one size in both eyes, whatever the shape of their pictures.
#pragma once

#include <cmath>

#include "footwork/comfort/vignette.hpp"
#include "footwork/comfort/vignette_eye.hpp"
#include "footwork/comfort/vignette_ring.hpp"

namespace footwork {

/// The radius at which a ring of `segments` straight sides just clears every corner of the eye's picture.
template <std::floating_point T>
[[nodiscard]] T open_radius(const VignetteEye<T>& eye, std::size_t segments = default_ring_segments) noexcept {
  const Vec2<T> farthest_corner = Vec2<T>(1 + std::abs(eye.centre.x), 1 + std::abs(eye.centre.y)) / eye.scale;
  return glm::length(farthest_corner) / std::cos(half_turn<T> / T(greater(segments, fewest_ring_segments)));
}

/// Tangents of angles from straight ahead.
template <std::floating_point T>
struct VignetteRadii {
  T clear = 0;  ///< Nothing within it is darkened. The ring's inner rim.
  T dark = 0;   ///< Everything beyond it is black.
  T open = 0;   ///< The ring's outer rim.
};

/// The opening's angle shrinks evenly as `vignette` goes from 0 to 1; NaN and infinity count as 0.
/// `open` is the greater of the two eyes' `open_radius`, and both eyes are drawn with the one result.
template <std::floating_point T>
[[nodiscard]] VignetteRadii<T> vignette_radii(Scalar<T> vignette, Scalar<T> open,
                                              const VignetteSettings<T>& settings) noexcept {
  if (!is_finite(vignette) || vignette <= 0) {
    return {open, open, open};
  }
  constexpr T widest = T(1.57);  // The tangent is still finite and positive.
  const T open_angle = detail::arctangent(open, 1);
  const T angle = open_angle + (lesser(settings.opening, open_angle) - open_angle) * lesser(vignette, 1);
  const T clear = clamped(detail::tangent(angle), 0, open);
  return {clear, greater(detail::tangent(lesser(angle + settings.soft_edge, widest)), clear), open};
}

/// How dark a point of the eye's picture is, from 0 to 1, as shaders/vignette.frag draws it.
/// `point` is in normalised device coordinates.
template <std::floating_point T>
[[nodiscard]] T vignette_opacity(const VignetteRadii<T>& radii, const VignetteEye<T>& eye, Vec2<T> point) noexcept {
  return smooth_ramp(glm::length((point - eye.centre) / eye.scale), radii.clear, radii.dark);
}

}  // namespace footwork
