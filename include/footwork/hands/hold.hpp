// Keeping one prop with its grip: following, separation, and coming back after a snag or a jump of the holder.
#pragma once

#include "footwork/hands/drive.hpp"
#include "footwork/hands/recall.hpp"

namespace footwork {

namespace detail {

template <std::floating_point T>
[[nodiscard]] Strain<T> strain_between(const HeldShape<T>& shape, const Pose<T>& pose, const Pose<T>& target, T scale,
                                       const HoldSettings<T>& settings) noexcept {
  Strain<T> strain;
  if (pose != target) {
    strain.separation = glm::length(pivot_at(shape, target) - pivot_at(shape, pose)) / scale;
    strain.twist = glm::length(velocity_between(pose, target, 1).angular);
    strain.pressure = ramp(greater(strain.separation, strain.twist * swing_radius(shape) / scale), 0, settings.slack);
  }
  return strain;
}

template <std::floating_point T>
[[nodiscard]] Pose<T> mass_pose(const Prop<T>& prop, const Pose<T>& pose) noexcept {
  return {pivot_at(shape_of(prop), pose), pose.orientation};
}

/// `reached`, moved toward `target` by no more than `press` in place and as much again by turning.
template <std::floating_point T>
[[nodiscard]] Pose<T> pressed(const HeldShape<T>& shape, const Pose<T>& reached, const Pose<T>& target,
                              T press) noexcept {
  if (reached == target) {
    return target;
  }
  const Vec3<T> pivot = pivot_at(shape, reached);
  const Vec3<T> twist = limit_length(velocity_between(reached, target, 1).angular,
                                     press / greater(swing_radius(shape), shortest_direction<T>));
  return pose_about(shape, pivot + limit_length(pivot_at(shape, target) - pivot, press),
                    rotation_from_vector(twist) * reached.orientation);
}

/// A driven prop's velocity. It is sent only just past where its shape is stopped: at full strength it would ram the
/// surface, and sink or tunnel in an engine that finds contacts late.
template <std::floating_point T>
[[nodiscard]] RigidVelocity<T> driven_velocity(const Prop<T>& prop, const HeldShape<T>& shape, const Swept<T>& swept,
                                               const Pose<T>& target, const Hold<T>& hold, const Holder<T>& holder,
                                               const DriveSettings<T>& settings, T dt) noexcept {
  const T press = settings.press * holder.origin.scale;
  const DrivenBody<T> body{mass_pose(prop, prop.pose), prop.velocity, prop.mass, prop.inertia};
  const DriveGoal<T> goal{mass_pose(prop, pressed(shape, hold.reached, hold.target, press)),
                          mass_pose(prop, pressed(shape, swept.pose, target, press)), holder.velocity,
                          hold.holder_velocity, holder.origin.scale};
  RigidVelocity<T> velocity = drive_held(body, goal, settings, dt);
  if (swept.blocked && dt > 0) {
    // The surface stops it, however heavy it is.
    const Vec3<T> inward = direction_or(pivot_at(shape, target) - pivot_at(shape, swept.pose), Vec3<T>(0));
    const T room = greater(glm::dot(goal.now.position - body.pose.position, inward), 0);
    velocity.linear -= inward * greater(glm::dot(velocity.linear, inward) - room / dt, 0);
  }
  return velocity;
}

/// `hold_prop`, in a world that may have portals.
template <std::floating_point T, WorldOf<T> W, std::copyable Way>
Strain<T> hold_by_ways(Hold<T>& hold, Prop<T>& prop, const Pose<T>& target, Vec3<T> hand, const Holder<T>& holder,
                       const HoldSettings<T>& settings, const DriveSettings<T>& drive, const W& world,
                       const Ways<Way>& ways, T dt) {
  constexpr T keeping_up = T(0.02);  // Of full pressure. An engine's damping leaves a free body less far behind.
  constexpr T parted = T(0.2);       // Likewise.
  dt = usable_step(dt);
  const T scale = holder.origin.scale;
  HeldShape<T> shape = shape_of(prop);
  shape.pivot = nearest_core(shape.parts, hand).point;
  if (hold.left_at) {
    prop.pose = after_carry(hold, world, ways, shape, prop.pose, holder);
  }

  // A driven prop's shape goes on from its own last place, or the engine's nudges would add up, unless they have
  // parted.
  const bool driven = prop.simulation == Simulation::driven;
  const bool together =
      driven && !hold.left_at && strain_between(shape, prop.pose, hold.reached, scale, settings).pressure < parted;
  const Way start = ways.prop;
  Swept<T> swept = sweep_held(world, shape, together ? hold.reached : prop.pose, target);
  Strain<T> strain;
  if (driven) {
    ways.prop = start;
    strain = strain_between(shape, prop.pose, hold.target, scale, settings);
    strain.blocked = strain.pressure > keeping_up;
    prop.velocity = driven_velocity(prop, shape, swept, target, hold, holder, drive, dt);
  } else {
    prop.velocity =
        dt > 0 ? velocity_between(mass_pose(prop, prop.pose), mass_pose(prop, swept.pose), dt) : RigidVelocity<T>{};
    prop.pose = swept.pose;
    strain = strain_between(shape, prop.pose, target, scale, settings);
    strain.blocked = swept.blocked;
  }
  if (strain.blocked && !hold.blocked && dt > 0) {
    const Vec3<T> way = direction_or(pivot_at(shape, target) - pivot_at(shape, prop.pose), Vec3<T>(0));
    const Vec3<T> pace = (pivot_at(shape, target) - pivot_at(shape, hold.target)) / dt;
    strain.impact = greater(glm::dot(pace, way), 0) / scale;
  }

  if (strain.separation <= settings.slack) {
    hold.retrievable = false;
  } else if (may_recall(hold, world, ways, shape, prop.pose, target, holder,
                        strain.separation > settings.recall_distance)) {
    prop.pose = swept.pose = target;
    prop.velocity = {driven ? Vec3<T>(0) : holder.velocity, Vec3<T>(0)};
    strain = {.returned = true};
  }
  hold = {target, swept.pose, holder.velocity, std::nullopt, hold.retrievable, strain.blocked};
  return strain;
}

}  // namespace detail

/// One tick of a hold. A swept prop moves toward `target`; a driven one gets the velocity to do so in the engine's next
/// step. `hand` is where the hand is in the prop's own space. `world` must leave out the prop's own collider.
template <std::floating_point T, WorldOf<T> W>
Strain<T> hold_prop(Hold<T>& hold, Prop<T>& prop, const Pose<T>& target, Vec3<T> hand, const Holder<T>& holder,
                    const HoldSettings<T>& settings, const DriveSettings<T>& drive, const W& world, Scalar<T> dt) {
  detail::AnyWay way;
  return detail::hold_by_ways(hold, prop, target, hand, holder, settings, drive, world,
                              detail::Ways<detail::AnyWay>{way, way}, dt);
}

}  // namespace footwork
