// Jumping, falling and platforms.
#include "player/play.hpp"

namespace footwork::test {

PLAYER_TEST("a jump reaches its height at every rate, and a second press in the air adds nothing") {
  Play<T> play(world, {flat_floor()});
  play.rate = GENERATE(30.0, 72.0, 240.0, 1000.0);
  play.settings.jump.height = T(GENERATE(0.5, 2.0));
  play.input.jump = true;
  Spread height;
  play.run(2, [&] {
    height.add(play.origin().y);
    play.input.jump = play.time < 0.2;
  });
  // The peak can fall half a tick from a sample.
  CHECK(height.high == About{play.settings.jump.height, 9.81 / 8 / play.rate / play.rate + 1e-4});
  CHECK(height.low > -1e-4);
  CHECK(play.result.ground);
}

PLAYER_TEST("a ceiling ends a jump with no fade") {
  Play<T> play(world, {flat_floor(), block({-3, 2, -3}, {3, 2.02, 3})});
  play.settings.jump.height = 5;
  play.input.jump = true;
  Spread height;
  Spread fade;
  play.run(0.35, [&] {
    height.add(play.origin().y);
    fade.add(play.result.fade);
  });
  CHECK(height.high == About{0.245, 1e-3});
  CHECK(fade.high == 0);
  CHECK(play.result.ground);
}

PLAYER_TEST("air control is a share of the stick's hold on the velocity") {
  const double control = GENERATE(0.0, 1.0);
  Play<T> play(world, {flat_floor()});
  play.settings.jump.air_control = T(control);
  play.input.move = {0, 1};
  play.run(2);
  play.input.jump = true;
  play.input.move = {0, -1};
  play.run(0.6);
  CHECK(play.result.velocity.z == About{control > 0 ? 2.0 : -2.0, 0.02});
}

PLAYER_TEST("a jump still works for a moment after an edge, and no longer") {
  const double late = GENERATE(0.07, 0.15);
  Play<T> play(world, {block({-2, -1, -1}, {2, 0, 2})});
  play.input.move = {0, 1};
  play.tick();
  while (play.result.ground) {
    play.tick();
  }
  play.run(late);
  play.input.jump = true;
  play.run(0.3);
  CHECK((play.origin().y > 0.4) == (late < 0.1));
}

PLAYER_TEST("a fall stops at its terminal speed, and still lands on a thin floor") {
  Play<T> play(world, {block({-5, -0.02, -5}, {5, 0, 5})});
  play.settings.jump.terminal_speed = 30;
  play.rate = GENERATE(4.0, 90.0);
  play.start_at({0, 90, 0});
  double landing = 0;
  play.run(6, [&] { landing += play.result.landing_speed.value_or(0); });
  CHECK(landing == About{30, 1e-3});
  CHECK(play.origin().y == About{0, 1e-3});
}

REAL_TEST("gravity beyond 10,000 m/s^2 counts as that much") {
  Play<TestType> play("box", {});
  play.input.gravity = vec<TestType>(0, -GENERATE(1e4, 1.5e4, 1e15), 0);
  play.tick(0);
  play.tick(0.002);
  CHECK(play.feet().y == About{-1e4 * 0.002 * 0.002 / 2, 1e-6});
}

TEST_CASE("a rider stays on the same spot to 1 mm over ten minutes, and turns with the platform") {
  const std::string world = GENERATE(filter(std::not_fn(is_mesh), from_range(all_worlds())));
  const Box<double> platform = moving(block({-33, -1, -3}, {-27, 0, 3}), {0.1, 0.02, -0.1}, {0, 0.4, 0});
  Play<float> play(world, {platform});
  play.start_at({-29, 0, 1.5});
  Spread off_spot;
  Spread off_heading;
  play.run(600, [&] {
    const Box<double> now = box_after(platform, play.time);
    off_spot.add(apart(unmap_point(Pose<double>{now.center, now.orientation}, play.origin()), Point(1, 0.5, 1.5)));
    off_heading.add(apart(Quat<double>(play.result.origin.rotation), now.orientation));
    play.input.head->position = vec<float>(0.3 * std::sin(play.time), 1.6, 0.2 * std::sin(1.7 * play.time));
  });
  CAPTURE(world);
  CHECK(off_spot.high < 1e-3);
  CHECK(off_heading.high < 1e-3);
  CHECK(play.cuts == 0);
}

PLAYER_TEST("a rider turns about up only, and not at all if that is switched off") {
  Play<T> play(world, {moving(block({-4, -1, -4}, {4, 0, 4}), Point(0), {0.05, 0.5, 0})});
  play.settings.body.turn_with_ground = GENERATE(true, false);
  play.start_at({2, 0, 0});
  play.run(2);
  CHECK(apart(up_of(play.state.origin), local_up<T>()) < 1e-6);
  CHECK(play.yaw() == About{play.settings.body.turn_with_ground ? 1.0 : 0.0, 0.01});
  CHECK(direction_yaw(play.feet()) == About{1 - half_turn<double> / 2, 0.03});
}

PLAYER_TEST("a lift carries the view with no lag, up and down, however fast") {
  const double speed = GENERATE(-15.0, 1.0, 15.0);
  Play<T> play(world, {moving(block({-2, -0.2, -2}, {2, 0, 2}), {0, speed, 0}),
                       moving(block({-2, 2.2, -2}, {2, 2.4, 2}), {0, speed, 0})});
  play.rate = 30;
  play.start_at(Point(0));
  Spread lag;
  play.run(2, [&] { lag.add(std::abs(play.origin().y - speed * play.time) + play.result.fade); });
  CHECK(lag.high < 1e-3);
  CHECK(play.result.vignette > 0.4);
}

PLAYER_TEST("a jump from a platform keeps its velocity, counted once, and lands on the same spot") {
  const Point velocity(3, GENERATE(0.0, 2.0, -4.0), -1);
  Play<T> play(world, {moving(block({-1, -1, -1}, {1, 0, 1}), velocity)});
  play.rate = GENERATE(30.0, 240.0);
  play.start_at(Point(0));
  play.run(0.5);
  play.input.jump = true;
  Spread above;
  play.run(2, [&] { above.add(play.origin().y - velocity.y * play.time); });
  CAPTURE(velocity.y, play.rate);
  CHECK(above.high == About{0.5, 2e-3});
  CHECK(apart(play.origin(), velocity * play.time) < 2e-3);
}

PLAYER_TEST("stepping off a platform keeps its velocity") {
  Play<T> play(world, {moving(block({-1, -1, -1}, {1, 0, 1}), {3, 0, 0})});
  play.start_at(Point(0));
  play.walk(0, 1, 1);
  CHECK_FALSE(play.result.ground);
  CHECK(play.origin().x == About{3 * play.time, 2e-3});
}

PLAYER_TEST("furniture that rides along does not shift a rider who brushes past it") {
  const Point velocity(1, 0.3, 0);
  Play<T> play(world, {moving(flat_floor(), velocity), moving(block({0.3, 0, -0.5}, {1, 0.75, 0.5}), velocity)});
  play.rate = 30;
  play.start_at(Point(0));
  Spread off_spot;
  play.run(20, [&] {
    off_spot.add(apart(play.origin(), velocity * play.time));
    play.input.head->position = vec<T>(0.6 + std::sin(2.1 * play.time), 1.6, std::sin(3.3 * play.time));
  });
  CHECK(off_spot.high < 1e-4);
}

PLAYER_TEST("a platform does not carry its rider through a wall") {
  const double speed = GENERATE(0.2, 3.0, 25.0);
  Play<T> play(world,
               {moving(block({-2, -1, -2}, {2, 0, 60}), {0, 0, -speed}), block({-5, 0.01, -0.52}, {5, 3, -0.5})});
  play.rate = GENERATE(30.0, 240.0);
  play.start_at(Point(0));
  play.run(2);
  CAPTURE(speed, play.rate);
  CHECK(play.head().z == About{-0.245, 2e-3});
}

}  // namespace footwork::test
