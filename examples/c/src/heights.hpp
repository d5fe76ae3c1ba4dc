// The one HeightSource that the library is compiled for.
#pragma once

#include <limits>

#include "footwork.h"
#include "footwork/footwork.hpp"

namespace footwork::c {

/// The noise, or the caller's function.
class Heights {
 public:
  explicit Heights(const TerrainSettings& settings) : noise_(settings) {}

  void use(const fw_height_source& source) { own_ = source; }

  [[nodiscard]] float operator()(GridIndex sample) const {
    return own_.height != nullptr ? ask(sample) : noise_(sample);
  }

  [[nodiscard]] std::optional<SettingError> fill(const Patch& patch, std::span<float> heights) const;

  [[nodiscard]] float reach() const {
    if (own_.height == nullptr) {
      return noise_.reach();
    }
    return own_.reach > 0 ? own_.reach : static_cast<float>(detail::source_height.high);
  }

 private:
  [[nodiscard]] float ask(GridIndex sample) const {
    const fw_grid_index asked{sample.x, sample.z};
    float height = 0;
    return own_.height(own_.context, &asked, &height) != 0 ? height : std::numeric_limits<float>::quiet_NaN();
  }

  Noise noise_;
  fw_height_source own_{};
};

}  // namespace footwork::c
