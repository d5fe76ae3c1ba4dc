// One short move of the body. It looks at the place where it wants to be, turns what is in the way there into planes,
// slides along them and looks again. So a world that gives one contact for each collider is enough, and the inner
// edges of a mesh never catch: at that place they are always shallower than their face.
#pragma once

#include "footwork/motion/ground.hpp"
#include "footwork/motion/surroundings.hpp"

namespace footwork::detail {

/// How a move treats the ground and the things that it meets.
struct Gait {
  bool level = true;     ///< Horizontal, with every obstacle a wall. Otherwise it slides in any direction.
  bool lands = true;     ///< Ground at the feet holds the body. Not while it is on its way up.
  bool guarded = false;  ///< The edge of a drop is a wall.
};

template <std::floating_point T>
struct Stride {
  Body<T> body;
  Vec3<T> motion{0};  ///< Without `rise`.
  T rise = 0;         ///< What the ground added.
  std::optional<Contact<T>> leaning{};
  bool free = false;  ///< Otherwise something is in the way, and the rest means nothing.
};

/// The body, where it is, during one tick.
template <std::floating_point T, WorldOf<T> W>
struct Strider {
  const W& world;
  const BodyRules<T>& rules;
  Body<T>& body;
  Surroundings<T>& around;
  Touches<T>& touches;
  T neck_depth = 0;  ///< Of `neck_of` below the body's top.

  /// The planes known before looking: what the body leans on, unless that may be a step for the next look to take.
  [[nodiscard]] Planes<T> known_planes(const Gait& gait) const noexcept {
    Planes<T> planes;
    if (around.leaning && !(gait.level && from_below(*around.leaning))) {
      add_plane(planes, *around.leaning, Vec3<T>(0), gait);
    }
    return planes;
  }

  /// The body after exactly `motion`. If something is in the way, `planes` has gained it.
  [[nodiscard]] Stride<T> attempt(Vec3<T> motion, const Gait& gait, Planes<T>& planes) const {
    Body<T> there = body;
    there.feet += motion;
    const T slope_reach = glm::length(motion) * rules.slope_tangent + contact_tolerance<T>;
    const T drop = body.grounded ? greater(step_reach(rules), slope_reach) : contact_tolerance<T>;
    const auto centre = ground_under_centre(world, rules, there, drop);
    const bool steep = centre && !walkable(centre->normal, rules);
    std::optional<Ground<T>> ground;
    if (centre && !steep && centre->height <= greater(step_reach(rules), slope_reach)) {
      ground = centre;
    }

    // The ray is enough while the ground goes on. At an edge, a gap or a steep face the whole foot decides.
    const bool goes_on = ground && ground->height >= -slope_reach;
    if (!goes_on && gait.lands) {
      ground = higher(ground, ground_under_foot(world, rules, there, drop));
    }
    if (steep) {
      ground = higher(ground, ground_past(world, rules, there, *centre, drop));
    }
    bool stopped = false;
    if (steep && centre->height > (ground ? ground->height : 0) + contact_tolerance<T>) {
      const T depth = centre->height * upward(centre->normal);
      stopped = blocks({centre->point, centre->normal, -depth, centre->surface}, motion, gait, planes);
    }
    stopped = stopped || (!ground && gait.guarded && guard_ledge(drop, planes));

    const std::size_t known = planes.count;
    bool meets_a_step = false;
    Stride<T> stride = stopped ? Stride<T>{} : stand(motion, ground, gait, planes, meets_a_step);
    if (!stride.free && goes_on && gait.lands && meets_a_step) {
      // The capsule has met the next stair, or the foot of a slope, before its centre is over it.
      const auto step = ground_under_foot(world, rules, there, drop);
      if (step && step->height > ground->height + contact_tolerance<T>) {
        planes.count = known;
        stride = stand(motion, step, gait, planes, meets_a_step);
      }
    }
    return stride;
  }

  /// Slides toward `goal`, by at most `limit`. It gives up if six looks find no free place.
  [[nodiscard]] Stride<T> toward(Vec3<T> goal, T limit, const Gait& gait, Planes<T>& planes) const {
    constexpr int most_looks = 6;  // Each adds a plane. Three make a corner, and the rest are for rounded edges.
    for (int look = 0; look < most_looks; ++look) {
      const Vec3<T> motion = limit_length(slide(goal, planes.all()).value_or(Vec3<T>(0)), limit);
      if (Stride<T> stride = attempt(motion, gait, planes); stride.free) {
        return stride;
      }
    }
    return {};
  }

  void take(const Stride<T>& stride) noexcept {
    if (around.leaning && stride.leaning) {
      note_touch(touches, *stride.leaning);
    }
    body = stride.body;
    around.leaning = stride.leaning;
    tell(world, Waypoint<T>{raised(body.feet, body.size.height - neck_depth)});
  }

 private:
  [[nodiscard]] static std::optional<Ground<T>> higher(const std::optional<Ground<T>>& a,
                                                       const std::optional<Ground<T>>& b) noexcept {
    return b && (!a || b->height > a->height + contact_tolerance<T>) ? b : a;
  }

