#include "footwork/core/axes.hpp"

#include "support/test.hpp"

namespace footwork::test {

TEST_CASE("a convention takes right, up and forward to the axes that it was made of") {
  constexpr Convention engine = convention_of<Axis::minus_z, Axis::minus_x, Axis::y>(2);
  CHECK(point_to(engine, Vec3<float>(1, 0, 0)) == Vec3<float>(0, 0, -2));
  CHECK(point_to(engine, local_up<float>()) == Vec3<float>(-2, 0, 0));
  CHECK(point_to(engine, local_forward<float>()) == Vec3<float>(0, 2, 0));
}

TEST_CASE("the listed engines are what their axes make") {
  const Vec3<float> point(1, 2, 3);
  CHECK(point_to(convention_of<Axis::x, Axis::y, Axis::minus_z>(), point) == point_to(openxr, point));
  CHECK(point_to(convention_of<Axis::x, Axis::y, Axis::z>(), point) == point_to(unity, point));
  CHECK(point_to(convention_of<Axis::y, Axis::z, Axis::x>(100), point) == point_to(unreal, point));
}

}  // namespace footwork::test
