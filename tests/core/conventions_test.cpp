#include "support/conventions.hpp"

#include <cstdint>
#include <memory>

#include "footwork/core/conversions.hpp"
#include "footwork/core/matrix.hpp"
#include "support/test.hpp"

namespace footwork::test {
namespace {

template <class T>
Vec3<T> through(const Mat4<T>& matrix, Vec3<T> point) {
  return Vec3<T>(matrix * glm::vec<4, T>(point, 1));
}

/// The normal of a triangle that faces the room's +Z, by the cross product of its edges in the engine's coordinates.
double cross_along_normal(const Convention& engine) {
  const std::array<Vec3<double>, 3> corners{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}};
  std::array<std::uint16_t, 3> order{0, 1, 2};
  REQUIRE(convert_winding(engine, std::span(order)));
  const auto corner = [&](std::size_t i) { return direction_to(engine, corners[order[i]]); };
  return glm::dot(glm::cross(corner(1) - corner(0), corner(2) - corner(0)), direction_to(engine, vec<double>(0, 0, 1)));
}

}  // namespace

TEST_CASE("each engine gets the numbers that its own OpenXR layer would give") {
  const Vec3<float> v(1, 2, 3);
  const Quat<float> q(4.0F, v);
  for (const Convention& same : {godot, webxr}) {
    CHECK((pose_to(same, Pose<float>{v, q}) == Pose<float>{v, q} && angular_velocity_to(same, v) == v));
  }
  for (const Convention& mirrored : {unity, babylon}) {
    CHECK(point_to(mirrored, v) == Vec3<float>(1, 2, -3));
    CHECK(rotation_to(mirrored, q) == Quat<float>(4.0F, Vec3<float>(-1, -2, 3)));
    CHECK(angular_velocity_to(mirrored, v) == Vec3<float>(-1, -2, 3));
  }
  CHECK(point_to(unreal, v) == Vec3<float>(-300, 100, 200));
  CHECK(-rotation_to(unreal, q) == Quat<float>(-4.0F, Vec3<float>(-3, 1, 2)));
  CHECK(angular_velocity_to(unreal, v) == Vec3<float>(3, -1, -2));
}

TEST_CASE("a convention that names nothing changes nothing") {
  const auto plain = std::make_unique<Convention>();  // Made at run time, as from an engine's own settings.
  CHECK(point_to(*plain, Vec3<float>(1, 2, 3)) == Vec3<float>(1, 2, 3));
  CHECK(point_from(*plain, Vec3<float>(1, 2, 3)) == Vec3<float>(1, 2, 3));
  CHECK(handedness(*plain) == 1);
}

REAL_TEST("converting and then moving equals moving and then converting, and converts back") {
  using T = TestType;
  for_all([] {
    const Pose<T> pose = any_pose<T>(1);
    const Relocation<T> by = any_relocation<T>(1);
    const Vec3<T> v = any_vector<T>(1);
    for (const Convention& engine : every_convention) {
      const Vec3<T> point = point_to(engine, v);
      RC_ASSERT(apart(point_from(engine, map_point(pose_to(engine, pose), point)), map_point(pose, v)) < rounding<T>);
      RC_ASSERT(apart(pose_from(engine, relocation_to(engine, by) * pose_to(engine, pose)), by * pose) < rounding<T>);
      RC_ASSERT(apart(relocation_from(engine, relocation_to(engine, by)), by) < rounding<T>);
      const Vec3<T> spin = angular_velocity_to(engine, pose.position);
      RC_ASSERT(apart(point_from(engine, glm::cross(spin, point)), glm::cross(pose.position, v)) < rounding<T>);
      RC_ASSERT(angular_velocity_from(engine, spin) == pose.position);
    }
  });
}

TEST_CASE("a stick pushed forward and right reads the same from every engine") {
  const Vec2<float> ours(0.5F, 1);
  for (const Convention& engine : {openxr, godot, unity, unreal}) {
    CHECK(stick_from(engine, ours) == ours);
  }
  for (const Convention& engine : {webxr, babylon}) {
    CHECK(stick_from(engine, Vec2<float>(0.5F, -1)) == ours);
  }
}

TEST_CASE("a converted triangle is wound as the engine's own meshes are") {
  for (const Convention& engine : {openxr, webxr, unity}) {
    CHECK(cross_along_normal(engine) == 1);
  }
  for (const Convention& engine : {godot, unreal, babylon}) {
    CHECK(cross_along_normal(engine) == -1);
  }
}

TEST_CASE("winding converts every triangle, and refuses a broken list unchanged") {
  std::array indices{0, 1, 2, 3, 4, 5};
  CHECK_FALSE(convert_winding(godot, std::span(indices).first(5)));
  CHECK(convert_winding(godot, std::span(indices)));
  CHECK(indices == std::array{0, 2, 1, 3, 5, 4});
}

REAL_TEST("a matrix moves points as its pose or relocation does, and gives it back") {
  using T = TestType;
  for_all([] {
    const Relocation<T> by = any_relocation<T>(1);
    const Pose<T> pose = any_pose<T>(1);
    const Vec3<T> v = any_vector<T>(1);
    RC_ASSERT(apart(through(matrix_of(by), v), map_point(by, v)) < rounding<T>);
    RC_ASSERT(apart(through(matrix_of(pose), v), map_point(pose, v)) < rounding<T>);
    RC_ASSERT(apart(relocation_of(matrix_of(by)).value(), by) < rounding<T>);
  });
}

REAL_TEST("half a turn about each axis comes back from its matrix") {
  using T = TestType;
  for (const Vec3<T>& axis : {local_right<T>(), local_up<T>(), local_forward<T>()}) {
    const Relocation<T> by{Quat<T>(T(0), axis)};
    CHECK(apart(relocation_of(matrix_of(by)).value(), by) < rounding<T>);
  }
}

REAL_TEST("a matrix that mirrors, stretches, shears, projects or is not finite is no relocation") {
  using T = TestType;
  for (int i = 0; i < 16; ++i) {
    const bool translation = i >= 12 && i < 15;
    for (const T change : {T(-2), T(-1), T(0.01), not_a_number<T>, infinite<T>}) {
      Mat4<T> matrix(1);
      matrix[i / 4][i % 4] += change;
      CHECK(relocation_of(matrix).has_value() == (translation && is_finite(change)));
    }
  }
}

REAL_TEST("a converted matrix does to converted points what the matrix does to points, shear included") {
  using T = TestType;
  for_all([] {
    Mat4<T> matrix(1);
    for (int i = 0; i < 4; ++i) {
      matrix[i] = {any_vector<T>(1), matrix[i].w};
    }
    const Vec3<T> v = any_vector<T>(1);
    for (const Convention& engine : every_convention) {
      const Mat4<T> theirs = matrix_to(engine, matrix);
      RC_ASSERT(apart(point_from(engine, through(theirs, point_to(engine, v))), through(matrix, v)) < rounding<T>);
      RC_ASSERT(apart(through(matrix_from(engine, theirs), v), through(matrix, v)) < rounding<T>);
    }
  });
}

}  // namespace footwork::test
