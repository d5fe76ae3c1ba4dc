// Walking by stepping on the spot, read from the head's bob alone.
#pragma once

#include "footwork/core/pose.hpp"
#include "footwork/core/setting.hpp"
#include "footwork/core/smoothing.hpp"
#include "footwork/core/time_step.hpp"
#include "footwork/tracking/real_motion.hpp"

namespace footwork {

/// How the head's bob becomes a throttle.
template <std::floating_point T>
struct WalkInPlaceSettings {
  bool enabled = false;
  T least_bob = T(0.015);
  T most_drift = T(0.15);
  T full_cadence = T(2.5);

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.enabled, toggle_setting("walk_in_place.enabled", "Walk forward by stepping on the spot"));
    visit(self.least_bob, Setting{"walk_in_place.least_bob", "m", 0.005, 0.1,
                                  "How far a step must raise and lower the head: too low takes nods for steps"});
    visit(self.most_drift, Setting{"walk_in_place.most_drift", "m/s", 0.05, 2,
                                   "Faster travel through the room is real walking: too low rejects sway"});
    visit(self.full_cadence,
          Setting{"walk_in_place.full_cadence", "1/s", 1, 4, "Steps a second that count as a full stick"});
  }
};

/// A stroke is one rise or one fall of the head: half a step. One that takes this many seconds is not walking.
template <std::floating_point T>
inline constexpr T longest_stroke = T(0.6);

/// Room space. Reset it when the room's centre moves.
template <std::floating_point T>
struct WalkInPlaceState {
  Vec3<T> neck{0};                    ///< At the last tick.
  Vec2<T> drift{0};                   ///< The neck's velocity along x and z, smoothed over sway, m/s.
  T depth = 0;                        ///< How far this stroke has gone at its furthest, m.
  T retreat = 0;                      ///< How far the neck has come back from there, m.
  T stroke_time = longest_stroke<T>;  ///< Seconds since it was recognised.
  T last_stroke_time = 0;             ///< How long the one before took.
  T step_time = 0;                    ///< How long the two before took.
  unsigned char strokes = 0;          ///< In a row that fit a step, up to `strokes_to_start`.
  bool rising = false;
  bool seen = false;
};

namespace detail {

inline constexpr unsigned char strokes_to_start = 3;

/// Takes in one tick's `rise` of the neck. A stroke ends when the neck has come back by `least_bob`.
template <std::floating_point T>
void count_strokes(WalkInPlaceState<T>& state, T rise, T least_bob, T dt) noexcept {
  constexpr T quickest = T(0.08);  // s.
  constexpr T deepest = T(0.18);   // m. More is a squat or a jump.
  const T retreat = state.retreat + (state.rising ? -rise : rise);
  state.stroke_time += dt;
  if (retreat < least_bob) {
    state.depth -= lesser(retreat, 0);
    state.retreat = greater(retreat, 0);
    return;
  }
  // The moment is found within the tick, so that the cadence is the same at any rate.
  const T since = dt * (1 - ramp(least_bob, state.retreat, retreat));
  const T took = state.stroke_time - since;
  if (took < quickest || took >= longest_stroke<T> || state.depth > deepest) {
    state.strokes = 0;
  } else if (state.strokes < strokes_to_start) {
    ++state.strokes;
  }
  state.step_time = state.last_stroke_time + took;
  state.last_stroke_time = took;
  state.stroke_time = since;
  state.depth = retreat;
  state.retreat = 0;
  state.rising = !state.rising;
}

}  // namespace detail

/// How far stepping on the spot pushes the stick forward, from 0 to 1: in proportion to the cadence.
/// A head that is lost or jumps counts as still, so the walk outlasts a dropped frame and ends soon after a loss.
/// Motion during a pause does not count.
template <std::floating_point T>
[[nodiscard]] T walk_in_place(WalkInPlaceState<T>& state, const std::type_identity_t<std::optional<Pose<T>>>& head,
                              const WalkInPlaceSettings<T>& settings, Scalar<T> dt) noexcept {
  constexpr T drift_response = T(1.5);  // 1/s.
  constexpr T overdue = T(0.8);         // Of a step. A stroke that takes longer ends the walk.
  if (!settings.enabled) {
    state = {};
    return 0;
  }
  dt = usable_step(dt);
  Vec3<T> step(0);
  const auto now = tracked(head);
  if (now) {
    // Nodding moves the eyes up and down, but not the point that the head turns about.
    const Vec3<T> neck = map_point(*now, local_up<T>() * T(-0.075) + local_forward<T>() * T(-0.1));
    if (state.seen && !is_tracking_jump(neck - state.neck, fastest_head<T>, dt)) {
      step = neck - state.neck;
    }
    state.neck = neck;
  }
  state.seen = now.has_value();
  if (dt > 0) {
    const Vec2<T> drift = state.drift + (Vec2<T>(step.x, step.z) / dt - state.drift) * share_closed(drift_response, dt);
    state.drift = glm::length(drift) > shortest_direction<T> ? drift : Vec2<T>(0);
    detail::count_strokes(state, glm::dot(step, local_up<T>()), settings.least_bob, dt);
  }
  const bool stopped = state.strokes == detail::strokes_to_start && state.stroke_time > overdue * state.step_time;
  if (stopped || glm::length(state.drift) > settings.most_drift) {
    state.strokes = 0;
  }
  return state.strokes == detail::strokes_to_start ? lesser(1 / (state.step_time * settings.full_cadence), 1) : T(0);
}

}  // namespace footwork
