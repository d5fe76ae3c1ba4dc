// One octave of noise over a strip of samples, written once for any number of lanes.
//
// Keys and weights are worked out once for each column and each row. A lattice row is blended along x once, and serves
// every row of samples up to the next. That leaves four multiplies and four adds for each sample and octave.
#pragma once

#include <array>

#include "footwork/terrain/perlin.hpp"

namespace footwork::detail {

/// The columns of a strip: a whole number of registers on every instruction set.
inline constexpr std::size_t strip_width = 16;

/// N samples in a line along one axis: the keys of the lattice lines on either side of each, and what they count for.
template <std::size_t N>
struct Between {
  Words<N> key_before;
  Words<N> key_after;
  Weights<N> weights;

  /// Moves `place` on past these samples.
  FOOTWORK_KERNEL void take(LatticePlace& place, const LatticePlace& step, float scale) noexcept {
    static constexpr std::array<std::uint64_t, 16> counting{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const auto steps = Longs<N>::load(counting.data());
    const Longs<N> parts = steps * Longs<1>{step.fraction} + Longs<1>{place.fraction};
    const Longs<N> cells = steps * Longs<1>{step.cell} + Longs<1>{place.cell} + (parts >> 32);
    key_before.all = line_key(cells).all;
    key_after.all = line_key(cells + Longs<1>{1}).all;
    weights = weights_at(low_words(parts), Floats<1>{scale});
    place = place.after(N, step);
  }

  template <std::size_t M>
  [[nodiscard]] FOOTWORK_KERNEL auto along(const Words<M>& row_key) const noexcept {
    return along_row(row_key, key_before, key_after, weights);
  }
};

/// A `Between` for each row of each octave, one octave after another. The strips that lie side by side share it.
class alignas(64) RowTable {
 public:
  static constexpr std::size_t capacity = 1024;  ///< It takes 24 kB of stack.

  template <std::size_t N>
  FOOTWORK_KERNEL void set(std::size_t i, const Between<N>& rows) noexcept {
    rows.key_before.store(&keys_[0][i]);
    rows.key_after.store(&keys_[1][i]);
    rows.weights.before.store(&weights_[0][i]);
    rows.weights.after.store(&weights_[1][i]);
    rows.weights.before_slope.store(&weights_[2][i]);
    rows.weights.after_slope.store(&weights_[3][i]);
  }

  template <std::size_t N>
  [[nodiscard]] FOOTWORK_KERNEL Between<N> get(std::size_t i) const noexcept {
    using F = Floats<N>;
    return {Words<N>::load(&keys_[0][i]),
            Words<N>::load(&keys_[1][i]),
            {F::load(&weights_[0][i]), F::load(&weights_[1][i]), F::load(&weights_[2][i]), F::load(&weights_[3][i])}};
  }

 private:
  static constexpr std::size_t pitch = capacity + 16;  ///< A power of two would put a row's fields in one cache set.
  std::array<std::array<std::uint32_t, pitch>, 2> keys_;
  std::array<std::array<float, pitch>, 4> weights_;
};

/// Adds an octave to the `sums` of the strip whose first sample is at `x` and `z`, which lie row after row. Its rows
/// are those of `table` from `row` up to `end`.
template <std::size_t N>
FOOTWORK_KERNEL inline void add_strip(LatticePlace x, const LatticePlace& z, const LatticePlace& step,
                                      const RowTable& table, std::size_t row, std::size_t end, float* sums) noexcept {
  constexpr std::size_t registers = strip_width / N;
  constexpr std::uint64_t cell = std::uint64_t{1} << 32U;
  std::array<Between<N>, registers> columns;
  for (Between<N>& some : columns) {
    some.take(x, step, 1);
  }
  std::array<RowValue<N>, registers> before;
  std::array<RowValue<N>, registers> after{};
  std::uint32_t key = 0;  // Of the lattice row in `after`. No line has a key of zero.
  const std::uint64_t stride = step.cell == 0 ? step.fraction : cell;
  for (std::uint64_t within = z.fraction; row < end; within -= cell) {
    const Between<1> lines = table.get<1>(row);
    if (lines.key_before.all == key) {
      for (std::size_t i = 0; i < registers; ++i) {
        before[i].set(after[i]);
      }
    } else {
      for (std::size_t i = 0; i < registers; ++i) {
        before[i].set(columns[i].along(lines.key_before));
      }
    }
    for (std::size_t i = 0; i < registers; ++i) {
      after[i].set(columns[i].along(lines.key_after));
    }
    key = lines.key_after.all;
    do {
      const Weights<1> down = table.get<1>(row).weights;
      for (std::size_t i = 0; i < registers; ++i, sums += N) {
        (Floats<N>::load(sums) + between_rows(before[i], after[i], down)).store(sums);
      }
      ++row;
      within += stride;
    } while (within < cell && row < end);
  }
}

/// The same for one column, with a row in each lane. No lattice row serves twice, but no lane is idle either.
/// Moves `x` on to the next column.
template <std::size_t N>
FOOTWORK_KERNEL inline void add_column(LatticePlace& x, const LatticePlace& step, const RowTable& table,
                                       std::size_t first, std::size_t end, float* sums) noexcept {
  Between<1> column;
  column.take(x, step, 1);
  for (std::size_t row = first; row < end; row += N, sums += N) {
    const Between<N> z = table.get<N>(row);
    (Floats<N>::load(sums) + between_rows(column.along(z.key_before), column.along(z.key_after), z.weights))
        .store(sums);
  }
}

}  // namespace footwork::detail
