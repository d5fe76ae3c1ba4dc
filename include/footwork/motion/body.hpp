// The body: a capsule that floats one step above the feet and reaches to just above the head.
// Stairs pass under it, so they need no up-forward-down sweeps; a probe finds the ground beneath.
// A body, and the world that it moves in, are in room space. `seen_from(origin, world)` gives any world in it.
#pragma once

#include <cmath>

#include "footwork/collision/shapes.hpp"
#include "footwork/core/room_space.hpp"
#include "footwork/core/setting.hpp"

namespace footwork {

/// The capsule's width, and the ground that it can walk on.
template <std::floating_point T>
struct BodySettings {
  T radius = T(0.25);
  T step_height = T(0.25);
  T max_slope = half_turn<T> / 4;
  T view_response = 16;
  bool ledge_guard = true;
  bool turn_with_ground = true;

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.radius,
          Setting{"body.radius", "m", 0.05, 2, "The capsule's radius. A doorway needs 10 mm over twice it"});
    visit(self.step_height, Setting{"body.step_height", "m", 0, 2, "The highest step taken, up or down"});
    visit(self.max_slope, Setting{"body.max_slope", "rad", 0, 1.5, "Steeper ground blocks as a wall does"});
    visit(self.view_response, Setting{"body.view_response", "1/s", 1, 1000,
                                      "How fast the view follows the feet on steps: under 8 wades, over 40 jolts"});
    visit(self.ledge_guard,
          toggle_setting("body.ledge_guard", "Whether the player can lean out over a drop, up to fade.start"));
    visit(self.turn_with_ground,
          toggle_setting("body.turn_with_ground", "Whether a turning platform turns its rider, about up only"));
  }
};

/// The body rests this far from walls, so that an engine's rounding never reads as an overlap. Metres.
template <std::floating_point T>
inline constexpr T body_skin = T(0.005);

/// Distances that differ by less are the same: about what physics engines resolve in `float`. Metres.
template <std::floating_point T>
inline constexpr T contact_tolerance = T(1e-4);

/// What the body's motion needs of the settings, worked out once for a tick.
template <std::floating_point T>
struct BodyRules {
  T radius;
  T step_height;
  T slope_cosine;            ///< Ground is walkable if its normal has at least this upward.
  T slope_tangent;           ///< The most that walkable ground rises in a metre.
  Vec3<T> ride_velocity{0};  ///< At which the ground has carried the body. What moves along with it does not push.
};

/// Works out once in a tick what each stride needs of the settings.
template <std::floating_point T>
[[nodiscard]] BodyRules<T> body_rules(const BodySettings<T>& settings) noexcept {
  const T cosine = detail::cosine_and_sinc(settings.max_slope * settings.max_slope).cosine -
                   T(2e-4);  // A ramp built at the limit is walkable.
  return {settings.radius, settings.step_height, cosine, std::sqrt(1 - cosine * cosine) / cosine};
}

/// Heights above the feet, in metres.
template <std::floating_point T>
struct BodySize {
  T gap = 0;     ///< Of the capsule's bottom.
  T height = 0;  ///< Of its top. At least `gap` plus twice the radius.

  [[nodiscard]] friend bool operator==(const BodySize&, const BodySize&) = default;
};

/// The capsule for a head whose top is at `top`. It is never shorter than twice its radius: as the head drops further
/// the gap under it shrinks, or nobody could crawl under a table.
template <std::floating_point T>
[[nodiscard]] BodySize<T> body_size(T top, Scalar<T> radius, Scalar<T> step_height) noexcept {
  const T gap = greater(lesser(step_height, top - 2 * radius), 3 * body_skin<T>);
  return {gap, greater(top, gap + 2 * radius)};
}

/// Where the feet are and how tall it is, in room space.
template <std::floating_point T>
struct Body {
  Vec3<T> feet{0};
  BodySize<T> size;
  bool grounded = false;
  SurfaceId ground{};  ///< What it stands on, if `grounded`.
};

/// From the top of the gap under it to the top of the head, in room space.
template <std::floating_point T>
[[nodiscard]] Capsule<T> capsule_of(const Body<T>& body, Scalar<T> radius) noexcept {
  return {raised(body.feet, body.size.gap + radius), raised(body.feet, body.size.height - radius), radius};
}

/// The same, at the rules' radius.
template <std::floating_point T>
[[nodiscard]] Capsule<T> capsule_of(const Body<T>& body, const BodyRules<T>& rules) noexcept {
  return capsule_of(body, rules.radius);
}

/// `nearest_on_axis` for a body's capsule, whose axis is vertical.
template <std::floating_point T>
[[nodiscard]] Vec3<T> level_with(const Capsule<T>& capsule, Vec3<T> point) noexcept {
  return raised(horizontal(capsule.a), clamped(upward(point), upward(capsule.a), upward(capsule.b)));
}

namespace detail {

/// The point inside the body that is followed through portals: level with the head, and so the head itself unless that
/// leans away.
template <std::floating_point T>
[[nodiscard]] Vec3<T> neck_of(const Body<T>& body, Vec3<T> head) noexcept {
  constexpr T inside = T(0.05);  // Metres: the least radius of a body or a head.
  const T feet = upward(body.feet);
  return raised(horizontal(body.feet),
                clamped(upward(head), feet + body.size.gap + inside, feet + body.size.height - inside));
}

}  // namespace detail

/// The longest move between two looks at the world. Well under the radius, so that the capsule's axis cannot cross a
/// surface unseen, and a contact's normal always points back to the side that it came from.
template <std::floating_point T>
[[nodiscard]] T longest_stride(const BodyRules<T>& rules) noexcept {
  return T(0.4) * rules.radius;
}

}  // namespace footwork
