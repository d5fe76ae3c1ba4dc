#include "footwork/collision/triangle.hpp"

#include "support/test.hpp"

namespace footwork::test {
namespace {

template <class T>
Contact<T> triangle_contact(const Triangle<T>& triangle, const Capsule<T>& capsule) {
  return contact_with(triangle, capsule, 1000).value();
}

}  // namespace
namespace {

template <class T>
Triangle<T> any_triangle() {
  return {any_vector<T>(2), any_vector<T>(2), any_vector<T>(2)};
}

template <class T>
Vec3<T> any_point_of(const Triangle<T>& triangle) {
  const Vec3<T> on_edge = triangle.a + (triangle.b - triangle.a) * any_real<T>(0.01, 0.99);
  return on_edge + (triangle.c - on_edge) * any_real<T>(0.01, 0.99);
}

REAL_TEST("a triangle's contact is found if, and only if, it is within the margin") {
  using T = TestType;
  for_all(
      [] {
        const Triangle<T> triangle = any_triangle<T>();
        const Vec3<T> end = any_vector<T>(2);
        const Capsule<T> capsule{end, end + any_vector<T>(1), any_real<T>(0, 0.5)};
        const T gap = triangle_contact(triangle, capsule).separation;
        RC_PRE(gap > -capsule.radius);
        RC_ASSERT(contact_with(triangle, capsule, gap + T(1e-4)).value().separation == gap);
        RC_ASSERT(!contact_with(triangle, capsule, gap - T(1e-4)));
      },
      2000);
}

REAL_TEST("a triangle's contact is a gap that exists, on a plane that parts the two shapes") {
  using T = TestType;
  for_all(
      [] {
        const Triangle<T> triangle = any_triangle<T>();
        const Vec3<T> end = any_vector<T>(2);
        const Capsule<T> capsule{end, any_between(0, 1) < 0.3 ? end : any_vector<T>(2), any_real<T>(0, 0.5)};
        const Contact<T> contact = triangle_contact(triangle, capsule);
        const T distance = contact.separation + capsule.radius;
        RC_PRE(distance > T(0.02));
        const T tolerance = 30 * rounding<T>;
        RC_ASSERT(apart(glm::length(contact.normal), 1) < tolerance);
        RC_ASSERT(apart(apart(nearest_on_axis(capsule, contact.point), contact.point), distance) < tolerance);
        RC_ASSERT(std::abs(triangle_contact(triangle, sphere(contact.point, 0)).separation) < tolerance);
        for (const Vec3<T>& corner : {triangle.a, triangle.b, triangle.c}) {
          RC_ASSERT(glm::dot(corner - contact.point, contact.normal) < tolerance);
        }
        for (const Vec3<T>& tip : {capsule.a, capsule.b}) {
          RC_ASSERT(glm::dot(tip - contact.point, contact.normal) > distance - tolerance);
        }
      },
      2000);
}

REAL_TEST("a capsule whose axis crosses a triangle is at least its radius deep, and its contact leads out") {
  using T = TestType;
  for_all([] {
    const Triangle<T> triangle = any_triangle<T>();
    const Vec3<T> inside = any_point_of(triangle);
    const Vec3<T> along = any_direction<T>();
    const Capsule<T> capsule{inside + along * any_real<T>(0.1, 1), inside - along * any_real<T>(0.1, 1), T(0.2)};
    const Contact<T> contact = triangle_contact(triangle, capsule);
    RC_ASSERT(contact.separation <= -capsule.radius);
    const Capsule<T> freed = moved(capsule, contact.normal * -contact.separation);
    RC_ASSERT(triangle_contact(triangle, freed).separation > -10 * rounding<T>);
  });
}

REAL_TEST("rays and sweeps through a triangle stop on it, from either side") {
  using T = TestType;
  for_all([] {
    const Triangle<T> triangle = any_triangle<T>();
    const Vec3<T> target = any_point_of(triangle);
    const Vec3<T> motion = any_direction<T>() * T(8);
    RC_PRE(std::abs(glm::dot(motion, face_normal(triangle))) > 1);
    const Vec3<T> start = target - motion / T(2);
    const auto ray = ray_against(triangle, start, motion);
    RC_ASSERT(ray && apart(ray->point, target) < 30 * rounding<T> && glm::dot(ray->normal, motion) < 0);
    RC_ASSERT(!ray_against(triangle, start, motion * T(0.49)));
    RC_ASSERT(!ray_against(triangle, start + (triangle.a - target) * T(1.1), motion));
    const Capsule<T> capsule{start, start + any_vector<T>(0.1), T(0.2)};
    const auto hit = sweep_against(triangle, capsule, motion);
    RC_ASSERT(hit && hit->fraction < ray->fraction);
    RC_ASSERT(std::abs(triangle_contact(triangle, moved(capsule, motion * hit->fraction)).separation) < T(1e-4));
  });
}

REAL_TEST("no ray slips between two triangles that share an edge") {
  using T = TestType;
  for_all([] {
    const Relocation<T> by = any_relocation<T>(50);
    const Triangle<T> left = rebase(Triangle<T>{{0, 0, 0}, {0, 0, 1}, {1, 0, 1}}, by);
    const Triangle<T> right = rebase(Triangle<T>{{0, 0, 0}, {1, 0, 1}, {1, 0, 0}}, by);
    const Vec3<T> motion = map_vector(by, Vec3<T>(0, -2, 0) + any_vector<T>(1));
    const Vec3<T> start = left.a + (left.c - left.a) * any_real<T>(0.01, 0.99) - motion / T(2);
    RC_ASSERT(ray_against(left, start, motion) || ray_against(right, start, motion));
  });
}

REAL_TEST("a triangle with no area counts as its edges") {
  using T = TestType;
  for (const Triangle<T>& triangle : {Triangle<T>{}, Triangle<T>{{-1, 0, 0}, {0, 0, 0}, {1, 0, 0}}}) {
    const Contact<T> contact = triangle_contact(triangle, sphere(Vec3<T>(0, 0, 2), 0.5));
    CHECK(contact.separation == T(1.5));
    CHECK(contact.normal == Vec3<T>(0, 0, 1));
    CHECK(glm::length(triangle_contact(triangle, sphere(Vec3<T>(0), 0.5)).normal) == 1);
    CHECK(!ray_against(triangle, Vec3<T>(0, 1, 0), Vec3<T>(0, -2, 0)));
  }
}

}  // namespace
}  // namespace footwork::test
