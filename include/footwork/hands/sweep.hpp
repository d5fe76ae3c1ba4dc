// The colliding hold that needs only a World: move and turn toward the hand, sliding along whatever is in the way.
#pragma once

#include "footwork/hands/shape_queries.hpp"

namespace footwork {

/// How near to its target a held shape could go.
template <std::floating_point T>
struct Swept {
  Pose<T> pose;          ///< The target itself, bit for bit, unless `blocked`.
  bool blocked = false;  ///< It stopped short, in place or in angle.
};

namespace detail {

/// Moves one shape. Shifting and turning take turns, each a sliding problem in three dimensions.
template <std::floating_point T, WorldOf<T> W>
class ShapeMover {
 public:
  ShapeMover(const W& world, const HeldShape<T>& shape, const Pose<T>& pose) noexcept
      : world_(world), shape_(shape), pivot_(pivot_at(shape, pose)), orientation_(pose.orientation) {}

  [[nodiscard]] Pose<T> pose() const noexcept { return pose_about(shape_, pivot_, orientation_); }

  /// Takes the pivot toward `goal`, and out of any overlap. Returns whether it moved enough to matter.
  bool shift_toward(Vec3<T> goal) {
    constexpr int most_sweeps = 5;  // Three planes stop any motion, and two more are for rounded edges.
    const Vec3<T> start = pivot_;
    ShapePlanes<T> planes;
    const ShapeContacts<T> touching = shape_contacts(world_, shape_, pose(), 2 * skin_);
    for (const Contact<T>& contact : touching.all()) {
      planes.add(contact.normal, clamped(T(0), -contact.separation, skin_ - contact.separation));
    }
    for (int sweep = 0; sweep < most_sweeps; ++sweep) {
      const Vec3<T> wanted = goal - pivot_;
      const Vec3<T> motion = planes.allow(wanted);
      const bool tiny = length_squared(motion) <= negligible_ * negligible_;
      const auto hit = tiny ? std::nullopt : shape_sweep(world_, shape_, pose(), motion);
      if (!hit) {
        pivot_ = motion == wanted ? goal : pivot_ + (tiny ? Vec3<T>(0) : motion);
        tell_pose();
        break;
      }
      const T gap = -glm::dot(hit->normal, motion) * hit->fraction;
      const Vec3<T> advance = gap > skin_ ? motion * (hit->fraction * (1 - skin_ / gap)) : Vec3<T>(0);
      pivot_ += advance;
      tell_pose();
      for (Plane<T>& plane : planes.all()) {
        plane.push -= glm::dot(plane.normal, advance);
      }
      planes.add(hit->normal, greater(skin_ / 2 - gap, 0));
    }
    return length_squared(pivot_ - start) > negligible_ * negligible_;
  }

  /// Turns about the pivot toward `goal`. Worlds cannot sweep a turn, so it goes in steps too short for any part's
  /// axis to reach a surface, and takes back those that end in one. Returns whether it turned enough to matter.
  bool turn_toward(Quat<T> goal) {
    constexpr int most_steps = 32;      // A thin stick by a wall turns little in each. The next tick goes on.
    constexpr T longest_turn = T(0.5);  // Radians. Beyond it a contact's plane says little.
    const auto left_from = [&](Quat<T> q) { return rotation_vector(goal * inverse_rotation(q)); };
    Vec3<T> wanted = left_from(orientation_);
    if (glm::length(wanted) * radius_ <= negligible_) {
      orientation_ = goal;
      return false;
    }
    const T margin = lesser(glm::length(wanted), longest_turn) * radius_ + 2 * skin_;
    ShapeContacts<T> around = shape_contacts(world_, shape_, pose(), margin);
    ShapePlanes<T> planes;
    add_turn_planes(planes, around, Vec3<T>(0));
    T stride = longest_turn;
    bool turned = false;
    for (int step = 0; step < most_steps && orientation_ != goal; ++step) {
      const Vec3<T> turn = limit_length(planes.allow(wanted), lesser(stride, safe_distance(around) / radius_));
      const bool whole = turn == wanted;
      if (!whole && glm::length(turn) * radius_ <= negligible_) {
        break;
      }
      const Quat<T> trial = whole ? goal : glm::normalize(rotation_from_vector(turn) * orientation_);
      const Vec3<T> left = left_from(trial);
      stride = glm::length(turn) / 2;
      if (length_squared(left) >= length_squared(wanted)) {
        continue;
      }
      const ShapeContacts<T> there = shape_contacts(world_, shape_, pose_about(shape_, pivot_, trial), margin);
      if (there.clearance >= lesser(around.clearance, -skin_ / 4)) {
        orientation_ = trial;
        tell_pose();
        wanted = left;
        around = there;
        planes.count = 0;
        stride = lesser(4 * stride, longest_turn);
        turned = true;
      }
      add_turn_planes(planes, there, orientation_ == trial ? Vec3<T>(0) : turn);
    }
    return turned;
  }

