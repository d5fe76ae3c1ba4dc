// The rig's tick as a level gains portals.
#include "footwork/rig/step.hpp"
#include "tick/box_level.hpp"

namespace footwork::bench {
namespace {

struct RigAmongPortals {
  BoxWorld<float> world;
  std::vector<Portal<float>> portals;
  RigSettings<float> settings{};
  RigState<float> rig{};
  RigInput<float> input{};
  int crossings = 0;

  void restart() { rig = {}; }
  Vec3<float> tick(const Frame& frame) {
    input.player = frame.input;
    benchmark::DoNotOptimize(settings);
    RigResult<float> result = step(rig, {}, input, settings, world, portals, route_dt);
    benchmark::DoNotOptimize(result);
    crossings += result.crossing.count;
    return result.player.body.position;
  }
};

/// The way out and back leads through the first portal. The others are strewn about it.
Body walks_through_portals(std::size_t count) {
  return [=](benchmark::State& state) {
    const Route& route = floor_route();
    const std::vector<Box<float>> boxes = strewn_pillars(10);
    RigAmongPortals player{BoxWorld<float>(boxes), std::vector<Portal<float>>(count)};
    Random random;
    const auto anywhere = [&] {
      return Mouth<float>{{off_the_path(random, 2 * count), yaw_rotation(random.real(0, 6))}};
    };
    for (Portal<float>& portal : player.portals) {
      portal = {anywhere(), anywhere()};
    }
    if (count > 0) {
      player.portals[0] = {{{{0, 1, -3}}}, {{{0, 1, -20}, yaw_rotation(half_turn<float>)}}};
    }
    if (trace(route, player).empty() || player.crossings != (count > 0 ? 2 : 0)) {
      state.SkipWithError("the player does not go through the portal and back");
      return;
    }
    time_route(state, route, player);
  };
}

const bool portal_levels = [] {
  for (const std::size_t count : {0U, 1U, 10U, 100U, 1000U}) {
    add("level/portals/" + std::to_string(count), walks_through_portals(count));
  }
  return true;
}();

}  // namespace
}  // namespace footwork::bench
