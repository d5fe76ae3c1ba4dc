// A thrown prop in a world with portals.
#pragma once

#include "footwork/hands/flight.hpp"
#include "footwork/portal/following_world.hpp"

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
  if (const auto gate = gate_held_open<T>(portals, prop.leaving)) {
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
    detail::Trail<T> trail{{prop.pose.position, 0, prop.leaving, leg}};
    Prop<T> flown = prop;
    if (!fly_prop(flown, gravity, detail::FollowingWorld<W>(world, portals, trail, prop.leaving), leg)) {
      return false;
    }
    const bool fits = detail::is_plausible(trail.crossing.through * placement(prop.pose, prop.scale));
    const Crossing<T> crossing = fits ? trail.crossing : Crossing<T>{};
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