  [[nodiscard]] bool at(Vec3<T> pivot, Quat<T> orientation) const noexcept {
    return pivot_ == pivot && orientation_ == orientation;
  }

 private:
  void tell_pose() const noexcept { tell(world_, Waypoint<T>{pose().position}); }

  /// How far any part may move with its axis still outside everything.
  [[nodiscard]] T safe_distance(const ShapeContacts<T>& around) const noexcept {
    constexpr T share_of_radius = T(0.8);
    T thinnest = shape_.parts[0].radius;
    for (const Capsule<T>& part : shape_.parts) {
      thinnest = lesser(thinnest, part.radius);
    }
    return greater(around.clearance + thinnest * shape_.scale * share_of_radius, skin_);
  }

  /// Planes among rotation vectors, from contacts that were found after turning by `turn`. None forces a turn.
  void add_turn_planes(ShapePlanes<T>& planes, const ShapeContacts<T>& found, Vec3<T> turn) const noexcept {
    for (const Contact<T>& contact : found.all()) {
      const Vec3<T> lever = glm::cross(contact.point - pivot_, contact.normal);
      const T arm = glm::length(lever);
      if (arm > skin_) {
        planes.add(lever / arm, lesser((glm::dot(lever, turn) + skin_ - contact.separation) / arm, 0));
      }
    }
  }

  const W& world_;
  const HeldShape<T>& shape_;
  Vec3<T> pivot_;
  Quat<T> orientation_;
  T radius_ = swing_radius(shape_);
  T skin_ = held_skin<T> * shape_.scale;
  T negligible_ = skin_ / 50;
};

}  // namespace detail

/// Takes an object from `from` as near to `to` as `world` lets it go, at any speed, without passing through anything.
/// What overlaps it pushes it out. In free space this is one query. If `to` is not finite, the object stays.
template <std::floating_point T, WorldOf<T> W>
[[nodiscard]] Swept<T> sweep_held(const W& world, const HeldShape<T>& shape, const Pose<T>& from, const Pose<T>& to) {
  constexpr int most_rounds = 4;  // Each gains less than the last. The next tick goes on.
  if (!is_finite(length_squared(to.position - from.position) + glm::dot(from.orientation, to.orientation))) {
    return {from, true};
  }
  tell(world, detail::Waypoint<T>{from.position});
  if (detail::in_free_space(world, shape, from, to)) {
    tell(world, detail::Waypoint<T>{to.position});
    return {to, false};
  }
  const Vec3<T> goal = pivot_at(shape, to);
  detail::ShapeMover<T, W> mover(world, shape, from);
  bool shifted = mover.shift_toward(goal);
  bool moved = shifted;
  for (int round = 0; round < most_rounds && !mover.at(goal, to.orientation); ++round) {
    const bool turned = mover.turn_toward(to.orientation);
    if (!turned && !shifted) {
      break;
    }
    moved = true;
    shifted = mover.shift_toward(goal);
  }
  if (mover.at(goal, to.orientation)) {
    return {to, false};
  }
  const Pose<T> pose = mover.pose();
  return {moved || pose.orientation != from.orientation ? pose : from, true};
}

}  // namespace footwork
