// The stages of a tick that move the body. They work in the room as it stands when they begin, and `finish` then
// moves the room by all the virtual motion that they found.
#pragma once

#include "footwork/motion/fit.hpp"
#include "footwork/motion/move.hpp"
#include "footwork/player/leg_stages.hpp"

namespace footwork::detail {

/// The head test looks this far beyond the head's sphere, which lets `view` trust a head that has moved since. Metres.
template <std::floating_point T>
inline constexpr T head_lookout = T(0.03);

template <std::floating_point T, WorldOf<T> W>
class BodyStages {
 public:
  BodyStages(Tick<T>& tick, const W& room) noexcept
      : tick_(tick),
        state_(tick.state),
        body_(body_in_room(tick.state)),
        strider_{room, tick.rules, body_, around_, tick.result.touches} {}

  /// Works out how far the stick asks to go.
  FOOTWORK_HOT void read_move_stick() noexcept {
    constexpr T at_rest = T(1e-5);  // m/s. Ends the decay, so that a standing player's origin is still bit for bit.
    const WalkSettings<T>& settings = tick_.settings.walk;
    if (tick_.pull) {
      *tick_.pull = is_afloat(state_.movement) ? lead_out(*tick_.pull) : *tick_.pull;
      return;
    }
    const Vec2<T> stick = state_.movement == Movement::walking ? tick_.stick * tick_.sprint() : Vec2<T>(0);
    Glide<T> walk;
    if (stick != Vec2<T>(0) || length_squared(state_.walk_velocity) >= at_rest * at_rest) {
      const Vec3<T> target = walk_velocity(stick, tick_.steered_by(settings.steering), settings);
      const T response = settings.response * (body_.grounded ? 1 : tick_.settings.jump.air_control);
      walk = glide_turning(state_.walk_velocity, target, local_up<T>(), tick_.turn_rate, response, tick_.dt);
    }
    state_.walk_velocity = walk.velocity;
    walk_ = lead_out(walk.displacement + tick_.redirection.shift);
  }

  /// Sizes the capsule to the head, and lets what has moved into it push it. A crouch ends only into free space.
  void fit() {
    T stand_up = legs_to_straighten(tick_, body_);
    const BodySize<T> size = tick_.wanted_size(stand_up);
    // Far enough for this tick's motion on any slope and for the head, but short of the floor.
    const T motion = glm::length(lean() + tick_.pull.value_or(walk_));
    const T margin = lesser(T(1.5) * motion + head_lookout<T>, greater(size.gap - body_skin<T>, head_lookout<T>));
    const Fitted<T> fitted =
        fit_body(strider_.world, tick_.rules, body_, size, margin, tick_.dt > 0, tick_.result.touches);
    body_ = fitted.pushed.body;
    around_ = fitted.surroundings;
    tick_.result.crushed = fitted.pushed.crushed;
    if (fitted.pushed.shoved || tick_.carried) {
      travel_ += fitted.pushed.push;
    } else {
      rise_ += upward(fitted.pushed.push);
    }
    stand_up -= clamped(size.height - body_.size.height, 0, greater(stand_up, 0));
    state_.crouch -= stand_up;
    travel_ = raised(travel_, stand_up);
    if constexpr (Listens<W>) {
      const Vec3<T> neck = neck_of(body_, head());
      strider_.neck_depth = body_.size.height - upward(neck - body_.feet);
      tell(strider_.world, Waypoint<T>{neck});
    }
  }

  /// Falls, glides, or goes where it is pulled.
  void move_in_air() {
    if (body_.grounded || tick_.dt <= 0) {
      return;
    }
    const bool lands = !tick_.pull && !rising(state_.drift);
    rise_ += move_legs_in_air(tick_, strider_, head(), lands);
    if (body_.grounded) {
      return;
    }
    if (tick_.pull) {
      state_.drift = fly_by({state_.drift, *tick_.pull}, false).velocity;
      return;
    }
    const Glide<T> flight = free_flight();
    state_.drift = fly_by(flight, !rising(flight.velocity)).velocity;
    if (!body_.grounded && rising(-flight.velocity) && !rising(-state_.drift)) {
      // Wedged between steep faces, with nothing to stand on. A jump must still work, or there is no way out.
      state_.grace = longest_step<T>;
    }
  }

