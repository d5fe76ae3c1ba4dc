// Gripping, driving, filtering and throwing. The peer `glm` is the tutorials' formula for the same job.
#include "footwork/hands/drive.hpp"
#include "footwork/hands/grip.hpp"
#include "footwork/hands/pose_filter.hpp"
#include "footwork/hands/throw.hpp"
#include "harness/tutorial.hpp"

namespace footwork::bench {
namespace {

template <class T>
struct Handled {
  Pose<T> before;
  Pose<T> now;      ///< Where a hand at about 1 m/s and 2 rad/s is a tick later.
  Pose<T> trailer;  ///< What follows the hand, a little behind `before`.
  RigidVelocity<T> velocity;
  Vec3<T> other;  ///< The other hand, in this one's space.
  T dt;

  static Handled any(RandomOf<T>& random) {
    const auto moved = [&](const Pose<T>& from) {
      return from * Pose<T>{random.vector(0.01), rotation_from_vector(random.vector(0.02))};
    };
    const Pose<T> before = random.pose(1);
    return {before,
            moved(before),
            moved(before),
            {random.vector(1), random.vector(2)},
            random.direction() * random.real(0.2, 0.6),
            random.real(0.007, 0.014)};
  }
};

/// The 1 euro filter as its paper gives it.
template <class T>
PoseFilter<T> one_euro(const PoseFilter<T>& filter, const Pose<T>& raw, const PoseFilterSettings<T>& settings, T dt) {
  const auto alpha = [dt](T cutoff) { return 1 / (1 + 1 / (2 * half_turn<T> * cutoff * dt)); };
  const RigidVelocity<T> now = differenced(filter.raw, raw, dt);
  const RigidVelocity<T> v{glm::mix(filter.velocity.linear, now.linear, alpha(settings.speed_cutoff)),
                           glm::mix(filter.velocity.angular, now.angular, alpha(settings.speed_cutoff))};
  const T moved = alpha(settings.cutoff + settings.speed_gain * glm::length(v.linear));
  const T turned = alpha(settings.cutoff + settings.spin_gain * glm::length(v.angular));
  return {{glm::mix(filter.pose.position, raw.position, moved),
           glm::slerp(filter.pose.orientation, raw.orientation, turned)},
          raw,
          v,
          true};
}

template <class T>
bool add_hand_formulas() {
  using F = Formulas<Handled, T>;
  using In = const Handled<T>&;
  F::time(
      "hands/grip/take", [](In h) { return grip_on(h.before, h.now); },
      [](In h) {
        const Quat<T> back = glm::inverse(h.before.orientation);
        return Pose<T>{back * (h.now.position - h.before.position), back * h.now.orientation};
      });
  F::time(
      "hands/grip/target", [](In h) { return grip_target(h.before, h.now); },
      [](In h) {
        const Quat<T> orientation = h.now.orientation * glm::inverse(h.before.orientation);
        return Pose<T>{h.now.position - orientation * h.before.position, orientation};
      });
  F::time(
      "hands/grip/ease", [](In h) { return ease_grip(h.before, h.now, 20, h.dt); },
      [](In h) {
        const T share = 1 - std::exp(-20 * h.dt);
        return Pose<T>{glm::mix(h.before.position, h.now.position, share),
                       glm::slerp(h.before.orientation, h.now.orientation, share)};
      },
      "from unit length after 2,000 small blends",
      [](auto f, Handled<T> h) {
        h.dt = T(5e-5);
        return length_drift([&] { return (h.before = f(h)).orientation; });
      });
  F::time(
      "hands/drive", [](In h) { return drive_held(DrivenBody<T>{h.trailer, h.velocity}, {h.before, h.now}, {}, h.dt); },
      [](In h) {
        const auto limited = [](Vec3<T> v, T most) { return glm::length(v) > most ? glm::normalize(v) * most : v; };
        const DriveSettings<T> settings;
        const DrivenBody<T> body{h.trailer, h.velocity};
        const auto& [linear, angular] = body.velocity;
        const RigidVelocity<T> wanted = differenced(body.pose, h.now, h.dt);
        return RigidVelocity<T>{linear + limited(wanted.linear - linear, settings.force / body.mass * h.dt),
                                angular + limited(wanted.angular - angular, settings.torque / body.inertia * h.dt)};
      },
      "m past a hand that was 0.5 m away",
      [](auto f, Handled<T> h) {
        h.now = h.before = {};
        h.trailer = {{T(-0.5), 0, 0}};
        h.velocity = {};
        T past = 0;
        for (int tick = 0; tick < 50; ++tick) {
          h.velocity = f(h);
          h.trailer.position += h.velocity.linear * h.dt;
          past = greater(past, h.trailer.position.x);
        }
        return past;
      });
  F::time(
      "hands/two_hands",
      [](In h) {
        const TwoHandAim<T> aim{no_rotation<T>(), glm::normalize(h.other), h.other};
        return aim_with_both(aim, h.before, map_point(h.now, h.other));
      },
      [](In h) {
        const Vec3<T> axis = glm::normalize(h.other);
        const Vec3<T> other = glm::conjugate(h.before.orientation) * (map_point(h.now, h.other) - h.before.position);
        return TwoHandAim<T>{from_to(axis, glm::normalize(other)), axis, other};
      },
      "rad of swing once the hands have passed each other",
      [](auto f, Handled<T> h) {
        h.now = h.before * Pose<T>{h.other * T(-2) + perpendicular(glm::normalize(h.other)) * T(0.002)};
        return glm::length(rotation_vector(f(h).swing));
      });
  F::time(
      "hands/filter", [](In h) { return filter_pose<T>({h.trailer, h.before, h.velocity, true}, h.now, {}, h.dt); },
      [](In h) { return one_euro<T>({h.trailer, h.before, h.velocity, true}, h.now, {}, h.dt); },
      "m between 30 and 240 Hz, 33 ms after a hand stops from 1 m/s",
      [](auto f, Handled<T> h) {
        h.now = h.before = {};
        h.trailer = {{T(-0.004), 0, 0}};
        h.velocity = {{1, 0, 0}};
        return rate_gap(1.0 / 30, ticking(h), [f](Handled<T>& now) {
          const PoseFilter<T> next = f(now);
          now.velocity = next.velocity;
          return (now.trailer = next.pose).position;
        });
      });
  F::time(
      "hands/throw",
      [](In h) { return throw_velocity(h.velocity, h.other, {h.now.orientation}, h.now.position, ThrowSettings<T>{}); },
      [](In h) {
        const auto& [linear, angular] = h.velocity;
        return RigidVelocity<T>{h.now.orientation * (linear + glm::cross(angular, h.other)) + h.now.position,
                                h.now.orientation * angular};
      },
      "m/s for a hand at NaN",
      [](auto f, Handled<T> h) {
        h.velocity.linear.x = lost<T>;
        return glm::distance(f(h).linear, h.now.position);
      });
  return true;
}

const bool hand_formulas_added = add_hand_formulas<float>() && add_hand_formulas<double>();

}  // namespace
}  // namespace footwork::bench
