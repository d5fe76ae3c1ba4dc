#include "footwork/hands/flight.hpp"

#include "hands/things.hpp"

namespace footwork::test {
namespace {

template <class T>
Prop<T> ball_thrown(Vec3<T> from, Vec3<T> velocity) {
  Prop<T> prop = ball_prop(from, T(0.05));
  prop.velocity.linear = velocity;
  prop.phase = PropPhase::flying;
  return prop;
}

template <class T>
Prop<T> after_flying(Prop<T> prop, std::span<const Box<T>> boxes, double seconds, double rate) {
  for (long tick = std::lround(seconds * rate); tick > 0; --tick) {
    fly_prop(prop, vec<T>(0, -9.81, 0), BoxWorld<T>(boxes), T(1 / rate));
  }
  return prop;
}

}  // namespace

REAL_TEST("a free flight is the same parabola at every rate, spinning about the centre of mass") {
  using T = TestType;
  const double rate = GENERATE(4.0, 30.0, 144.0, 1000.0);
  Prop<T> prop = *prop_of(Pose<T>{vec<T>(100, 0, 0)}, hammer_parts<T>);
  prop.centre_of_mass = vec<T>(0, 0, -0.3);
  prop.velocity = {vec<T>(3, 4, 0), vec<T>(2, 0, 0)};
  prop.phase = PropPhase::flying;
  prop = after_flying<T>(prop, {}, 1, rate);
  CHECK(apart(map_point(prop.pose, prop.centre_of_mass), vec<T>(103, 4 - 9.81 / 2, -0.3)) < T(2e-4));
  CHECK(apart(prop.pose.orientation, rotation_about(local_right<T>(), 2)) < T(2e-4));
}

REAL_TEST("a thrown ball bounces, slides and rests on the floor at the same place at every rate") {
  using T = TestType;
  for_all(
      [] {
        const std::array boxes{wide_floor<T>, thin_wall<T>};
        const Prop<T> start = ball_thrown(vec<T>(0, 1.5, 0), any_vector<T>(6));
        const Prop<T> slow = after_flying<T>(start, boxes, 5, 30);
        const Prop<T> fast = after_flying<T>(start, boxes, 5, 240);
        RC_ASSERT(slow.phase == PropPhase::resting);
        RC_ASSERT(fast.velocity == RigidVelocity<T>{});
        RC_ASSERT(apart(slow.pose.position.y, T(0.0505)) < T(0.0006));
        RC_ASSERT(slow.pose.position.z > T(-0.9501));
        RC_ASSERT(apart(slow.pose, fast.pose) < T(0.01));
      },
      50);
}

REAL_TEST("a ball at 100 m/s does not pass a thin wall") {
  using T = TestType;
  const Prop<T> prop = after_flying<T>(ball_thrown(Vec3<T>(0), vec<T>(0, 0, -100)), {&thin_wall<T>, 1}, 0.1, 30);
  CHECK(apart(prop.velocity.linear.z, T(30)) < T(0.01));
}

REAL_TEST("a ball rests on a gentle slope, and slides down a steep one") {
  using T = TestType;
  const auto phase_on = [](double slope) {
    Box<T> ramp = wide_floor<T>;
    ramp.orientation = rotation_about(local_right<T>(), degrees<T>(slope));
    return after_flying<T>(ball_thrown(vec<T>(0, 1, 0), Vec3<T>(0)), {&ramp, 1}, 3, 90).phase;
  };
  CHECK(phase_on(20) == PropPhase::resting);
  CHECK(phase_on(50) == PropPhase::flying);
}

REAL_TEST("anything thrown into a heap of boxes comes to rest outside them") {
  using T = TestType;
  for_all(
      [] {
        std::array<Box<T>, 8> boxes{wide_floor<T>};
        for (Box<T>& box : std::span(boxes).subspan(1)) {
          box = {any_vector<T>(0.7), glm::abs(any_vector<T>(0.5)) + T(0.01), any_rotation<T>()};
        }
        Prop<T> hammer = *prop_of(Pose<T>{vec<T>(0, 2.5, 0)}, hammer_parts<T>);
        hammer.velocity = {any_vector<T>(1), any_vector<T>(10)};
        hammer.phase = PropPhase::flying;
        for (const Prop<T>& start : {ball_thrown(vec<T>(0, 2.5, 0), any_vector<T>(1)), hammer}) {
          const Prop<T> prop = after_flying<T>(start, boxes, 8, 90);
          RC_ASSERT(prop.phase == PropPhase::resting);
          RC_ASSERT(apart(gap_of(BoxWorld<T>(boxes), shape_of(prop), prop.pose), T(0.0005)) < T(0.0007));
        }
      },
      40);
}

REAL_TEST("a ball that is dropped on a moving platform goes along with it") {
  using T = TestType;
  Box<T> platform = wide_floor<T>;
  platform.velocity = vec<T>(1, GENERATE(-0.5, 0.0, 0.5), 0);
  Prop<T> prop = ball_thrown(vec<T>(0, 0.3, 0), Vec3<T>(0));
  Box<T> now = platform;
  for (int tick = 1; tick <= 180; ++tick) {
    now = box_after(platform, T(tick / 90.0));
    prop = after_flying<T>(prop, {&now, 1}, 1 / 90.0, 90);
  }
  CHECK(apart(prop.velocity.linear.x, 1) < T(1e-3));
  CHECK(apart(prop.pose.position.y - now.center.y, T(0.55)) < T(0.015));
}

REAL_TEST("rebasing a prop commutes with its flight") {
  using T = TestType;
  for_all([] {
    assert_rebase_commutes(
        ball_thrown(vec<T>(0, 0.3, 0), any_vector<T>(3)), any_relocation<T>(3),
        [](Prop<T> prop, const Relocation<T>& frame) {
          const Box<T> floor = rebase(wide_floor<T>, frame);
          fly_prop(prop, map_direction(frame, vec<T>(0, -9.81, 0)), BoxWorld<T>({&floor, 1}), T(0.25));
          return prop;
        },
        [](const Prop<T>& a, const Prop<T>& b) { return apart(a.pose, b.pose) + apart(a.scale, b.scale); }, T(0.001));
  });
}

REAL_TEST("only a finite flying prop of the library's own flies, and a prop takes at most eight parts") {
  using T = TestType;
  Prop<T> prop = ball_thrown(Vec3<T>(0), vec<T>(1, 0, 0));
  SECTION("at rest") { prop.phase = PropPhase::resting; }
  SECTION("the engine's") { prop.simulation = Simulation::swept; }
  SECTION("not finite") {
    prop.velocity.angular.x = not_a_number<T>;
    CHECK_FALSE(fly_prop(prop, Vec3<T>(0), BoxWorld<T>(), T(0.01)));
  }
  CHECK(after_flying<T>(prop, {}, 1, 90).pose == Pose<T>{});
  CHECK_FALSE(prop_of(Pose<T>{}, std::array<Capsule<T>, 9>{}));
}

REAL_TEST("a prop that a platform squeezes at a narrow angle is not shot through a wall") {
  using T = TestType;
  const Box<T> platform{vec<T>(0, 0.59, 0), vec<T>(1, 0.5, 0.2), rotation_about(local_right<T>(), T(0.002))};
  const std::array boxes{wide_floor<T>, thin_wall<T>, platform};
  const Prop<T> prop = after_flying<T>(ball_thrown(vec<T>(0, 0.05, 0), Vec3<T>(0)), boxes, 1.0 / 90, 90);
  CHECK(glm::length(prop.pose.position) < T(0.2));
}

REAL_TEST("a sliding prop that is inside a rising lift is not pressed through the floor") {
  using T = TestType;
  Box<T> lift{vec<T>(0, 0.4, 0), vec<T>(50, 0.5, 50)};
  lift.velocity.y = T(0.2);
  const std::array boxes{wide_floor<T>, lift};
  const Prop<T> prop = after_flying<T>(ball_thrown(vec<T>(0, 0.05, 0), vec<T>(6, 0, 0)), boxes, 0.2, 90);
  CHECK(prop.pose.position.y > T(0.049));
}

}  // namespace footwork::test
