// A thrown prop where there is no physics engine: it flies in closed form, bounces, slides and comes to rest.
#pragma once

#include "footwork/core/compensated.hpp"
#include "footwork/hands/prop.hpp"
#include "footwork/hands/sweep.hpp"
#include "footwork/hands/world_without.hpp"

namespace footwork {

namespace detail {

/// Splits a flight into legs of even acceleration, which end at an impact or where friction stops a slide.
template <std::floating_point T, WorldOf<T> W>
class PropFlight {
 public:
  PropFlight(Prop<T>& prop, const W& world, Vec3<T> gravity) noexcept : prop_(prop), world_(world), gravity_(gravity) {}

  /// Flies for at most `seconds`, and returns for how long.
  T fly_leg(T seconds) {
    Vec3<T>& velocity = prop_.velocity.linear;
    const ShapeContacts<T> touching = shape_contacts(world_, shape_, prop_.pose, 2 * skin_);
    Vec3<T> acceleration = gravity_;
    Vec3<T> carried(0);
    if (touching.count > 0) {
      carried = push_out(touching);
      Vec3<T> own = velocity - carried;
      acceleration = meet(touching, own);
      velocity = own + carried;
      if (own == Vec3<T>(0) && acceleration == Vec3<T>(0) && carried == Vec3<T>(0)) {
        prop_.velocity = {};
        prop_.phase = PropPhase::resting;
        return seconds;
      }
      const T slowing = -glm::dot(acceleration, own);
      const bool stops = slowing * seconds > length_squared(own) && acceleration != gravity_;
      seconds = stops ? length_squared(own) / slowing : seconds;
    }
    const auto arc = [&](T time) { return (velocity + acceleration * (time / 2)) * time; };
    Vec3<T> motion = arc(seconds);
    if (const auto hit = shape_sweep(world_, shape_, prop_.pose, motion)) {
      const T gap = -glm::dot(hit->normal, motion) * hit->fraction;
      seconds =
          time_to_cover(gap - skin_, -glm::dot(hit->normal, velocity), -glm::dot(hit->normal, acceleration), seconds);
      motion = arc(seconds) + clear_of(touching, hit->normal * greater(skin_ - gap, 0));
    }
    shift(motion);
    velocity += acceleration * seconds;
    spin(seconds);
    return seconds;
  }

 private:
  /// When a start at `speed` with `acceleration` has covered `distance`, up to `limit`.
  [[nodiscard]] static T time_to_cover(T distance, T speed, T acceleration, T limit) noexcept {
    if (distance <= 0) {
      return 0;
    }
    const T mean_speed = (speed + std::sqrt(greater(speed * speed + 2 * acceleration * distance, 0))) / 2;
    return mean_speed * limit > distance ? distance / mean_speed : limit;
  }

  void shift(Vec3<T> motion) noexcept {
    const CompensatedSum<T> sum = CompensatedSum<T>{prop_.pose.position, prop_.remainder} + motion;
    prop_.pose.position = sum.value;
    prop_.remainder = sum.remainder;
    tell(world_, Waypoint<T>{sum.value});
  }

  void spin(T seconds) {
    if (prop_.velocity.angular == Vec3<T>(0)) {
      return;
    }
    ShapeMover<T, W> mover(world_, shape_, prop_.pose);
    mover.turn_toward(glm::normalize(rotation_from_vector(prop_.velocity.angular * seconds) * prop_.pose.orientation));
    const Quat<T> turned = mover.pose().orientation;
    const Vec3<T> centre = shape_.pivot * shape_.scale;
    shift(prop_.pose.orientation * centre - turned * centre);
    prop_.pose.orientation = turned;
  }

  /// `nudge` without what would press the prop into anything that it touches.
  [[nodiscard]] static Vec3<T> clear_of(const ShapeContacts<T>& touching, Vec3<T> nudge) noexcept {
    ShapePlanes<T> planes;
    for (const Contact<T>& contact : touching.all()) {
      planes.add(contact.normal, lesser(-contact.separation, 0));
    }
    return planes.allow(nudge);
  }

  /// What the prop may go of a `push` out of an overlap of this `depth`. Between two surfaces that close on it at a
  /// narrow angle, the way out of both is long, and may lead through anything.
  [[nodiscard]] Vec3<T> way_out(Vec3<T> push, T depth) const {
    constexpr T most_depths = 4;  // Out of a wedge of 30 degrees at once. A narrower one takes more legs.
    push = limit_length(push, most_depths * greater(depth, 0));
    const auto hit =
        length_squared(push) > skin_ * skin_ ? shape_sweep(world_, shape_, prop_.pose, push) : std::nullopt;
    return hit ? push * hit->fraction : push;
  }

