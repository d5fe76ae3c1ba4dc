#include "footwork/tracking/counter_move.hpp"
#include "footwork/tracking/height.hpp"
#include "footwork/tracking/real_motion.hpp"
#include "footwork/tracking/recentre.hpp"
#include "support/test.hpp"

namespace footwork::test {

REAL_TEST("turning and scaling the origin keeps the pivot's place in the world") {
  using T = TestType;
  for_all([] {
    const Origin<T> origin{any_relocation<T>(5)};
    const Vec3<T> pivot = any_vector<T>(3);
    const Quat<T> turn = any_rotation<T>();
    const Origin<T> after = turned_about(origin, pivot, turn, any_real<T>(0.5, 2));
    RC_ASSERT(apart(map_point(after.room_to_world, pivot), map_point(origin.room_to_world, pivot)) < rounding<T>);
    RC_ASSERT(apart(after.room_to_world.rotation, origin.room_to_world.rotation * turn) < rounding<T>);
  });
}

REAL_TEST("rebasing the origin commutes with shifting and turning it") {
  using T = TestType;
  for_all([] {
    const Vec3<T> motion = any_vector<T>(1);
    const Pose<T> turn = any_pose<T>(2);
    assert_rebase_commutes(
        Origin<T>{any_relocation<T>(5)}, any_relocation<T>(5),
        [&](const Origin<T>& origin, const Relocation<T>& frame) {
          return turned_about(shifted(origin, map_vector(frame, motion)), turn.position, turn.orientation);
        },
        [](const Origin<T>& a, const Origin<T>& b) { return apart(a.room_to_world, b.room_to_world); },
        3 * rounding<T>);
  });
}

TEST_CASE("steps of 2 mm are not rounded away 1 km from zero") {
  Origin<float> origin{{.translation = {1000, 0, 0}}};
  for (int tick = 0; tick < 10'000; ++tick) {
    origin = shifted(origin, Vec3<float>(0.002F, 0, 0));
  }
  CHECK(apart(origin.room_to_world.translation.x, 1020) < 1e-4);
}

REAL_TEST("following puts the feet under the head and does not lift them, about any up") {
  using T = TestType;
  for_all([] {
    const Vec3<T> up = any_direction<T>();
    const Vec3<T> feet = any_vector<T>(3);
    const Vec3<T> head = any_vector<T>(3);
    const Vec3<T> motion = follow_motion(feet, head, up);
    RC_ASSERT(glm::length(glm::cross(head - feet - motion, up)) < rounding<T>);
    RC_ASSERT(std::abs(glm::dot(motion, up)) < rounding<T>);
  });
}

REAL_TEST("the counter-move leaves the origin where it is, however its parent has moved and turned") {
  using T = TestType;
  for_all([] {
    const Origin<T> origin{any_relocation<T>(5)};
    const Pose<T> body = any_pose<T>(5);
    const Relocation<T> parent{body.orientation, body.position};
    RC_ASSERT(apart(parent * origin_in_body(origin, body), origin.room_to_world) < 2 * rounding<T>);
  });
}

REAL_TEST("recentring keeps the head's horizontal place and its yaw, with or without the runtime's pose") {
  using T = TestType;
  for_all([] {
    const Origin<T> origin{any_relocation<T>(5)};
    const Pose<T> head{any_vector<T>(2), yaw_rotation(any_real<T>(-3, 3))};
    const Pose<T> new_room{any_vector<T>(2), yaw_rotation(any_real<T>(-3, 3))};
    Pose<T> new_head = inverse(new_room) * head;
    const Pose<T> guessed =
        room_change(head.position, head_yaw(head.orientation), new_head.position, head_yaw(new_head.orientation));
    new_head.position.y = head.position.y;
    for (const Pose<T>& change : {room_change(new_room), guessed}) {
      RC_ASSERT(apart(recentred(origin, change).room_to_world * new_head, origin.room_to_world * head) <
                3 * rounding<T>);
    }
  });
}

REAL_TEST("a step is a tracking jump beyond what its speed covers in a tick, or in a sixtieth of a second") {
  using T = TestType;
  const auto jumps = [](double step, double dt) { return is_tracking_jump(vec<T>(step, 0, 0), 6, T(dt)); };
  CHECK((!jumps(0.099, 0.001) && jumps(0.101, 0.001)));
  CHECK((!jumps(0.59, 0.1) && jumps(0.61, 0.1)));
}

REAL_TEST("calibration reaches the target, and repeating it changes nothing") {
  using T = TestType;
  for_all([] {
    const HeightSettings<T> settings{.target = any_real<T>(1, 2)};
    const Pose<T> head = any_pose<T>(2);
    const auto first = calibrate(any_real<T>(-1, 1), head, settings);
    RC_ASSERT(first.outcome == Calibration::done);
    RC_ASSERT(apart(head.position.y + first.lift, settings.target) < rounding<T>);
    RC_ASSERT(calibrate(first.lift, head, settings).lift == first.lift);
  });
}

REAL_TEST("calibration without a usable head keeps the lift") {
  using T = TestType;
  for (const auto& head : {std::optional<Pose<T>>(), std::optional(Pose<T>{Vec3<T>(not_a_number<T>)})}) {
    const auto [lift, outcome] = calibrate(T(0.3), head, HeightSettings<T>{});
    CHECK(outcome == Calibration::no_tracking);
    CHECK(lift == T(0.3));
  }
}

}  // namespace footwork::test
