// FastNoise2's Perlin noise under its FractalFBm node, on its own grid call, held to the same instruction set as ours.
#include <FastNoise/FastNoise.h>

#include "terrain/noise_cases.hpp"

namespace footwork::bench {
namespace {

auto fastnoise2_fractal(const NoiseCase& c) {
  using Set = FastSIMD::FeatureSet;
  const Set limit =
      std::array{Set::SCALAR, Set::SSE2, Set::SSE41, Set::AVX2, Set::Max}.at(static_cast<std::size_t>(c.limit));
  auto perlin = FastNoise::New<FastNoise::Perlin>(limit);
  perlin->SetScale(float(1 / c.settings.frequency));
  auto fractal = FastNoise::New<FastNoise::FractalFBm>(limit);
  fractal->SetSource(perlin);
  fractal->SetOctaveCount(c.settings.octaves);
  fractal->SetGain(float(c.settings.roughness));
  fractal->SetLacunarity(float(c.settings.lacunarity));
  return fractal;
}

// Nodes are made inside each body, because FastNoise2's own statics may not exist yet when these are added.
bool add_fastnoise2() {
  for (const NoiseCase& c : noise_cases()) {
    const auto body = [c](benchmark::State& state) {
      block_fills(c, [fractal = fastnoise2_fractal(c)](const Patch& patch, std::span<float> heights) {
        fractal->GenUniformGrid2D(heights.data(), float(patch.first.x), float(patch.first.z), int(patch.columns),
                                  int(patch.rows), 1, 1, 0);
      })(state);
    };
    add(c.name, body, "fastnoise2");
  }
  for (const NoiseCase& c : single_sample_cases) {
    const auto body = [c](benchmark::State& state) {
      single_samples([fractal = fastnoise2_fractal(c)](GridIndex at) {
        return fractal->GenSingle2D(float(at.x), float(at.z), 0);
      })(state);
    };
    add(c.name, body, "fastnoise2");
  }
  return true;
}

const bool fastnoise2_added = add_fastnoise2();

}  // namespace
}  // namespace footwork::bench
