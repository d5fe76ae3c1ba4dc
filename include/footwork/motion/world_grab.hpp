// Grabbing the world: one hand drags it, and two turn it about up and scale it too.
#pragma once

#include <array>

#include "footwork/core/room_space.hpp"
#include "footwork/core/setting.hpp"
#include "footwork/tracking/origin.hpp"

namespace footwork {

/// What two hands on the world may do beside dragging it.
template <std::floating_point T>
struct WorldGrabSettings {
  bool turns = true;
  bool scales = true;
  T smallest = T(0.1);
  T largest = 10;

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.turns, toggle_setting("world_grab.turns", "Whether two hands turn the world"));
    visit(self.scales, toggle_setting("world_grab.scales", "Whether two hands scale the world"));
    visit(self.smallest, Setting{"world_grab.smallest", "", 0.001, 1, "The least scale that a grab gives the player"});
    visit(self.largest, Setting{"world_grab.largest", "", 1, 1000, "The greatest scale that a grab gives the player"});
  }
};

/// The points of the world that the hands hold.
template <std::floating_point T>
struct WorldGrabState {
  Vec3<T> middle{0};  ///< World space: the grabbed point, or half way between the two.
  Vec3<T> span{0};    ///< World space: from the left hand's grabbed point to the right's.
  std::array<bool, 2> holding{};
};

/// The same in new world coordinates.
template <std::floating_point T>
[[nodiscard]] WorldGrabState<T> rebase(const WorldGrabState<T>& state, const Relocation<T>& by) noexcept {
  return {map_point(by, state.middle), map_vector(by, state.span), state.holding};
}

/// What the origin must do to keep the grabbed points under the hands.
template <std::floating_point T>
struct WorldGrab {
  Vec3<T> hands{0};  ///< Room space: the point that belongs on the state's `middle`.
  T turn = 0;        ///< To the left, rad.
  T growth = 1;      ///< Of the scale.
};

/// `hands` holds the room-space position of each hand that grabs, left then right. Nothing if neither does.
/// Whenever that set changes, the points are grabbed anew, so nothing jumps. The horizon stays level: tilting the line
/// between the hands is the one motion that the world does not follow.
template <std::floating_point T>
[[nodiscard]] std::optional<WorldGrab<T>> grab_world(WorldGrabState<T>& state, const Relocation<T>& origin,
                                                     const std::array<std::optional<Vec3<T>>, 2>& hands,
                                                     const WorldGrabSettings<T>& settings) noexcept {
  constexpr T together = T(0.05);  // Metres. Closer hands give no direction and no scale.
  const std::array<bool, 2> before = state.holding;
  state.holding = {hands[0].has_value(), hands[1].has_value()};
  if (!hands[0] && !hands[1]) {
    return std::nullopt;
  }
  const Vec3<T> left = hands[0] ? *hands[0] : *hands[1];
  const Vec3<T> span = hands[1].value_or(left) - left;
  WorldGrab<T> grab{left + span / T(2)};
  if (before != state.holding) {
    state.middle = map_point(origin, grab.hands);
  }
  const Vec3<T> held = before == state.holding ? unmap_vector(origin, state.span) : span;
  if (settings.turns && lesser(glm::length(horizontal(span)), glm::length(horizontal(held))) > together) {
    grab.turn = wrap_angle(direction_yaw(held) - direction_yaw(span));
  }
  if (settings.scales && lesser(glm::length(span), glm::length(held)) > together) {
    const T wanted = origin.scale * glm::length(held) / glm::length(span);
    grab.growth = clamped(wanted, lesser(settings.smallest, origin.scale), greater(settings.largest, origin.scale)) /
                  origin.scale;
  }
  state.span = map_vector(origin, yaw_rotation(grab.turn) * span * grab.growth);
  return grab;
}

/// The origin that a grab asks for, for those who want no collision.
template <std::floating_point T>
[[nodiscard]] Origin<T> origin_after(const Origin<T>& origin, const WorldGrabState<T>& state,
                                     const WorldGrab<T>& grab) noexcept {
  return shifted(turned_about(origin, grab.hands, yaw_rotation(grab.turn), grab.growth),
                 state.middle - map_point(origin.room_to_world, grab.hands));
}

}  // namespace footwork
