// The whole rig in the engine's own World: it checks the adapter, takes a ball, teleports and draws between ticks.
#include <cstdio>
#include <footwork/collision/conformance.hpp>
#include <footwork/hands/view.hpp>
#include <footwork/player/view.hpp>
#include <footwork/rig/step.hpp>
#include <footwork/rig/teleport.hpp>

#include "adapter.hpp"

namespace game {
namespace {

bool adapter_conforms() {
  const auto build = [](const conformance::Scene<double>& scene, const conformance::Test<double>& test) {
    engine::Level level;
    for (const Box<double>& box : scene.boxes) {
      level.push_back({as_engine<engine::Vector>(box.center), as_engine<engine::Vector>(box.half_extents),
                       as_engine<engine::Rotation>(box.orientation)});
    }
    test(Adapter(level));
  };
  const conformance::Report report = conformance::examine<double>(build, {.surfaces = false, .engine = axes});
  for (const conformance::Rule& rule : report.failures()) {
    std::printf("%s: %s\n", rule.name, rule.statement);
  }
  return report.passed();
}

/// What the engine reads from the headset and the right controller.
struct Devices {
  engine::Transform head{.position = {0, 0, 1.6}};
  engine::Transform hand{.position = {0.2, 0.4, 1.2}};
  bool grip = false;
  bool teleport = false;  ///< For one tick.
};

struct Game {
  engine::Level level{{.centre = {0, 0, -0.5}, .half = {20, 20, 0.5}}};
  RigState<float> rig;
  PlayerState<float> previous;
  RigSettings<float> settings;
  std::array<Prop<float>, 1> props{ball_prop(from_engine(Devices{}.hand).position, 0.05F)};
  std::array<ArcPoint<float>, 64> arc{};
  engine::Transform camera;
  engine::Transform ball;

  void tick(const Devices& devices, float dt) {
    const Adapter adapter(level);
    const auto world = converted<float>(adapter, axes);

    RigInput<float> input;
    input.player.head = from_engine(devices.head);
    input.hands[right_side] = {.pose = from_engine(devices.hand), .grip = devices.grip};
    if (devices.teleport) {
      input.player.teleport =
          aim_teleport(rig, props, {.hand = from_engine(devices.hand)}, settings, world, arc).target;
    }
    previous = rig.player;
    step(rig, props, input, settings, world, dt);
  }

  /// `alpha` is the share of a tick that has passed since the last one.
  void draw(const Devices& fresh, float alpha) {
    const PlayerView<float> seen = view(previous, rig.player, alpha, from_engine(fresh.head));
    camera = to_engine(seen.origin * from_engine(fresh.head));  // and draw seen.fade and seen.vignette
    ball = to_engine(view_held(rig.hands, right_side, props[0], seen.origin, from_engine(fresh.hand)));
  }
};

}  // namespace
}  // namespace game

int main() {
  if (!game::adapter_conforms()) {
    return 1;
  }
  game::Game game;
  for (int tick = 0; tick < 10; ++tick) {
    game.tick({.grip = tick >= 2, .teleport = tick == 5}, 1.0F / 50);
  }
  game.draw({.hand = {.position = {0.2, 0.5, 1.2}}}, 0.5F);
  std::printf("the camera is at y = %.2f, and the ball %.2f m ahead\n", game.camera.position.y,
              game.ball.position.y - game.camera.position.y);
}
