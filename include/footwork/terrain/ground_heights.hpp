// The ground's heights as one query reads them: from the window where a block is ready, and else from the source.
#pragma once

#include "footwork/terrain/window.hpp"

namespace footwork::detail {

/// It remembers the last block, since finding one takes four divisions. Samples are counted from the world's zero.
template <HeightSource S>
class GroundHeights {
 public:
  GroundHeights(const S& source, const FloatingOrigin& origin, const BlockWindow* window, int samples) noexcept
      : source_(&source), origin_(&origin), window_(window), block_{{}, samples} {}

  [[nodiscard]] float operator()(GridIndex sample) {
    return is_ready(sample) ? block_.row(static_cast<int>(sample.z - corner_.z))[sample.x - corner_.x]
                            : usable_height(static_cast<float>((*source_)(origin_->block * cells() + sample)));
  }

  /// Whether the samples from `least` to `most` lie in one ready block, and all below `floor`.
  [[nodiscard]] bool surely_below(GridIndex least, GridIndex most, float floor) noexcept {
    if (!is_ready(least) || !holds(most)) {
      return false;
    }
    for (auto z = least.z; z <= most.z; ++z) {
      const float* const row = block_.row(static_cast<int>(z - corner_.z));
      for (auto x = least.x; x <= most.x; ++x) {
        if (row[x - corner_.x] >= floor) {
          return false;
        }
      }
    }
    return true;
  }

 private:
  [[nodiscard]] std::int64_t cells() const noexcept { return block_.samples - 1; }

  [[nodiscard]] bool holds(GridIndex sample) const noexcept {
    return greater(static_cast<std::uint64_t>(sample.x - corner_.x),
                   static_cast<std::uint64_t>(sample.z - corner_.z)) <= static_cast<std::uint64_t>(cells());
  }

  [[nodiscard]] bool is_ready(GridIndex sample) noexcept {
    if (window_ != nullptr && !holds(sample)) {
      find_block(sample);
    }
    return !block_.rimmed.empty();
  }

  void find_block(GridIndex sample) noexcept {
    const GridIndex away{floor_divide(sample.x, cells()), floor_divide(sample.z, cells())};
    const auto found = window_->heights(origin_->block + away);
    block_.rimmed = found && found->samples == block_.samples ? found->rimmed : std::span<const float>();
    corner_ = away * cells();
  }

  const S* source_;
  const FloatingOrigin* origin_;
  const BlockWindow* window_;
  BlockHeights block_;                  ///< With no heights if it is not ready.
  GridIndex corner_{INT64_MIN / 2, 0};  ///< At first it is further out than any query reaches.
};

}  // namespace footwork::detail
