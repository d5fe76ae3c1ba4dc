// How dark the view must be when the head goes where the body cannot. 0 is clear and 1 is black.
#pragma once

#include "footwork/core/scalar.hpp"
#include "footwork/core/setting.hpp"

namespace footwork {

/// How far the head may go from the body.
template <std::floating_point T>
struct FadeSettings {
  T start = T(0.5);
  T distance = T(0.2);

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.start, Setting{"fade.start", "m", 0, 10, "How far the head may lean from the body with a clear view"});
    visit(self.distance, Setting{"fade.distance", "m", 0, 10, "How much further it leans until the view is black"});
  }
};

/// With the head's centre this close to a surface, an eye's near plane can cut it. Metres.
template <std::floating_point T>
inline constexpr T dark_clearance = T(0.05);

/// `lean` is the horizontal distance between head and body.
template <std::floating_point T>
[[nodiscard]] T lean_fade(T lean, const FadeSettings<T>& settings) noexcept {
  return ramp(lean, settings.start, settings.start + settings.distance);
}

/// `clearance` comes from `head_clearance`. Clear while the head's sphere is free, and black within `dark_clearance`.
template <std::floating_point T>
[[nodiscard]] T clearance_fade(T clearance, Scalar<T> head_radius) noexcept {
  constexpr T slack = T(1e-4);  // Keeps both ends exact when an engine's distances are a little off.
  return 1 - ramp(clearance, dark_clearance<T> + slack, head_radius - slack);
}

}  // namespace footwork
