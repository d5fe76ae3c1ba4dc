// What the endless ground looks like, and how it is cut into blocks.
#pragma once

#include <cstddef>
#include <cstdint>

#include "footwork/core/setting.hpp"

namespace footwork {

/// The top of the range of `terrain.octaves`.
inline constexpr int most_octaves = 16;

/// Not a template: heights are `float` and the same, whatever precision the player runs in.
struct TerrainSettings {
  std::int64_t seed = 0;
  double amplitude = 6;  ///< With the other defaults, higher ground has slopes too steep to walk.
  double frequency = 0.05;
  int octaves = 8;
  double roughness = 0.5;
  double lacunarity = 2;
  int samples = 101;
  double spacing = 1;
  int window = 3;
  double margin = 0.125;

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.seed, Setting{"terrain.seed", "", -9e15, 9e15, "Each seed gives other ground"});
    visit(self.amplitude, Setting{"terrain.amplitude", "m", 0, 10'000,
                                  "No ground is higher than this or lower than its negative. Most is within a fifth"});
    visit(self.frequency, Setting{"terrain.frequency", "1/m", 1e-6, 100,
                                  "Of the first octave. The largest hills are about its reciprocal across"});
    visit(self.octaves, Setting{"terrain.octaves", "", 1, most_octaves, "Layers of noise, each finer than the last"});
    visit(self.roughness, Setting{"terrain.roughness", "", 0, 1, "Each octave's height as a share of the last one's"});
    visit(self.lacunarity,
          Setting{"terrain.lacunarity", "", 1, 4, "Each octave's frequency as a multiple of the last one's"});
    visit(self.samples, Setting{"terrain.samples", "", 2, 4097,
                                "Heights along a block's side. Neighbours share the first and the last"});
    visit(self.spacing, Setting{"terrain.spacing", "m", 0.01, 1000, "The distance between two heights"});
    visit(self.window, Setting{"terrain.window", "blocks", 1, 63, "The side of the square of blocks kept. It is odd"});
    visit(self.margin, Setting{"terrain.margin", "blocks", 0.01, 0.5,
                               "How far past a border the window follows. Pacing within it reloads nothing"});
  }
};

/// The first field that is out of range, or the window if it is even.
[[nodiscard]] constexpr std::optional<SettingError> validate(const TerrainSettings& settings) noexcept {
  std::optional<SettingError> error = validate<TerrainSettings>(settings);
  for_each_setting(
      [&](const auto& field, const Setting& setting) {
        if (!error && static_cast<const void*>(&field) == &settings.window && settings.window % 2 == 0) {
          error = SettingError{setting, static_cast<double>(settings.window)};
        }
      },
      settings);
  return error;
}

/// The side of a block, in metres.
[[nodiscard]] constexpr double block_size(const TerrainSettings& settings) noexcept {
  return (static_cast<double>(settings.samples) - 1) * settings.spacing;
}

namespace detail {

/// Refuses a short buffer as a setting is refused: by name, with the least size as the low end of its range.
[[nodiscard]] constexpr std::optional<SettingError> check_size(const char* name, std::size_t size,
                                                               std::size_t needed) noexcept {
  if (size >= needed) {
    return std::nullopt;
  }
  const Setting buffer{name, "elements", static_cast<double>(needed), static_cast<double>(SIZE_MAX),
                       "The size of the caller's buffer"};
  return SettingError{buffer, static_cast<double>(size)};
}

}  // namespace detail

}  // namespace footwork
