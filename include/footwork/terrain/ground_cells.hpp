// The ground's triangles in world space: the ones that are drawn at a stride of 1.
#pragma once

#include <array>

#include "footwork/collision/box.hpp"
#include "footwork/collision/triangle.hpp"
#include "footwork/terrain/ground_heights.hpp"

namespace footwork::detail {

/// A path is followed across at most this many cells, so that no query runs without end.
inline constexpr double longest_path_cells = 65'536;

/// A shape, with its margin, counts as at most this many cells wide.
inline constexpr int widest_shape_cells = 1024;

/// The most strips that are tested at once. On a slant the samples to read grow with its square.
inline constexpr std::int64_t longest_leap = 8;

/// Cells and samples are counted from the world's zero.
template <std::floating_point T, HeightSource S>
class GroundCells {
 public:
  GroundCells(const TerrainSettings& settings, const S& source, const FloatingOrigin& origin,
              const BlockWindow* window) noexcept
      : source_(&source),
        heights_(source, origin, window, settings.samples),
        spacing_(settings.spacing),
        per_metre_(1 / spacing_) {}

  /// Whether a point is finite, and near enough to zero for its cell to be counted.
  [[nodiscard]] bool covers(Vec3<T> point) const noexcept {
    return is_finite(point) && std::abs(point.x) + std::abs(point.y) + std::abs(point.z) < T(1e13);
  }

  /// The triangle that is straight over or under a point that it `covers`.
  [[nodiscard]] Triangle<T> triangle_at(Vec3<T> point) const {
    const GridIndex cell{cell_of(point.x), cell_of(point.z)};
    GroundHeights<S> heights = heights_;
    const Vec3<T> first = corner(heights, cell);
    const Vec3<T> last = corner(heights, cell + GridIndex{1, 1});
    return point.z - first.z >= point.x - first.x ? Triangle<T>{first, corner(heights, cell + GridIndex{0, 1}), last}
                                                  : Triangle<T>{first, last, corner(heights, cell + GridIndex{1, 0})};
  }

  /// Visits the triangles that `shape` may meet as it moves, in strips across its way, the nearest strip first.
  /// `visit` may lower `fraction`, the share of `motion` that is still of interest.
  template <std::invocable<const Triangle<T>&> Visit>
  void for_each_along(const Bounds<T>& shape, Vec3<T> motion, const T& fraction, const Visit& visit) const {
    const int along = std::abs(motion.x) >= std::abs(motion.z) ? 0 : 2;
    const int across = 2 - along;
    // Rounding must not hide a cell whose edge the path runs along.
    const T slack = 16 * std::numeric_limits<T>::epsilon() *
                    (T(spacing_) + glm::length(shape.low) + lesser(glm::length(motion), T(1000)));
    const Vec3<T> middle = (shape.low + shape.high) / T(2);
    Vec3<T> half = (shape.high - shape.low) / T(2) + slack;
    half.x = lesser(half.x, T(widest_shape_cells * spacing_ / 2));
    half.z = lesser(half.z, T(widest_shape_cells * spacing_ / 2));

    const auto [start, end] = part_below(highest() - (middle.y - half.y), motion.y);
    const T speed = std::abs(motion[along]);
    const int way = motion[along] < 0 ? -1 : 1;
    const T from = middle[along] + motion[along] * start;
    const T length = lesser(speed * (end - start), T(longest_path_cells * spacing_));
    const std::int64_t last = cell_of(from + T(way) * (length + half[along]));
    const bool moves = speed > shortest_direction<T>;
    const T slowness = moves ? 1 / speed : 0;
    GroundHeights<S> heights = heights_;
    // Several strips that lie wholly below the way are passed in one leap.
    std::int64_t leap = longest_leap / 2;
    for (auto strip = cell_of(from - T(way) * half[along]); start <= end && (last - strip) * way >= 0;) {
      leap = lesser(leap, (last - strip) * way + 1);
      const std::int64_t least = way > 0 ? strip : strip - (leap - 1);
      const double width = static_cast<double>(leap) * spacing_;
      const T ahead = T(way) * (T(static_cast<double>(least) * spacing_ + width / 2) - middle[along]);
      const T reach = half[along] + T(width / 2);
      const T enter = greater(lesser((ahead - reach) * slowness, 1), start);
      const T leave = clamped(moves ? (ahead + reach) * slowness : T(1), 0, lesser(end, fraction));
      if (enter > fraction) {
        return;
      }
      const auto lowest = [&](int axis, T sign) {
        return middle[axis] * sign + lesser(motion[axis] * sign * enter, motion[axis] * sign * leave) - half[axis];
      };
      const std::int64_t low = cell_of(lowest(across, 1));
      const std::int64_t high = lesser(cell_of(-lowest(across, -1)), low + 2 * std::int64_t{widest_shape_cells});
      const T floor = lowest(1, 1);
      if (heights.surely_below(sample_at(along, least, low), sample_at(along, least + leap, high + 1),
                               static_cast<float>(floor))) {
        strip += way * leap;
        leap = lesser(2 * leap, longest_leap);
      } else if (leap > 1) {
        leap = 1;
      } else {
        visit_strip(heights, along, strip, low, high, floor, visit);
        strip += way;
      }
    }
  }

 private:
  [[nodiscard]] std::int64_t cell_of(T coordinate) const noexcept {
    const double cells = coordinate * per_metre_;
    const auto whole = static_cast<std::int64_t>(cells);
    return whole - (cells < static_cast<double>(whole) ? 1 : 0);
  }

  [[nodiscard]] static GridIndex sample_at(int along, std::int64_t strip, std::int64_t place) noexcept {
    return along == 0 ? GridIndex{strip, place} : GridIndex{place, strip};
  }

  [[nodiscard]] T highest() const {
    if constexpr (requires { source_->reach(); }) {
      return static_cast<T>(source_->reach());
    } else {
      return static_cast<T>(source_height.high);
    }
  }

  /// The fractions between which something that rises by `rise` has risen by at most `room`.
  [[nodiscard]] static std::array<T, 2> part_below(T room, T rise) noexcept {
    if (room >= 0) {
      return {0, rise > room ? room / rise : T(1)};
    }
    return {rise <= room ? room / rise : T(2), 1};
  }

  [[nodiscard]] Vec3<T> corner(GroundHeights<S>& heights, GridIndex sample) const {
    return {T(static_cast<double>(sample.x) * spacing_), heights(sample), T(static_cast<double>(sample.z) * spacing_)};
  }

  /// Visits the cells of one strip, from `first` to `last` across it, that rise above `floor`.
  template <std::invocable<const Triangle<T>&> Visit>
  void visit_strip(GroundHeights<S>& heights, int along, std::int64_t strip, std::int64_t first, std::int64_t last,
                   T floor, const Visit& visit) const {
    const auto at = [&](std::int64_t side, std::int64_t place) {
      return corner(heights, sample_at(along, strip + side, place));
    };
    Vec3<T> least = at(0, first);
    Vec3<T> beside = at(1, first);
    for (std::int64_t place = first; place <= last; ++place) {
      const Vec3<T> next = at(0, place + 1);
      const Vec3<T> most = at(1, place + 1);
      if (greater(greater(least.y, most.y), greater(beside.y, next.y)) >= floor) {
        visit(Triangle<T>{least, along == 0 ? next : beside, most});
        visit(Triangle<T>{least, most, along == 0 ? beside : next});
      }
      least = next;
      beside = most;
    }
  }

  const S* source_;
  GroundHeights<S> heights_;  ///< Each query reads through a copy.
  double spacing_;
  double per_metre_;
};

}  // namespace footwork::detail
