// Steps, slopes, gaps and ledges.
#include "player/play.hpp"

namespace footwork::test {

PLAYER_TEST("steps up to the step height are taken, and a higher one blocks and does not lift") {
  const double height = GENERATE(0.03, 0.2, 0.25, 0.26, 0.3, 0.45);
  const double sideways = GENERATE(0.0, 0.6);
  Play<T> play(world, {flat_floor(), block({-20, 0, -20}, {20, height, -1})});
  Spread feet;
  play.walk(sideways, 0.8, 2, [&] { feet.add(play.feet().y); });
  CAPTURE(height, sideways);
  CHECK(feet.high == About{height <= 0.25 ? height : 0, 1e-3});
  CHECK((play.feet().z < -1) == (height <= 0.25));
}

PLAYER_TEST("stairs are taken up and down at full speed, on the ground all the way") {
  const auto [rise, tread] = GENERATE(table<double, double>({{0.18, 0.28}, {0.2, 0.2}, {0.24, 0.25}, {0.1, 0.6}}));
  const double rate = GENERATE(30.0, 90.0, 1000.0);
  Play<T> play(world, stairs_at(-1, 6, rise, tread));
  play.rate = rate;
  bool grounded = true;
  Spread fade;
  const auto watch = [&] {
    grounded = grounded && play.result.ground;
    fade.add(play.result.fade);
  };
  CAPTURE(rise, tread, rate);
  play.walk(0, 1, 3, watch);
  CHECK(apart(play.origin(), Point(0, 6 * rise, -6)) < 1e-3);
  play.walk(0, -1, 3, watch);
  CHECK(apart(play.origin(), Point(0)) < 1e-3);
  CHECK(grounded);
  CHECK(fade.high == 0);
}

PLAYER_TEST("the view rises smoothly onto a step, never overshoots, and is within 1 mm after 0.6 s") {
  const bool by_stick = GENERATE(true, false);
  Play<T> play(world, {flat_floor(), block({-5, 0, -9}, {5, 0.2, -0.5})});
  play.tick(0);
  double stepped_at = -1;
  Spread change;
  Spread late;
  const auto watch = [&] {
    stepped_at = stepped_at < 0 && play.feet().y > 0.19 ? play.time : stepped_at;
    change.add(play.origin().y - play.previous.origin.room_to_world.translation.y);
    if (stepped_at > 0 && play.time >= stepped_at + 0.6) {
      late.add(play.origin().y);
    }
  };
  by_stick ? play.walk(0, 1, 1, watch) : play.move_head({0, 1.6, -2}, 2, watch);
  CHECK(change.low > -1e-4);
  CHECK(change.high < 0.015);
  CHECK(late.low > 0.199);
  CHECK(late.high < 0.2001);
  CHECK(play.cuts == 0);
}

PLAYER_TEST("only ramps within the slope limit are climbed, head on and at an angle") {
  const double slope = GENERATE(10.0, 40.0, 45.0, 46.0, 50.0, 58.0, 70.0);
  const double approach = GENERATE(0.0, 45.0, 80.0);
  Play<T> play(world, {flat_floor(), ramp_at(-0.5, degrees<double>(slope))});
  Spread feet;
  const double x = std::sin(degrees<double>(approach));
  const double y = std::cos(degrees<double>(approach));
  play.walk(x, y, 2.5, [&] { feet.add(play.feet().y); });
  CAPTURE(slope, approach);
  CHECK(feet.high == About{slope <= 45 ? (5 * y - 0.5) * std::tan(degrees<double>(slope)) : 0, 2e-3});
  CHECK(play.feet().x == About{5 * x, 5e-3});
  CHECK(play.result.ground);
  play.walk(0, -1, 3);
  CHECK(play.origin().y == About{0, 1e-3});
}

PLAYER_TEST("a steep ramp is not climbed by real steps, nor along its side edge") {
  Play<T> play(world, {flat_floor(), ramp_at(-0.5, degrees<double>(50))});
  play.start_at({GENERATE(0.0, 19.99, 20.02, 20.15), 0, 0});
  Spread height;
  play.move_head({0, 1.6, -0.9}, 1, [&] { height.add(play.origin().y); });
  play.move_head({0, 1.6, 0}, 1);
  play.walk(0, 1, 2, [&] { height.add(play.origin().y); });
  CHECK(height.high < 1e-3);
}

REAL_TEST("feet that creep against a steep ramp get no more than 0.1 mm under its face") {
  Play<TestType> play("box", {flat_floor(), ramp_at(-0.01, degrees<double>(50))});
  play.tick(0);
  play.move_head({0, 1.6, -0.02}, 10);
  CHECK((-0.01 - play.feet().z) * std::tan(degrees<double>(50)) == About{0, 1.1e-4});
  CHECK(play.feet().y == About{0, 1e-6});
}

PLAYER_TEST("the slope limit is a setting") {
  const double slope = GENERATE(30.0, 65.0);
  Play<T> play(world, {flat_floor(), ramp_at(-1, degrees<double>(slope))});
  play.settings.body.max_slope = degrees<T>(slope < 45 ? 25 : 70);
  play.walk(0, 1, 1.5);
  CHECK((play.feet().y > 4) == (slope > 45));
  CHECK((play.feet().y < 1e-3) == (slope < 45));
}

PLAYER_TEST("a crawling player takes a ramp") {
  Play<T> play(world, {flat_floor(), ramp_at(-1, degrees<double>(40))});
  play.input.head->position.y = T(0.35);
  play.walk(0, 1, 2);
  CHECK(play.feet().z < -3.9);
}

PLAYER_TEST("a short steep bevel is a step") {
  const Quat<double> tilt = rotation_about(local_right<double>(), degrees<double>(55));
  const double length = 0.15 / std::sin(degrees<double>(55));
  const double top = -1 - 0.15 / std::tan(degrees<double>(55));
  Play<T> play(world, {flat_floor(),
                       block({-5, 0, -9}, {5, 0.15, top}),
                       {Point(0, 0, -1) + tilt * Point(0, -0.02, -length / 2), {5, 0.02, length / 2}, tilt}});
  play.walk(0, 1, 1.5);
  CHECK(apart(play.origin(), Point(0, 0.15, -3)) < 5e-3);
}

PLAYER_TEST("a player who walks onto a steep slope from above slides to its foot") {
  Play<T> play(world, {flat_floor(), ramp_at(-1, degrees<double>(55))});
  play.start_at({0, 4, -3});
  Spread feet;
  play.run(3, [&] { feet.add(play.feet().y); });
  CHECK(play.result.ground);
  CHECK(play.feet().y == About{0, 1e-3});
  CHECK(feet.low > -1e-3);
}

PLAYER_TEST("ground that rises under a ceiling blocks, and does not push the head into it") {
  const Box<double> rising = GENERATE(ramp_at(-1, degrees<double>(20)), block({-20, 0, -9}, {20, 0.2, -1}));
  Play<T> play(world, {flat_floor(), rising, block({-20, 1.9, -9}, {20, 2, 5})});
  Spread fade;
  play.walk(0.6, 0.8, 2, [&] { fade.add(play.result.fade); });
  CHECK(fade.high == 0);
  CHECK(play.feet().y < 0.15);
  CHECK(play.feet().x > 2.3);
}

PLAYER_TEST("gaps narrower than the foot are crossed and stood on") {
  const double gap = GENERATE(0.002, 0.05, 0.3);
  Play<T> play(world, {block({-5, -1, -1}, {5, 0, 5}), block({-5, -1, -9}, {5, 0, -1 - gap})});
  Spread height;
  const auto watch = [&] { height.add(play.result.ground ? play.origin().y : -1); };
  play.move_head({0, 1.6, -1 - gap / 2}, 1, watch);
  play.walk(1, 0, 1, watch);
  play.walk(0, 1, 1, watch);
  CHECK(height.width() < 1e-3);
  CHECK(play.feet().z < -2.9);
}

PLAYER_TEST("the player falls off a ledge, lands, and is told how hard") {
  Play<T> play(world, {flat_floor(), block({-2, 0, -1}, {2, 2, 2})});
  play.start_at({0, 2, 0});
  std::vector<double> landings;
  Spread view;
  play.walk(0, 1, 1.5, [&] {
    view.add(play.origin().y);
    if (play.result.landing_speed) {
      landings.push_back(*play.result.landing_speed);
    }
  });
  REQUIRE(landings.size() == 1);
  CHECK(landings[0] == About{std::sqrt(2 * 9.81 * 2), 0.12});
  CHECK(apart(play.origin(), Point(0, 0, -3)) < 1e-3);
  CHECK(view.low > -1e-3);
}

PLAYER_TEST("leaning out over a drop is safe, and the stick or walking on is not") {
  Play<T> play(world, {flat_floor(), block({-5, 0, -1}, {5, 2, 2})});
  play.start_at({0, 2, 0});
  play.move_head({0, 1.6, -1.5}, 2);
  play.move_head({2, 1.6, -1.5}, 2);
  CHECK(apart(play.origin(), Point(0, 2, 0)) < 1e-3);
  CHECK(play.feet().x == About{2, 0.01});
  CHECK(play.result.fade == 0);
  SECTION("stick") { play.walk(0, 1, 0.2); }
  SECTION("walking on") { play.move_head({2, 1.6, -2.5}, 2); }
  SECTION("switched off") {
    play.settings.body.ledge_guard = false;
    play.run(2);
  }
  CHECK(play.origin().y == About{0, 1e-3});
}

REAL_TEST("a body that leans over a drop follows to within 15 mm of the end of its footing") {
  Play<TestType> play("box", {flat_floor(), block({-5, 0, -1}, {5, 2, 2})});
  play.start_at({0, 2, 0});
  play.move_head({0, 1.6, -1.4}, 2);
  Spread overhang;
  play.move_head({1, 1.6, -1.4}, 2, [&] { overhang.add(-1 - play.feet().z); });
  CHECK((overhang.low > 0.21 && overhang.high < 0.225));
}

}  // namespace footwork::test
