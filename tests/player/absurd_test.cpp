// Finite input that is far out of the ordinary.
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
