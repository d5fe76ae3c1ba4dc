// The sum of the octaves, for a patch and for one sample. Both add them in the same order.
#pragma once

#include "footwork/core/scalar.hpp"
#include "footwork/terrain/grid.hpp"
#include "footwork/terrain/octave_rows.hpp"
#include "footwork/terrain/settings.hpp"

namespace footwork::detail {

/// The most rows of a strip. Their sums take 8 kB of stack.
inline constexpr std::size_t strip_length = 128;

/// Writes a patch whose rows fit a strip and a `RowTable`, strip by strip. Rows of `out` are seldom aligned, so the
/// octaves are summed apart from them.
template <std::size_t N>
FOOTWORK_KERNEL inline void fill_strips(const Octave* octaves, std::size_t count, const Patch& patch,
                                        float* out) noexcept {
  const auto [first, columns, rows] = patch;
  const std::size_t padded = (rows + N - 1) / N * N;
  RowTable table;
  std::array<LatticePlace, most_octaves> tops;
  for (std::size_t k = 0; k < count; ++k) {
    LatticePlace z = tops[k] = octaves[k].zero_z.after(first.z, octaves[k].step);
    for (std::size_t row = 0; row < rows; row += N) {
      Between<N> some;
      some.take(z, octaves[k].step, octaves[k].height);
      table.set(k * padded + row, some);
    }
  }
  alignas(64) std::array<float, strip_width * strip_length> sums;
  for (std::size_t column = 0; column < columns; column += strip_width, out += strip_width) {
    const std::size_t width = lesser(columns - column, strip_width);
    const bool by_column = 2 * width * padded < strip_width * rows;  // That way a lane costs about twice as much.
    std::memset(sums.data(), 0, rows * strip_width * sizeof(float));
    for (std::size_t k = 0; k < count; ++k) {
      LatticePlace x = octaves[k].zero_x.after(sample_in(patch, column, 0).x, octaves[k].step);
      if (by_column) {
        for (std::size_t i = 0; i < width; ++i) {
          add_column<N>(x, octaves[k].step, table, k * padded, k * padded + rows, &sums[i * padded]);
        }
      } else {
        add_strip<N>(x, tops[k], octaves[k].step, table, k * padded, k * padded + rows, sums.data());
      }
    }
    if (width == strip_width) {
      for (std::size_t row = 0; row < rows; ++row) {
        std::memcpy(out + row * columns, &sums[row * strip_width], strip_width * sizeof(float));
      }
    } else {
      for (std::size_t i = 0; i < width; ++i) {
        for (std::size_t row = 0; row < rows; ++row) {
          out[row * columns + i] = sums[by_column ? i * padded + row : row * strip_width + i];
        }
      }
    }
  }
}

/// Writes a patch, for a `count` of at least 1.
template <std::size_t N>
FOOTWORK_KERNEL inline void fill_noise(const Octave* octaves, std::size_t count, const Patch& patch,
                                       float* out) noexcept {
  const std::size_t length = lesser(RowTable::capacity / count / N * N, strip_length);
  for (std::size_t row = 0; row < patch.rows; row += length) {
    const Patch band{sample_in(patch, 0, row), patch.columns, lesser(patch.rows - row, length)};
    fill_strips<N>(octaves, count, band, out + row * patch.columns);
  }
}

/// Where a sample lies along one axis of N octaves' lattices.
template <std::size_t N>
struct OctaveLanes {
  std::array<std::uint32_t, N> fraction;
  std::array<std::uint32_t, N> key_before;
  std::array<std::uint32_t, N> key_after;

  FOOTWORK_KERNEL void set(std::size_t lane, const LatticePlace& place) noexcept {
    fraction[lane] = place.fraction;
    key_before[lane] = line_key(Longs<1>{place.cell}).all;
    key_after[lane] = line_key(Longs<1>{place.cell + 1}).all;
  }
};

/// One sample, with an octave in each lane. Flat octaves follow the first `count`, up to a multiple of N.
template <std::size_t N>
[[nodiscard]] FOOTWORK_KERNEL inline float sample_noise(const Octave* octaves, std::size_t count,
                                                        GridIndex sample) noexcept {
  using W = Words<N>;
  float sum = 0;
  for (std::size_t first = 0; first < count; first += N) {
    OctaveLanes<N> x;
    OctaveLanes<N> z;
    std::array<float, N> heights;
    for (std::size_t lane = 0; lane < N; ++lane) {
      const Octave& octave = octaves[first + lane];
      x.set(lane, octave.zero_x.after(sample.x, octave.step));
      z.set(lane, octave.zero_z.after(sample.z, octave.step));
      heights[lane] = octave.height;
    }
    const Weights<N> across = weights_at(W::load(x.fraction.data()), Floats<1>{1});
    const W before = W::load(x.key_before.data());
    const W after = W::load(x.key_after.data());
    between_rows(along_row(W::load(z.key_before.data()), before, after, across),
                 along_row(W::load(z.key_after.data()), before, after, across),
                 weights_at(W::load(z.fraction.data()), Floats<N>::load(heights.data())))
        .store(heights.data());
    for (const float height : heights) {
      sum += height;
    }
  }
  return sum;
}

}  // namespace footwork::detail