  [[nodiscard]] bool from_below(const Contact<T>& contact) const noexcept {
    return upward(contact.normal) > least_sideways<T>;
  }

  /// Adds the plane of a contact that was found `at` this far from the body. It never asks the body to back away,
  /// so staying put is always allowed and a corner cannot make it jitter. `false` if it is no obstacle to this gait.
  bool add_plane(Planes<T>& planes, const Contact<T>& contact, Vec3<T> at, const Gait& gait) const noexcept {
    const Plane<T> plane{contact.normal, lesser(glm::dot(contact.normal, at) + body_skin<T> - contact.separation, 0)};
    const auto limit = gait.level ? as_wall(plane) : plane;
    if (limit) {
      planes.add(*limit);
    }
    return limit.has_value();
  }

  /// Whether moving by `travel` has taken the body into the contact's skin. Leaving one never counts.
  [[nodiscard]] static bool enters(const Contact<T>& contact, Vec3<T> travel) noexcept {
    constexpr T along = T(2e-3);  // The sine below which an engine's normal cannot tell "into" from "along".
    return contact.separation < body_skin<T> - contact_tolerance<T> &&
           -glm::dot(contact.normal, travel) > along * glm::length(travel) + 2 * plane_tolerance<T>;
  }

  [[nodiscard]] bool blocks(const Contact<T>& contact, Vec3<T> motion, const Gait& gait,
                            Planes<T>& planes) const noexcept {
    if (!enters(contact, motion)) {
      return false;
    }
    note_touch(touches, contact);
    return add_plane(planes, contact, motion, gait);
  }

  /// Keeps the foot on the edge that holds it now, if one does.
  [[nodiscard]] bool guard_ledge(T drop, Planes<T>& planes) const {
    const auto edge = body.grounded ? ground_under_foot(world, rules, body, drop) : std::nullopt;
    if (edge) {
      const Vec3<T> inward = horizontal(edge->point - body.feet);
      planes.add({direction_or(inward, Vec3<T>(0)), glm::length(inward) - foot_radius(rules) + 2 * body_skin<T>});
    }
    return edge.has_value();
  }

  /// The body moved by `motion` and put on `ground`, if its capsule is free there.
  /// Sets `meets_a_step` if it is blocked under its round bottom.
  [[nodiscard]] Stride<T> stand(Vec3<T> motion, const std::optional<Ground<T>>& ground, const Gait& gait,
                                Planes<T>& planes, bool& meets_a_step) const {
    constexpr T level_ground = T(2e-5);  // Metres. A smaller rise is rounding, and must not stir the view.
    Stride<T> stride{.body = body, .motion = motion, .free = true};
    stride.body.grounded = ground && gait.lands;
    if (ground) {
      stride.rise = std::abs(ground->height) > level_ground ? ground->height : 0;
      stride.body.ground = ground->surface;
    }
    const Vec3<T> travel = raised(motion, stride.rise);
    stride.body.feet += travel;
    const Capsule<T> capsule = capsule_of(stride.body, rules);
    if (around.clearance(capsule.a, capsule.b) >= rules.radius + touching_distance<T>) {
      return stride;
    }

    const Contacts<T> contacts = body_contacts(world, capsule, touching_distance<T>);
    // Each stride may lose a tolerance to rounding, but those must not add up to an overlap.
    const T before = around.leaning ? around.leaning->separation : body_skin<T>;
    const T deepest_allowed =
        before < 0 ? before - contact_tolerance<T> : clamped(before - contact_tolerance<T>, 0, body_skin<T> / 2);
    for (const Contact<T>& contact : contacts) {
      if (enters(contact, travel)) {
        stride.free = false;
        meets_a_step = meets_a_step || from_below(contact);
        if (!blocks(contact, motion, gait, planes)) {
          planes.add({riser_normal(motion, stride.rise), 0});
        }
      } else if (contact.separation < deepest_allowed) {
        // The stride cuts a corner and is on its way out again. It has to go all the way, or round.
        stride.free = false;
        const Plane<T> past{contact.normal, glm::dot(contact.normal, motion) + body_skin<T> - contact.separation};
        const auto limit = gait.level ? as_wall(past) : past;
        planes.add(limit ? *limit : Plane<T>{riser_normal(motion, stride.rise), 0});
      }
    }
    stride.leaning = leaned_on(contacts);
    return stride;
  }

  /// The ground would lift the body into a ceiling, so it is a wall. A ray over the floor reads which way it faces.
  [[nodiscard]] Vec3<T> riser_normal(Vec3<T> motion, T rise) const {
    const Vec3<T> ahead = direction_or(motion, Vec3<T>(0));
    const auto hit =
        checked(world.raycast(raised(body.feet, rise / 2), motion + ahead * rules.radius, Filter<T>{Purpose::ground}));
    const auto riser = hit ? as_wall(Plane<T>{hit->normal, 0}) : std::nullopt;
    return riser ? riser->normal : -ahead;
  }
};

}  // namespace footwork::detail
