#include "footwork/motion/fall.hpp"

#include "footwork/motion/upright.hpp"
#include "support/test.hpp"

namespace footwork::test {

REAL_TEST("falling for a then b equals falling for a + b, also across the terminal speed") {
  using T = TestType;
  for_all([] {
    const Vec3<T> velocity = any_vector<T>(25);
    const Vec3<T> gravity = any_vector<T>(20);
    const T a = any_real<T>(0, 1);
    const T b = any_real<T>(0, 1);
    const Glide<T> first = fall(velocity, gravity, 20, a);
    const Glide<T> second = fall(first.velocity, gravity, 20, b);
    const Glide<T> whole = fall(velocity, gravity, 20, a + b);
    RC_ASSERT(apart(second.velocity, whole.velocity) < 10 * rounding<T>);
    RC_ASSERT(apart(first.displacement + second.displacement, whole.displacement) < 10 * rounding<T>);
  });
}

REAL_TEST("the terminal speed is a cap and not drag") {
  using T = TestType;
  const Vec3<T> gravity = vec<T>(0, -10, 0);
  CHECK(apart(fall(vec<T>(3, 0, 0), gravity, 20, T(1.9)).velocity, vec<T>(3, -19, 0)) < rounding<T>);
  CHECK(apart(fall(vec<T>(3, 0, 0), gravity, 20, 9).velocity, vec<T>(3, -20, 0)) < rounding<T>);
}

REAL_TEST("without gravity a fall coasts") {
  using T = TestType;
  CHECK(fall(vec<T>(1, 2, 3), Vec3<T>(0), 20, 2).displacement == vec<T>(2, 4, 6));
}

REAL_TEST("coming upright for a then b equals coming upright for a + b") {
  using T = TestType;
  for_all([] {
    const Vec3<T> up = any_direction<T>();
    const Vec3<T> gravity = any_direction<T>();
    RC_PRE(std::abs(glm::dot(up, gravity)) < T(0.99));
    const auto after = [&](Vec3<T> from, T dt) {
      return *upright_turn(from, perpendicular(from), gravity, UprightSettings<T>{}, dt) * from;
    };
    RC_ASSERT(apart(after(after(up, T(0.1)), T(0.2)), after(up, T(0.3))) < rounding<T>);
    RC_ASSERT(glm::dot(after(up, T(0.1)), gravity) < glm::dot(up, gravity));
  });
}

REAL_TEST("without gravity, or already upright, nothing turns") {
  using T = TestType;
  for (const Vec3<T>& gravity : {Vec3<T>(0), vec<T>(0, -3, 0)}) {
    CHECK_FALSE(upright_turn(local_up<T>(), local_forward<T>(), gravity, UprightSettings<T>{}, 1));
  }
}

}  // namespace footwork::test
