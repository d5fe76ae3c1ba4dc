#include "footwork/collision/box_world.hpp"

#include <array>
#include <vector>

#include "footwork/collision/box_index.hpp"
#include "support/any_boxes.hpp"

namespace footwork::test {
namespace {

/// The least of a convex function on [0, 1], by ternary search.
template <class F>
double least_of_convex(const F& f) {
  double low = 0;
  double high = 1;
  for (int i = 0; i < 45; ++i) {
    const double third = (high - low) / 3;
    if (f(low + third) < f(high - third)) {
      high -= third;
    } else {
      low += third;
    }
  }
  return f(low);
}

/// The signed distance from a point to a box.
template <class T>
double searched_gap(const Box<T>& box, Vec3<double> point) {
  const Quat<double> turn = glm::normalize(Quat<double>(box.orientation));
  const Vec3<double> out =
      glm::abs(unmap_point(Pose<double>{box.center, turn}, point)) - Vec3<double>(box.half_extents);
  return glm::length((out + glm::abs(out)) / 2.0) + lesser(greater(out.x, greater(out.y, out.z)), 0);
}

/// The separation of a capsule and a box. It is exact unless the capsule's segment is inside.
template <class T>
double searched_gap(const Box<T>& box, const Capsule<T>& capsule, Vec3<double> shift = Vec3<double>(0)) {
  const Vec3<double> a(capsule.a);
  const Vec3<double> b(capsule.b);
  return least_of_convex([&](double t) { return searched_gap(box, a + (b - a) * t + shift); }) - double{capsule.radius};
}

constexpr double search_error = 5e-5;

template <class T>
const std::array<Box<T>, 1> unit_cube{{{.half_extents = Vec3<T>(1)}}};

}  // namespace

REAL_TEST("a box's contact is the one that a search finds, and following it parts the two") {
  using T = TestType;
  for_all(
      [] {
        const auto boxes = any_boxes<T>(1, 0.5);
        const Capsule<T> capsule = any_capsule<T>(1.5);
        const Contact<T> contact = deepest_contact(BoxWorld<T>(boxes), capsule, 10, {}).value();
        const double gap = searched_gap(boxes[0], capsule);
        const Vec3<double> parting = contact.normal * -contact.separation;
        RC_ASSERT(apart(glm::length(contact.normal), 1) < T(1e-5));
        RC_ASSERT(std::abs(searched_gap(boxes[0], Vec3<double>(contact.point))) < search_error);
        RC_ASSERT(std::abs(searched_gap(boxes[0], capsule, parting)) < search_error);
        if (gap > -double{capsule.radius}) {
          RC_ASSERT(apart(gap, contact.separation) < search_error);
        } else {
          const Vec3<double> shorter = any_direction<double>() * (-0.99 * double{contact.separation});
          RC_ASSERT(searched_gap(boxes[0], capsule, shorter) < 0.0);
        }
      },
      1000);
}

REAL_TEST("a sweep among boxes is free up to its hit and touches there, by search") {
  using T = TestType;
  int hits = 0;
  for_all(
      [&] {
        const auto boxes = any_boxes<T>(2, 1);
        const Capsule<T> capsule = any_capsule<T>(3);
        const Vec3<T> motion = any_vector<T>(2) - capsule.a;
        RC_PRE(searched_gap(boxes[0], capsule) > 0 && searched_gap(boxes[1], capsule) > 0);
        const auto hit = BoxWorld<T>(boxes).sweep(capsule, motion, {});
        const Vec3<double> moved_by = motion * (hit ? hit->fraction : T(1));
        for (const Box<T>& box : boxes) {
          RC_ASSERT(least_of_convex([&](double t) { return searched_gap(box, capsule, moved_by * t); }) >
                    -search_error);
        }
        if (hit) {
          ++hits;
          const Capsule<T> there = moved(capsule, Vec3<T>(moved_by));
          RC_ASSERT(searched_gap(boxes.at(std::size_t(hit->surface.collider)), there) < search_error);
          RC_ASSERT(apart(hit->point + hit->normal * capsule.radius, nearest_on_axis(there, hit->point)) < T(1e-3));
          RC_ASSERT(glm::dot(hit->normal, motion) < T(0));
        }
      },
      150);
  CHECK((hits > 30 && hits < 140));
}

REAL_TEST("a ray among boxes is free up to its hit and on a face there, by search") {
  using T = TestType;
  for_all([] {
    const auto boxes = any_boxes<T>(4, 1);
    const Vec3<T> start = any_direction<T>() * T(4);
    const Vec3<T> motion = any_vector<T>(2) - start;
    const auto hit = BoxWorld<T>(boxes).raycast(start, motion, {});
    const Vec3<T> end = start + motion * (hit ? hit->fraction : T(1));
    for (const Box<T>& box : boxes) {
      RC_ASSERT(searched_gap(box, Capsule<T>{start, end, 0}) > -search_error);
    }
    if (hit) {
      RC_ASSERT(apart(hit->point, end) < T(search_error));
      RC_ASSERT(apart(searched_gap(boxes.at(std::size_t(hit->surface.collider)), Vec3<double>(end + hit->normal)), 1) <
                search_error);
    }
  });
}

REAL_TEST("an index changes no answer, whether it covers all the boxes, some or none") {
  using T = TestType;
  for_all([] {
    auto boxes = any_boxes<T>(any_real<std::size_t>(0, 40), 3);
    const std::vector<Box<T>> twins = boxes;
    boxes.insert(boxes.end(), twins.begin(), twins.end());
    std::vector<BoxNode<T>> memory(any_real<std::size_t>(0, 160));
    const BoxWorld<T> plain(boxes);
    const BoxWorld<T> indexed(boxes, build_box_index<T>(boxes, memory));
    assert_same_answers(plain, indexed, T(0));
  });
}

REAL_TEST("a box that is not finite hides no other box of an index") {
  using T = TestType;
  for_all([] {
    auto boxes = any_boxes<T>(20, 2);
    boxes[any_real<std::size_t>(0, 19)].center.x = not_a_number<T>;
    std::vector<BoxNode<T>> memory(box_index_size(boxes.size()));
    assert_same_answers(BoxWorld<T>(boxes), BoxWorld<T>(boxes, build_box_index<T>(boxes, memory)), T(0));
  });
}

REAL_TEST("an index of more boxes than the world has is left out") {
  using T = TestType;
  const std::array<Box<T>, 2> boxes{{{{5, 0, 0}, Vec3<T>(1)}, {{2, 0, 0}, Vec3<T>(1)}}};
  std::array<BoxNode<T>, 3> memory;
  const BoxWorld<T> world({boxes.data(), 1}, build_box_index<T>(boxes, memory));
  CHECK(world.raycast(Vec3<T>(0), {8, 0, 0}, {}).value().fraction == T(0.5));
}

REAL_TEST("a capsule that touches a box slides along it and leaves it, but does not enter") {
  using T = TestType;
  const BoxWorld<T> world(unit_cube<T>);
  for (const T height : {T(1.25), T(1.1), T(0.9)}) {
    const Capsule<T> lying{{-3, height, 0}, {3, height, 0}, T(0.25)};
    CHECK_FALSE(world.sweep(lying, {0, 0, 3}, {}));
    CHECK_FALSE(world.sweep(lying, {0, 1, 0}, {}));
    CHECK_FALSE(world.sweep(lying, {0, 0, 0}, {}));
    CHECK(world.sweep(lying, {0, -1, 0}, {}).value().fraction == 0);
  }
}

REAL_TEST("a sweep of 100 m stops at a wall of no thickness, even with no radius") {
  using T = TestType;
  const std::array<Box<T>, 1> wall{{{{30, 0, 0}, {0, 5, 5}, rotation_about(local_right<T>(), 1)}}};
  for (const T radius : {T(0), T(0.01)}) {
    const Hit<T> hit = BoxWorld<T>(wall).sweep(sphere(Vec3<T>(0), radius), {100, 0, 0}, {}).value();
    CHECK(apart(hit.fraction * 100, 30 - radius) < T(2e-4));
    CHECK(apart(hit.normal, -local_right<T>()) < T(1e-5));
  }
}

REAL_TEST("a sweep of no radius finds what a ray finds") {
  using T = TestType;
  for_all(
      [] {
        const auto boxes = any_boxes<T>(1, 1);
        const Vec3<T> start = any_direction<T>() * T(4);
        const Vec3<T> motion = (boxes[0].center - start) * T(2);
        const Hit<T> ray = BoxWorld<T>(boxes).raycast(start, motion, {}).value();
        const Hit<T> swept = BoxWorld<T>(boxes).sweep(sphere(start, 0), motion, {}).value();
        RC_ASSERT(apart(ray.point, swept.point) + apart(ray.normal, swept.normal) < T(1e-2));
      },
      1000);
}

REAL_TEST("a ray from inside a box, or of no length, does not hit it") {
  using T = TestType;
  const BoxWorld<T> world(unit_cube<T>);
  CHECK_FALSE(world.raycast(Vec3<T>(0), {5, 0, 0}, {}));
  CHECK_FALSE(world.raycast({1, 0, 0}, Vec3<T>(0), {}));
  CHECK(world.raycast({1, 0, 0}, {-1, 0, 0}, {}).value().fraction == 0);
}

REAL_TEST("a query that is not finite finds nothing among boxes") {
  using T = TestType;
  const BoxWorld<T> world(unit_cube<T>);
  for (const T bad : {not_a_number<T>, infinite<T>}) {
    CHECK_FALSE(world.sweep(sphere(vec<T>(0, 1.2, 0), 1), {bad, -1, 0}, {}));
    CHECK_FALSE(world.sweep(sphere(Vec3<T>(bad, 2, 0), 1), {0, -1, 0}, {}));
    CHECK_FALSE(world.raycast({0, 2, 0}, {bad, -3, 0}, {}));
    CHECK_FALSE(deepest_contact(world, sphere(Vec3<T>(bad, 0, 0), 1), 1, {}));
  }
}

REAL_TEST("a box world looks past the boxes that a filter rejects, and keeps the deepest contacts") {
  using T = TestType;
  const std::array<Box<T>, 3> row{{{{6, 0, 0}, Vec3<T>(1)}, {{2, 0, 0}, Vec3<T>(1)}, {{4, 0, 0}, Vec3<T>(1)}}};
  const BoxWorld<T> world(row);
  const auto beyond = [](Vec3<T> point, Vec3<T> /*normal*/, SurfaceId /*id*/) { return point.x > 2; };
  const Filter<T> filter = filter_by<T>(Purpose::aim, beyond);
  const Capsule<T> ball = sphere(Vec3<T>(0), T(0.5));
  CHECK(world.raycast(ball.a, {9, 0, 0}, filter).value().surface.collider == 2);
  CHECK(world.sweep(ball, {9, 0, 0}, filter).value().surface.collider == 2);
  CHECK(deepest_contact(world, ball, 9, filter).value().surface.collider == 2);
  std::array<Contact<T>, 2> two{};
  REQUIRE(world.contacts(ball, 9, {}, two) == 2);
  CHECK(two[0].separation + two[1].separation == 3);
  CHECK(world.contacts(ball, 9, {}, {}) == 0);
}

REAL_TEST("a point of a moving box moves as its surface says, and rebasing commutes with its motion") {
  using T = TestType;
  for_all([] {
    const auto boxes = any_boxes<T>(1, 1);
    const Surface<T> surface = BoxWorld<T>(boxes).surface({0, 0}).value();
    const Vec3<T> local = any_vector<T>(1);
    const auto point_of = [&](const Box<T>& box) {
      return map_point(Pose<T>{box.center, box.orientation}, local * box.half_extents);
    };
    const Vec3<T> moved_by = point_of(box_after(boxes[0], T(0.01))) - point_of(box_after(boxes[0], T(-0.01)));
    RC_ASSERT(apart(moved_by * T(50), velocity_at(surface, point_of(boxes[0]))) < T(1e-3));
    RC_ASSERT(!BoxWorld<T>(boxes).surface({1, 0}));
    assert_rebase_commutes(
        boxes[0], any_relocation<T>(1), [](const Box<T>& box, const Relocation<T>&) { return box_after(box, 1); },
        [&](const Box<T>& a, const Box<T>& b) { return apart(point_of(a), point_of(b)); }, rounding<T>);
  });
}

}  // namespace footwork::test
