// Whether the head is somewhere that it may see from.
#pragma once

#include "footwork/collision/world.hpp"
#include "footwork/core/setting.hpp"

namespace footwork {

/// The sphere round the eyes that must stay clear.
template <std::floating_point T>
struct HeadSettings {
  T radius = T(0.15);

  static constexpr void describe(auto& self, auto&& visit) {
    visit(self.radius, Setting{"head.radius", "m", 0.06, 1,
                               "The view starts to fade this near a surface. At most body.radius of it counts"});
  }
};

/// The head test: how far the way from inside `body` to `head` is from any surface, up to `reach`. It is 0 if the head
/// is beyond one. The space that a swept sphere passes through is a capsule, so one query checks the way and the
/// overlap at both ends, and the answer changes smoothly round corners.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] T head_clearance(const W& world, const Capsule<T>& body, Vec3<T> head, Scalar<T> reach) {
  const Capsule<T> way{nearest_on_axis(body, head), head, reach};
  const auto contact = deepest_contact(world, way, 0, Filter<T>{Purpose::head});
  return contact ? clamped(reach + contact->separation, 0, reach) : reach;
}

/// What is left of a horizontal virtual `motion` under a `fade`. In the dark it only leads out; in a partial fade it
/// only must not lead further in. `lean` is horizontal, from the body to the head, and out is back along it. With the
/// body straight below, as after standing up under a slab, out is back along `way_in`, the way that the player came.
template <std::floating_point T>
[[nodiscard]] Vec3<T> lead_out(Vec3<T> motion, Vec3<T> lean, Vec3<T> way_in, Scalar<T> fade) noexcept {
  constexpr T least_lean = T(0.05);  // Metres. A real step can cover less than this before the body has followed.
  if (fade <= 0) {
    return motion;
  }
  const bool leans = glm::length(lean) > least_lean;
  const Vec3<T> inward = direction_or(leans ? lean : way_in, Vec3<T>(0));
  const T further_in = glm::dot(motion, inward);
  if (fade >= 1) {
    return inward * lesser(further_in, 0);
  }
  return leans ? motion - inward * greater(further_in, 0) : motion;
}

}  // namespace footwork
