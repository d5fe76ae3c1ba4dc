// Fitting the capsule into the world at the start of a tick: out of what has moved into it, then to the head's height.
#pragma once

#include "footwork/motion/surroundings.hpp"

namespace footwork {

/// A body after it has been moved out of what overlapped it.
template <std::floating_point T>
struct PushedOut {
  Body<T> body;
  Vec3<T> push{0};      ///< How far the feet were moved.
  bool shoved = false;  ///< Something overlapped the body or is moving into it. Otherwise the push only undid rounding.
  bool crushed = false;  ///< There is no way out.
};

namespace detail {

/// Shortens the capsule under what is overhead, and gives a plane for the rest. `false` if it cannot get shorter.
template <std::floating_point T>
[[nodiscard]] bool give_way(PushedOut<T>& out, const Contact<T>& contact, const BodyRules<T>& rules, T asked_height,
                            Planes<T>& planes) noexcept {
  constexpr T overhead = T(-0.7);  // A normal within 45 degrees of straight down.
  const T facing_up = upward(contact.normal);
  const T needed = body_skin<T> - contact.separation;
  if (facing_up < overhead) {
    const T least = out.body.size.gap + 2 * rules.radius;
    const T height = asked_height + needed / facing_up;
    out.body.size.height = clamped(height, least, out.body.size.height);
    return height >= least - body_skin<T>;
  }
  const Plane<T> plane{contact.normal, glm::dot(contact.normal, out.push) + needed};
  planes.add(as_wall(plane).value_or(plane));
  return true;
}

template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] bool shoves(const W& world, const BodyRules<T>& rules, const Contact<T>& contact) {
  constexpr T creeping = T(1e-3);  // m/s. Less is rounding in the ride.
  const auto surface = checked_surface(world, contact.surface);
  const Vec3<T> velocity = surface ? velocity_at(*surface, contact.point) : Vec3<T>(0);
  return contact.separation < 0 || glm::dot(velocity - rules.ride_velocity, contact.normal) > creeping;
}

/// What is nearer than this has to be backed away from. It is past what a move allows, so the two never take turns.
template <std::floating_point T>
inline constexpr T too_near = body_skin<T> - 3 * contact_tolerance<T>;

}  // namespace detail

/// Moves the body until its skin is clear, by at most `stride` between looks. Walls push it sideways, a floor lifts
/// it, and a ceiling shortens it and never pushes it down. At most 16 queries.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] PushedOut<T> push_out(const W& world, const BodyRules<T>& rules, const Body<T>& body, Scalar<T> stride,
                                    Touches<T>& touches) {
  constexpr int most_passes = 16;  // In strides that is six times the radius. What is deeper is crushed.
  PushedOut<T> out{body};
  Planes<T> planes;
  bool started_in_overlap = false;
  for (int pass = 0; pass < most_passes; ++pass) {
    const T height = out.body.size.height;
    planes.keep_last(Planes<T>::capacity - Contacts<T>::capacity);  // What this pass meets must all fit.
    bool overlapped = false;
    bool too_near = false;
    bool room = true;
    for (const Contact<T>& contact : detail::body_contacts(world, capsule_of(out.body, rules), body_skin<T>)) {
      if (contact.separation < detail::too_near<T>) {
        too_near = true;
        overlapped = overlapped || contact.separation < 0;
        out.shoved = out.shoved || detail::shoves(world, rules, contact);
        room = detail::give_way(out, contact, rules, height, planes) && room;
        detail::note_touch(touches, contact);
      }
    }
    const auto push = slide(Vec3<T>(0), planes.all());
    out.crushed = overlapped;
    started_in_overlap = pass == 0 ? overlapped : started_in_overlap;
    const bool last = pass == most_passes - 1;  // It ends where it has looked.
    if (!too_near || !room || !push || last || (*push == out.push && height == out.body.size.height)) {
      break;
    }
    out.push += limit_length(*push - out.push, stride);
    out.body.feet = body.feet + out.push;
  }
  // In a squeeze, a thinner skin is better than an overlap.
  return out.crushed && !started_in_overlap ? PushedOut<T>{body} : out;
}

/// A body at its size for this tick, and what was learnt on the way.
template <std::floating_point T>
struct Fitted {
  PushedOut<T> pushed;  ///< Its `push` leaves out any step aside that only made room to grow.
  Surroundings<T> surroundings;
};

/// Gives the body the `wanted` size as far as there is free space, after pushing it out of whatever has moved into it.
/// To grow past an edge, as when standing up beside a table, it may step aside by up to its radius.
/// With `pushable` false, as in a pause, nothing pushes it. In the clear this is one query, out to `margin`.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] Fitted<T> fit_body(const W& world, const BodyRules<T>& rules, const Body<T>& body, BodySize<T> wanted,
                                 Scalar<T> margin, bool pushable, Touches<T>& touches) {
  Body<T> grown = body;
  grown.size = wanted;
  const Surroundings<T> around = detail::look_around(world, capsule_of(grown, rules), margin);
  if (!around.leaning || around.leaning->separation >= detail::too_near<T>) {
    return {{grown}, around};
  }

  PushedOut<T> kept{body};
  kept.body.size.gap = greater(wanted.gap, lesser(body.size.gap, rules.step_height));
  kept.body.size.height = greater(lesser(wanted.height, body.size.height), kept.body.size.gap + 2 * rules.radius);
  if (kept.body.size.height > body.size.height) {  // The gap may only widen into the capsule as it is.
    kept.body.size = body.size;
  }
  if (pushable) {
    kept = push_out(world, rules, kept.body, longest_stride(rules), touches);
  }
  if (!kept.crushed && kept.body.size != wanted) {
    grown.feet = kept.body.feet;
    const PushedOut<T> room = push_out(world, rules, grown, longest_stride(rules), touches);
    const bool aside =
        std::abs(upward(room.push)) < contact_tolerance<T> && length_squared(room.push) <= rules.radius * rules.radius;
    if (!room.crushed && aside &&
        room.body.size.height >= lesser(kept.body.size.height, wanted.height) - body_skin<T>) {
      kept.body = room.body;
    }
  }
  return {kept, detail::look_around(world, capsule_of(kept.body, rules), margin)};
}

}  // namespace footwork
