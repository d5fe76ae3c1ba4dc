// A thrown prop in a world with portals.
#pragma once

#include "footwork/hands/flight.hpp"
#include "footwork/portal/crossing.hpp"
#include "footwork/portal/portal_world.hpp"
#include "footwork/rig/portal_sides.hpp"

namespace footwork {

/// The prop as it comes out of the crossing's last gate. It keeps its tilt, and grows or shrinks with the mouths.
template <std::floating_point T>
[[nodiscard]] Prop<T> prop_after(const Crossing<T>& crossing, Prop<T> prop) noexcept {
  if (crossing.count > 0) {
    prop = rebase(prop, crossing.through);
    prop.velocity.linear += crossing.added_velocity;
    prop.velocity.angular += crossing.added_spin;
    prop.crossed = true;
    prop.leaving = crossing.last;
  }
  return prop;
}

namespace detail {

/// Ends the prop's `leaving` once no part of it reaches behind the exit.
template <std::floating_point T>
void note_when_clear(Prop<T>& prop, Portals<T> portals) noexcept {
  if (const auto gate = gate_among<T>(portals, prop.leaving, gate_back(prop.leaving))) {
    const HeldShape<T> shape = shape_of(prop);
    const T clear = swing_radius(shape) + (hull_of(shape).radius + 2 * held_skin<T>)*prop.scale;
    if (distance_to(reversed(*gate), pivot_at(shape, prop.pose)) <= clear) {
      return;
    }
  }
  prop.leaving = no_gate;
}

/// Whether gravity pulls another way beyond the last gate, so that it matters when in the tick the crossing came.
/// A moving mouth is known only at the end of the tick, so its crossings are left there.
template <std::floating_point T>
[[nodiscard]] bool timing_matters(const Crossing<T>& crossing, Portals<T> portals, Vec3<T> gravity) noexcept {
  const auto still = [](const Mouth<T>& mouth) { return mouth.velocity == Vec3<T>(0) && mouth.spin == Vec3<T>(0); };
  const Portal<T>& portal = portals[portal_index(crossing.last)];
  return still(portal.a) && still(portal.b) &&
         length_squared(map_direction(crossing.through, gravity) - gravity) > T(1e-6) * length_squared(gravity);
}

/// What `prop` has gone through in flying to `to`, straight or by a bounce off a rim.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] Crossing<T> crossing_of(const W& world, Portals<T> portals, const Prop<T>& prop, Vec3<T> to, T dt) {
  const Vec3<T> from = prop.pose.position;
  const Crossing<T> straight = cross_portals(portals, from, to, dt, prop.leaving);
  const auto gate =
      straight.count == 0 ? gate_in_wall_passed(world, portals, from, to, prop.leaving, Purpose::held) : std::nullopt;
  const Crossing<T> crossing = gate ? Crossing<T>{1, gate->id, gate->through} : straight;
  const bool fits = crossing.count == 0 || is_plausible(crossing.through * placement(prop.pose, prop.scale));
  return fits ? crossing : Crossing<T>{};
}

}  // namespace detail

/// `fly_prop` with `portals` open. The prop's position decides when it crosses, as the head does for the player.
template <std::floating_point T, WorldOf<T> W>
bool fly_prop(Prop<T>& prop, Vec3<T> gravity, const W& world, Portals<T> portals, Scalar<T> dt) {
  constexpr T soon_enough = T(5e-5);  // Seconds. Gravity that turns this late leaves an error of 0.7 mm/s.
  constexpr int most_tries = 96;      // A crossing takes about 15. After that they are left at the end of the tick.
  if (prop.phase == PropPhase::held) {
    return true;
  }
  prop.crossed = false;
  detail::note_when_clear(prop, portals);
  T left = usable_step(dt);
  T leg = left;
  for (int tries = 0; prop.phase == PropPhase::flying && prop.simulation == Simulation::library; ++tries) {
    const Vec3<T> from = prop.pose.position;
    Prop<T> flown = prop;
    if (!fly_prop(flown, gravity, through_portals(world, portals, {from, 0, prop.leaving, leg}), leg)) {
      return false;
    }
    const Crossing<T> crossing = detail::crossing_of(world, portals, prop, flown.pose.position, leg);
    if (crossing.count > 0 && leg > soon_enough && tries < most_tries &&
        detail::timing_matters(crossing, portals, gravity)) {
      leg /= 2;
      continue;
    }
    prop = prop_after(crossing, flown);
    left -= leg;
    if (left <= 0) {
      break;
    }
    leg = crossing.count > 0 || tries >= most_tries ? left : lesser(leg, left);
  }
  return true;
}

}  // namespace footwork
