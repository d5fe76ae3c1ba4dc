// The velocity of a tracked pose at this instant, from a curve fitted to its last tenth of a second or so.
#pragma once

#include <array>
#include <cstddef>

#include "footwork/core/velocity.hpp"

namespace footwork {

/// Recent poses. Keep it in room space, where a turn or a teleport of the player is no motion.
template <std::floating_point T>
struct PoseWindow {
  /// At high frame rates poses are left out, so that this many always span the window.
  static constexpr unsigned capacity = 16;

  /// One tracked pose.
  struct Sample {
    Pose<T> pose;
    T interval = 0;  ///< Seconds since the sample before.
  };

  std::array<Sample, capacity> ring{};
  unsigned newest = 0;
  unsigned count = 0;
  T age = 0;  ///< Seconds since the newest sample.

  /// The sample `steps` before the newest.
  [[nodiscard]] const Sample& back(unsigned steps) const noexcept { return ring[(newest - steps) % capacity]; }
};

namespace detail {

/// A pose that repeats bit for bit for up to this long is a dropped frame. After that it is a still hand. Seconds.
template <std::floating_point T>
inline constexpr T longest_dropout = T(0.025);

/// No arm is faster: a tracker that reports more has jumped. m/s.
template <std::floating_point T>
inline constexpr T fastest_hand = 60;

template <std::floating_point T>
using Series = std::array<Vec3<T>, PoseWindow<T>::capacity>;

template <std::floating_point T>
using Times = std::array<T, PoseWindow<T>::capacity>;

/// The slope at time zero of a least-squares polynomial through `count` values. It is built one orthogonal term at a
/// time (Forsythe's recurrence), so that the cubic and quartic terms can each be weighed against the noise: a clean
/// signal gets their accuracy, and a noisy one is spared their amplification.
template <std::floating_point T>
[[nodiscard]] Vec3<T> fitted_slope(const Times<T>& times, Series<T> rest, unsigned count) noexcept {
  constexpr unsigned most_terms = 5;
  constexpr std::array<T, most_terms> doubt{0, 0, 0, 1, 6};  // How many times the noise a term must exceed.
  const unsigned terms = count > most_terms ? most_terms : lesser(count, most_terms - 1);

  std::array<Vec3<T>, most_terms> slopes{};
  std::array<T, most_terms> energies{};
  Times<T> basis{};
  Times<T> basis_before{};
  basis.fill(1);
  Vec2<T> at_zero(1, 0);  // The basis polynomial's value and slope.
  Vec2<T> at_zero_before(0);
  T norm_before = 1;
  for (unsigned term = 0; term < terms; ++term) {
    T norm = 0;
    T moment = 0;
    Vec3<T> overlap(0);
    for (unsigned i = 0; i < count; ++i) {
      norm += basis[i] * basis[i];
      moment += basis[i] * basis[i] * times[i];
      overlap += rest[i] * basis[i];
    }
    if (norm < shortest_direction<T>) {
      break;
    }
    const Vec3<T> coefficient = overlap / norm;
    slopes[term] = coefficient * at_zero.y;
    energies[term] = glm::dot(coefficient, overlap);

    const T centre = moment / norm;
    const T shrink = norm / norm_before;
    for (unsigned i = 0; i < count; ++i) {
      rest[i] -= coefficient * basis[i];
      const T next = (times[i] - centre) * basis[i] - shrink * basis_before[i];
      basis_before[i] = basis[i];
      basis[i] = next;
    }
    const Vec2<T> next = Vec2<T>(0, at_zero.x) - at_zero * centre - at_zero_before * shrink;
    at_zero_before = at_zero;
    at_zero = next;
    norm_before = norm;
  }

  T noise = 0;
  for (unsigned i = 0; i < count; ++i) {
    noise += length_squared(rest[i]) / T(greater(count - terms, 1));
  }
  Vec3<T> slope(0);
  for (unsigned term = 0; term < terms; ++term) {
    slope += slopes[term] * (1 - ramp(doubt[term] * noise, 0, energies[term]));
  }
  return slope;
}

}  // namespace detail

/// Adds the pose at the end of a tick of `dt` seconds, or nothing while tracking is lost. `seconds` is the window's
/// length. It starts afresh after a pause, a jump of the tracker, or a loss that is longer than the window.
template <std::floating_point T>
void record_pose(PoseWindow<T>& window, const std::type_identity_t<std::optional<Pose<T>>>& given, Scalar<T> seconds,
                 Scalar<T> dt) noexcept {
  const std::optional<Pose<T>> pose = tracked(given);
  const T step = usable_step(dt);
  window.age += step;
  if (!pose) {
    window.count = window.age > seconds ? 0 : window.count;
    window.age = window.count > 0 ? window.age : 0;
    return;
  }
  const auto& last = window.back(0);
  const bool repeated = *pose == last.pose;
  if (repeated && window.count > 1 && window.age <= detail::longest_dropout<T>) {
    return;
  }
  const T plausible = detail::fastest_hand<T> * window.age;
  if (repeated || step == 0 || length_squared(pose->position - last.pose.position) > plausible * plausible) {
    window.count = 0;
  }
  T interval = window.age;
  if (window.count > 1 && last.interval < seconds / T(window.capacity - 1)) {
    interval += last.interval;
  } else {
    window.newest = (window.newest + 1) % window.capacity;
    window.count = lesser(window.count + 1, window.capacity);
  }
  window.ring[window.newest % window.capacity] = {*pose, interval};
  window.age = 0;
}

/// The velocity now, from the poses of the last `seconds`, and from at least two. Zero if there are not two.
template <std::floating_point T>
[[nodiscard]] RigidVelocity<T> velocity_of(const PoseWindow<T>& window, Scalar<T> seconds) noexcept {
  constexpr T slack = T(1.001);  // Keeps a sample that is a whole window old, whichever way its time was rounded.
  if (window.count < 2) {
    return {};
  }
  const T now = lesser(window.age, detail::longest_dropout<T>);
  detail::Times<T> times{};
  detail::Series<T> moves{};
  detail::Series<T> turns{};  // Summed from sample to sample, so that a fast spin does not wrap.
  T span = 0;
  unsigned count = 1;
  for (; count < lesser(window.count, window.capacity); ++count) {
    const auto& later = window.back(count - 1);
    if (count > 1 && span + later.interval > seconds * slack) {
      break;
    }
    const Pose<T>& pose = window.back(count).pose;
    span += later.interval;
    times[count] = span;
    moves[count] = pose.position - window.back(0).pose.position;
    turns[count] = turns[count - 1] + rotation_vector(pose.orientation * inverse_rotation(later.pose.orientation));
  }
  for (T& time : times) {
    time = -(time + now) / span;
  }
  return {detail::fitted_slope(times, moves, count) / span, detail::fitted_slope(times, turns, count) / span};
}

/// The same in new world coordinates.
template <std::floating_point T>
[[nodiscard]] PoseWindow<T> rebase(PoseWindow<T> window, const Relocation<T>& by) noexcept {
  for (auto& sample : window.ring) {
    sample.pose = by * sample.pose;
  }
  return window;
}

}  // namespace footwork
