// Where heights come from, and how a block's heights lie in memory.
#pragma once

#include "footwork/core/scalar.hpp"
#include "footwork/terrain/grid.hpp"
#include "footwork/terrain/settings.hpp"

namespace footwork {

/// `source(sample)` is the height in metres at `sample` times `terrain.spacing`, and is the same each time it is asked.
/// `Noise` is one, and so is a lambda. It may also have `fill` and `reach`, as `Noise` has, to be faster.
template <class S>
concept HeightSource = requires(const S& source, GridIndex sample) {
  { source(sample) } -> std::convertible_to<float>;
};

namespace detail {

/// A greater height is a fault in the source, as NaN is. Metres.
inline constexpr Setting source_height{"height", "m", -1e9, 1e9, "What the height function returns"};

[[nodiscard]] constexpr float usable_height(float height) noexcept {
  return in_range(height, source_height) ? height : 0;
}

}  // namespace detail

/// Writes the patch's heights, row after row. A short buffer is refused, and nothing is written.
/// Where a height function returns NaN or infinity the ground is at zero, and the first such value is reported.
template <HeightSource S>
[[nodiscard]] std::optional<SettingError> fill_heights(const S& source, const Patch& patch, std::span<float> heights) {
  if constexpr (requires { source.fill(patch, heights); }) {
    return source.fill(patch, heights);
  } else {
    std::optional<SettingError> error = detail::check_size("heights", heights.size(), sample_count(patch));
    const auto checked = [&](GridIndex sample) {
      const auto height = static_cast<float>(source(sample));
      if (!error && !in_range(height, detail::source_height)) {
        error = SettingError{detail::source_height, height};
      }
      return detail::usable_height(height);
    };
    if (!error) {
      detail::fill_one_by_one(checked, patch, heights);
    }
    return error;
  }
}

/// A block's samples and a rim of one more all round. The rim makes normals match across borders.
[[nodiscard]] constexpr Patch rimmed_patch(GridIndex block, int samples) noexcept {
  const Patch inner = block_patch(block, samples);
  return {inner.first - GridIndex{1, 1}, inner.columns + 2, inner.rows + 2};
}

/// A view of the heights of a `rimmed_patch`.
struct BlockHeights {
  std::span<const float> rimmed;
  int samples = 0;

  /// The heights of row `z`. Both `z` and the index into the row run from -1 to `samples`.
  [[nodiscard]] const float* row(int z) const noexcept {
    return rimmed.data() + (std::ptrdiff_t{z} + 1) * (samples + 2) + 1;
  }

  /// As a `HeightSource`, counted from the block's corner. Beyond the rim it gives the rim's height.
  [[nodiscard]] float operator()(GridIndex sample) const noexcept {
    return row(static_cast<int>(clamped(sample.z, -1, samples)))[clamped(sample.x, -1, samples)];
  }
};

/// An error if `samples` is out of range, or the heights are too few for it.
[[nodiscard]] constexpr std::optional<SettingError> validate(const BlockHeights& block) noexcept {
  const auto error = validate(TerrainSettings{.samples = block.samples});
  return error ? error
               : detail::check_size("heights", block.rimmed.size(), sample_count(rimmed_patch({}, block.samples)));
}

/// How a physics engine wants a height field. The default is Jolt's, Bullet's and Godot's.
struct HeightFieldLayout {
  bool with_rim = false;    ///< One more sample all round, so that the block's border is an inner edge of the field.
  bool transposed = false;  ///< Column after column, with z running fastest.
  float scale = 1;          ///< Each value is `height * scale + offset`, for engines that want 0 to 1.
  float offset = 0;
};

/// Writes `samples` squared values, or with the rim `samples + 2` squared.
[[nodiscard]] inline std::optional<SettingError> write_height_field(const BlockHeights& block, std::span<float> field,
                                                                    const HeightFieldLayout& layout = {}) noexcept {
  if (const auto error = validate(block)) {
    return error;
  }
  const int rim = layout.with_rim ? 1 : 0;
  const auto side = static_cast<std::size_t>(block.samples) + (layout.with_rim ? 2 : 0);
  if (const auto error = detail::check_size("field", field.size(), side * side)) {
    return error;
  }
  for (std::size_t z = 0; z < side; ++z) {
    const float* const row = block.row(static_cast<int>(z) - rim) - rim;
    for (std::size_t x = 0; x < side; ++x) {
      field[layout.transposed ? x * side + z : z * side + x] = row[x] * layout.scale + layout.offset;
    }
  }
  return std::nullopt;
}

}  // namespace footwork
