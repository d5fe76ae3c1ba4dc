// Finding room for a body that is put down somewhere new.
#pragma once

#include "footwork/motion/fit.hpp"
#include "footwork/motion/ground.hpp"

namespace footwork {

namespace detail {

/// Whether no wall parts the two places. From inside a wall there is no telling, and either side will do.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] bool on_same_side(const W& world, const BodyRules<T>& rules, const Body<T>& from, const Body<T>& to) {
  const Vec3<T> start = capsule_of(from, rules).a;
  return from.feet == to.feet || !world.raycast(start, to.feet - from.feet, Filter<T>{Purpose::body}) ||
         body_contacts(world, sphere(start, body_skin<T>), 0).count > 0;
}

/// The nearest free place on the same floor, from rings out to about 10 m. At most 120 places are tried.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] std::optional<Body<T>> free_spot_nearby(const W& world, const BodyRules<T>& rules, const Body<T>& body) {
  constexpr int rings = 15;  // Each is 1.3 times as wide, so the last is 40 times the radius away.
  constexpr int spokes = 8;
  const Quat<T> next_spoke = yaw_rotation(2 * half_turn<T> / spokes);
  Vec3<T> offset = local_right<T>() * rules.radius;
  for (int tried = 0; tried < rings * spokes; ++tried) {
    Body<T> there = body;
    there.feet += offset;
    const Capsule<T> capsule = capsule_of(there, rules);
    if (body_contacts(world, capsule, body_skin<T>).count == 0 &&
        ground_under_centre(world, rules, there, step_reach(rules)) && on_same_side(world, rules, body, there)) {
      const auto hit = detail::checked(world.sweep(capsule, -offset, Filter<T>{Purpose::body}));
      there.feet -= offset * greater((hit ? hit->fraction : 0) - body_skin<T> / glm::length(offset), 0);
      return there;
    }
    offset = next_spoke * offset * (tried % spokes == spokes - 1 ? T(1.3) : T(1));
  }
  return std::nullopt;
}

}  // namespace detail

/// `body` moved out of whatever it is inside, to where its capsule is at least `least_height` tall.
/// It passes no wall on the way. If there is no such place nearby it stays, as short as it can be, and grows when there
/// is room.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] Body<T> put_down(const W& world, const BodyRules<T>& rules, Body<T> body, Scalar<T> least_height) {
  constexpr T any_distance = 1000;
  Touches<T> touches;
  const PushedOut<T> out = push_out(world, rules, body, any_distance, touches);
  if (!out.crushed && out.body.size.height >= least_height && detail::on_same_side(world, rules, body, out.body)) {
    body = out.body;
  } else if (const auto spot = detail::free_spot_nearby(world, rules, body)) {
    body = *spot;
  } else {
    body.size.height = body.size.gap + 2 * rules.radius;
  }
  auto ground = ground_under_centre(world, rules, body, body_skin<T>);
  if (!ground || !walkable(ground->normal, rules)) {
    ground = ground_under_foot(world, rules, body, body_skin<T>);
  }
  body.grounded = ground.has_value();
  body.ground = ground ? ground->surface : SurfaceId{};
  return body;
}

}  // namespace footwork
