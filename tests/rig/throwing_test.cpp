#include "rig/rigged.hpp"

namespace footwork::test {

REAL_TEST("a flick of the wrist throws along the tangent") {
  using T = TestType;
  Rigged<T> rig;
  rig.rate = GENERATE(60.0, 90.0, 144.0);
  rig.settings.hands.grip.reach = T(0.3);
  rig.grip({0, 1.2, -0.1});
  for (int tick = 1; tick <= 20; ++tick) {
    rig.hand().orientation = yaw_rotation(T(10 * tick / rig.rate));
    rig.input.hands[right_side].grip = tick < 20;
    rig.tick();
  }
  CHECK(rig.right().released == 0U);
  CHECK(apart(rig.prop_velocity(), Point(rig.hand().orientation * vec<T>(-3, 0, 0))) < 0.003);
  CHECK(apart(Point(rig.props[0].velocity.angular), Point(0, 10, 0)) < 0.01);
}

REAL_TEST("a throw follows the arm after turning, and a snap just before release adds nothing") {
  using T = TestType;
  Rigged<T> rig({}, each_world());
  rig.state.player = player_at(Relocation<T>{yaw_rotation(degrees<T>(90))});
  rig.props[0].pose.position = vec<T>(0, 1.2, 0);
  rig.grip({0, 1.2, 0});
  const int snap_tick = GENERATE(17, 20);
  for (int tick = 1; tick <= 20; ++tick) {
    rig.hand().position.z = T(-4 * tick / rig.rate);
    rig.input.player.turn = tick == snap_tick ? 1 : 0;
    rig.input.hands[right_side].grip = tick < 20;
    rig.tick();
  }
  CHECK(apart(rig.prop_velocity(), yaw_direction(degrees<double>(60)) * 4.0) < 0.004);
  rig.run(4);
  CHECK(rig.props[0].phase == PropPhase::resting);
  CHECK(rig.prop().y == About{0.05, 0.0011});
}

REAL_TEST("a throw has the player's own velocity, and the runtime's for the hand when that is usable") {
  using T = TestType;
  Rigged<T> rig;
  rig.grip();
  rig.input.player.move = {0, 1};
  rig.run(2);
  const bool finite = GENERATE(true, false);
  rig.input.hands[right_side].velocity = RigidVelocity<T>{Vec3<T>(finite ? 3 : infinite<T>, 0, 0)};
  rig.release();
  CHECK(apart(rig.prop_velocity(), Point(finite ? 3 : 0, 0, -2)) < 0.001);
  CHECK(rig.right().ignored_velocity != finite);
}

REAL_TEST("a prop that is held against a wall is not fired off, but keeps its slide") {
  Rigged<TestType> rig({wall_at(-0.6)}, each_world());
  rig.grip();
  rig.move_hand({0, 1.2, -1.2}, 0.2);
  const Point velocity = GENERATE(Point(0, 0, -3), Point(0, 0, 3), Point(2, 0, 0));
  rig.move_hand(Point(0, 1.2, -1.2) + velocity * (12 / 90.0), 12 / 90.0);
  rig.hand().position += Vec3<TestType>(velocity / 90.0);
  rig.release();
  CHECK(apart(rig.prop_velocity(), Point(velocity.x, 0, 0)) < 0.02);
}

REAL_TEST("two hands that let go together throw with the swing between them") {
  using T = TestType;
  Rigged<T> rig;
  rig.props[0].two_handed = true;
  const std::size_t leader = GENERATE(left_side, right_side);
  rig.grip({0, 1.2, -0.3}, leader);
  rig.grip({0, 1.2, -0.5}, 1 - leader);
  for (int tick = 1; tick <= 15; ++tick) {
    rig.hand(1 - leader).position = Vec3<T>(Point(0, 1.2, -0.3) + yaw_direction(5 * tick / rig.rate) * 0.2);
    rig.input.hands[left_side].grip = rig.input.hands[right_side].grip = tick < 15;
    rig.tick();
  }
  CHECK(apart(rig.prop_velocity(), yaw_direction(5 * 15 / rig.rate + half_turn<double> / 2) * 0.5) < 0.005);
  CHECK(rig.right().released == 0U);
  CHECK(rig.result.hands[left_side].released == 0U);
}

}  // namespace footwork::test
