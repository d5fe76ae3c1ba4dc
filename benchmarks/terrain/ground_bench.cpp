// Rays, sweeps and contacts against ready blocks.
#include "terrain/ground_cases.hpp"
#include "terrain/streamed.hpp"

namespace footwork::bench {
namespace {

template <class T>
bool meets_ground(const TerrainWorld<T, Noise>& world, GroundQuery query, const Probe& probe) {
  const Vec3<T> start(probe.start);
  const Capsule<T> capsule{start, start + local_up<T>() * T(probe_axis), T(probe_radius)};
  switch (query) {
    case GroundQuery::ray:
      return world.raycast(start, Vec3<T>(probe.motion), {}).has_value();
    case GroundQuery::sweep:
      return world.sweep(capsule, Vec3<T>(probe.motion), {}).has_value();
    case GroundQuery::contacts:
      break;
  }
  std::array<Contact<T>, 16> found;
  return world.contacts(capsule, T(probe_margin), {}, found) > 0;
}

/// Probes that start from `low` to `high` over the ground, and go `across` in any direction and `down`. Metres.
struct Path {
  const char* name;
  GroundQuery query;
  double low, high, across, down;
};

GroundCase ground_case(const Path& path, const char* land_name, const TerrainSettings& settings) {
  GroundCase c{std::string("terrain/query/") + path.name + land_name, path.query, settings, {}, {}};
  Streamed land{settings};
  const auto world = land.world<float>();
  c.heights.resize(sample_count(block_patch({}, settings.samples)));
  benchmark::DoNotOptimize(land.noise.fill(block_patch({}, settings.samples), c.heights));
  Random random;
  const auto anywhere = [&] { return random.real(path.across + 1, block_size(settings) - path.across - 1); };
  while (c.probes.size() < 256) {
    const Vec3<float> ground = *world.ground_at({anywhere(), 0, anywhere()});
    const Vec3<float> way = direction_or(flatten(random.vector(1), local_up<float>()), local_right<float>());
    c.probes.push_back({ground + local_up<float>() * random.real(path.low, path.high),
                        way * float(path.across) - local_up<float>() * float(path.down)});
    c.hits += meets_ground(world, c.query, c.probes.back()) ? 1U : 0U;
  }
  return c;
}

template <class T>
bool add_ground_queries() {
  for (const GroundCase& c : ground_cases()) {
    add(name_in<T>(c.name), [&c](benchmark::State& state) {
      Streamed land{c.settings};
      time_probes(state, c, [&, world = land.world<T>()](const Probe& p) { return meets_ground(world, c.query, p); });
    });
  }
  return true;
}

const bool ground_added = add_ground_queries<float>() && add_ground_queries<double>();

}  // namespace

const std::vector<GroundCase>& ground_cases() {
  static const auto cases = [] {
    std::vector<GroundCase> all;
    for (const Path& path :
         {Path{"ray/down", GroundQuery::ray, 0.2, 2, 0, 3}, Path{"ray/far", GroundQuery::ray, 1, 2, 25, 2},
          Path{"sweep/step", GroundQuery::sweep, 0.3, 0.6, 0.05, 0},
          Path{"sweep/fall", GroundQuery::sweep, 0.5, 2, 0.5, 2}, Path{"sweep/far", GroundQuery::sweep, 1, 2, 10, 1},
          Path{"contacts", GroundQuery::contacts, 0.2, 0.4, 0, 0}}) {
      all.push_back(ground_case(path, "", {.seed = 7, .samples = 129, .window = 1}));
      all.push_back(ground_case(
          path, "/fine", {.seed = 8, .amplitude = 9, .frequency = 0.03, .samples = 257, .spacing = 0.25, .window = 1}));
    }
    return all;
  }();
  return cases;
}

}  // namespace footwork::bench
