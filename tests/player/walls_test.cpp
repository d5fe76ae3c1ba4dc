// The body among walls.
#include "player/play.hpp"

namespace footwork::test {

/// From the body's centre to a wall that it rests against.
constexpr double resting = 0.255;

PLAYER_TEST("the body stops at a wall, and standing against it does not fade") {
  Play<T> play(world, {flat_floor(), wall_at(-2)});
  Spread fade;
  play.walk(0, 1, 2, [&] { fade.add(play.result.fade); });
  CHECK(play.feet().z == About{-2 + resting, 5e-4});
  CHECK(play.head().z == About{play.feet().z, 5e-4});
  CHECK(fade.high == 0);
}

SOLID_TEST("the result names what was touched and what is stood on") {
  Play<T> play(world, {flat_floor(), wall_at(-1)});
  play.start_at({0, 0, 0}, 0.3);
  CHECK(play.result.touches.count == 0);
  play.input.move = {0, 1};
  play.run(1);
  REQUIRE(play.result.touches.count == 1);
  const Contact<T> touch = play.result.touches.items[0];
  CHECK(apart(touch.normal, vec<T>(0, 0, 1)) < 1e-2);
  CHECK(touch.point.z == About{-1, 1e-3});
  REQUIRE(play.result.ground);
  CHECK(play.world->surface(*play.result.ground)->pose.position.y == About{-0.5, 1e-4});
}

PLAYER_TEST("the body slides at the full speed along a wall, also one made of pieces") {
  const int pieces = GENERATE(1, 40);
  Level level{flat_floor()};
  for (int i = 0; i < pieces; ++i) {
    level.push_back(block({-1 + 12.0 * i / pieces, 0, -0.7}, {-1 + 12.0 * (i + 1) / pieces, 3, -0.5}));
  }
  for (const double angle : {10.0, 45.0, 80.0}) {
    Play<T> play(world, level);
    play.walk(std::sin(degrees<double>(angle)), std::cos(degrees<double>(angle)), 4);
    CAPTURE(pieces, angle);
    CHECK(play.feet().x == About{8 * std::sin(degrees<double>(angle)), 2e-3});
    CHECK(play.head().z == About{-0.5 + resting, 1e-3});
  }
}

PLAYER_TEST("the body rests in a corner without jitter, and walks out again") {
  const double opening = GENERATE(20.0, 60.0, 90.0, 150.0);
  const double rate = GENERATE(30.0, 90.0, 1000.0);
  Level level{flat_floor()};
  for (const double side : {-1.0, 1.0}) {
    const Quat<double> turn = yaw_rotation(side * degrees<double>(opening / 2));
    level.push_back({Point(0, 1.5, -3) + turn * Point(side * 0.1, 0, 2), {0.1, 1.5, 3}, turn});
  }
  Play<T> play(world, level);
  play.rate = rate;
  play.input.move = {T(0.05), 1};
  play.run(3);
  const Point rest = play.head();
  Spread moved;
  play.run(2, [&] { moved.add(apart(play.head(), rest)); });
  CAPTURE(opening, rate);
  CHECK(moved.high < 1e-4);
  CHECK(rest.z == About{-3 + resting / std::sin(degrees<double>(opening / 2)), 5e-3});
  CHECK(apart(play.feet() + Point(0, 1.6, 0), rest) < 5e-3);
  play.walk(0, -1, 1);
  CHECK(play.head().z > rest.z + 1.7);
}

PLAYER_TEST("the body never tunnels through a wall of 20 mm") {
  const double dt = GENERATE(0.001, 1.0 / 90, 1.0 / 30, 0.25);
  Play<T> play(world, {flat_floor(), wall_at(-7, 0.02)});
  play.rate = 1 / dt;
  play.settings.walk.speed = 50;
  play.walk(0, 1, 1);
  CHECK(play.feet().z == About{-7 + resting, 1e-3});
  give_impulse(play.state, vec<T>(0, 1, -900));
  play.run(1);
  CHECK(play.feet().z == About{-7 + resting, 1e-3});
}

PLAYER_TEST("the body passes a doorway 20 mm wider than itself") {
  const double offset = GENERATE(0.0, 0.004, 0.1);
  Play<T> play(world, {flat_floor(), block({-5, 0, -1.3}, {-0.26, 3, -1}), block({0.26, 0, -1.3}, {5, 3, -1})});
  play.start_at({offset, 0, 0});
  play.walk(0, 1, 2);
  CHECK(play.feet().z < (offset < 0.005 ? -3.999 : -3.8));
}

SOLID_TEST("a player who starts inside something is moved out") {
  const Box<double> thing = GENERATE(block({-0.3, 0, -0.5}, {0.6, 3, 0.5}),       // a pillar
                                     block({-5, 0, -0.1}, {5, 3, 0.05}),          // a wall
                                     block({-5, 0, -0.3}, {5, 3, -0.1}),          // a wall that only cuts the skin
                                     block({-0.8, 0.7, -0.8}, {0.8, 0.75, 0.8}),  // a table top
                                     block({-2, 0, -2}, {2, 0.6, 2}),             // a raised floor
                                     block({-4, 0, -4}, {4, 6, 4}));              // a house
  Play<T> play(world, {flat_floor(), thing});
  play.run(1);
  CAPTURE(thing.half_extents.x, thing.half_extents.y);
  CHECK(play.cuts == 1);
  CHECK(play.result.fade == 0);
  CHECK(play.result.ground);
  CHECK(play.feet().y > -1e-3);
  CHECK(play.state.size.height == About{1.75, 1e-4});
  CHECK_FALSE(deepest_contact(*play.world, play.result.capsule, 0, Filter<T>{}));
}

PLAYER_TEST("a moving wall pushes the player, room and all") {
  const double speed = GENERATE(0.05, 1.0, 5.0);
  const double rate = GENERATE(30.0, 1000.0);
  Play<T> play(world, {flat_floor(), moving(wall_at(-0.3), {0, 0, speed})});
  play.rate = rate;
  Spread fade;
  play.run(2, [&] { fade.add(play.result.fade); });
  CAPTURE(speed, rate);
  CHECK(play.head().z == About{-0.3 + 2 * speed + resting, 1e-3});
  CHECK(fade.high == 0);
  CHECK_FALSE(play.result.crushed);
}

PLAYER_TEST("a wall that jumps into the way is felt in the same tick") {
  Play<T> play(world, {flat_floor(), moving(wall_at(-20), {0, 0, 1e-6})});
  play.input.move = {0, 1};
  play.run(1);
  const double face = play.feet().z - 0.26;
  play.level.back() = moving(wall_at(face), {0, 0, 1e-6});
  play.tick();
  CHECK(play.feet().z == About{face + resting, 5e-4});
}

PLAYER_TEST("crushing is reported, and the body is not pushed through what stands still") {
  const bool from_above = GENERATE(false, true);
  Play<T> play(world, {flat_floor(), wall_at(-0.5, 0.02),
                       from_above ? moving(block({-3, 2, -3}, {3, 3, 3}), {0, -0.8, 0})
                                  : moving(block({-3, 0, 1.3}, {3, 3, 3}), {0, 0, -0.8})});
  bool crushed = false;
  play.run(1.3, [&] { crushed = crushed || play.result.crushed; });
  CHECK_FALSE(crushed);
  play.run(0.7);
  CHECK(play.result.crushed);
  CHECK(play.feet().z > -0.26);
  CHECK(play.feet().y == About{0, 1e-3});
}

PLAYER_TEST("a fast walk down ground that leans very slightly toward a wall does not creep into that wall") {
  // Each stride's drop takes the body under a tolerance nearer to the wall, whose foot leans out.
  const Box<double> wall{{1.255, 0, 0}, {1, 20, 60}, rotation_about(Point(0, 0, 1), -0.01)};
  const Box<double> slope{{0, -0.5, 0}, {20, 0.5, 60}, rotation_about(local_right<double>(), -0.08)};
  Play<T> play(world, {wall, slope});
  play.settings.walk = {.speed = 50, .response = 100};
  play.tick();
  play.walk(1, 0, 0.2);
  play.input.sprint = true;
  play.input.move = {0, 1};
  play.tick(0.25);
  CHECK(play.feet().z < -15);
  CHECK(!deepest_contact(*play.world, play.result.capsule, T(-5e-4), {}));
}

}  // namespace footwork::test
