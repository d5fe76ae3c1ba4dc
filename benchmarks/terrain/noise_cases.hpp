// The noise benchmarks, listed once for the library and its peers.
#pragma once

#include "footwork/terrain/noise.hpp"
#include "harness/bench.hpp"

namespace footwork::bench {

struct NoiseCase {
  const char* name;
  std::size_t columns;
  std::size_t rows;
  TerrainSettings settings{};
  InstructionSet limit = InstructionSet::avx512;  ///< The highest means no limit.
  GridIndex centre{};                             ///< The sample that the blocks lie round.
};

/// Those that this processor can run.
inline std::vector<NoiseCase> noise_cases() {
  std::vector<NoiseCase> cases{
      {"terrain/noise/5", 5, 5},
      {"terrain/noise/9", 9, 9},
      {"terrain/noise/17", 17, 17},
      {"terrain/noise/17/busy", 17, 17, {.frequency = 0.9}},
      {"terrain/noise/19/avx2", 19, 19, {.octaves = 5}, InstructionSet::avx2},
      {"terrain/noise/33", 33, 33, {.frequency = 0.02, .octaves = 6, .lacunarity = 2.17}},
      {"terrain/noise/33/12-octaves", 33, 33, {.frequency = 0.3, .octaves = 12}},
      {"terrain/noise/47x75", 47, 75, {.frequency = 0.11, .octaves = 3, .roughness = 0.7}},
      {"terrain/noise/64", 64, 64, {.frequency = 0.0003, .octaves = 10}},
      {"terrain/noise/64/1-octave", 64, 64, {.frequency = 0.97, .octaves = 1}},
      {"terrain/noise/65/far", 65, 65, {}, InstructionSet::avx512, {-3'000'000'000'000, 700'000'000}},
      {"terrain/noise/101", 101, 101},
      {"terrain/noise/101/sse2", 101, 101, {}, InstructionSet::sse2},
      {"terrain/noise/101/sse4.1", 101, 101, {}, InstructionSet::sse4_1},
      {"terrain/noise/101/avx2", 101, 101, {}, InstructionSet::avx2},
      {"terrain/noise/103x16", 103, 16},
      {"terrain/noise/129", 129, 129, {.frequency = 0.6, .octaves = 2}},
      {"terrain/noise/200x1", 200, 1},
      {"terrain/noise/3x200", 3, 200},
      {"terrain/noise/257", 257, 257, {.frequency = 0.004}},
      {"terrain/noise/513", 513, 513, {.frequency = 0.00001, .octaves = 4}},
      {"terrain/noise/1025", 1025, 1025}};
  std::erase_if(
      cases, [](const NoiseCase& c) { return c.limit != InstructionSet::avx512 && c.limit > best_instruction_set(); });
  return cases;
}

/// Times `fill(patch, heights)` on one block after another.
template <std::invocable<const Patch&, std::span<float>> Fill>
Body block_fills(const NoiseCase& c, const Fill& fill) {
  return [c, fill](benchmark::State& state) {
    std::vector<float> heights(c.columns * c.rows);
    std::int64_t next = 0;
    for (auto _ : state) {
      ++next;
      const GridIndex corner{(next % 31 - 15) * std::int64_t(c.columns), (next % 29 - 14) * std::int64_t(c.rows)};
      fill(Patch{c.centre + corner, c.columns, c.rows}, heights);
      benchmark::DoNotOptimize(heights.data());
      benchmark::ClobberMemory();
    }
  };
}

inline constexpr std::array single_sample_cases{
    NoiseCase{"terrain/noise/sample", 1, 1}, NoiseCase{"terrain/noise/sample/1-octave", 1, 1, {.octaves = 1}},
    NoiseCase{"terrain/noise/sample/3-octaves", 1, 1, {.octaves = 3}},
    NoiseCase{"terrain/noise/sample/5-octaves", 1, 1, {.octaves = 5}},
    NoiseCase{"terrain/noise/sample/12-octaves", 1, 1, {.frequency = 0.002, .octaves = 12}}};

/// Times `height(sample)` at scattered samples.
template <std::invocable<GridIndex> Height>
Body single_samples(const Height& height) {
  return [height](benchmark::State& state) {
    const auto scattered = [](Random& random) {
      return GridIndex{std::lround(random.real(-2000, 2000)), std::lround(random.real(-2000, 2000))};
    };
    calls(scattered, [&height](GridIndex sample) { return height(sample); })(state);
  };
}

}  // namespace footwork::bench