  void follow_and_walk() {
    const Vec3<T> follow = lean();
    const T reach = tick_.settings.fade.start;
    const bool guarded = tick_.settings.body.ledge_guard && length_squared(follow) <= reach * reach;
    const bool lands = body_.grounded || (!tick_.pull && !rising(state_.drift));
    const Walked<T> walked = stride_on_ground(strider_, follow, walk_, guarded, lands);
    travel_ += walked.motion;
    if (state_.fade == 0 && length_squared(walked.motion) > contact_tolerance<T> * contact_tolerance<T>) {
      state_.way_in = walked.motion;
    }
    rise_ += walked.rise;
  }

  /// The feet are on the ground at once, and the view follows on a spring.
  void ease_view() noexcept {
    constexpr T settled = T(1e-6);  // Metres, and m/s.
    Spring<T>& ease = state_.view_ease;
    if (rise_ == 0 && ease.offset == 0 && ease.velocity == 0) {
      return;
    }
    const T before = ease.offset;
    ease = settle(ease, rise_, tick_.settings.body.view_response, tick_.dt);
    if (tick_.dt > 0) {
      // At speed on a slope, the view must not trail so far that it sinks toward the ground.
      const T most = greater((standing_height(state_) - state_.crouch) / 3, tick_.rules.step_height);
      ease.offset = clamped(ease.offset, -most, most);
      if (std::abs(ease.offset) < settled && std::abs(ease.velocity) < settled) {
        ease = {};
      }
      eased_ = rise_ + ease.offset - before;
    }
  }

  /// Tests the head where this tick leaves it, and works out the fade.
  void test_head() {
    const Capsule<T> capsule = capsule_of(body_, tick_.rules);
    T clearance = around_.clearance(level_with(capsule, head()), head());
    if (clearance < head_radius(tick_.settings) + head_lookout<T> / 2) {
      clearance = head_clearance(strider_.world, capsule, head(), head_radius(tick_.settings) + head_lookout<T>);
    }
    state_.fade = greater(clearance_fade(clearance, head_radius(tick_.settings)),
                          lean_fade(glm::length(lean()), tick_.settings.fade));
    state_.fade = greater(state_.fade, tick_.blink);
    state_.head_clearance = clearance;
  }

  /// Moves the room, and returns the body as it was moved.
  const Body<T>& finish() noexcept {
    map_touches(tick_.room(), tick_.result.touches);
    state_.stance = horizontal(body_.feet - travel_);
    state_.size = body_.size;
    if (travel_ != Vec3<T>(0) || eased_ != 0) {
      tick_.motion += travel_;
      tick_.shift_room(raised(travel_, eased_));
    }
    return body_;
  }

 private:
  [[nodiscard]] Vec3<T> lead_out(Vec3<T> motion) const noexcept {
    return footwork::lead_out(motion, lean(), state_.way_in, state_.fade);
  }

  [[nodiscard]] Glide<T> free_flight() const noexcept {
    const PlayerSettings<T>& settings = tick_.settings;
    if (state_.movement == Movement::gliding) {
      const Vec3<T> target = gliding_velocity(tick_.steered_by(settings.flying.steering), settings.flying);
      return drag_toward(state_.drift, target, tick_.turn_rate, settings.flying.glide_drag, tick_.dt);
    }
    return fall(state_.drift, unmap_direction(tick_.room(), tick_.gravity), settings.jump.terminal_speed, tick_.dt);
  }

  Flown<T> fly_by(const Glide<T>& flight, bool lands) {
    const Flown<T> flown = stride_in_air(strider_, flight.displacement, flight.velocity, lands);
    travel_ += flown.motion;
    rise_ += flown.rise;
    walk_ += flown.left;
    return flown;
  }

  [[nodiscard]] Vec3<T> lean() const noexcept { return horizontal(head() - body_.feet); }
  [[nodiscard]] Vec3<T> head() const noexcept { return raised(state_.head + travel_, eased_); }
  [[nodiscard]] bool rising(Vec3<T> velocity) const noexcept { return upward(velocity) > contact_tolerance<T>; }

  Tick<T>& tick_;
  PlayerState<T>& state_;
  Body<T> body_;
  Surroundings<T> around_;
  Strider<T, W> strider_;
  Vec3<T> walk_{0};    ///< What the stick asks for.
  Vec3<T> travel_{0};  ///< The virtual motion so far.
  T rise_ = 0;         ///< How far the ground has lifted the feet.
  T eased_ = 0;        ///< How far the view follows that in this tick.
};

}  // namespace footwork::detail
