// Cheap tests that spare most of the ground's triangles an exact one. Corners run counter-clockwise from above.
#pragma once

#include "footwork/collision/triangle.hpp"

namespace footwork::detail {

/// Along the `face_normal`, at any length.
template <std::floating_point T>
[[nodiscard]] inline Vec3<T> upward_across(const Triangle<T>& triangle) noexcept {
  return glm::cross(triangle.b - triangle.a, triangle.c - triangle.a);
}

/// How far the foremost corner is in front of the plane through `point`, times the length of `normal`.
template <std::floating_point T>
[[nodiscard]] inline T foremost(const Triangle<T>& triangle, Vec3<T> point, Vec3<T> normal) noexcept {
  return greater(greater(glm::dot(triangle.a - point, normal), glm::dot(triangle.b - point, normal)),
                 glm::dot(triangle.c - point, normal));
}

/// False only if the capsule stays clear of the triangle's upper side as it moves. It tries two planes that may part
/// them: the triangle's own, and one that faces from its middle to the path of the capsule's lower end.
template <std::floating_point T>
[[nodiscard]] inline bool may_touch(const Triangle<T>& triangle, const Capsule<T>& capsule, Vec3<T> motion) noexcept {
  // A little more than the radius, which leaves a bare touch to the exact test.
  const T reach_squared = capsule.radius * capsule.radius * T(1.002) + T(1e-8) + T(1e-10) * length_squared(motion);
  const auto parts = [&](Vec3<T> normal, T corner) {
    const T gap = lesser(glm::dot(capsule.a - triangle.a, normal), glm::dot(capsule.b - triangle.a, normal)) +
                  lesser(glm::dot(motion, normal), 0) - corner;
    return gap > 0 && gap * gap > reach_squared * length_squared(normal);
  };
  if (parts(upward_across(triangle), 0)) {
    return false;
  }
  const Vec3<T> to_start = (capsule.a.y <= capsule.b.y ? capsule.a : capsule.b) - triangle.a -
                           (triangle.b - triangle.a + (triangle.c - triangle.a)) * (T(1) / 3);
  const Vec3<T> to_path = to_start + motion * ramp(-glm::dot(to_start, motion), 0, length_squared(motion));
  return !parts(to_path, foremost(triangle, triangle.a, to_path));
}

/// A triangle, and where a moving capsule first touches its plane. It cannot touch the triangle any sooner.
template <std::floating_point T>
struct Landing {
  Triangle<T> triangle;
  T fraction = 0;
  bool on_face = false;
};

template <std::floating_point T>
[[nodiscard]] Landing<T> landing_on(const Triangle<T>& triangle, const Capsule<T>& capsule, Vec3<T> motion) noexcept {
  const Vec3<T> face = face_normal(triangle);
  const Vec3<T> end = glm::dot(capsule.b - capsule.a, face) < 0 ? capsule.b : capsule.a;
  const T clearance = greater(capsule.radius, T(0.01));  // A point must stop short, or rounding picks its side.
  const T fraction = ramp(glm::dot(end - triangle.a, face) - clearance, 0, -glm::dot(motion, face));
  return {triangle, fraction, over_face(triangle, face, end + motion * fraction)};
}

/// `sweep_against`, from the landing on.
template <std::floating_point T>
[[nodiscard]] std::optional<Hit<T>> sweep_from(const Landing<T>& landing, const Capsule<T>& capsule,
                                               Vec3<T> motion) noexcept {
  auto hit = sweep_against(landing.triangle, moved(capsule, motion * landing.fraction), motion);
  if (hit) {
    hit->fraction += landing.fraction;
  }
  return hit && hit->fraction <= 1 ? hit : std::nullopt;
}

}  // namespace footwork::detail
