#include "footwork/collision/answers.hpp"

#include "footwork/collision/box_world.hpp"
#include "support/test.hpp"

namespace footwork::test {
namespace {

template <class T>
struct OneSurfaceWorld : BoxWorld<T> {
  Surface<T> answer;

  [[nodiscard]] std::optional<Surface<T>> surface(SurfaceId /*id*/) const { return answer; }
};

template <class T>
std::optional<Surface<T>> as_checked(const Surface<T>& surface) {
  return detail::checked_surface(OneSurfaceWorld<T>{BoxWorld<T>(), surface}, {});
}

}  // namespace

REAL_TEST("an answer that keeps the contract is taken bit for bit") {
  using T = TestType;
  for_all([] {
    const Hit<T> given{any_real<T>(0, 1), any_vector<T>(1e4), any_direction<T>(), {3, 0}};
    const auto hit = detail::checked(std::optional(given));
    RC_ASSERT((hit && hit->fraction == given.fraction && hit->point == given.point && hit->normal == given.normal));
    const Surface<T> surface{any_pose<T>(1e4), any_vector<T>(100), any_vector<T>(10)};
    RC_ASSERT(as_checked(surface).value().pose == surface.pose);
  });
}

REAL_TEST("a normal of any length is made unit, and a fraction is brought onto the move") {
  using T = TestType;
  const auto late = detail::checked(std::optional(Hit<T>{2, Vec3<T>(0), {0, 50, 0}, {}})).value();
  CHECK(late.fraction == 1);
  CHECK(apart(late.normal, vec<T>(0, 1, 0)) < rounding<T>);
  CHECK(detail::checked(std::optional(Hit<T>{-1, Vec3<T>(0), {0, 1, 0}, {}})).value().fraction == 0);
  const Surface<T> stretched{{Vec3<T>(0), no_rotation<T>() * T(3)}};
  CHECK(apart(glm::length(as_checked(stretched).value().pose.orientation), 1) < rounding<T>);
}

REAL_TEST("an answer with no normal, or with a part that is NaN or absurd, counts as none") {
  using T = TestType;
  const T bad = T(GENERATE(as<double>{}, not_a_number<double>, infinite<double>, -2e12));
  const Vec3<T> zero(0);
  const Vec3<T> up(0, 1, 0);
  for (const Hit<T>& hit : {Hit<T>{bad, zero, up, {}}, Hit<T>{0, {bad, 0, 0}, up, {}}, Hit<T>{0, zero, zero, {}},
                            Hit<T>{0, zero, {0, not_a_number<T>, 0}, {}}}) {
    CHECK(!detail::checked(std::optional(hit)));
  }
  for (const Surface<T>& surface : {Surface<T>{{{bad, 0, 0}}}, Surface<T>{{}, {bad, 0, 0}},
                                    Surface<T>{{}, zero, {bad, 0, 0}}, Surface<T>{{zero, Quat<T>(T(0), zero)}}}) {
    CHECK(!as_checked(surface));
  }
  std::array<Contact<T>, 4> contacts{
      {{zero, up, bad, {1, 0}}, {zero, up, 0, {2, 0}}, {zero, zero, 0, {3, 0}}, {zero, up, -1, {4, 0}}}};
  REQUIRE(detail::checked<T>(contacts, 1000) == 2);
  CHECK(contacts[0].surface.collider * contacts[1].surface.collider == 8);
}

}  // namespace footwork::test
