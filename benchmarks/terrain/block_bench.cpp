// Walking on the ground, and the worst tick of a flight.
#include <algorithm>
#include <chrono>

#include "footwork/player/step.hpp"
#include "footwork/terrain/mesh.hpp"
#include "terrain/noise_cases.hpp"
#include "terrain/streamed.hpp"

namespace footwork::bench {
namespace {

/// The player walks in a circle over the default ground.
Body walking_on_terrain(bool filled) {
  return [filled](benchmark::State& state) {
    Streamed land;
    const auto world = land.world<float>(filled ? 10'000 : 0);
    PlayerSettings<float> settings;
    settings.turn.mode = TurnMode::smooth;
    settings.turn.speed = 0.1F;
    PlayerState<float> player = player_at(Relocation<float>{.translation = *world.ground_at({})});
    const PlayerInput<float> input{.head = Pose<float>{{0, 1.6F, 0}}, .move = {0, 1}, .turn = 1};
    for (auto _ : state) {
      benchmark::DoNotOptimize(step(player, input, settings, world, 1.0F / 90));
    }
  };
}

/// 100 km at 100 m/s and 90 Hz, on a slant. A tick shifts the origin, moves the window, fills and meshes up to
/// 16 rows each, and finds the ground.
struct Flight : Streamed {
  static constexpr int ticks = 90'000;
  static constexpr int rows = 16;
  std::vector<int> meshed = std::vector<int>(slots.size());  ///< Rows, in each slot.
  std::vector<Vec3<float>> vertices = std::vector<Vec3<float>>(2 * slots.size() * vertex_count({}));
  Vec3<float> position{0, 50, 0};

  /// Returns whether the block under the flier is meshed.
  bool tick() {
    const Vec3<float> velocity(80, 0, -60);
    position += velocity / 90.0F;
    if (const auto shift = origin_shift(origin, position)) {
      origin = rebase(origin, *shift);
      position = map_point(*shift, position);
    }
    window.follow(origin, position, velocity);
    fill_window(window, noise, rows, [&](std::size_t slot) { meshed[slot] = 0; });
    bool mesh_below = false;
    for (std::size_t slot = 0, budget = 1; slot < slots.size(); ++slot) {
      const bool whole = slots[slot].ready && meshed[slot] >= settings.samples;
      mesh_below = mesh_below || (whole && slots[slot].block == window.centre());
      if (slots[slot].ready && !whole && std::exchange(budget, 0) > 0) {
        const std::size_t count = vertex_count({});
        const auto own = std::span(vertices).subspan(2 * slot * count, 2 * count);
        benchmark::DoNotOptimize(write_vertices(*window.heights(slots[slot].block), settings.spacing,
                                                {own.first(count), own.last(count)}, 1, {meshed[slot], rows}));
        meshed[slot] += rows;
      }
    }
    benchmark::DoNotOptimize(
        terrain_world<float>(settings, noise, origin, &window).raycast(position, {0, -100, 0}, {}));
    return mesh_below;
  }
};

/// Each tick counts with its least time in several flights, which leaves out the system's interruptions.
struct WorstTick {
  int index = 0;
  double ns = 0;
  int late = 0;  ///< Ticks after the first second in which the block below had no mesh.

  WorstTick() {
    std::vector<double> least(Flight::ticks, 1e18);
    for (int round = 0; round < 5; ++round) {
      Flight flight;
      for (std::size_t tick = 0; tick < least.size(); ++tick) {
        const auto start = std::chrono::steady_clock::now();
        late += flight.tick() || tick < 90 ? 0 : 1;
        least[tick] = lesser(
            least[tick], std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count());
      }
    }
    const auto worst = std::ranges::max_element(least);
    index = static_cast<int>(worst - least.begin());
    ns = *worst;
  }
};

/// Repeats that tick from a saved state. The counter is what it took in flight, with the caches as they were there.
void worst_flight_tick(benchmark::State& state) {
  static const WorstTick worst;
  if (worst.late > 0) {
    state.SkipWithError("the budget does not keep up with the flight");
  }
  Flight flight;
  for (int tick = 0; tick < worst.index; ++tick) {
    flight.tick();
  }
  auto live = std::tie(flight.slots, flight.window, flight.origin, flight.meshed, flight.position);
  const std::tuple saved(flight.slots, flight.window, flight.origin, flight.meshed, flight.position);
  for (auto _ : state) {
    live = saved;
    flight.tick();
  }
  state.counters["ns in flight"] = worst.ns;
}

const bool blocks_added = add("terrain/walk/filled", walking_on_terrain(true)) &&
                          add("terrain/walk/unfilled", walking_on_terrain(false)) &&
                          add("terrain/flight/worst_tick", worst_flight_tick) &&
                          add("terrain/flight/worst_tick",
                              block_fills({"", 101, 101},
                                          [noise = Noise()](const Patch& patch, std::span<float> heights) {
                                            benchmark::DoNotOptimize(noise.fill(patch, heights));
                                          }),
                              "one block's noise");

}  // namespace
}  // namespace footwork::bench
