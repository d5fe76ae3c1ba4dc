// Whole-number places on the endless ground. Columns run along +X and rows along +Z.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>

namespace footwork {

/// A block, or a sample. Sums and products wrap round at 64 bits, so that no index is invalid.
struct GridIndex {
  std::int64_t x = 0;
  std::int64_t z = 0;

  [[nodiscard]] friend bool operator==(const GridIndex&, const GridIndex&) = default;

  /// It wraps round at the ends of 64 bits, and never overflows.
  [[nodiscard]] friend constexpr GridIndex operator+(GridIndex a, GridIndex b) noexcept {
    return wrapped(bits(a.x) + bits(b.x), bits(a.z) + bits(b.z));
  }
  /// It wraps round, as a sum does.
  [[nodiscard]] friend constexpr GridIndex operator-(GridIndex a, GridIndex b) noexcept { return a + b * -1; }
  /// It wraps round, as a sum does.
  [[nodiscard]] friend constexpr GridIndex operator*(GridIndex a, std::int64_t by) noexcept {
    return wrapped(bits(a.x) * bits(by), bits(a.z) * bits(by));
  }

 private:
  static constexpr std::uint64_t bits(std::int64_t value) noexcept { return static_cast<std::uint64_t>(value); }
  static constexpr GridIndex wrapped(std::uint64_t column, std::uint64_t row) noexcept {
    return {static_cast<std::int64_t>(column), static_cast<std::int64_t>(row)};
  }
};

/// A rectangle of samples. In a buffer they lie row after row.
struct Patch {
  GridIndex first;
  std::size_t columns = 0;
  std::size_t rows = 0;
};

/// The samples of a block with `samples` along each side.
[[nodiscard]] constexpr Patch block_patch(GridIndex block, int samples) noexcept {
  const auto side = static_cast<std::size_t>(samples > 0 ? samples : 0);
  return {block * (std::int64_t{samples} - 1), side, side};
}

/// The size of a buffer for the patch.
[[nodiscard]] constexpr std::size_t sample_count(const Patch& patch) noexcept {
  return patch.rows != 0 && patch.columns > SIZE_MAX / patch.rows ? SIZE_MAX : patch.columns * patch.rows;
}

namespace detail {

[[nodiscard]] constexpr GridIndex sample_in(const Patch& patch, std::size_t column, std::size_t row) noexcept {
  return patch.first + GridIndex{static_cast<std::int64_t>(column), static_cast<std::int64_t>(row)};
}

template <std::invocable<GridIndex> Height>
void fill_one_by_one(const Height& height, const Patch& patch, std::span<float> heights) {
  for (std::size_t row = 0; row < patch.rows && patch.columns > 0; ++row) {
    for (std::size_t column = 0; column < patch.columns; ++column) {
      heights[row * patch.columns + column] = static_cast<float>(height(sample_in(patch, column, row)));
    }
  }
}

/// Rounds down, also below zero. `by` is positive.
[[nodiscard]] constexpr std::int64_t floor_divide(std::int64_t value, std::int64_t by) noexcept {
  return value / by - (value % by < 0 ? 1 : 0);
}

/// From 0 to `by - 1`, also below zero.
[[nodiscard]] constexpr std::int64_t floor_remainder(std::int64_t value, std::int64_t by) noexcept {
  return value % by + (value % by < 0 ? by : 0);
}

}  // namespace detail

}  // namespace footwork
