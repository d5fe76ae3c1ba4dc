// Calibration, recentring, placing, and any coordinates.
#include "footwork/player/teleport.hpp"
#include "player/play.hpp"

namespace footwork::test {

PLAYER_TEST("calibration happens only when asked, fails without tracking, and repeats to no effect") {
  Play<T> play(world, {flat_floor()});
  play.input.head.reset();
  play.input.calibrate = true;
  play.tick();
  CHECK(play.result.calibration == Calibration::no_tracking);
  play.input.head = Pose<T>{vec<T>(0, 1.15, 0)};
  play.run(1);
  CHECK(play.origin().y == About{0, 1e-4});

  for (int times = 0; times < 2; ++times) {
    play.input.calibrate = true;
    play.tick();
    CHECK(play.result.calibration == Calibration::done);
    CHECK(play.origin().y == About{0.45, 1e-4});
    play.run(1);
    CHECK(play.origin().y == About{0.45, 1e-4});
    CHECK(play.feet().y == About{0, 1e-4});
    CHECK(play.cuts == 1);
  }
  CHECK(play.state.size.height == About{1.75, 1e-4});

  play.settings.height.enabled = false;
  play.input.calibrate = true;
  play.tick();
  CHECK(play.result.calibration == Calibration::switched_off);
  CHECK(play.origin().y == About{0, 1e-4});
}

PLAYER_TEST("recentring keeps the player's place, with or without the runtime's pose") {
  const bool pose_given = GENERATE(true, false);
  const bool lost_meanwhile = GENERATE(false, true);
  Play<T> play(world, {flat_floor(), block({-3, 0, -3}, {3, 0.75, -1})});
  play.input.head->orientation = yaw_rotation(degrees<T>(70));
  play.move_head({0.72, 1.6, -0.96}, 1);
  const Point head = play.head();
  const Point feet = play.feet();

  play.input.recentred = true;
  if (pose_given) {
    play.input.new_room_in_old = Pose<T>{vec<T>(0.72, 0, -0.96), yaw_rotation(degrees<T>(70))};
  }
  if (lost_meanwhile) {
    play.input.head.reset();
    play.run(0.1);
  }
  play.input.head = Pose<T>{vec<T>(0, 1.6, 0)};
  Spread disturbed;
  play.run(1, [&] {
    disturbed.add(apart(play.head(), head) + apart(play.feet(), feet) + apart(play.yaw(), degrees<double>(70)) +
                  play.result.fade + play.result.vignette + glm::length(play.result.velocity));
  });
  CHECK(disturbed.high < 5e-4);
  CHECK(play.cuts == 0);
}

PLAYER_TEST("a recentre redoes a calibration, but starts none") {
  const bool calibrated = GENERATE(true, false);
  Play<T> play(world, {flat_floor()});
  play.input.head->position.y = T(1.2);
  play.input.calibrate = calibrated;
  play.tick();
  play.input.head->position.y = 1;
  play.input.recentred = true;
  play.tick();
  CHECK(play.head().y == About{calibrated ? 1.6 : 1, 1e-4});
}

PLAYER_TEST("a game can place the player, even before tracking starts") {
  Play<T> play(world, {flat_floor(), block({4, 0, 4}, {8, 2, 8}), wall_at(-0.5)});
  play.input.head = Pose<T>{vec<T>(1, 1.5, 1), yaw_rotation(T(2))};
  if (GENERATE(true, false)) {
    play.input.move = {0, 1};
    play.run(0.5);
    play.input.move = Vec2<T>(0);
  }
  const Pose<T> spot{vec<T>(6, 2, 6), yaw_rotation(T(-1))};
  const Relocation<T> before = play.state.origin.room_to_world;
  const auto jump = place(play.state, spot);
  REQUIRE(jump);
  CHECK(apart(*jump * before, play.state.origin.room_to_world) < 1e-5);
  play.run(1);
  CHECK(apart(play.result.body, spot) < 1e-3);
  CHECK(play.head().y == About{3.5, 1e-3});
  CHECK_FALSE(place(play.state, Pose<T>{Vec3<T>(not_a_number<T>)}));
}

PLAYER_TEST("an impulse throws the player, and on the ground it fades") {
  Play<T> play(world, {flat_floor()});
  play.start_at(Point(0), 1);
  REQUIRE(give_impulse(play.state, vec<T>(5, 0, 0)));
  play.run(2);
  CHECK(apart(play.origin(), Point(0.5, 0, 0)) < 1e-3);
  REQUIRE(give_impulse(play.state, vec<T>(0, 4.905, -2)));
  play.run(0.5);
  CHECK(apart(play.origin(), Point(0.5, 1.22625, -1)) < 1e-3);
  CHECK_FALSE(give_impulse(play.state, Vec3<T>(infinite<T>)));
}

namespace {

Level obstacle_course() {
  Level level = stairs_at(-1, 4, 0.2, 0.3);
  level.push_back(wall_at(-4, 0.02));
  return level;
}

/// Up the stairs, along the wall with the head through it, then a snap, and off the side.
/// Then a teleport, a drag into the air, flight, and a glide down.
template <class T>
void take_the_course(Play<T>& play) {
  play.input.head->position.y = T(1.2);
  play.input.calibrate = true;
  play.walk(0.2, 1, 2.5);
  play.move_head({0, 1.2, -0.16}, 0.5);
  CHECK(play.result.fade == About{0.55, 0.02});
  play.move_head({0, 1.2, 0.3}, 0.5);
  play.input.turn = 1;
  play.tick();
  play.input.turn = 0;
  play.walk(1, 0, 2);

  play.input.right_hand = Pose<T>{vec<T>(0, 1, 0), rotation_about(local_right<T>(), T(-0.3)) * yaw_rotation(T(3))};
  const TeleportRequest<T> request{.hand = play.input.right_hand, .gravity = play.input.gravity};
  play.settings.teleport.style = TeleportStyle::dash;
  play.input.teleport = aim_teleport(play.state, request, play.settings, *play.world).target;
  REQUIRE(play.input.teleport);
  play.run(0.5);
  play.input.drag[1] = true;
  play.move_hand({0.3, 0.2, 0}, 0.5);
  play.input.drag[1] = false;
  play.input.medium = Medium::air;
  play.walk(0, -1, 0.5);
  play.input.medium = Medium::ground;
  play.input.glide = true;
  play.run(3);
}

}  // namespace

PLAYER_TEST("the same replay comes out at any scale and with any up") {
  const double scale = GENERATE(0.1, 10.0);
  const Relocation<double> by{rotation_from_vector(Point(1, 2, GENERATE(0.0, 3.0))), Point(3, 4, 5) * scale, scale};
  Play<T> plain(world, obstacle_course());
  Level level = obstacle_course();
  for (Box<double>& box : level) {
    box = rebase(box, by);
  }
  Play<T> moved(world, level);
  moved.state = player_at(Relocation<T>{Quat<T>(by.rotation), Vec3<T>(by.translation), T(scale)});
  moved.input.gravity = Quat<T>(by.rotation) * moved.input.gravity;
  take_the_course(plain);
  take_the_course(moved);
  CHECK(plain.feet().y == About{0, 1e-3});
  CHECK(apart(unmap_point(by, moved.feet()), plain.feet()) < 5e-3);
  CHECK(apart(unmap_point(by, moved.head()), plain.head()) < 5e-3);
}

PLAYER_TEST("a tilted player comes upright about the head, eased or at once") {
  Play<T> play(world, {});
  play.settings.upright.at_once = GENERATE(false, true);
  play.input.gravity = vec<T>(0, -1e-6, 0);
  play.state = player_at(Relocation<T>{rotation_about(local_forward<T>(), degrees<T>(GENERATE(60.0, 180.0)))});
  play.tick(0);
  const Point head = play.head();
  play.tick();
  CHECK((apart(up_of(play.state.origin), local_up<T>()) < 1e-5) == play.settings.upright.at_once);
  play.run(3);
  CHECK(apart(play.result.origin.rotation, no_rotation<T>()) < 1e-5);
  CHECK(apart(play.head(), head) < 1e-4);
  CHECK(play.cuts == (play.settings.upright.at_once ? 1 : 0));
}

REAL_TEST("the comfort meter adds coming upright to a smooth turn, whichever way that goes") {
  using T = TestType;
  const auto turn_rate = [](double tilt, double stick) {
    Play<T> play("box", {});
    play.settings.turn.mode = TurnMode::smooth;
    play.state = player_at(Relocation<T>{rotation_about(local_forward<T>(), T(tilt))});
    play.input.turn = T(stick);
    play.tick();
    return double{play.result.comfort.turn_rate};
  };
  CHECK((turn_rate(0.2, 0) > 1 && turn_rate(0, 1) > 1));
  CHECK(turn_rate(0.2, GENERATE(-1.0, 1.0)) == About{turn_rate(0.2, 0) + turn_rate(0, 1), 1e-4});
}

SOLID_TEST("a player who is put down where they cannot stand finds room on their own side of the walls") {
  // A low vent along a thin wall. The nearest standing room is beyond that wall.
  Play<T> play(world, {flat_floor(), wall_at(-0.3, 0.02), block({-30, 0.9, -0.3}, {30, 3, 2})});
  play.tick();
  CHECK(play.feet().z == About{2.255, 0.3});
  CHECK(play.result.fade == 0);
}

PLAYER_TEST("a head that is first tracked after a placement takes the place of the body") {
  Play<T> play(world, {flat_floor(), wall_at(-0.5, 0.02)});
  play.input.head.reset();
  place(play.state, Pose<T>{});
  play.tick();
  play.state.stance.z += 1;  // The body is a metre from where the head was assumed to be, which is beyond the wall.
  play.state.origin.room_to_world.translation.z -= 1;
  play.input.head = Pose<T>{vec<T>(2, 1.6, 2)};
  play.tick();
  CHECK(apart(play.feet(), Point(0)) < 1e-4);
}

SOLID_TEST("a head that is first tracked over another piece of floor is not carried by the gap between the pieces") {
  Play<T> play(world, {block({-1, -1, -1}, {1, 0, 1}), block({1, -1, -1}, {9, 0, 1})});
  play.input.head.reset();
  play.run(0.1);
  play.input.head = Pose<T>{vec<T>(2, 1.6, 0)};
  play.run(0.1);
  CHECK(apart(play.feet(), Point(2, 0, 0)) < 1e-4);
}

SOLID_TEST("a player who lies with their head on the floor is not swung through it when gravity turns over") {
  Play<T> play(world, {block({-60, -0.2, -60}, {60, 0, 60})});
  play.settings.upright.at_once = true;
  play.input.head->position.y = T(0.005);
  play.run(0.1);
  play.input.gravity = vec<T>(0, 9.81, 0);
  play.run(0.1, [&] { CHECK(play.result.capsule.a.y > 0); });
}

}  // namespace footwork::test
