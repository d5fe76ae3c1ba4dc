// The focus plane: the depth that a headset's reprojection holds steady.
#pragma once

#include <array>
#include <cstdint>

#include "footwork/core/relocation.hpp"
#include "footwork/core/setting.hpp"
#include "footwork/core/smoothing.hpp"
#include "footwork/core/time_step.hpp"

namespace footwork {

/// Distances are in metres of the room, whatever the world's scale.
template <std::floating_point T>
struct FocusSettings {
  bool enabled = true;
  T distance = 2;
  T closest = T(0.1);
  T nearer_response = 7;
  T farther_response = 4;
  bool use_velocity = true;
  T fastest_target = 50;
  bool real_time = true;

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.enabled, toggle_setting("focus.enabled", "Whether there is a focus plane"));
    visit(self.distance, Setting{"focus.distance", "m", 0.01, 1000, "Where it rests with no target and no gaze hit"});
    visit(self.closest, Setting{"focus.closest", "m", 0.01, 10, "It comes no closer to the head than this"});
    visit(self.nearer_response, Setting{"focus.nearer_response", "1/s", 0.01, 1000,
                                        "How fast it comes nearer. Too low, and close things swim for a while"});
    visit(self.farther_response, Setting{"focus.farther_response", "1/s", 0.01, 1000,
                                         "How fast it moves away. Too high, and it jumps at every gap in the scene"});
    visit(self.use_velocity, toggle_setting("focus.use_velocity", "Whether it reports its target's velocity"));
    visit(self.fastest_target, Setting{"focus.fastest_target", "m/s", 0.1, 1e4,
                                       "A target that seems faster has jumped, and reports no velocity"});
    visit(self.real_time, toggle_setting("focus.real_time", "Whether it goes on while the game is paused or slowed"));
  }
};

/// An object to hold steady.
template <std::floating_point T>
struct FocusTarget {
  std::uint64_t id = 0;  ///< The caller's own. Another id is another object.
  Vec3<T> position{0};   ///< World space.
};

/// What the engine tells `step_focus` in each drawn frame.
template <std::floating_point T>
struct FocusInput {
  std::optional<Pose<T>> head{};           ///< In the room. Nothing while tracking is lost.
  Relocation<T> origin{};                  ///< From the room to the world.
  std::optional<FocusTarget<T>> target{};  ///< What the player is meant to look at.
  std::optional<Vec3<T>> gaze_hit{};       ///< World space.
  bool relocated = false;                  ///< The view or the target jumped in this frame.
  T dt = 0;                                ///< Of the game, s.
  std::optional<T> real_dt{};              ///< Of the clock on the wall, if that differs.
};

/// It holds nothing in world space, so an origin shift needs no call.
template <std::floating_point T>
struct FocusState {
  T distance = 0;                          ///< Zero before the first frame, which starts at its goal.
  std::optional<FocusTarget<T>> target{};  ///< In the last frame, in the room.
};

/// The plane that reprojection holds steady.
template <std::floating_point T>
struct FocusPlane {
  Vec3<T> position{0};
  Vec3<T> normal{0, 0, 1};  ///< Unit length, toward the head.
  Vec3<T> velocity{0};      ///< Of the target relative to the room, m/s.
};

/// What placed the plane, or why there is none.
enum class FocusSource : unsigned char { target, gaze, fixed, switched_off, no_head, bad_origin, bad_settings };

/// What `step_focus` gives: the next state, and the plane if there is one.
template <std::floating_point T>
struct Focus {
  FocusState<T> state;
  std::optional<FocusPlane<T>> plane;  ///< In the room, as XR_MSFT_composition_layer_reprojection takes it.
  FocusSource source = FocusSource::fixed;
};

/// Moves a focus distance toward `goal` for `dt` seconds. Two half steps equal one whole step.
template <std::floating_point T>
[[nodiscard]] T ease_focus(T distance, Scalar<T> goal, const FocusSettings<T>& settings, Scalar<T> dt) noexcept {
  return approach(distance, goal, goal < distance ? settings.nearer_response : settings.farther_response, dt);
}

/// One drawn frame. A target or a gaze hit that is not finite counts as none.
template <std::floating_point T>
[[nodiscard]] Focus<T> step_focus(const FocusState<T>& state, const FocusInput<T>& input,
                                  const FocusSettings<T>& settings) noexcept {
  if (validate(settings)) {
    return {{state.distance}, std::nullopt, FocusSource::bad_settings};
  }
  if (!settings.enabled) {
    return {{}, std::nullopt, FocusSource::switched_off};
  }
  const auto head = tracked(input.head);
  const auto origin = usable(input.origin);
  if (!head || !origin) {
    return {{state.distance}, std::nullopt, head ? FocusSource::bad_origin : FocusSource::no_head};
  }
  const T dt = settings.real_time ? input.real_dt.value_or(input.dt) : input.dt;
  const auto in_room = [&](Vec3<T> point) { return unmap_point(*origin, point); };
  const auto in_reach = [&](Vec3<T> point) { return is_finite(length_squared(in_room(point) - head->position)); };

  const Vec3<T> forward = -axes_of(head->orientation)[2];
  FocusState<T> next;
  FocusSource source = FocusSource::fixed;
  Vec3<T> goal = forward * settings.distance;
  if (input.target && in_reach(input.target->position)) {
    source = FocusSource::target;
    next.target = {input.target->id, in_room(input.target->position)};
    goal = next.target->position - head->position;
  } else if (input.gaze_hit && in_reach(*input.gaze_hit)) {
    source = FocusSource::gaze;
    goal = in_room(*input.gaze_hit) - head->position;
  }
  const T wanted = greater(glm::length(goal), settings.closest);
  next.distance = state.distance > 0 ? ease_focus(state.distance, wanted, settings, usable_step(dt)) : wanted;
  const Vec3<T> direction = direction_or(goal, forward);

  const bool same_target = state.target && next.target && state.target->id == next.target->id;
  Vec3<T> velocity(0);
  if (settings.use_velocity && same_target && !input.relocated && usable_step(dt) > 0) {
    const Vec3<T> seeming = (next.target->position - state.target->position) / dt;
    velocity = glm::length(seeming) <= settings.fastest_target ? seeming : Vec3<T>(0);
  }
  return {next, FocusPlane<T>{head->position + direction * next.distance, -direction, velocity}, source};
}

/// With the tracking origin as `by`, the plane in the world.
template <std::floating_point T>
[[nodiscard]] FocusPlane<T> operator*(const Relocation<T>& by, const FocusPlane<T>& plane) noexcept {
  return {map_point(by, plane.position), map_direction(by, plane.normal), map_vector(by, plane.velocity)};
}

/// A square on the plane for a debug drawing, counter-clockwise from the viewer's lower left.
template <std::floating_point T>
[[nodiscard]] std::array<Vec3<T>, 4> focus_corners(const FocusPlane<T>& plane, Scalar<T> half_side,
                                                   Vec3<T> up = local_up<T>()) noexcept {
  const Vec3<T> right = direction_or(glm::cross(up, plane.normal), perpendicular(plane.normal)) * half_side;
  const Vec3<T> rise = glm::cross(plane.normal, right);
  return {plane.position - right - rise, plane.position + right - rise, plane.position + right + rise,
          plane.position - right + rise};
}

}  // namespace footwork
