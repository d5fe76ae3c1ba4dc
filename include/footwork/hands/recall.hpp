// Bringing a prop to the hand at once, after a snag or a jump of the holder, and never to the wrong side of a wall.
#pragma once

#include <utility>

#include "footwork/hands/holder.hpp"
#include "footwork/hands/sweep.hpp"

namespace footwork::detail {

/// What a world with portals knows of the way that its asker has come, from the waypoints. It answers by `prop`, so a
/// try that starts from the holder puts `holder` there, and one that is given up puts back what was there.
template <std::copyable Way>
struct Ways {
  Way& prop;
  Way holder;
};

/// The `Way` of any other world.
struct AnyWay {};

/// The prop upright on the axis of the holder's body, which is known to be free. It hangs from the anchor, or stands on
/// the floor if it is too long for that. Nothing if a ceiling leaves it no room, as over a crawling holder.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] std::optional<Pose<T>> stowed(const W& world, const HeldShape<T>& shape, Quat<T> orientation,
                                            const Holder<T>& holder) {
  const Capsule<T> hull = hull_of(shape);
  const Vec3<T> up = map_direction(holder.origin, local_up<T>());
  const Vec3<T> along = direction_or(orientation * (hull.b - hull.a), up);
  const bool b_on_top = glm::dot(along, up) >= 0;
  const Quat<T> upright = rotation_between(b_on_top ? along : -along, up, up) * orientation;

  const T hangs = (glm::distance(hull.a, hull.b) + hull.radius) * shape.scale;
  const auto floor = checked(world.raycast(holder.anchor, up * -hangs, {Purpose::held}));
  const T lift = floor ? hangs * (1 - floor->fraction) : T(0);
  if (floor && world.raycast(holder.anchor, up * (lift + hull.radius * shape.scale), {Purpose::held})) {
    return std::nullopt;
  }
  return Pose<T>{holder.anchor + up * lift - upright * ((b_on_top ? hull.b : hull.a) * shape.scale), upright};
}

/// Where a prop that was carried to `pose` may be: there if it could have got there, else on the holder's side.
/// With no room there either it stays behind, until `may_recall` finds some.
template <std::floating_point T, WorldOf<T> W, std::copyable Way>
[[nodiscard]] Pose<T> after_carry(Hold<T>& hold, const W& world, const Ways<Way>& ways, const HeldShape<T>& shape,
                                  const Pose<T>& pose, const Holder<T>& holder) {
  constexpr T within_reach = 2;  // Metres. From further off it was a teleport, and the old place tells nothing.
  const Pose<T>& left_at = *hold.left_at;
  const Way left_by = std::exchange(ways.prop, ways.holder);
  const auto inside = stowed(world, shape, pose.orientation, holder);
  const Swept<T> from_holder = inside ? sweep_held(world, shape, *inside, pose) : Swept<T>{left_at, true};
  const Way brought_by = inside ? ways.prop : left_by;
  const bool turned_on_the_spot = glm::length(left_at.position - holder.anchor) < within_reach * holder.origin.scale;
  hold.retrievable = hold.retrievable || (!inside && !turned_on_the_spot);
  ways.prop = left_by;
  if (from_holder.blocked && turned_on_the_spot && !sweep_held(world, shape, left_at, pose).blocked) {
    return pose;
  }
  ways.prop = brought_by;
  return from_holder.pose;
}

/// Whether a snagged prop may go to `target` at once. It could have been brought to the holder, who has since walked
/// a free path, and it can be taken from there to the target: so it gets nowhere that it could not be carried.
template <std::floating_point T, WorldOf<T> W, std::copyable Way>
[[nodiscard]] bool may_recall(Hold<T>& hold, const W& world, const Ways<Way>& ways, const HeldShape<T>& shape,
                              const Pose<T>& pose, const Pose<T>& target, const Holder<T>& holder, bool due) {
  const auto in_sight = [&](const Pose<T>& at) {
    ways.prop = ways.holder;
    return !world.raycast(holder.anchor, pivot_at(shape, at) - holder.anchor, {Purpose::held});
  };
  const Way snagged_by = std::exchange(ways.prop, ways.holder);
  if (!hold.retrievable) {
    const auto inside = stowed(world, shape, pose.orientation, holder);
    ways.prop = snagged_by;
    hold.retrievable = inside && in_sight(sweep_held(world, shape, pose, *inside).pose);
  }
  const auto inside =
      due && hold.retrievable && in_sight(target) ? stowed(world, shape, target.orientation, holder) : std::nullopt;
  if (inside && !sweep_held(world, shape, *inside, target).blocked) {
    return true;
  }
  ways.prop = snagged_by;
  return false;
}

}  // namespace footwork::detail
