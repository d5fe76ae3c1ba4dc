// The queries of the ground, listed once for the library and its peers.
#pragma once

#include "footwork/collision/shapes.hpp"
#include "footwork/terrain/settings.hpp"
#include "harness/bench.hpp"

namespace footwork::bench {

enum class GroundQuery : unsigned char { ray, sweep, contacts };

/// Every capsule is upright, with these sizes in metres.
inline constexpr float probe_radius = 0.25F;
inline constexpr float probe_axis = 1;
inline constexpr float probe_margin = 0.05F;

struct Probe {
  Vec3<float> start;  ///< Of the ray, or the lower end of the capsule's axis.
  Vec3<float> motion;
};

/// Queries that all lie over the block at zero.
struct GroundCase {
  std::string name;
  GroundQuery query;
  TerrainSettings settings;
  std::vector<float> heights;
  std::vector<Probe> probes;
  std::size_t hits = 0;  ///< How many of them meet the ground.
};

const std::vector<GroundCase>& ground_cases();

/// The engines' shapes are in `float`, whatever the precision of their world.
inline void add_in_both(const std::string& name, const Body& body, const char* peer) {
  add(name_in<float>(name), body, peer);
  add(name_in<double>(name), body, peer);
}

/// Times `hits(probe)`, and fails unless about as many probes hit as should. Jolt rounds the heights.
template <std::predicate<const Probe&> Hits>
void time_probes(benchmark::State& state, const GroundCase& c, const Hits& hits) {
  std::size_t found = 0;
  while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(c.probes.size()))) {
    found = 0;
    for (const Probe& probe : c.probes) {
      found += hits(probe) ? 1U : 0U;
    }
    benchmark::DoNotOptimize(found);
  }
  if (greater(found, c.hits) - lesser(found, c.hits) > c.probes.size() / 50) {
    state.SkipWithError("it meets other ground than the library does");
  }
}

}  // namespace footwork::bench
