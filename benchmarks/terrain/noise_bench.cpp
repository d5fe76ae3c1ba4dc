// Noise beside the peers that Debian has. Each sums the same octaves, in its own plainest way. stb_perlin and libnoise
// have three dimensions only, so they are given a plane.
#include <libnoise/noise.h>

#include <glm/gtc/noise.hpp>
#include <memory>

#include "terrain/noise_cases.hpp"

#define STB_PERLIN_IMPLEMENTATION
#include <stb/stb_perlin.h>

namespace footwork::bench {
namespace {

auto stb_height(const TerrainSettings& s) {
  return [s](GridIndex at) {
    const Vec2<float> p = Vec2<float>(at.x, at.z) * float(s.frequency);
    return stb_perlin_fbm_noise3(p.x, p.y, 0, float(s.lacunarity), float(s.roughness), s.octaves);
  };
}

auto libnoise_height(const TerrainSettings& s) {
  const auto perlin = std::make_shared<noise::module::Perlin>();
  perlin->SetFrequency(s.frequency);
  perlin->SetLacunarity(s.lacunarity);
  perlin->SetPersistence(s.roughness);
  perlin->SetOctaveCount(s.octaves);
  return [perlin](GridIndex at) { return perlin->GetValue(double(at.x), 0, double(at.z)); };
}

auto glm_height(const TerrainSettings& s) {
  return [s](GridIndex at) {
    Vec2<float> p = Vec2<float>(at.x, at.z) * float(s.frequency);
    float sum = 0;
    float share = 1;
    for (int octave = 0; octave < s.octaves; ++octave, p *= float(s.lacunarity), share *= float(s.roughness)) {
      sum += share * glm::perlin(p);
    }
    return sum;
  };
}

template <std::invocable<const char*, const Noise&> Visit>
void for_each_packaged_peer(const TerrainSettings& settings, const Visit& visit) {
  visit("stb_perlin", stb_height(settings));
  visit("libnoise", libnoise_height(settings));
  visit("glm::perlin", glm_height(settings));
}

bool add_noise() {
  for (const NoiseCase& c : noise_cases()) {
    const Noise ours(c.settings, c.limit);
    add(c.name, block_fills(c, [ours](const Patch& patch, std::span<float> heights) {
          benchmark::DoNotOptimize(ours.fill(patch, heights));
        }));
    // These peers' lattice indices are 32 bits wide, and would overflow far out.
    if (c.limit != InstructionSet::avx512 || c.centre != GridIndex{}) {
      continue;
    }
    for_each_packaged_peer(c.settings, [&](const char* peer, const auto& height) {
      const auto fill = [height](const Patch& patch, std::span<float> heights) {
        detail::fill_one_by_one(height, patch, heights);
      };
      add(c.name, block_fills(c, fill), peer);
    });
  }
  for (const NoiseCase& c : single_sample_cases) {
    add(c.name, single_samples(Noise(c.settings)));
    for_each_packaged_peer(c.settings,
                           [&](const char* peer, const auto& height) { add(c.name, single_samples(height), peer); });
  }
  return true;
}

const bool noise_added = add_noise();

}  // namespace
}  // namespace footwork::bench
