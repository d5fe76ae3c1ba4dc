// Climbing: a hand holds a point of something climbable, and the room moves so that it stays there.
#pragma once

#include <array>

#include "footwork/collision/world.hpp"
#include "footwork/core/setting.hpp"
#include "footwork/motion/body.hpp"

namespace footwork {

/// When a hand takes hold, and how it lets go.
template <std::floating_point T>
struct ClimbSettings {
  T reach = T(0.1);
  T break_distance = T(0.75);
  T fling_speed = 6;

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.reach, Setting{"climb.reach", "m", 0, 1, "How near a closing hand must be to something climbable"});
    visit(self.break_distance, Setting{"climb.break_distance", "m", 0.1, 10,
                                       "A hand lets go when the blocked body keeps it this far from its hold"});
    visit(self.fling_speed, Setting{"climb.fling_speed", "m/s", 0, 50,
                                    "The most speed that the arms give on letting go. A moving hold adds its own"});
  }
};

/// Left, then right: a world-space position, or nothing while tracking is lost.
template <std::floating_point T>
using HandPoints = std::array<std::optional<Vec3<T>>, 2>;

/// What the hands hold. Each pair is left, then right.
template <std::floating_point T>
struct ClimbState {
  std::array<SurfaceId, 2> holds{};
  Vec3<T> grasp{0};  ///< The point that the leading hand stays on, in its hold's own space.
  std::array<bool, 2> closed{};
  std::array<bool, 2> holding{};
  bool right_leads = false;  ///< The hand that gripped last moves the player.
  bool grasped = false;      ///< Whether `grasp` is set.
};

/// The same in new world coordinates.
template <std::floating_point T>
[[nodiscard]] ClimbState<T> rebase(ClimbState<T> state, const Relocation<T>& by) noexcept {
  state.grasp *= by.scale;
  return state;
}

/// The nearest climbable surface within `reach` of a point.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] std::optional<SurfaceId> find_hold(const W& world, Vec3<T> hand, Scalar<T> reach) {
  const auto climbable = [&](Vec3<T> /*point*/, Vec3<T> /*normal*/, SurfaceId id) {
    const auto surface = surface_of(world, id);
    return surface && surface->climbable;
  };
  const auto contact = deepest_contact(world, sphere(hand, reach), 0, filter_by<T>(Purpose::held, climbable));
  return contact ? std::optional(contact->surface) : std::nullopt;
}

/// No arm pulls faster, in m/s. It keeps a tracking glitch, or a body that comes free, from jerking the view.
template <std::floating_point T>
inline constexpr T fastest_pull = 10;

/// What the leading hand asks of the room in a tick.
template <std::floating_point T>
struct Pull {
  Vec3<T> displacement{0};   ///< Of the origin, to put the hand on its hold. World space.
  Vec3<T> hold_velocity{0};  ///< World space, m/s.
};

/// Takes and releases holds, and says how to move, or nothing if no hand holds. A hand takes a hold only as it closes.
/// Whenever the lead changes, tracking returns or a pause ends, the hand's hold is where the hand is: nothing jumps.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] std::optional<Pull<T>> climb(ClimbState<T>& state, const HandPoints<T>& hands, std::array<bool, 2> closed,
                                           const W& world, const ClimbSettings<T>& settings, Scalar<T> scale,
                                           Scalar<T> dt) {
  for (std::size_t side = 0; side < 2; ++side) {
    const bool closing = closed[side] && !state.closed[side] && hands[side];
    state.closed[side] = closed[side];
    state.holding[side] = state.holding[side] && closed[side];
    if (const auto hold = closing ? find_hold(world, *hands[side], settings.reach * scale) : std::nullopt) {
      state.holds[side] = *hold;
      state.holding[side] = true;
      state.right_leads = side == 1;
      state.grasped = false;
    }
  }
  for (std::size_t tried = 0; tried < hands.size(); ++tried) {
    const std::size_t lead = state.right_leads ? 1 : 0;
    if (const auto hold = state.holding[lead] ? detail::checked_surface(world, state.holds[lead]) : std::nullopt) {
      const std::optional<Vec3<T>>& hand = hands[lead];
      if (hand && !state.grasped) {
        state.grasp = unmap_point(hold->pose, *hand);
      }
      const Vec3<T> point = map_point(hold->pose, state.grasp);
      const Vec3<T> velocity = limit_length(velocity_at(*hold, point), fastest_carry<T> * scale);
      const Vec3<T> by_arm = hand && state.grasped ? point - *hand - velocity * dt : Vec3<T>(0);
      const Vec3<T> carried = hand && !state.grasped ? Vec3<T>(0) : velocity * dt;
      state.grasped = hand && dt > 0;
      if (glm::length(by_arm) <= settings.break_distance * scale) {
        return Pull<T>{carried + limit_length(by_arm, fastest_pull<T> * scale * dt), velocity};
      }
    }
    state.holding[lead] = false;
    state.right_leads = !state.right_leads;
    state.grasped = false;
  }
  return std::nullopt;
}

/// The height above `feet` of a ledge that a climber's head is clear above, for their legs to be drawn up onto.
/// `head` and `feet` are in room space, as `world` is.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] std::optional<T> ledge_below(const W& world, const BodyRules<T>& rules, Vec3<T> feet, Vec3<T> head) {
  // Wider than the body, so that it meets the edge of the wall that the body hangs on.
  const Capsule<T> probe = sphere(raised(feet, upward(head - feet) - T(0.4) * rules.radius), T(1.4) * rules.radius);
  const Filter<T> filter{Purpose::body};
  if (deepest_contact(world, probe, 0, filter)) {
    return std::nullopt;
  }
  const auto hit = detail::checked(world.sweep(probe, feet - probe.a, filter));
  const T height = hit ? upward(hit->point - feet) : T(0);
  return height > rules.step_height / 2 + body_skin<T> ? std::optional(height) : std::nullopt;
}

}  // namespace footwork
