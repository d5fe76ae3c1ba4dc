// Grips, two-handed aim, the drive and the pose filter.
#include <random>

#include "footwork/hands/drive.hpp"
#include "footwork/hands/grip.hpp"
#include "footwork/hands/pose_filter.hpp"
#include "footwork/hands/throw.hpp"
#include "support/test.hpp"

namespace footwork::test {
namespace {

/// What an engine does with a velocity in free space.
template <class T>
void drive_and_move(DrivenBody<T>& body, const DriveGoal<T>& goal, T dt) {
  body.velocity = drive_held(body, goal, {}, dt);
  body.pose = {body.pose.position + body.velocity.linear * dt,
               glm::normalize(rotation_from_vector(body.velocity.angular * dt) * body.pose.orientation)};
}

}  // namespace

REAL_TEST("a grip leaves the object where it was, and then moves it rigidly with the hand") {
  using T = TestType;
  for_all([] {
    const Pose<T> object = any_pose<T>(1);
    const Pose<T> hand = any_pose<T>(1);
    const Pose<T> motion = any_pose<T>(1);
    const T scale = any_real<T>(0.1, 10);
    const Pose<T> grip = grip_on(object, hand, scale);
    RC_ASSERT(apart(grip_target(grip, motion * hand, scale), motion * object) < rounding<T>);
    RC_ASSERT(apart(hand_on(object, grip, scale), hand) < rounding<T>);
  });
}

REAL_TEST("easing a grip for a then b equals easing it for a + b") {
  using T = TestType;
  for_all([] {
    const Pose<T> grip = any_pose<T>(1);
    const Pose<T> goal = any_pose<T>(1);
    const T a = any_real<T>(0, 0.1);
    const T b = any_real<T>(0, 0.1);
    RC_ASSERT(apart(ease_grip(ease_grip(grip, goal, 20, a), goal, 20, b), ease_grip(grip, goal, 20, a + b)) <
              rounding<T>);
  });
}

REAL_TEST("two hands that stay apart point the object at the second hand, with no roll left by their path") {
  using T = TestType;
  for_all([] {
    const Pose<T> leading = any_pose<T>(1);
    const auto place = [&](Vec3<T> local) { return map_point(leading, local); };
    const Vec3<T> start = vec<T>(0, 0, -0.3);
    TwoHandAim<T> aim = aim_with_both({}, leading, place(start));
    for (int move = 0; move < 20; ++move) {
      const Vec3<T> other = start + any_vector<T>(0.11);  // Less than a right angle in any one move.
      aim = aim_with_both(aim, leading, place(other));
      RC_ASSERT(apart(aim.swing * local_forward<T>(), glm::normalize(other)) < T(1e-4));
    }
    RC_ASSERT(apart(aim_with_both(aim, leading, place(start)).swing, no_rotation<T>()) < T(1e-4));
  });
}

REAL_TEST("an object does not flip as two hands come together, cross or circle") {
  using T = TestType;
  for_all(
      [] {
        const T miss = any_real<T>(0, 1) < T(0.3) ? T(0) : any_real<T>(0, 0.2);
        TwoHandAim<T> aim;
        for (int millimetre = -300; millimetre <= 300; ++millimetre) {
          const TwoHandAim<T> next = aim_with_both(aim, {}, Vec3<T>(miss, 0, T(millimetre) / 1000));
          RC_ASSERT(apart(next.swing, aim.swing) < degrees<T>(2));
          aim = next;
        }
        RC_ASSERT(glm::length(glm::cross(aim.swing * aim.axis, aim.other)) < T(1e-4));
        RC_ASSERT(miss > T(0.02) || apart(aim.swing, no_rotation<T>()) < degrees<T>(10));
      },
      40);
}

REAL_TEST("two hands on one rigid body give that body's spin") {
  using T = TestType;
  for_all([] {
    const RigidVelocity<T> body{any_vector<T>(3), any_vector<T>(10)};
    const Vec3<T> between = any_direction<T>() * T(0.3);
    const RigidVelocity<T> wobbling{body.linear, body.angular + glm::cross(between, any_vector<T>(10))};
    RC_ASSERT(apart(velocity_of_both(wobbling, at_arm(body, between).linear, between).angular, body.angular) < T(1e-4));
  });
}

REAL_TEST("a hand whose velocity is not finite just lets go") {
  using T = TestType;
  const RigidVelocity<T> hand{Vec3<T>(1), Vec3<T>(not_a_number<T>)};
  const RigidVelocity<T> thrown = throw_velocity<T>(hand, Vec3<T>(1), {}, {2, 0, 0}, {});
  CHECK((thrown.linear == Vec3<T>(2, 0, 0) && thrown.angular == Vec3<T>(0)));
}

REAL_TEST("a light driven body reaches the hand in one step") {
  using T = TestType;
  for_all([] {
    const Pose<T> start = any_pose<T>(1);
    DrivenBody<T> body{start, {any_vector<T>(2), any_vector<T>(5)}, T(0.1), T(0.0002)};
    const Pose<T> target = start * Pose<T>{any_vector<T>(0.05), rotation_from_vector(any_vector<T>(0.1))};
    drive_and_move(body, {start, target}, any_real<T>(1 / 144.0, 1 / 60.0));
    RC_ASSERT(apart(body.pose, target) < rounding<T>);
  });
}

REAL_TEST("a heavy driven body lags within the limits, does not overshoot, and arrives at every rate") {
  using T = TestType;
  const T dt = T(1 / GENERATE(30.0, 90.0, 240.0));
  const Pose<T> target{vec<T>(0.5, 0, 0), rotation_about(local_up<T>(), 1)};
  DrivenBody<T> body{{}, {}, 30, 2};
  for (T time = 0; time < T(1.2); time += dt) {
    const RigidVelocity<T> before = body.velocity;
    drive_and_move(body, {target, target}, dt);
    REQUIRE(apart(body.velocity.linear, before.linear) * body.mass / dt < T(300.1));
    REQUIRE(apart(body.velocity.angular, before.angular) * body.inertia / dt < T(20.1));
    REQUIRE(body.pose.position.x < T(0.501));
    REQUIRE((time > T(0.2) || body.pose.position.x < T(0.35)));
  }
  CHECK(apart(body.pose, target) < T(1e-4));
}

REAL_TEST("a heavy driven body keeps up with its holder's sudden walk, and ignores a bad goal") {
  using T = TestType;
  DrivenBody<T> body{{}, {}, 100, 2};
  const Pose<T> target{vec<T>(0, 0, -0.5)};
  drive_and_move(body, {{}, target, vec<T>(0, 0, -50)}, T(0.01));
  CHECK(apart(body.pose, target) < T(1e-5));
  CHECK(drive_held(body, {target, Pose<T>{Vec3<T>(not_a_number<T>)}}, {}, T(0.01)) == body.velocity);
  CHECK(drive_held(body, {}, {}, 0) == body.velocity);
}

REAL_TEST("a heavy driven body goes on with its holder's walk, and stops with it") {
  using T = TestType;
  DrivenBody<T> body{{}, {}, 100, 2};
  DriveGoal<T> goal;
  for (const double speed : {5.0, 5.0, 5.0, 0.0, 0.0}) {
    const Vec3<T> velocity = vec<T>(speed, 0, 0);
    goal = {goal.now, {goal.now.position + velocity * T(0.01)}, velocity, goal.holder_velocity};
    drive_and_move(body, goal, T(0.01));
    CHECK(apart(body.pose, goal.now) < T(1e-5));
  }
}

REAL_TEST("the pose filter steadies a still hand") {
  using T = TestType;
  std::mt19937 random(1);
  std::uniform_real_distribution<T> noise(T(-0.001), T(0.001));
  const auto jitter = [&] { return Vec3<T>{noise(random), noise(random), noise(random)}; };
  PoseFilter<T> filter;
  Vec2<T> raw(0);
  Vec2<T> filtered(0);
  for (int tick = 0; tick < 500; ++tick) {
    filter = filter_pose(filter, {jitter(), rotation_from_vector(jitter())}, {}, T(1 / 90.0));
    raw += Vec2<T>(glm::length(filter.raw.position), apart(filter.raw.orientation, no_rotation<T>()));
    filtered += Vec2<T>(glm::length(filter.pose.position), apart(filter.pose.orientation, no_rotation<T>()));
  }
  CHECK(filtered.x < raw.x * T(0.35));
  CHECK(filtered.y < raw.y * T(0.35));
  CHECK(filter_pose(filter, {Vec3<T>(infinite<T>)}, {}, T(0.01)).pose == filter.pose);
}

REAL_TEST("the pose filter lags a fast hand little, and by the same at every rate") {
  using T = TestType;
  const auto lag_at = [](int rate) {
    PoseFilter<T> filter;
    for (int tick = 0; tick <= rate; ++tick) {
      const T time = T(tick) / T(rate);
      filter = filter_pose(filter, {Vec3<T>(2 * time, 0, 0), rotation_about(local_up<T>(), 5 * time)}, {}, 1 / T(rate));
    }
    return Vec2<T>(apart(filter.pose.position, filter.raw.position),
                   apart(filter.pose.orientation, filter.raw.orientation));
  };
  CHECK(lag_at(60).x < T(0.005));
  CHECK(lag_at(60).y < degrees<T>(1.5));
  CHECK(glm::length(lag_at(30) - lag_at(240)) < T(1e-5));
}

REAL_TEST("the pose filter trails a creeping hand as a low-pass filter of 1.5 Hz does") {
  using T = TestType;
  const T speed = T(1e-4);
  PoseFilter<T> filter;
  for (int tick = 0; tick < 200; ++tick) {
    filter = filter_pose(filter, {Vec3<T>(speed * T(tick) / 100, 0, 0)}, {}, T(0.01));
  }
  CHECK(apart((filter.raw.position.x - filter.pose.position.x) / speed, 1 / (3 * half_turn<T>)) < T(1e-3));
}

}  // namespace footwork::test
