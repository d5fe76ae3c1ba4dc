// Whether a body can land at a spot, and exactly where.
#pragma once

#include "footwork/collision/mapped_world.hpp"
#include "footwork/motion/fit.hpp"
#include "footwork/motion/ground.hpp"
#include "footwork/motion/stick.hpp"

namespace footwork {

/// Why a teleport does not go.
enum class Refusal : unsigned char {
  none,
  bad_input,     ///< The hand is not tracked, gravity is not finite, or a setting is out of range.
  hand_blocked,  ///< The hand is on the far side of something.
  no_surface,
  too_far,
  too_steep,
  no_room,    ///< For the body, as tall as it is now.
  forbidden,  ///< By the game's own rule.
};

/// For menus and files, in the order of the values.
inline constexpr std::array refusal_names{"none",    "bad_input", "hand_blocked", "no_surface",
                                          "too_far", "too_steep", "no_room",      "forbidden"};

/// Where the feet would go, unless there is a refusal.
template <std::floating_point T>
struct Landing {
  Refusal refusal = Refusal::none;
  Vec3<T> feet{0};  ///< World space.
  SurfaceId ground{};
};

/// `spot` takes a body's own space, with the feet at zero, to the world. Where the body does not fit it is moved clear
/// sideways, by up to 1.5 times its radius, which is enough for a corner.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] Landing<T> check_landing(const W& world, const Relocation<T>& spot, const BodyRules<T>& rules,
                                       BodySize<T> size) {
  const auto there = seen_from(spot, world);
  Body<T> body{Vec3<T>(0), size};
  // Moving clear of a wall can mean stepping up or down, and the body must fit at that height too.
  constexpr int most_looks = 3;  // At the aim, on the step there, and once more to see that it stays.
  for (int look = 0; look < most_looks; ++look) {
    Touches<T> touches;
    const PushedOut<T> out = push_out(there, rules, body, longest_stride(rules), touches);
    if (out.crushed || out.body.size.height < size.height - body_skin<T> ||
        glm::length(out.body.feet) > T(1.5) * rules.radius + step_reach(rules) * T(look > 0)) {
      break;
    }
    // A tilted body can start with its axis in a wall, and be pushed out on the other side.
    const Vec3<T> from = raised(body.feet, body_skin<T>);
    body.feet = out.body.feet;
    if (out.shoved && there.raycast(from, capsule_of(body, rules).a - from, Filter<T>{Purpose::body})) {
      break;
    }
    auto ground = ground_under_centre(there, rules, body, step_reach(rules));
    const bool steep = ground && !walkable(ground->normal, rules);
    if (!ground || steep) {
      ground = ground_under_foot(there, rules, body, step_reach(rules));
    }
    if (!ground) {
      return {steep ? Refusal::too_steep : Refusal::no_surface, spot.translation};
    }
    body.feet = raised(body.feet, ground->height);
    if (std::abs(ground->height) < contact_tolerance<T>) {
      return {Refusal::none, map_point(spot, body.feet), ground->surface};
    }
  }
  return {Refusal::no_room, spot.translation};
}

/// A place that pulls the aim.
template <std::floating_point T>
struct TeleportAnchor {
  Pose<T> spot;              ///< World space: where the feet go.
  T radius = 1;              ///< An aim that ends within this of it lands on it.
  bool sets_facing = false;  ///< Whether the player then faces along the spot's -Z.
};

/// The nearest anchor that has `point` within its radius, or null.
template <std::floating_point T>
[[nodiscard]] const TeleportAnchor<T>* pulling_anchor(std::span<const TeleportAnchor<T>> anchors,
                                                      Vec3<T> point) noexcept {
  const TeleportAnchor<T>* nearest = nullptr;
  for (const TeleportAnchor<T>& anchor : anchors) {
    const T distance = glm::distance(anchor.spot.position, point);
    if (usable(anchor.spot) && distance <= anchor.radius &&
        (nearest == nullptr || distance < glm::distance(nearest->spot.position, point))) {
      nearest = &anchor;
    }
  }
  return nearest;
}

/// The way to face after a teleport. With the stick at rest it is `facing`; pushed, the stick's forward is `aim`.
/// All are horizontal unit vectors in room space.
template <std::floating_point T>
[[nodiscard]] Vec3<T> chosen_facing(Vec2<T> stick, Vec3<T> aim, Vec3<T> facing) noexcept {
  constexpr T pushed = T(0.5);  // A stick that springs back passes through every angle below this.
  const Vec2<T> shaped = shape_stick(stick, pushed);
  return direction_or(aim * shaped.y + right_of(aim) * shaped.x, facing);
}

}  // namespace footwork
