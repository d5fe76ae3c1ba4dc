// Crossing: a point goes through when the segment that it travelled passes the opening from front to back.
#pragma once

#include "footwork/core/dispatch.hpp"
#include "footwork/core/plausible.hpp"
#include "footwork/portal/gate.hpp"

namespace footwork {

namespace detail {

/// A mouth's own space, stretched so that the opening reaches 1 each way. Plain numbers, so that loops vectorise.
template <std::floating_point T>
struct OpeningAxes {
  struct Row {
    T x, y, z;
  };
  Row centre, across, up, front;

  [[nodiscard]] FOOTWORK_KERNEL constexpr T along(const Row& axis, T x, T y, T z) const noexcept {
    FOOTWORK_UNFUSED
    return axis.x * (x - centre.x) + axis.y * (y - centre.y) + axis.z * (z - centre.z);
  }
};

template <std::floating_point T>
[[nodiscard]] OpeningAxes<T> opening_axes(const Mouth<T>& mouth, Vec2<T> half_size) noexcept {
  const auto row = [](Vec3<T> v) { return typename OpeningAxes<T>::Row{v.x, v.y, v.z}; };
  const auto [across, up, front] = axes_of(mouth.pose.orientation, 1 / mouth.scale);
  return {row(mouth.pose.position), row(across * (1 / half_size.x)), row(up * (1 / half_size.y)), row(front)};
}

/// The one formula for crossing, which single calls and batches share.
///
/// A point crosses once it is `depth` behind the plane, so rounding cannot leave it behind the exit. It may start as
/// far as `slack` behind, so neither an origin shift nor a mouth that changes speed can slip it past unseen.
template <std::floating_point T>
struct Threshold {
  OpeningAxes<T> before;
  OpeningAxes<T> now;
  T depth;
  T slack;
  bool round;

  struct Verdict {
    unsigned crossed;  ///< 1 or 0.
    T ahead;           ///< Of the plane, at the start.
    T travel;          ///< Along the normal.
  };

  /// 1 if the move passes the plane, anywhere, from front to back.
  [[nodiscard]] FOOTWORK_KERNEL constexpr unsigned reaches(T x0, T y0, T z0, T x1, T y1, T z1) const noexcept {
    const T start = before.along(before.front, x0, y0, z0);
    return unsigned{start >= -slack} & unsigned{now.along(now.front, x1, y1, z1) < lesser(start, -depth)};
  }