  /// Moves out of overlaps. Returns how the nearest surface is moving, bar what this push has already followed.
  Vec3<T> push_out(const ShapeContacts<T>& touching) {
    ShapePlanes<T> planes;
    const Contact<T>* nearest = touching.all().data();
    for (const Contact<T>& contact : touching.all()) {
      planes.add(contact.normal, -contact.separation);
      nearest = contact.separation < nearest->separation ? &contact : nearest;
    }
    shift(way_out(planes.allow(Vec3<T>(0)), -nearest->separation));
    const auto surface = checked_surface(world_, nearest->surface);
    const Vec3<T> moving =
        surface ? limit_length(velocity_at(*surface, nearest->point), fastest_carry<T> * prop_.scale) : Vec3<T>(0);
    return moving - nearest->normal * greater(glm::dot(moving, nearest->normal), 0);
  }

  /// Bounces `velocity` off what the prop touches, and returns its acceleration along what still holds it up.
  Vec3<T> meet(const ShapeContacts<T>& touching, Vec3<T>& velocity) noexcept {
    const T slowest_bounce = T(0.2) * prop_.scale;  // m/s. It would rise 2 mm.
    const T still = T(1e-4) * prop_.scale;          // m/s.
    const T bounce = clamped(prop_.bounce, 0, 1);
    const T friction = greater(prop_.friction, 0);
    ShapePlanes<T> planes;
    for (const Contact<T>& contact : touching.all()) {
      planes.add(contact.normal, 0);
      const T closing = -glm::dot(velocity, contact.normal);
      if (closing > 0) {
        const T rebound = closing * bounce > slowest_bounce ? closing * bounce : T(0);
        const Vec3<T> along = flatten(velocity, contact.normal);
        // A hard bounce takes at most 2/7 of a ball's speed along the surface. Soft ones are plain friction, so that
        // one hop more or less does not change where it stops.
        const T most_lost = 1 - T(5) / 7 * ramp(rebound, 2 * slowest_bounce, 5 * slowest_bounce);
        velocity = along - limit_length(along * most_lost, friction * (closing + rebound)) + contact.normal * rebound;
        prop_.velocity.angular *= bounce;
      }
    }
    velocity = planes.allow(velocity);
    planes.count = 0;
    for (const Contact<T>& contact : touching.all()) {
      if (glm::dot(velocity, contact.normal) <= still) {
        planes.add(contact.normal, 0);
      }
    }
    const Vec3<T> downhill = planes.allow(gravity_);
    const T grip = friction * glm::length(gravity_ - downhill);
    if (grip > 0) {
      prop_.velocity.angular = Vec3<T>(0);
    }
    const T creeping = T(0.03) * prop_.scale;  // m/s. Below it friction would swing about instead of stopping it.
    if (glm::length(velocity) > (glm::length(downhill) < grip ? creeping : still)) {
      return downhill - glm::normalize(velocity) * grip;
    }
    velocity = Vec3<T>(0);
    return downhill - limit_length(downhill, grip);
  }

  Prop<T>& prop_;
  const W& world_;
  Vec3<T> gravity_;
  HeldShape<T> shape_ = shape_of(prop_);
  T skin_ = held_skin<T> * prop_.scale;
};

}  // namespace detail

/// Advances a flying prop that the library moves, and leaves any other alone. It neither rolls nor topples, and once at
/// rest it stays until it is gripped. Returns false, and changes nothing, if the prop or `gravity` is not finite.
template <std::floating_point T, WorldOf<T> W>
bool fly_prop(Prop<T>& prop, Vec3<T> gravity, const W& world, Scalar<T> dt) {
  constexpr T longest_leg = T(0.02);  // Seconds. On Earth, its arc strays half a millimetre from the swept chord.
  constexpr int most_legs = 24;       // The longest tick takes 13, which leaves 11 for impacts. The rest is dropped.
  if (prop.phase != PropPhase::flying || prop.simulation != Simulation::library) {
    return true;
  }
  gravity *= prop.scale * prop.mode.gravity_factor;
  if (!is_usable(prop) || !is_finite(prop.velocity) ||
      !is_finite(length_squared(gravity) + prop.bounce + prop.friction)) {
    return false;
  }
  const WorldWithout<W> others(world, {prop.collider});
  detail::PropFlight<T, WorldWithout<W>> flight(prop, others, gravity);
  T left = usable_step(dt);
  for (int leg = 0; leg < most_legs && left > 0 && prop.phase == PropPhase::flying; ++leg) {
    left -= flight.fly_leg(lesser(left, longest_leg));
  }
  return true;
}

}  // namespace footwork
