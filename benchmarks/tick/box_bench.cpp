// The player's tick in a BoxWorld: in each scene, and as the level grows.
#include "tick/box_level.hpp"

namespace footwork::bench {
namespace {

const bool box_ticks = [] {
  for (const Route& route : routes()) {
    if (!route.scenery.triangles.empty()) {
      continue;
    }
    add(name_of(route, "box"),
        [&route](benchmark::State& state) { time_library(state, route, BoxLevel<float>(route.boxes).world()); });
    if (route.family == "tick") {
      add("double/box/" + route.name, [&route](benchmark::State& state) {
        const BoxLevel<double> level(route.boxes);
        const BoxWorld<double> world = level.world();
        LibraryPlayer<BoxWorld<double>> player{world};
        time_route(state, route, player);
      });
    }
  }
  return true;
}();

Body walks_among_boxes(std::size_t count, bool indexed) {
  return [=](benchmark::State& state) {
    const std::vector<Box<float>> boxes = strewn_pillars(count);
    const BoxLevel<float> level(boxes);
    const BoxWorld<float> world = indexed ? level.world() : BoxWorld<float>(boxes);
    LibraryPlayer<BoxWorld<float>> player{world};
    time_route(state, floor_route(), player);
  };
}

const bool box_levels = [] {
  for (const std::size_t count : {10U, 1000U, 100'000U}) {
    add("level/boxes/" + std::to_string(count), walks_among_boxes(count, true));
    add("level/boxes-unindexed/" + std::to_string(count), walks_among_boxes(count, false));
  }
  return true;
}();

}  // namespace
}  // namespace footwork::bench
