// Crossing and relocation for thousands of objects at once, over one array for each coordinate.
// The loops are plain, and run on the best instruction set of the processor.
#pragma once

#include <array>
#include <cstdint>

#include "footwork/core/dispatch.hpp"
#include "footwork/portal/crossing.hpp"

namespace footwork {

/// Vectors as three arrays of one length. `T` may be const.
template <class T>
  requires std::floating_point<T>
struct Vec3Arrays {
  std::span<T> x, y, z;

  /// Whether each of the three arrays has exactly `count` numbers.
  [[nodiscard]] bool holds(std::size_t count) const noexcept {
    return x.size() == count && y.size() == count && z.size() == count;
  }
  /// The same arrays, read only.
  operator Vec3Arrays<const T>() const noexcept
    requires(!std::is_const_v<T>)
  {
    return {x, y, z};
  }
};

/// Quaternions as four arrays of one length.
template <std::floating_point T>
struct QuatArrays {
  std::span<T> x, y, z, w;
};

namespace detail {

inline constexpr std::size_t batch_block = 64;

/// Calls `visit(first, size)` over `count` items. Whole blocks have a constant size, so that their loops have no tails.
template <std::invocable<std::size_t, std::size_t> Visit>
FOOTWORK_KERNEL inline void in_blocks(std::size_t count, const Visit& visit) {
  std::size_t first = 0;
  for (; count - first >= batch_block; first += batch_block) {
    visit(first, LaneCount<batch_block>{});
  }
  visit(first, count - first);
}

}  // namespace detail

/// For each move, writes 1 to `crossed` where `crossing_fraction` would give an answer, and 0 elsewhere. Returns how
/// many crossed; or nothing, with nothing written, if the seven arrays differ in length.
template <std::floating_point T>
[[nodiscard]] std::optional<std::size_t> cross_all(const Gate<T>& gate, std::type_identity_t<Vec3Arrays<const T>> from,
                                                   std::type_identity_t<Vec3Arrays<const T>> to,
                                                   std::span<std::uint8_t> crossed, Scalar<T> dt = 0,
                                                   InstructionSet limit = InstructionSet::avx512) noexcept {
  if (!from.holds(crossed.size()) || !to.holds(crossed.size())) {
    return std::nullopt;
  }
  const detail::Threshold<T> shared = detail::threshold_of(gate, dt);
  return dispatch(
      [&](auto /*lanes*/) FOOTWORK_KERNEL {
        // Copies, which the bytes written cannot alias.
        const detail::Threshold<T> threshold = shared;
        const std::array<const T*, 6> in{from.x.data(), from.y.data(), from.z.data(),
                                         to.x.data(),   to.y.data(),   to.z.data()};
        std::uint8_t* const out = crossed.data();
        std::size_t total = 0;
        const auto block = [&](std::size_t first, auto size) FOOTWORK_KERNEL {
          // Few moves reach the plane, so that half of the test comes first.
          unsigned reached = 0;
          for (std::size_t k = 0, i = first; k < size; ++k, ++i) {
            reached |= threshold.reaches(in[0][i], in[1][i], in[2][i], in[3][i], in[4][i], in[5][i]);
          }
          for (std::size_t k = 0; k < size; ++k) {
            out[first + k] = 0;
          }
          if (reached == 0) {
            return;
          }
          std::array<unsigned, detail::batch_block> verdicts;
          const auto judge_all = [&](bool round) FOOTWORK_KERNEL {
            for (std::size_t k = 0, i = first; k < size; ++k, ++i) {
              verdicts[k] = threshold.judge(round, in[0][i], in[1][i], in[2][i], in[3][i], in[4][i], in[5][i]).crossed;
            }
          };
          threshold.round ? judge_all(true) : judge_all(false);
          unsigned count = 0;
          for (std::size_t k = 0; k < size; ++k) {
            out[first + k] = static_cast<std::uint8_t>(verdicts[k]);
            count += verdicts[k];
          }
          total += count;
        };
        detail::in_blocks(crossed.size(), block);
        return total;
      },
      limit);
}

namespace detail {

/// Replaces each item of `N` arrays by `images` applied to it as a matrix, plus `offset`.
template <std::floating_point T, std::size_t N>
[[nodiscard]] bool map_arrays(const std::array<std::span<T>, N>& arrays, const std::array<std::array<T, N>, N>& images,
                              const std::array<T, N>& offset, InstructionSet limit) noexcept {
  for (const std::span<T> array : arrays) {
    if (array.size() != arrays[0].size()) {
      return false;
    }
  }
  dispatch(
      [&](auto /*lanes*/) FOOTWORK_KERNEL {
        const auto m = images;
        const auto shift = offset;
        const std::size_t count = arrays[0].size();
        T* const x = arrays[0].data();
        T* const y = arrays[1].data();
        T* const z = arrays[2].data();
        T* const w = arrays[N - 1].data();
        for (std::size_t i = 0; i < count; ++i) {
          const T xi = x[i];
          const T yi = y[i];
          const T zi = z[i];
          const T wi = N == 4 ? w[i] : T(0);
          const auto row = [&](std::size_t r) FOOTWORK_KERNEL {
            FOOTWORK_UNFUSED
            return m[0][r] * xi + m[1][r] * yi + m[2][r] * zi + (N == 4 ? m[N - 1][r] * wi : shift[r]);
          };
          x[i] = row(0);
          y[i] = row(1);
          z[i] = row(2);
          if constexpr (N == 4) {
            w[i] = row(3);
          }
        }
      },
      limit);
  return true;
}

}  // namespace detail

/// `map_point` on every point, in place. Returns false, and changes nothing, if the arrays differ in length.
/// The batch has no formula of its own: its matrix is what the single call makes of the axes.
template <std::floating_point T>
[[nodiscard]] bool map_points(const Relocation<T>& by, std::type_identity_t<Vec3Arrays<T>> points,
                              InstructionSet limit = InstructionSet::avx512) noexcept {
  const auto plain = [](Vec3<T> v) { return std::array{v.x, v.y, v.z}; };
  const auto image = [&](Vec3<T> axis) { return plain(map_vector(by, axis)); };
  return detail::map_arrays<T, 3>({points.x, points.y, points.z},
                                  {image({1, 0, 0}), image({0, 1, 0}), image({0, 0, 1})}, plain(by.translation), limit);
}

/// The same for `map_vector`: displacements and velocities.
template <std::floating_point T>
[[nodiscard]] bool map_vectors(const Relocation<T>& by, std::type_identity_t<Vec3Arrays<T>> vectors,
                               InstructionSet limit = InstructionSet::avx512) noexcept {
  return map_points(Relocation<T>{by.rotation, Vec3<T>(0), by.scale}, vectors, limit);
}

/// The same for `map_direction`: normals and angular velocities.
template <std::floating_point T>
[[nodiscard]] bool map_directions(const Relocation<T>& by, std::type_identity_t<Vec3Arrays<T>> directions,
                                  InstructionSet limit = InstructionSet::avx512) noexcept {
  return map_points(Relocation<T>{by.rotation}, directions, limit);
}

/// The same for orientations.
template <std::floating_point T>
[[nodiscard]] bool map_orientations(const Relocation<T>& by, std::type_identity_t<QuatArrays<T>> orientations,
                                    InstructionSet limit = InstructionSet::avx512) noexcept {
  const auto image = [&](T w, Vec3<T> axis) {
    const Quat<T> q = by.rotation * Quat<T>(w, axis);
    return std::array{q.x, q.y, q.z, q.w};
  };
  return detail::map_arrays<T, 4>({orientations.x, orientations.y, orientations.z, orientations.w},
                                  {image(0, {1, 0, 0}), image(0, {0, 1, 0}), image(0, {0, 0, 1}), image(1, {0, 0, 0})},
                                  {}, limit);
}

}  // namespace footwork