  [[nodiscard]] FOOTWORK_KERNEL constexpr Verdict judge(bool as_ellipse, T x0, T y0, T z0, T x1, T y1,
                                                        T z1) const noexcept {
    FOOTWORK_UNFUSED
    const T ahead = greater(before.along(before.front, x0, y0, z0), 0);
    const T end = now.along(now.front, x1, y1, z1);
    // Where it meets the plane, times the travel, which spares a division.
    const T x = now.along(now.across, x1, y1, z1) * ahead - before.along(before.across, x0, y0, z0) * end;
    const T y = now.along(now.up, x1, y1, z1) * ahead - before.along(before.up, x0, y0, z0) * end;
    return {reaches(x0, y0, z0, x1, y1, z1) & unsigned{within_outline(as_ellipse, x, y, ahead - end)}, ahead,
            ahead - end};
  }
};

template <std::floating_point T>
[[nodiscard]] Threshold<T> threshold_of(const Gate<T>& gate, T dt) noexcept {
  dt = is_finite(dt) ? greater(dt, 0) : T(0);
  const OpeningAxes<T> now = opening_axes(gate.entry, gate.half_size);
  const bool still = gate.entry.velocity == Vec3<T>(0) && gate.entry.spin == Vec3<T>(0);
  return {still ? now : opening_axes(mouth_after(gate.entry, -dt), gate.half_size), now, plane_rounding(gate),
          still ? plane_slack(gate) : plane_slack(gate, dt), gate.shape == MouthShape::ellipse};
}

}  // namespace detail

/// The fraction of the way from `from` to `to` at which a point enters the gate, if it does.
/// `dt` is how long the move took. It matters only if the entry moves, which is then given as it is at the end.
template <std::floating_point T>
[[nodiscard]] std::optional<T> crossing_fraction(const Gate<T>& gate, Vec3<T> from, Vec3<T> to,
                                                 Scalar<T> dt = 0) noexcept {
  const detail::OpeningAxes<T> now = detail::opening_axes(gate.entry, gate.half_size);
  if (now.along(now.front, to.x, to.y, to.z) >= 0) {
    return std::nullopt;
  }
  const detail::Threshold<T> threshold = detail::threshold_of(gate, dt);
  const auto verdict = threshold.judge(threshold.round, from.x, from.y, from.z, to.x, to.y, to.z);
  if (verdict.crossed == 0 || !is_finite(from) || !is_finite(to)) {
    return std::nullopt;
  }
  return verdict.ahead / verdict.travel;
}

/// The first gate that the move enters, other than `except`. For `leaving`, see `gate_of`.
template <std::floating_point T>
[[nodiscard]] std::optional<Gate<T>> first_gate(Portals<T> portals, Vec3<T> from, Vec3<T> to, Scalar<T> dt = 0,
                                                GateId leaving = no_gate, GateId except = no_gate) noexcept {
  std::optional<Gate<T>> first;
  T earliest = 1;
  const auto visit = [&](const Gate<T>& gate) {
    const auto at = gate.id == except ? std::nullopt : crossing_fraction(gate, from, to, dt);
    if (at && (!first || *at < earliest)) {
      first = gate;
      earliest = *at;
    }
  };
  for_each_gate(portals, to, glm::length(to - from), dt, leaving, visit, detail::PassesPlane<T>{to});
  return first;
}

/// All that one move went through.
template <std::floating_point T>
struct Crossing {
  int count = 0;              ///< Of gates. If it is not zero, a camera that made the move must cut.
  GateId last = no_gate;      ///< The gate that it came out of.
  Relocation<T> through;      ///< All of them in one. Apply it to the end of the move.
  Vec3<T> added_velocity{0};  ///< By moving mouths, m/s. See `velocity_after`.
  Vec3<T> added_spin{0};      ///< By spinning mouths, rad/s.
  bool complete = true;       ///< False if it stopped at `most_crossings` gates, or at `largest_scale`.
};

/// Bounds the work of a move between two mouths that face each other closely.
inline constexpr int most_crossings = 1024;

/// Follows the move from `from` to `to`, which took `dt` seconds, through every gate in its way, in order.
/// For `leaving`, see `gate_of`.
template <std::floating_point T>
[[nodiscard]] Crossing<T> cross_portals(Portals<T> portals, Vec3<T> from, Vec3<T> to, Scalar<T> dt = 0,
                                        GateId leaving = no_gate) noexcept {
  Crossing<T> crossing;
  dt = is_finite(dt) ? greater(dt, 0) : T(0);
  for (;;) {
    const auto first = first_gate(portals, from, to, dt, leaving, gate_back(crossing.last));
    if (!first || crossing.count == most_crossings || !detail::is_plausible(first->through * crossing.through)) {
      crossing.complete = !first;
      return crossing;
    }
    // The rest of the move starts on the exit, as it stood at the moment of crossing.
    const T fraction = crossing_fraction(*first, from, to, dt).value_or(1);
    dt *= 1 - fraction;
    const Vec3<T> met = unmap_point(frame_of(mouth_after(first->entry, -dt)), from + (to - from) * fraction);
    from = map_point(frame_of(mouth_after(first->exit, -dt)), Vec3<T>(-met.x, met.y, 0));
    crossing.added_velocity = velocity_through(*first, to, crossing.added_velocity);
    crossing.added_spin = spin_through(*first, crossing.added_spin);
    crossing.through = first->through * crossing.through;
    crossing.last = first->id;
    ++crossing.count;
    to = map_point(first->through, to);
  }
}

/// The velocity with which a thing leaves the last exit, which may be moving.
template <std::floating_point T>
[[nodiscard]] Vec3<T> velocity_after(const Crossing<T>& crossing, Vec3<T> velocity) noexcept {
  return map_vector(crossing.through, velocity) + crossing.added_velocity;
}

/// The same for an angular velocity.
template <std::floating_point T>
[[nodiscard]] Vec3<T> spin_after(const Crossing<T>& crossing, Vec3<T> spin) noexcept {
  return map_direction(crossing.through, spin) + crossing.added_spin;
}

}  // namespace footwork
