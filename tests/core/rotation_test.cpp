#include "footwork/core/rotation.hpp"

#include "support/test.hpp"

namespace footwork::test {

REAL_TEST("a positive rotation about up turns forward to the left") {
  using T = TestType;
  CHECK(apart(rotation_about(local_up<T>(), degrees<T>(90)) * local_forward<T>(), -local_right<T>()) < rounding<T>);
}

REAL_TEST("a rotation vector gives the rotation back, the short way round") {
  using T = TestType;
  for_all([] {
    const Quat<T> q = any_rotation<T>();
    const Vec3<T> v = any_vector<T>(1);
    RC_ASSERT(glm::length(rotation_vector(q)) <= half_turn<T> + rounding<T>);
    RC_ASSERT(apart(rotation_from_vector(rotation_vector(q)) * v, q * v) < rounding<T>);
    RC_ASSERT(apart(inverse_rotation(q) * (q * v), v) < rounding<T>);
  });
}

REAL_TEST("a rotation of a microradian keeps its size, and one of zero is none") {
  using T = TestType;
  const Vec3<T> turn = vec<T>(1e-6, 0, -2e-6);
  CHECK(apart(rotation_vector(rotation_from_vector(turn)), turn) < T(1e-6) * rounding<T>);
  CHECK(rotation_from_vector(Vec3<T>(0)) == no_rotation<T>());
  CHECK(rotation_vector(no_rotation<T>()) == Vec3<T>(0));
}

REAL_TEST("rotation_between arrives by the smallest turn, even if the two are all but equal or opposite") {
  using T = TestType;
  for_all([] {
    const Vec3<T> from = any_direction<T>();
    const Vec3<T> axis = rotation_about(from, any_real<T>(0, 7)) * perpendicular(from);
    const T small = std::pow(T(10), any_real<T>(-9, 0.3));
    for (const T angle : {small, half_turn<T> - small}) {
      const Vec3<T> to = rotation_about(axis, angle) * from;
      const Quat<T> turn = rotation_between(from, to, perpendicular(from));
      RC_ASSERT(apart(turn * from, to) < T(2e-5));
      RC_ASSERT(apart(apart(turn, no_rotation<T>()), angle) < T(2e-5));
    }
  });
}

REAL_TEST("between opposite vectors the rotation is about the tie axis") {
  using T = TestType;
  CHECK(rotation_between(local_up<T>(), -local_up<T>(), local_right<T>()) == Quat<T>(T(0), local_right<T>()));
}

REAL_TEST("a blend of poses covers its share of the way and of the angle") {
  using T = TestType;
  for_all([] {
    const Pose<T> from = any_pose<T>(1);
    const Pose<T> to = any_pose<T>(1);
    const T t = any_real<T>(0, 1);
    RC_ASSERT(apart(apart(from, blend(from, to, t)), t * apart(from, to)) < rounding<T>);
    RC_ASSERT(apart(apart(blend(from, to, t), to), (1 - t) * apart(from, to)) < rounding<T>);
  });
}

REAL_TEST("poses compose and invert as the maps they stand for") {
  using T = TestType;
  for_all([] {
    const Pose<T> a = any_pose<T>(1);
    const Pose<T> b = any_pose<T>(1);
    const Vec3<T> point = any_vector<T>(1);
    RC_ASSERT(apart(map_point(a * b, point), map_point(a, map_point(b, point))) < rounding<T>);
    RC_ASSERT(apart(unmap_point(a, map_point(a, point)), point) < rounding<T>);
    RC_ASSERT(apart(inverse(a) * a, Pose<T>{}) < rounding<T>);
  });
}

REAL_TEST("relocations compose and invert as the maps they stand for") {
  using T = TestType;
  for_all([] {
    const Relocation<T> a = any_relocation<T>(1);
    const Relocation<T> b = any_relocation<T>(1);
    const Pose<T> pose = any_pose<T>(1);
    const Vec3<T> p = pose.position;
    const Vec3<T> v = any_vector<T>(1);
    RC_ASSERT(apart((a * b) * pose, a * (b * pose)) < rounding<T>);
    RC_ASSERT(apart(inverse(a) * a, Relocation<T>{}) < rounding<T>);
    RC_ASSERT(apart(map_point(a, p + v), map_point(a, p) + map_vector(a, v)) < rounding<T>);
    RC_ASSERT(apart(glm::length(map_vector(a, v)), a.scale * glm::length(map_direction(a, v))) < rounding<T>);
    RC_ASSERT(apart(unmap_point(a, map_point(a, p)), p) < rounding<T>);
  });
}

REAL_TEST("relocation_between takes one pose to the other at any scale") {
  using T = TestType;
  for_all([] {
    const Pose<T> from = any_pose<T>(1);
    const Pose<T> to = any_pose<T>(1);
    RC_ASSERT(apart(relocation_between(from, to, any_real<T>(0.1, 4)) * from, to) < rounding<T>);
  });
}

REAL_TEST("a quaternion that is not unit length is normalised") {
  using T = TestType;
  const Quat<T> q = rotation_from_vector(vec<T>(1, 2, -1));
  CHECK(glm::length(usable(Pose<T>{Vec3<T>(1), q * T(7)})->orientation + -q) < rounding<T>);
  CHECK(glm::length(usable(Relocation<T>{q * T(0.01), Vec3<T>(1), 2})->rotation + -q) < rounding<T>);
}

REAL_TEST("NaN, infinity, a zero quaternion and a scale that is not positive are unusable") {
  using T = TestType;
  for (const T bad : {not_a_number<T>, infinite<T>}) {
    CHECK_FALSE(usable(Pose<T>{{0, bad, 0}}));
    CHECK_FALSE(usable(Pose<T>{Vec3<T>(0), Quat<T>(bad, Vec3<T>(0))}));
  }
  CHECK_FALSE(usable(Pose<T>{Vec3<T>(0), Quat<T>(T(0), Vec3<T>(0))}));
  for (const T scale : {T(0), T(-1), not_a_number<T>, infinite<T>}) {
    CHECK_FALSE(usable(Relocation<T>{.scale = scale}));
  }
}

REAL_TEST("a pose that is lost or absurdly far away is not tracked") {
  using T = TestType;
  CHECK(tracked<T>(Pose<T>{{1, 2, 3}}) == Pose<T>{{1, 2, 3}});
  CHECK_FALSE(tracked<T>(std::nullopt));
  CHECK_FALSE(tracked<T>(Pose<T>{vec<T>(1e30, 0, 0)}));
  CHECK_FALSE(tracked<T>(Pose<T>{{not_a_number<T>, 0, 0}}));
}

REAL_TEST("a pose is tracked up to 10 km from the room's centre, in any direction") {
  using T = TestType;
  for_all([] {
    const Vec3<T> way = any_direction<T>();
    RC_ASSERT(tracked<T>(Pose<T>{way * T(9'999)}).has_value());
    RC_ASSERT(!tracked<T>(Pose<T>{way * T(10'001)}).has_value());
  });
}

}  // namespace footwork::test
