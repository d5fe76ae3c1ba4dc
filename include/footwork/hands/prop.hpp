// Something that can be picked up. The caller owns the props and passes them as a span.
#pragma once

#include <array>
#include <cstddef>

#include "footwork/core/velocity.hpp"
#include "footwork/hands/shape.hpp"

namespace footwork {

/// Hands are listed left, then right.
inline constexpr std::size_t left_side = 0;
/// The second in each pair of hands.
inline constexpr std::size_t right_side = 1;

/// Who moves a prop.
enum class Simulation : unsigned char {
  library,  ///< Swept while held, and flown by `fly_prop` when thrown. It needs only a World.
  swept,    ///< Swept while held, as a kinematic body. The engine has it the rest of the time.
  driven,   ///< Always the engine's dynamic body. While held it is given a velocity in each tick.
};

/// A prop at rest stays where it is until it is gripped.
enum class PropPhase : unsigned char { resting, held, flying };

/// What a grab changes in an engine's body.
template <std::floating_point T>
struct BodyMode {
  T gravity_factor = 1;
  bool kinematic = false;
  std::uint32_t constraints = 0;  ///< The engine's own bits for locked axes or joints. 0 is none.

  [[nodiscard]] friend bool operator==(const BodyMode&, const BodyMode&) = default;
};

/// Plain bytes, like the player. For an engine's body, copy its pose and velocity in before a tick and out after it.
template <std::floating_point T>
struct Prop {
  static constexpr std::size_t most_parts = 8;

  Pose<T> pose;               ///< World space.
  RigidVelocity<T> velocity;  ///< World space, of the centre of mass.
  Vec3<T> remainder{0};       ///< Of the position in flight: what rounding has not let it show yet.
  T scale = 1;                ///< From its own space to the world. Its fall scales too, as the player's does.
  PropPhase phase = PropPhase::resting;
  Simulation simulation = Simulation::library;
  bool two_handed = false;    ///< A second hand aims it. Otherwise a second hand takes it over.
  bool crossed = false;       ///< The rig took it through a portal in the last tick. Do not draw or simulate the move.
  std::uint16_t leaving = 0;  ///< The `GateId` that it came through, until it is clear of it. `twin_of` takes it.

  std::size_t part_count = 0;
  std::array<Capsule<T>, most_parts> parts{};  ///< Own space.
  Vec3<T> centre_of_mass{0};                   ///< Own space.
  /// For each hand: its pose in the prop's own space, to ease to. Without one the prop stays as it was taken.
  std::array<std::optional<Pose<T>>, 2> grips{};

  T mass = 1;            ///< kg. Only for `driven`.
  T inertia = T(0.002);  ///< The largest moment of inertia, in kg m^2. Only for `driven`.
  T bounce = T(0.3);     ///< The share of speed kept in an impact. Only for `library`.
  T friction = T(0.7);   ///< It rests on slopes with a smaller tangent. Only for `library`.
  BodyMode<T> mode;      ///< When it is not held. The library never changes it: see `mode_of`.
  /// Its own collider, if the World has one. While it is held, that blocks neither itself nor its holder.
  std::optional<std::uint64_t> collider{};
};

/// A prop at rest, or nothing if there are more than `most_parts` parts.
template <std::floating_point T>
[[nodiscard]] std::optional<Prop<T>> prop_of(const Pose<T>& pose,
                                             std::type_identity_t<std::span<const Capsule<T>>> parts) noexcept {
  Prop<T> prop;
  if (parts.size() > prop.parts.size()) {
    return std::nullopt;
  }
  prop.pose = pose;
  for (const Capsule<T>& part : parts) {
    prop.parts[prop.part_count++] = part;
  }
  return prop;
}

/// A prop of one sphere, at rest at `centre` in the world.
template <std::floating_point T>
[[nodiscard]] Prop<T> ball_prop(Vec3<T> centre, Scalar<T> radius) noexcept {
  return *prop_of(Pose<T>{centre}, std::array{sphere(Vec3<T>(0), radius)});
}

/// It refers to `prop`, and pivots on the centre of mass.
template <std::floating_point T>
[[nodiscard]] HeldShape<T> shape_of(const Prop<T>& prop) noexcept {
  return {std::span(prop.parts).first(lesser(prop.part_count, prop.parts.size())), prop.centre_of_mass, prop.scale};
}

/// Whether its pose, scale and shape are finite and usable. Any other prop is neither gripped nor moved.
template <std::floating_point T>
[[nodiscard]] bool is_usable(const Prop<T>& prop) noexcept {
  T size = length_squared(prop.pose.position) + length_squared(prop.centre_of_mass) + prop.scale * prop.scale;
  for (const Capsule<T>& part : shape_of(prop).parts) {
    if (part.radius < 0) {
      return false;
    }
    size += length_squared(part.a) + length_squared(part.b) + part.radius * part.radius;
  }
  return is_finite(size) && usable(placement(prop.pose, prop.scale));
}

/// From a world-space point to the prop's surface; negative inside.
template <std::floating_point T>
[[nodiscard]] T distance_to(const Prop<T>& prop, Vec3<T> point) noexcept {
  return nearest_core(shape_of(prop).parts, unmap_point(prop.pose, point) / prop.scale).distance * prop.scale;
}

/// What the engine's body must be like now. It is derived, so a release restores everything, however the prop was
/// passed about.
template <std::floating_point T>
[[nodiscard]] BodyMode<T> mode_of(const Prop<T>& prop) noexcept {
  return prop.phase == PropPhase::held ? BodyMode<T>{0, prop.simulation != Simulation::driven, 0} : prop.mode;
}

/// The same prop in new world coordinates. This also moves a loose prop through a portal.
template <std::floating_point T>
[[nodiscard]] Prop<T> rebase(Prop<T> prop, const Relocation<T>& by) noexcept {
  prop.pose = by * prop.pose;
  prop.pose.orientation = glm::normalize(prop.pose.orientation);
  prop.velocity = rebase(prop.velocity, by);
  prop.remainder = map_vector(by, prop.remainder);
  prop.scale *= by.scale;
  return prop;
}

}  // namespace footwork
