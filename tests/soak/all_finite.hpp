// Whether every number in a state or a result is finite, and every rotation of unit length.
#pragma once

#include <algorithm>
#include <ranges>

#include "footwork/rig/state.hpp"

namespace footwork::test {

/// Call it as `all_finite(a, b, ...)`.
inline constexpr class {
 public:
  template <class... Values>
  bool operator()(const Values&... values) const {
    return (of(values) && ...);
  }

 private:
  template <class V>
    requires requires(V value) { is_finite(value); }
  [[nodiscard]] static bool of(const V& value) {
    return is_finite(value);
  }
  template <class T>
  [[nodiscard]] static bool of(const Quat<T>& q) {
    return std::abs(glm::length(q) - 1) < T(0.01);
  }
  template <class V>
  [[nodiscard]] bool of(const std::optional<V>& value) const {
    return !value || of(*value);
  }
  template <std::ranges::range Range>
  [[nodiscard]] bool of(const Range& values) const {
    return std::ranges::all_of(values, *this);
  }
  template <class T>
  [[nodiscard]] bool of(const Pose<T>& v) const {
    return (*this)(v.position, v.orientation);
  }
  template <class T>
  [[nodiscard]] bool of(const Relocation<T>& v) const {
    return (*this)(v.translation, v.rotation, v.scale) && v.scale > 0;
  }
  template <class T>
  [[nodiscard]] bool of(const Contact<T>& v) const {
    return (*this)(v.point, v.normal, v.separation);
  }
  template <class T>
  [[nodiscard]] bool of(const Crossing<T>& v) const {
    return (*this)(v.through, v.added_velocity, v.added_spin);
  }
  template <class T>
  [[nodiscard]] bool of(const PlayerState<T>& v) const {
    return (*this)(v.origin.room_to_world, v.origin.remainder, v.departure, v.ground.pose, v.climb.grasp, v.grab.middle,
                   v.grab.span, v.teleport.destination, v.teleport.time, v.head, v.facing, v.stance, v.size.gap,
                   v.size.height, v.lift, v.view_ease.offset, v.view_ease.velocity, v.crouch, v.walk_velocity, v.drift,
                   v.grace, v.turning.held, v.turning.accumulated, v.swing.hands, v.swing.head, v.swing.speed,
                   v.stepping.neck, v.stepping.drift, v.stepping.depth, v.redirect.place, v.redirect.yaw,
                   v.meter.accustomed, v.fade, v.vignette, v.head_clearance, v.way_in);
  }
  template <class T>
  [[nodiscard]] bool of(const PlayerResult<T>& v) const {
    return (*this)(v.origin, v.body, v.capsule.a, v.capsule.b, v.capsule.radius, v.velocity, v.turn_rate, v.fade,
                   v.vignette, v.comfort.speed, v.comfort.acceleration, v.comfort.turn_rate, v.touches, v.landing_speed,
                   v.relocation, v.room_change);
  }
  template <class T>
  [[nodiscard]] bool of(const HandState<T>& v) const {
    return (*this)(v.pose, v.head, v.filter.pose, v.filter.velocity, v.path.back(0).pose, v.grip, v.hold.target,
                   v.hold.reached, v.hold.holder_velocity, v.hold.left_at);
  }
  template <class T>
  [[nodiscard]] bool of(const HandsState<T>& v) const {
    return (*this)(v.hands, v.aim.swing, v.aim.axis, v.aim.other);
  }
  template <class T>
  [[nodiscard]] bool of(const HandResult<T>& v) const {
    return (*this)(v.pose, v.drawn, v.strain.separation, v.strain.twist, v.strain.pressure, v.strain.impact);
  }
  template <class T>
  [[nodiscard]] bool of(const Prop<T>& v) const {
    return (*this)(v.pose, v.velocity, v.remainder, v.scale) && is_usable(v);
  }
  template <class T>
  [[nodiscard]] bool of(const RigState<T>& v) const {
    return (*this)(v.player, v.hands);
  }
  template <class T>
  [[nodiscard]] bool of(const RigResult<T>& v) const {
    return (*this)(v.player, v.hands, v.crossing, v.shift);
  }
} all_finite;

}  // namespace footwork::test
