// Triangles and convex shapes are held to BoxWorld, which shares none of their geometry.
#include "footwork/collision/capsule_pose.hpp"
#include "footwork/collision/piece_world.hpp"
#include "support/test.hpp"
#include "support/weak_world.hpp"

namespace footwork::test {
namespace {

template <class T>
constexpr T piece_tolerance = T(5e-5);

template <class T>
Box<T> any_piece_box() {
  return {any_vector<T>(1), glm::abs(any_vector<T>(2)) + T(0.01), any_rotation<T>()};
}

template <class T>
Capsule<T> any_piece_capsule() {
  const Vec3<T> a = any_vector<T>(3);
  return {a, any_between(0, 1) < 0.3 ? a : a + any_vector<T>(1), any_real<T>(0.05, 0.5)};
}

template <class T>
auto as_convex(const Box<T>& box, Scalar<T> radius = 0) {
  const auto furthest = [half = box.half_extents](Vec3<T> v) {
    return Vec3<T>(std::copysign(half.x, v.x), std::copysign(half.y, v.y), std::copysign(half.z, v.z));
  };
  return Convex<T, decltype(furthest)>{{box.center, box.orientation}, furthest, radius};
}

template <class T>
void assert_same_hit(const std::optional<Hit<T>>& found, const std::optional<Hit<T>>& expected) {
  RC_ASSERT(found.has_value() == expected.has_value());
  if (found) {
    RC_ASSERT(apart(found->fraction, expected->fraction) < T(2e-4));
    RC_ASSERT(apart(found->normal, expected->normal) < T(5e-3));
  }
}

REAL_TEST("a convex shape with a box's corners answers as the box does") {
  using T = TestType;
  for_all(
      [] {
        const Box<T> box = any_piece_box<T>();
        const Capsule<T> capsule = any_piece_capsule<T>();
        const Vec3<T> motion = box.center + any_vector<T>(2) - capsule.a;
        const Contact<T> expected = *contact_with(box, capsule, 100);
        const Contact<T> found = *contact_with(as_convex(box), capsule, 100);
        assert_same_hit(ray_against(as_convex(box), capsule.a, motion), ray_against(box, capsule.a, motion));
        if (expected.separation > T(0.01) - capsule.radius) {
          RC_ASSERT(apart(found.separation, expected.separation) < piece_tolerance<T>);
          RC_ASSERT(apart(found.normal, expected.normal) < T(1e-3));
          assert_same_hit(sweep_against(as_convex(box), capsule, motion), sweep_against(box, capsule, motion));
        } else {
          // It is a way out: moving by it leaves the two just touching.
          const Capsule<T> out = moved(capsule, found.normal * -found.separation);
          RC_ASSERT(found.separation < expected.separation + piece_tolerance<T>);
          RC_ASSERT(contact_with(box, out, 100)->separation > -piece_tolerance<T>);
        }
      },
      2000);
}

REAL_TEST("a convex shape is as round as a ball, whether by its radius or by its core") {
  using T = TestType;
  for_all([] {
    const T radius = any_real<T>(0.1, 2);
    const T core = any_between(0, 1) < 0.5 ? 0 : radius;
    const auto furthest = [core](Vec3<T> v) { return v * core; };
    const Convex<T, decltype(furthest)> ball{any_pose<T>(1), furthest, radius - core};
    const Vec3<T> out = any_direction<T>();
    const Vec3<T> start = ball.pose.position + out * (radius + 1);
    const Contact<T> contact = *contact_with(ball, sphere(start, T(0.25)), 1);
    RC_ASSERT(apart(contact.separation, T(0.75)) < piece_tolerance<T>);
    RC_ASSERT(apart(contact.normal, out) < T(2e-3));
    const Hit<T> hit = *ray_against(ball, start, (ball.pose.position + any_vector<T>(0.5) * radius - start) * T(2));
    RC_ASSERT(apart(apart(hit.point, ball.pose.position), radius) < piece_tolerance<T>);
    RC_ASSERT(apart(hit.normal, (hit.point - ball.pose.position) / radius) < T(1e-2));
  });
}

TEST_CASE("a box's twelve triangles answer from outside as the box does") {
  for_all(
      [] {
        const Box<float> box = any_piece_box<float>();
        const Capsule<float> capsule = any_piece_capsule<float>();
        const Vec3<float> motion = box.center + any_vector<float>(2) - capsule.a;
        const Contact<float> expected = *contact_with(box, capsule, 100);
        RC_PRE(expected.separation > 0.01F - capsule.radius);
        replay::Scenery faces;
        add_faces(faces, box);
        const auto world = make_mesh_world<float>({}, faces);
        const Contact<float> found = *deepest_contact(*world, capsule, 100, {});
        RC_ASSERT(apart(found.separation, expected.separation) < piece_tolerance<float>);
        RC_ASSERT(apart(found.normal, expected.normal) < 5e-3F);
        assert_same_hit(world->raycast(capsule.a, motion, {}), ray_against(box, capsule.a, motion));
        if (expected.separation > 0) {
          assert_same_hit(world->sweep(capsule, motion, {}), sweep_against(box, capsule, motion));
        }
      },
      1000);
}

TEST_CASE("a query that holds NaN or infinity meets nothing") {
  const std::array floor{Box<float>{{0, -1, 0}, {9, 1, 9}}};
  const auto world = make_mesh_world<float>(floor);
  for (const float bad : {not_a_number<float>, infinite<float>}) {
    CHECK(!world->raycast({0, 1, 0}, {0, -bad, 0}, {}));
    CHECK(!world->sweep({{0, 1, 0}, {bad, 1, 0}, 0.25F}, {0, -2, 0}, {}));
    CHECK(!deepest_contact(*world, sphere<float>({0, 0, 0}, 0.25F), bad, {}));
  }
}

REAL_TEST("a capsule's pose lays Y along its segment") {
  using T = TestType;
  for_all([] {
    const Capsule<T> capsule = any_piece_capsule<T>();
    const Vec3<T> end = map_point(pose_of(capsule), Vec3<T>(0, apart(capsule.a, capsule.b) / 2, 0));
    RC_ASSERT(lesser(apart(end, capsule.a), apart(end, capsule.b)) < rounding<T>);
  });
}

REAL_TEST("an engine's shape serves for a capsule whose ends are within a tenth of the radius, wherever it is") {
  using T = TestType;
  const Capsule<T> made{vec<T>(0, 0, 0), vec<T>(0, 1, 0), T(0.2)};
  const auto serves = [&](double length, double radius) {
    return similar_size(Capsule<T>{vec<T>(5, 0, 0), vec<T>(5, 0, length), T(radius)}, made);
  };
  CHECK((serves(1.039, 0.2) && serves(0.961, 0.2) && serves(1, 0.219) && serves(1, 0.181)));
  CHECK_FALSE((serves(1.041, 0.2) || serves(0.959, 0.2) || serves(1, 0.221) || serves(1.03, 0.19)));
}

}  // namespace
}  // namespace footwork::test
