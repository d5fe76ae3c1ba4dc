// Where a mover really is, while it goes on asking in the coordinates that it began the tick with.
#pragma once

#include "footwork/portal/crossing.hpp"
#include "footwork/portal/portal_world.hpp"

namespace footwork::detail {

template <std::floating_point T>
[[nodiscard]] bool is_behind(const Gate<T>& gate, Vec3<T> point) noexcept {
  return in_entry(gate, point).z < -plane_slack(gate);
}

/// The gate `id` for something that is halfway through its portal, which keeps a one-way portal open both ways.
template <std::floating_point T>
[[nodiscard]] std::optional<Gate<T>> gate_held_open(Portals<T> portals, GateId id) noexcept {
  return gate_among<T>(portals, id, gate_back(id));
}

/// Follows one point of a mover through every straight piece of its way.
template <std::floating_point T>
struct Trail {
  Viewpoint<T> at{};             ///< Where the point really is.
  Crossing<T> crossing{};        ///< From the mover's coordinates to there. A gate and the way back through it cancel.
  GateId before_last = no_gate;  ///< If it is known. Without it the last gate cannot be taken back, and both count.
  Vec3<T> surveyed{0};           ///< No opening is within `open_space` of here, in the mover's coordinates.
  T open_space = 0;

  /// For a point that is given in the mover's coordinates and is really beyond `gate`, if there is one.
  [[nodiscard]] static Trail beyond(const std::optional<Gate<T>>& gate, const Viewpoint<T>& seen) noexcept {
    Trail trail{seen};
    if (gate) {
      trail.enter({1, gate->id, gate->through});
    }
    return trail;
  }

  /// Looks once at the portals within `reach`, so that most of a tick need not. Call it before the point moves.
  void survey(Portals<T> portals, T reach) noexcept {
    surveyed = at.position;
    open_space = crossing.count == 0 ? reach : 0;
    portals.for_each_near({surveyed, reach, at.dt}, [&](std::size_t i, const Mouth<T>& mouth, bool /*is_a*/) {
      const T distance = glm::distance(mouth.pose.position, surveyed);
      const T to_opening = distance - glm::length(portals[i].half_size) * mouth.scale;
      const T to_plane = mouth.spin == Vec3<T>(0)
                             ? std::abs(glm::dot(surveyed - mouth.pose.position, scaled_front(mouth))) /
                                   glm::dot(mouth.pose.orientation, mouth.pose.orientation)
                             : 0;
      const T space =
          greater(to_opening, to_plane) - glm::length(mouth.velocity) * at.dt - cull_rounding<T> * (distance + reach);
      open_space = space < open_space ? space : open_space;  // A mouth with NaN in it leads nowhere.
    });
  }

  /// Whether everything within `radius` of `point` is known to be on the mover's own side of every portal.
  [[nodiscard]] bool in_open_space(Vec3<T> point, T radius = 0) const noexcept {
    const T spare = open_space - radius;
    return spare > 0 && length_squared(point - surveyed) < spare * spare;
  }

  /// Goes straight to `position`, in the mover's coordinates, and returns what that has gone through.
  Crossing<T> follow(Portals<T> portals, Vec3<T> position) noexcept {
    if (in_open_space(position)) {
      at.position = position;
      return {};
    }
    return advance(portals, crossing.count > 0 ? map_point(crossing.through, position) : position);
  }

  /// The same in the coordinates of `at`. Moving mouths do all their moving during the first piece.
  Crossing<T> advance(Portals<T> portals, Vec3<T> to) noexcept {
    const Crossing<T> piece = cross_portals(portals, at.position, to, at.dt, at.leaving);
    at.position = to;
    at.dt = 0;
    open_space = 0;
    if (piece.count == 0 || !is_plausible(piece.through * crossing.through)) {
      return {};
    }
    enter(piece);
    return piece;
  }

  /// The mover's name for a surface that was found from `at`.
  [[nodiscard]] SurfaceId named(SurfaceId id) const noexcept {
    for (const GateId gate : {crossing.last, before_last}) {
      id = gate != no_gate ? surface_after(id, gate_back(gate)) : id;
    }
    return id;
  }

 private:
  void enter(const Crossing<T>& piece) noexcept {
    at = {map_point(piece.through, at.position), at.reach * piece.through.scale, piece.last, at.dt};
    const bool goes_back =
        piece.count == 1 && piece.last == gate_back(crossing.last) && (crossing.count == 1 || before_last != no_gate);
    const GateId last = goes_back ? before_last : piece.last;
    before_last = goes_back || piece.count > 1 ? no_gate : crossing.last;
    if (goes_back && crossing.count == 1) {
      crossing = {};
      return;
    }
    crossing = {crossing.count + (goes_back ? -1 : piece.count),
                last,
                crossing.count > 0 ? piece.through * crossing.through : piece.through,
                velocity_after(piece, crossing.added_velocity),
                spin_after(piece, crossing.added_spin),
                crossing.complete && piece.complete};
  }
};

}  // namespace footwork::detail
