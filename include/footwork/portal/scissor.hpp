// The part of the screen that an opening covers.
#pragma once

#include <array>

#include "footwork/portal/gate.hpp"
#include "footwork/portal/projection.hpp"

namespace footwork {

/// In normalised device coordinates, from -1 to 1. Y runs the way that the projection makes it run.
template <std::floating_point T>
struct ScreenRect {
  Vec2<T> low{-1};
  Vec2<T> high{1};
};

/// From 0 to 1.
template <std::floating_point T>
[[nodiscard]] T share_of_screen(const ScreenRect<T>& rect) noexcept {
  return (rect.high.x - rect.low.x) * (rect.high.y - rect.low.y) / 4;
}

/// Of a viewport or a render target.
struct PixelSize {
  int width = 0;
  int height = 0;

  [[nodiscard]] friend bool operator==(const PixelSize&, const PixelSize&) = default;
};

/// Counted from the corner at (-1, -1).
struct PixelRect {
  int x = 0;
  int y = 0;
  PixelSize size;
};

/// Every pixel that `rect` touches, and one more each way for a texture filter to read.
template <std::floating_point T>
[[nodiscard]] PixelRect pixels_of(const ScreenRect<T>& rect, PixelSize target) noexcept {
  const auto pixel = [](T at, int size, int more) {
    return clamped(static_cast<int>(ramp(is_finite(at) ? at : T(0), -1, 1) * T(size)) + more, 0, size);
  };
  const int x = pixel(rect.low.x, target.width, -1);
  const int y = pixel(rect.low.y, target.height, -1);
  return {x, y, {pixel(rect.high.x, target.width, 2) - x, pixel(rect.high.y, target.height, 2) - y}};
}

namespace detail {

/// A rectangle, with room for the corner that each of five cuts may add.
template <std::floating_point T>
struct CutRectangle {
  std::array<Vec3<T>, 9> corners{};
  std::size_t count = 0;

  void add(Vec3<T> corner) noexcept {
    if (count < corners.size()) {
      corners[count++] = corner;
    }
  }

  [[nodiscard]] CutRectangle cut_by(ClipPlane<T> plane) const noexcept {
    CutRectangle kept;
    for (std::size_t i = 0; i < count; ++i) {
      const Vec3<T> from = corners[i];
      const Vec3<T> to = corners[i + 1 < count ? i + 1 : 0];
      const T from_side = glm::dot(Vec3<T>(plane), from) + plane.w;
      const T to_side = glm::dot(Vec3<T>(plane), to) + plane.w;
      if (from_side >= 0) {
        kept.add(from);
      }
      if ((from_side >= 0) != (to_side >= 0)) {
        kept.add(from + (to - from) * (from_side / (from_side - to_side)));
      }
    }
    return kept;
  }
};

}  // namespace detail

/// The rectangle of the screen that holds the gate's opening, or nothing if it faces away or is out of sight.
/// Only what is `within` a rectangle, and kept by `clip` in the camera's own space, is in sight. The near plane hides
/// nothing, because the surface is pushed clear of it; nor does the far plane, which an oblique projection tilts.
template <std::floating_point T>
[[nodiscard]] std::optional<ScreenRect<T>> scissor_of(const Gate<T>& gate, const Relocation<T>& camera,
                                                      const Lens<T>& lens, const ScreenRect<T>& within = {},
                                                      ClipPlane<T> clip = {0, 0, 0, 1}) noexcept {
  Vec3<T> eye = in_entry(gate, camera.translation);
  if (!is_finite(eye) || eye.z < -detail::plane_slack(gate)) {
    return std::nullopt;
  }
  const T to_camera = gate.entry.scale / camera.scale;
  eye.z = greater(eye.z, closest_clip<T> / to_camera);  // From on the plane, the opening fills half of all directions.
  const Quat<T> turn = inverse_rotation(camera.rotation) * gate.entry.pose.orientation;
  detail::CutRectangle<T> seen;
  for (const Vec2<T>& corner : {Vec2<T>(-1, -1), Vec2<T>(1, -1), Vec2<T>(1, 1), Vec2<T>(-1, 1)}) {
    seen.add(turn * (Vec3<T>(corner * gate.half_size, 0) - eye) * to_camera);
  }
  const Mat4<T> rows = glm::transpose(lens.projection);
  seen = seen.cut_by(clip);
  for (int axis = 0; axis < 2; ++axis) {
    seen = seen.cut_by(rows[axis] - rows[3] * within.low[axis]).cut_by(rows[3] * within.high[axis] - rows[axis]);
  }
  ScreenRect<T> rect{within.high, within.low};
  for (const Vec3<T>& corner : std::span(seen.corners).first(seen.count)) {
    const glm::vec<4, T> at = lens.projection * glm::vec<4, T>(corner, 1);
    for (int axis = 0; axis < 2; ++axis) {
      const T on_screen = clamped(at[axis] / greater(at.w, shortest_direction<T>), within.low[axis], within.high[axis]);
      rect.low[axis] = lesser(rect.low[axis], on_screen);
      rect.high[axis] = greater(rect.high[axis], on_screen);
    }
  }
  return rect.low.x < rect.high.x && rect.low.y < rect.high.y ? std::optional(rect) : std::nullopt;
}

}  // namespace footwork
