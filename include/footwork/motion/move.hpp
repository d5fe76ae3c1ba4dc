// Moving the body through a world, in strides: after the head, with the stick, and through the air.
#pragma once

#include "footwork/motion/stride.hpp"

namespace footwork {

/// The outcome of a move on the ground, in room space.
template <std::floating_point T>
struct Walked {
  Vec3<T> motion{0};  ///< What the body covered of `walk`. The origin moves by exactly this.
  T rise = 0;         ///< How far the ground lifted the feet.
};

/// The outcome of a move through the air, in room space.
template <std::floating_point T>
struct Flown {
  Vec3<T> motion{0};    ///< The origin moves by exactly this.
  Vec3<T> velocity{0};  ///< What is left after the surfaces that it met.
  T rise = 0;           ///< How far ground that was already above the feet lifted them.
  Vec3<T> left{0};      ///< The horizontal part of the motion that came after a landing.
};

namespace detail {

/// A move that needs more strides than this stops short.
inline constexpr int most_strides = 256;

/// The stride beside an obstacle. Paths round a corner differ between frame rates by a share of it.
template <std::floating_point T>
[[nodiscard]] T careful_stride(const BodyRules<T>& rules, T distance) noexcept {
  return clamped(distance / 32, T(0.12) * rules.radius, longest_stride(rules));
}

/// Whether nothing stands in the way of a move that is longer than a stride.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] bool can_leap(const Strider<T, W>& strider, Vec3<T> motion) {
  const Capsule<T> capsule = capsule_of(strider.body, strider.rules);
  const bool might_skip_a_pit = strider.body.grounded && glm::length(motion) > 4 * capsule.radius;
  return !strider.around.leaning && !might_skip_a_pit &&
         (strider.around.clearance(capsule.a + motion, capsule.b + motion) >= capsule.radius ||
          !strider.world.sweep(capsule, motion, Filter<T>{Purpose::body}));
}

/// All of `motion` in one stride, if the way is free and nothing in between can matter.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] Stride<T> in_one_stride(const Strider<T, W>& strider, Vec3<T> motion, const Gait& gait) {
  const bool leaning = strider.around.leaning.has_value();
  const bool leap =
      glm::length(motion) > (leaning ? careful_stride(strider.rules, T(0)) : longest_stride(strider.rules));
  Planes<T> planes;
  Stride<T> stride = !leap || can_leap(strider, motion) ? strider.attempt(motion, gait, planes) : Stride<T>{};
  const bool same_ground = stride.rise == 0 && stride.body.grounded == strider.body.grounded;
  stride.free = stride.free && (!leap || same_ground);
  return stride;
}

/// `follow_and_walk`, with what the tick has learnt so far.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] Walked<T> stride_on_ground(Strider<T, W>& strider, Vec3<T> follow, Vec3<T> walk, bool guarded,
                                         bool lands) {
  const Gait following{.lands = lands, .guarded = guarded};
  const Gait walking{.lands = lands};

  // Most ticks meet nothing new, and one look serves both moves.
  Vec3<T> followed = follow;
  Vec3<T> both = follow + walk;
  if (strider.around.leaning) {
    const Planes<T> known = strider.known_planes(walking);
    followed = slide(follow, known.all()).value_or(Vec3<T>(0));
    both = slide(followed + walk, known.all()).value_or(followed);
  }
  if (const auto stride = in_one_stride(strider, both, following); stride.free) {
    strider.take(stride);
    return {walk == Vec3<T>(0) || both == followed + walk ? walk : both - followed, stride.rise};
  }

  Walked<T> walked;
  const auto stride_toward = [&](Vec3<T> goal, T limit, const Gait& gait) {
    Planes<T> planes = strider.known_planes(gait);
    const auto stride = strider.toward(goal, limit, gait, planes);
    if (!stride.free) {
      return Vec3<T>(0);
    }
    strider.take(stride);
    walked.rise += stride.rise;
    return stride.motion;
  };

  const T limit = careful_stride(strider.rules, glm::length(follow));
  for (int stride = 0; stride < most_strides; ++stride) {
    const Vec3<T> motion = stride_toward(follow, limit, following);
    const T distance_left = glm::length(follow);
    follow -= motion;
    if (glm::length(motion) < T(0.99) * limit || glm::length(follow) >= distance_left) {
      break;
    }
  }

  const T distance = glm::length(walk);
  const T pieces = std::ceil(distance / careful_stride(strider.rules, distance));
  for (int stride = 0; T(stride) < lesser(pieces, most_strides); ++stride) {
    walked.motion += stride_toward(walk / pieces, longest_stride(strider.rules), walking);
  }
  return walked;
}

/// `fly`, likewise.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] Flown<T> stride_in_air(Strider<T, W>& strider, Vec3<T> motion, Vec3<T> velocity, bool lands) {
  const Gait gait{.level = false, .lands = lands};
  Flown<T> flown{.velocity = velocity};
  const auto take = [&](const Stride<T>& stride) {
    strider.take(stride);
    const T not_fallen = lesser(stride.rise, greater(-upward(stride.motion), 0));
    flown.motion += raised(stride.motion, not_fallen);
    flown.rise += stride.rise - not_fallen;
  };
  if (const auto stride = in_one_stride(strider, motion, gait); stride.free) {
    take(stride);
    return flown;
  }

  const T distance = glm::length(motion);
  const T pieces = greater(std::ceil(distance / careful_stride(strider.rules, distance)), 1);
  for (int piece = 0; T(piece) < lesser(pieces, most_strides) && !strider.body.grounded; ++piece) {
    Planes<T> planes = strider.known_planes(gait);
    const auto stride = strider.toward(motion / pieces, longest_stride(strider.rules), gait, planes);
    if (!stride.free) {
      flown.velocity = Vec3<T>(0);
      break;
    }
    take(stride);
    if (strider.body.grounded) {
      flown.left = horizontal(motion) * (1 - T(piece + 1) / pieces);
    }
    Planes<T> met;
    for (const Plane<T>& plane : planes) {
      if (shortfall(plane, stride.motion) > -contact_tolerance<T>) {
        met.add({plane.normal, 0});
      }
    }
    flown.velocity = slide(flown.velocity, met.all()).value_or(Vec3<T>(0));
  }
  return flown;
}

}  // namespace detail

/// Moves the body horizontally, first by `follow` toward the head and then by `walk`, and keeps it on the ground.
/// With `guarded`, following stops at the edge of a drop. With `lands` false the ground does not hold the body.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] Walked<T> follow_and_walk(const W& world, const BodyRules<T>& rules, Body<T>& body, Vec3<T> follow,
                                        Vec3<T> walk, bool guarded, bool lands, Touches<T>& touches) {
  Surroundings<T> around = detail::look_around(world, capsule_of(body, rules), touching_distance<T>);
  detail::Strider<T, W> strider{world, rules, body, around, touches};
  return detail::stride_on_ground(strider, follow, walk, guarded, lands);
}

/// Moves a body that is off the ground by `motion`, in any direction, until it lands. It lands only if `lands`.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] Flown<T> fly(const W& world, const BodyRules<T>& rules, Body<T>& body, Vec3<T> motion, Vec3<T> velocity,
                           bool lands, Touches<T>& touches) {
  Surroundings<T> around = detail::look_around(world, capsule_of(body, rules), touching_distance<T>);
  detail::Strider<T, W> strider{world, rules, body, around, touches};
  return detail::stride_in_air(strider, motion, velocity, lands);
}

}  // namespace footwork
