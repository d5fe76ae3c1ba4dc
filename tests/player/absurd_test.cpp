// Finite input that is far out of the ordinary.
#include "footwork/motion/teleport_landing.hpp"
#include "footwork/player/commands.hpp"
#include "player/play.hpp"
#include "replay/worlds.hpp"

namespace footwork::test {

REAL_TEST("a teleport to an absurd place or size is ignored") {
  using T = TestType;
  Play<T> play("box", {flat_floor()});
  play.tick();
  for (const TeleportTarget<T>& target :
       {TeleportTarget<T>{{{T(3e28), 0, 0}}}, TeleportTarget<T>{{}, T(1e20)}, TeleportTarget<T>{{}, T(1e-10)}}) {
    play.input.teleport = target;
    play.tick();
    CHECK(play.result.ignored.teleport);
    CHECK(play.result.origin == Relocation<T>{});
  }
}

REAL_TEST("nobody starts or is placed at an absurd place") {
  using T = TestType;
  PlayerState<T> player = player_at(Relocation<T>{.scale = T(1e30)});
  CHECK(!place(player, {{0, T(1e30), 0}}));
  CHECK(player.origin.room_to_world == Relocation<T>{});
}

REAL_TEST("a jump from a platform of absurd speed takes along no more than the fastest carry") {
  using T = TestType;
  Play<T> play("box", {flat_floor()});
  play.tick();
  std::vector<Box<T>> boxes = play.boxes_at(0);
  boxes[0].velocity.x = T(1e11);
  play.world = replay::make_world<T>("box", boxes);
  play.input.jump = true;
  play.tick();
  CHECK(play.state.drift.x == About{fastest_carry<double>, 1});
}

REAL_TEST("a landing for a tilted body is not found on the other side of a wall") {
  using T = TestType;
  const Play<T> play("box", {flat_floor(), wall_at(-0.1, 0.05)});
  const Relocation<T> spot{rotation_about(local_right<T>(), T(-0.35))};
  const BodyRules<T> rules = body_rules(BodySettings<T>{});
  const Landing<T> landing = check_landing(*play.world, spot, rules, body_size(T(1.75), T(0.25), T(0.25)));
  CHECK((landing.refusal != Refusal::none || landing.feet.z > T(-0.1)));
}

REAL_TEST("a push out of a narrow wedge does not go on through the wall at its mouth") {
  using T = TestType;
  const auto side = [](double x, double yaw) { return Box<double>{{x, 1, 0}, {0.05, 2, 3}, yaw_rotation(yaw)}; };
  const Play<T> play("box", {side(-0.27, 0.02), side(0.27, -0.02), wall_at(-1.2, 0.02)});
  const BodyRules<T> rules = body_rules(BodySettings<T>{});
  Touches<T> touches;
  const Body<T> body{Vec3<T>(0), body_size(T(1.75), T(0.25), T(0.25))};
  const T z = push_out(*play.world, rules, body, longest_stride(rules), touches).body.feet.z;
  CHECK(z < 0);
  CHECK(z > T(-1.1));
}

REAL_TEST("a climber whose head is through a shelf does not draw their body up through it") {
  using T = TestType;
  Play<T> play("box", {flat_floor(), climbable(wall_at(-0.4)), block({-2, 0.9, -2}, {2, 0.92, 2})});
  play.input.head->position.y = T(0.6);
  play.tick();
  play.input.right_hand = {{0, T(0.5), T(-0.38)}};
  play.input.climb = {false, true};
  play.tick();
  REQUIRE(play.result.movement == Movement::climbing);
  play.input.head->position.y = T(1.8);
  play.run(0.2);
  CHECK(play.result.capsule.b.y < T(0.9));
  CHECK(play.result.fade == 1);
}

REAL_TEST("a body comes upright where it is when a glitch has taken its head far away") {
  using T = TestType;
  Play<T> play("box", {flat_floor(), wall_at(-1)});
  play.settings.upright.at_once = true;
  play.tick();
  play.input.head->position.z = -4;
  play.tick();
  const Point neck(play.result.capsule.b);
  play.input.gravity = {0, -10, 3};
  play.tick();
  CHECK(apart(Point(play.result.capsule.b), neck) < 0.3);
}

PLAYER_TEST("a body that swings upright does not pass through a thin wall") {
  for (const bool at_once : {false, true}) {
    CAPTURE(at_once);
    Play<T> play(world, {flat_floor(), wall_at(-0.3, 0.02)});
    play.settings.upright = {.at_once = at_once, .response = 100};
    play.tick();
    play.input.gravity = {0, 0, -10};
    Spread nearest;
    play.run(2, [&] { nearest.add(play.result.capsule.a.z); });
    CHECK(nearest.low > -0.051);
    CHECK(play.feet().z == About{-0.3, 1e-3});
  }
}

}  // namespace footwork::test
