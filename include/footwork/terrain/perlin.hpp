// One octave of Perlin noise, split into what depends on the column, what depends on the row, and the rest.
// Single samples and blocks call these same functions in the same order, so they agree to the bit.
#pragma once

#include "footwork/terrain/lanes.hpp"

namespace footwork::detail {

/// Every bit of the result's upper half depends on every bit of `value`.
template <std::size_t N>
[[nodiscard]] FOOTWORK_KERNEL inline Longs<N> scrambled(const Longs<N>& value) noexcept {
  const Longs<N> spread = value * Longs<1>{0x9E3779B97F4A7C15U};
  return Longs<N>{spread.all ^ spread.all >> 32U} * Longs<1>{0xD6E8FEB86659FD93U};
}

/// A place along one axis of an octave's lattice, in fixed point, so that it is as exact far out as at the centre.
struct LatticePlace {
  std::uint64_t cell = 0;
  std::uint32_t fraction = 0;  ///< Of a cell, in units of 2^-32.

  FOOTWORK_KERNEL constexpr void advance(const LatticePlace& step) noexcept {
    fraction += step.fraction;
    cell += step.cell + (fraction < step.fraction ? 1U : 0U);
  }

  /// The place after `count` steps.
  [[nodiscard]] FOOTWORK_KERNEL constexpr LatticePlace after(std::int64_t count,
                                                             const LatticePlace& step) const noexcept {
    const auto steps = static_cast<std::uint64_t>(count);
    const std::uint64_t low = (steps & 0xFFFFFFFFU) * step.fraction + fraction;
    const auto high = static_cast<std::uint64_t>(count >> 32U) * step.fraction;
    return {cell + steps * step.cell + high + (low >> 32U), static_cast<std::uint32_t>(low)};
  }
};

struct Octave {
  LatticePlace step;    ///< From one sample to the next.
  LatticePlace zero_x;  ///< Where sample 0 lies. The seed picks it, so that no two octaves' lattices line up.
  LatticePlace zero_z;
  float height = 0;  ///< Metres for each unit of a gradient, which runs to 2^31.
};

/// Two random odd halves for a line of the lattice. Where two lines cross, the product of their keys is the gradient.
/// So the costly mixing is done once for a line, and one multiply is left for each crossing.
template <std::size_t N>
[[nodiscard]] FOOTWORK_KERNEL inline Words<N> line_key(const Longs<N>& cell) noexcept {
  return {low_words(scrambled(cell) >> 32).all | 0x00010001U};
}

/// What the lattice lines before and after a place count for, along one axis.
template <std::size_t N>
struct Weights {
  Floats<N> before;
  Floats<N> after;
  Floats<N> before_slope;  ///< `before` times the signed distance from that line.
  Floats<N> after_slope;
};

template <std::size_t N, std::size_t M>
[[nodiscard]] FOOTWORK_KERNEL inline Weights<N> weights_at(const Words<N>& fraction, const Floats<M>& scale) noexcept {
  using F = Floats<1>;
  const Floats<N> t = signed_value(fraction >> 8) * F{0x1p-24F};
  const Floats<N> after = t * t * t * (t * (t * F{6} - F{15}) + F{10}) * scale;
  const Floats<N> before = scale - after;
  return {before, after, before * t, after * (t - F{1})};
}

/// The noise on a lattice row at a sample's x, and its slope along z there.
template <std::size_t N>
struct RowValue {
  Floats<N> value;
  Floats<N> slope;

  /// Copies whole registers. GCC assigns a struct in halves, which stalls the loads that follow.
  FOOTWORK_KERNEL void set(const RowValue& to) noexcept {
    value.all = to.value.all;
    slope.all = to.slope.all;
  }
};

/// For N columns and M rows, of which one may be 1.
template <std::size_t N, std::size_t M>
[[nodiscard]] FOOTWORK_KERNEL inline RowValue<(M > N ? M : N)> along_row(const Words<M>& row_key,
                                                                         const Words<N>& key_before,
                                                                         const Words<N>& key_after,
                                                                         const Weights<N>& x) noexcept {
  const auto before = multiply_halves(key_before, row_key);  // The high half is along x, the low half along z.
  const auto after = multiply_halves(key_after, row_key);
  return {signed_value(before) * x.before_slope + signed_value(after) * x.after_slope,
          signed_value(before << 16) * x.before + signed_value(after << 16) * x.after};
}

template <std::size_t N, std::size_t M>
[[nodiscard]] FOOTWORK_KERNEL inline Floats<N> between_rows(const RowValue<N>& before, const RowValue<N>& after,
                                                            const Weights<M>& z) noexcept {
  return (before.value * z.before + before.slope * z.before_slope) +
         (after.value * z.after + after.slope * z.after_slope);
}

}  // namespace footwork::detail
