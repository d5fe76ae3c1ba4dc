#include "footwork/core/series.hpp"

#include "support/test.hpp"

namespace footwork::test {

REAL_TEST("the series are within a few roundings of the functions that they stand for") {
  using T = TestType;
  using Exact = long double;
  Exact decay_error = 0;
  Exact angle_error = 0;
  Exact circle_error = 0;
  Exact tangent_error = 0;
  const auto note = [](Exact& worst, T value, Exact exact, Exact unit) {
    worst = greater(worst, std::abs(value - exact) / std::abs(unit) / std::numeric_limits<T>::epsilon());
  };
  for (int i = 1; i <= 20'000; ++i) {
    for (const T x : {T(i) * T(1e-4), T(i) * T(1e-11)}) {
      const Exact wide = x;
      const Exact closed = -std::expm1(-wide);
      note(decay_error, detail::decay(x).closed, closed, closed);
      note(decay_error, detail::decay(x).mean_left, closed / wide, closed / wide);
      for (const Vec2<T>& v : {Vec2<T>(1, x), Vec2<T>(x, -1), Vec2<T>(-1, -x), Vec2<T>(-x, 1)}) {
        const Exact angle = std::atan2(Exact{v.y}, Exact{v.x});
        note(angle_error, detail::arctangent(v.y, v.x), angle, angle);
      }
      const Exact root = std::sqrt(2 * wide);
      note(circle_error, detail::cosine_and_sinc(2 * x).cosine, std::cos(root), 1);
      note(circle_error, detail::cosine_and_sinc(2 * x).sinc, std::sin(root) / root, 1);
      note(tangent_error, detail::tangent(-x), std::tan(-wide), std::tan(wide));
    }
  }
  // Where `long double` is `double`, the reference has a rounding of its own.
  CHECK(decay_error < 2);
  CHECK(angle_error < 2.5);
  CHECK(circle_error < 2);
  CHECK(tangent_error < 5);
}

REAL_TEST("the series are exact at zero and on the axes, and pass NaN on") {
  using T = TestType;
  CHECK(detail::decay(T(0)).closed == 0);
  CHECK(detail::decay(T(0)).mean_left == 1);
  CHECK(detail::decay(infinite<T>).closed == 1);
  CHECK(detail::decay(infinite<T>).mean_left == 0);
  CHECK(detail::cosine_and_sinc(T(0)).cosine == 1);
  CHECK(detail::cosine_and_sinc(T(0)).sinc == 1);
  CHECK(detail::arctangent(T(0), 0) == 0);
  CHECK(detail::arctangent(T(-2), 0) == -half_turn<T> / 2);
  CHECK(detail::arctangent(T(0), -2) == half_turn<T>);
  CHECK_FALSE(is_finite(detail::decay(not_a_number<T>).closed));
  CHECK_FALSE(is_finite(detail::cosine_and_sinc(not_a_number<T>).sinc));
  CHECK_FALSE(is_finite(detail::arctangent(not_a_number<T>, 0)));
  CHECK_FALSE(is_finite(detail::arctangent(T(0), not_a_number<T>)));
}

REAL_TEST("a quaternion of any length is renormalized to within rounding") {
  using T = TestType;
  for_all([] {
    const Quat<T> unit = any_rotation<T>();
    const T flaw = std::pow(T(10), any_real<T>(-12, -0.1));
    for (const T length : {1 - flaw, 1 + flaw, 1 / flaw}) {
      const Quat<T> made = detail::renormalized(unit * length);
      RC_ASSERT(apart(glm::length(made), 1) <= 3 * std::numeric_limits<T>::epsilon());
      RC_ASSERT(apart(made, unit) <= rounding<T>);
    }
  });
}

REAL_TEST("wrapping an angle takes off whole turns exactly") {
  using T = TestType;
  for_all([] {
    const T angle = any_real<T>(-12, 12);
    RC_ASSERT(wrap_angle(angle) == std::remainder(angle, 2 * half_turn<T>));
  });
}

}  // namespace footwork::test
