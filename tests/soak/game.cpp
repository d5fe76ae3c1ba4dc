#include "soak/game.hpp"

#include "footwork/rig/step.hpp"
#include "footwork/rig/teleport.hpp"
#include "replay/worlds.hpp"
#include "support/counting_world.hpp"

namespace footwork {
namespace {
long solver_passes = 0;
}  // namespace

/// The library's calls find this before the template. No other file of the program may compile a `step`.
// NOLINTNEXTLINE(misc-use-internal-linkage): they look for it in this namespace.
std::optional<Vec3<float>> slide(Vec3<float> wanted, std::span<const Plane<float>> planes) noexcept {
  solver_passes += planes.empty() ? 0 : 1;
  return slide<float>(wanted, planes);
}

namespace test {

Game::Game(std::string_view world_name, Dice& dice, std::size_t clutter)
    : course(dice, clutter), boxes(course.boxes(origin)), portals(course.portals(origin, time, 0)) {
  Course::move_platforms(boxes, origin, time);
  world = std::make_unique<NonsenseWorld<float>>(replay::make_world<float>(world_name, boxes), dice.below(1 << 16));
  truth = replay::make_world<float>("box", boxes);

  const std::array<Capsule<float>, 2> hammer{
      {{{0, 0, 0.05F}, {0, 0, -0.35F}, 0.015F}, {{0, -0.06F, -0.35F}, {0, 0.06F, -0.35F}, 0.025F}}};
  const std::array<Capsule<float>, 1> staff{{{{0, 0, 0.3F}, {0, 0, -0.7F}, 0.015F}}};
  props = {ball_prop<float>({0.3F, 1, -0.4F}, 0.05F), *prop_of<float>({{-0.5F, 1, -0.4F}}, hammer),
           *prop_of<float>({{0.6F, 1, -0.4F}}, staff)};
  props[2].two_handed = true;
}

void Game::tick() {
  time += usable_step(dt);
  move_world(usable_step(dt));
  before = rig.player;
  const CountingWorld<replay::AnyWorld<float>> counted{*world};
  solver_passes = 0;
  result = step(rig, props, input, settings, counted, portals, origin, dt);
  work = {counted.queries, solver_passes};
  if (result.shift) {
    before = rebase(before, *result.shift);
    place_world();
  }
}

void Game::place_world() {
  boxes = course.boxes(origin);
  move_world(0);
}

TeleportAim<float> Game::aim(const TeleportRequest<float>& request) const {
  const replay::AnyWorld<float>& plain = *world;
  return aim_teleport(rig, props, request, settings, plain, {}, portals);
}

void Game::move_world(float seconds) {
  Course::move_platforms(boxes, origin, time);
  portals = course.portals(origin, time, seconds);
  world->move_to(boxes, seconds);
  truth->move_to(boxes, seconds);
}

}  // namespace test
}  // namespace footwork
