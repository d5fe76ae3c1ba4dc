#include "footwork/tracking/play_area.hpp"

#include <algorithm>
#include <vector>

#include "footwork/core/yaw.hpp"
#include "support/test.hpp"

namespace footwork::test {
namespace {

/// A 4 m square without the quarter where x and z are over 2.
template <class T>
std::vector<Vec3<T>> l_shaped_room() {
  return {{0, 0, 0}, {4, 0, 0}, {4, 0, 2}, {2, 0, 2}, {2, 0, 4}, {0, 0, 4}};
}

}  // namespace

REAL_TEST("the boundary of an L-shaped room is found however it is placed and wound") {
  using T = TestType;
  for_all([] {
    const Pose<T> placed{flatten(any_vector<T>(5), local_up<T>()), yaw_rotation(any_real<T>(-4, 4))};
    std::vector<Vec3<T>> room = l_shaped_room<T>();
    for (Vec3<T>& corner : room) {
      corner = map_point(placed, corner) + local_up<T>() * any_real<T>(-1, 1);
    }
    if (any_between(0, 1) < 0.5) {
      std::ranges::reverse(room);
    }
    const T tolerance = 10 * rounding<T>;
    RC_ASSERT(apart(play_area<T>(room).area, 12) < tolerance);
    RC_ASSERT(apart(play_area<T>(room).centre, map_point(placed, vec<T>(5.0 / 3, 0, 5.0 / 3))) < tolerance);

    const auto expect = [&](Vec3<T> point, double distance, Vec3<T> inward) {
      const BoundaryDistance<T> found = boundary_distance(room, map_point(placed, point));
      RC_ASSERT(apart(found.distance, T(distance)) < tolerance);
      RC_ASSERT(apart(found.inward, placed.orientation * inward) < tolerance);
    };
    expect(vec<T>(0.5, 1.6, 3), 0.5, vec<T>(1, 0, 0));
    expect(vec<T>(1.7, 1.6, 1.6), 0.5, vec<T>(-0.6, 0, -0.8));  // By the corner that juts in.
    expect(vec<T>(3.5, 0, 3), -1, vec<T>(0, 0, -1));            // In the missing quarter.
    expect(vec<T>(-3, 0, -4), -5, vec<T>(0.6, 0, 0.8));
    expect(vec<T>(1, 0, 0), 0, vec<T>(0, 0, 1));  // On the line.
  });
}

REAL_TEST("the distance is signed by the side, and going outward by it reaches the nearest point") {
  using T = TestType;
  const std::vector<Vec3<T>> room = l_shaped_room<T>();
  for_all([&] {
    // Half of the points are level with corners, where counting crossings goes wrong most easily.
    const T z = any_between(0, 1) < 0.5 ? any_real<T>(-1, 5) : 2 * std::round(any_real<T>(0, 2));
    const Vec3<T> point(any_real<T>(-1, 5), 0, z);
    const BoundaryDistance<T> found = boundary_distance(room, point);
    const bool within = point.x >= 0 && z >= 0 && ((point.x <= 4 && z <= 2) || (point.x <= 2 && z <= 4));
    RC_ASSERT((within ? found.distance : -found.distance) > -rounding<T>);
    RC_ASSERT(apart(point - found.inward * found.distance, found.nearest) < T(2e-4));
    RC_ASSERT(std::abs(boundary_distance(room, found.nearest).distance) < rounding<T>);
  });
}

REAL_TEST("repeated corners change nothing, and a point on a corner has a direction") {
  using T = TestType;
  const std::vector<Vec3<T>> room{{0, 0, 0}, {0, 0, 0}, {2, 0, 0}, {2, 0, 2}, {0, 0, 2}, {0, 0, 0}};
  CHECK(play_area<T>(room).centre == vec<T>(1, 0, 1));
  CHECK(boundary_distance(room, vec<T>(1, 0, 1)).distance == 1);
  CHECK(glm::dot(boundary_distance(room, Vec3<T>(0)).inward, vec<T>(1, 0, 1)) == 1);
}

REAL_TEST("a boundary that is no polygon names its fault") {
  using T = TestType;
  const auto fault = [](const std::vector<Vec3<T>>& room) { return boundary_distance(room, Vec3<T>(1)).fault; };
  CHECK(fault({}) == BoundaryFault::too_few_points);
  CHECK(fault({Vec3<T>(0), Vec3<T>(1)}) == BoundaryFault::too_few_points);
  CHECK(fault({Vec3<T>(1), Vec3<T>(1), Vec3<T>(1)}) == BoundaryFault::no_area);
  CHECK(fault({vec<T>(0.1, 0, 0.3), vec<T>(0.2, 5, 0.6), vec<T>(0.7, 0, 2.1)}) == BoundaryFault::no_area);
  for (const T bad : {not_a_number<T>, infinite<T>}) {
    std::vector<Vec3<T>> room = l_shaped_room<T>();
    CHECK(boundary_distance(room, Vec3<T>(bad, 0, 0)).fault == BoundaryFault::not_finite);
    room[2].z = bad;
    CHECK(fault(room) == BoundaryFault::not_finite);
  }
}

REAL_TEST("a boundary is a polygon from a square centimetre on") {
  using T = TestType;
  const auto fault = [](double area) {
    const std::array corners{Vec3<T>(0), vec<T>(2, 0, 0), vec<T>(0, 0, area)};
    return play_area<T>(corners).fault;
  };
  CHECK((fault(0.9e-4) == BoundaryFault::no_area && fault(1.1e-4) == BoundaryFault::none));
}

}  // namespace footwork::test
