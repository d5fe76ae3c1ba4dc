// Seeded fractal Perlin noise, as the heights of the endless ground.
#pragma once

#include "footwork/terrain/noise_kernel.hpp"
#include "footwork/terrain/settings.hpp"

namespace footwork {

/// A `HeightSource`. It never changes, so any number of threads may use one. Every instruction set gives the same bits.
class Noise {
 public:
  /// With settings that `validate` refuses, the ground is flat, and `error` says why.
  explicit Noise(const TerrainSettings& settings = {}, InstructionSet limit = InstructionSet::avx512) noexcept
      : error_(validate(settings)), limit_(limit) {
    if (error_) {
      return;
    }
    count_ = static_cast<std::size_t>(settings.octaves);
    reach_ = static_cast<float>(settings.amplitude);
    std::array<double, most_octaves> shares{};
    double total = 0;
    for (std::size_t i = 0; i < count_; ++i) {
      // A share too small to show would only bring denormal numbers, which are slow.
      shares[i] = i == 0 ? 1 : shares[i - 1] * settings.roughness;
      shares[i] = shares[i] > 1e-9 ? shares[i] : 0;
      total += shares[i];
    }
    const auto scrambled = [](std::uint64_t value) { return detail::scrambled(detail::Longs<1>{value}).all; };
    std::uint64_t random = scrambled(static_cast<std::uint64_t>(settings.seed));
    const auto any_place = [&] {
      random = scrambled(random + 1);
      return detail::LatticePlace{random, static_cast<std::uint32_t>(scrambled(random) >> 32U)};
    };
    double step = settings.frequency * settings.spacing;
    for (std::size_t i = 0; i < count_; ++i, step *= settings.lacunarity) {
      double whole = 0;
      const double part = std::modf(step, &whole);
      detail::Octave& octave = octaves_[i];
      octave.step = {static_cast<std::uint64_t>(whole), static_cast<std::uint32_t>(part * 0x1p32)};
      octave.zero_x = any_place();
      octave.zero_z = any_place();
      octave.height = static_cast<float>(settings.amplitude * shares[i] / total * 0x1p-31);
    }
  }

  /// The setting or buffer that it was refused for, if any.
  [[nodiscard]] const std::optional<SettingError>& error() const noexcept { return error_; }

  /// No height is further from zero than this, in metres.
  [[nodiscard]] float reach() const noexcept { return reach_; }

  /// The height of one sample, in metres.
  [[nodiscard]] float operator()(GridIndex sample) const noexcept {
    // Each lane takes an octave, and a few are not worth gathering into a register.
    return dispatch(
        [&](auto lanes)
            FOOTWORK_KERNEL { return detail::sample_noise<lesser(lanes(), 8)>(octaves_.data(), count_, sample); },
        count_ <= 4 ? InstructionSet::portable : limit_);
  }

  /// Writes the patch's heights, row after row, or refuses bad settings or a short buffer and writes nothing.
  [[nodiscard]] std::optional<SettingError> fill(const Patch& patch, std::span<float> heights) const noexcept {
    if (const auto error = error_ ? error_ : detail::check_size("heights", heights.size(), sample_count(patch))) {
      return error;
    }
    const GridIndex end = detail::sample_in(patch, patch.columns, patch.rows);
    if (sample_count(patch) < 4 || end.x < patch.first.x || end.z < patch.first.z) {
      detail::fill_one_by_one(*this, patch, heights);  // Too few to share any work, or the indices wrap round.
      return std::nullopt;
    }
    dispatch([&](auto lanes)
                 FOOTWORK_KERNEL { detail::fill_noise<lanes()>(octaves_.data(), count_, patch, heights.data()); },
             limit_);
    return std::nullopt;
  }

 private:
  std::array<detail::Octave, most_octaves> octaves_{};
  std::size_t count_ = 0;
  float reach_ = 0;
  std::optional<SettingError> error_;
  InstructionSet limit_;
};

}  // namespace footwork
