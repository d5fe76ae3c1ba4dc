// What changes over time. The peer `glm` is the tutorials' step, whose result mostly depends on the frame rate.
#include "footwork/core/compensated.hpp"
#include "footwork/core/pid.hpp"
#include "footwork/core/spring.hpp"
#include "footwork/core/velocity_window.hpp"
#include "harness/tutorial.hpp"

namespace footwork::bench {
namespace {

template <class T>
struct Moving {
  Vec3<T> velocity;
  Vec3<T> target;
  Vec3<T> shift;  ///< Of a spring's target in this tick, or what a sum still owes.
  T rate;
  T turn_rate;
  T dt;
  Pid<T> pid;
  PidGains<T> gains;

  static Moving any(RandomOf<T>& random) {
    return {random.vector(2),
            flatten(random.vector(2), local_up<T>()),
            random.vector(0.01),
            random.real(5, 15),
            random.real(-3, 3),
            random.real(0.004, 0.03),
            {random.real(-2, 2), random.real(-2, 2), true},
            {random.real(1, 5), random.real(0.5, 2), random.real(0.1, 1), 3}};
  }
};

template <class T>
Glide<T> lerped(Vec3<T> velocity, Vec3<T> target, T rate, T dt) {
  const Vec3<T> next = smoothed(velocity, target, rate, dt);
  return {next, next * dt};
}

/// A second's glide, with the target turning as the player does.
template <class T>
T glide_gap(auto f, const Moving<T>& start) {
  return rate_gap(1, ticking(start), [f](Moving<T>& m) {
    const Glide<T> next = f(m);
    m.velocity = next.velocity;
    m.target = rotation_about(local_up<T>(), m.turn_rate * m.dt) * m.target;
    return m.shift += next.displacement;
  });
}

template <class T>
void add_steps() {
  using F = Formulas<Moving, T>;
  using In = const Moving<T>&;
  F::time(
      "core/usable_step", [](In m) { return usable_step(m.dt); }, [](In m) { return glm::clamp(m.dt, T(0), T(0.25)); },
      "s for a step of NaN",
      [](auto f, Moving<T> m) {
        m.dt = lost<T>;
        return f(m);
      });
  F::time(
      "core/approach", [](In m) { return approach(m.velocity.x, m.target.x, m.rate, m.dt); },
      [](In m) { return smoothed(m.velocity.x, m.target.x, m.rate, m.dt); });
  F::time(
      "core/arrive", [](In m) { return arrive(m.velocity.x, m.target.x, T(0.001), m.rate, m.dt); },
      [](In m) {
        const T next = smoothed(m.velocity.x, m.target.x, m.rate, m.dt);
        return std::abs(next - m.target.x) < T(0.001) ? m.target.x : next;
      });
  F::time(
      "core/glide", [](In m) { return glide(m.velocity, m.target, m.rate, m.dt); },
      [](In m) { return lerped(m.velocity, m.target, m.rate, m.dt); }, "m between 30 and 240 Hz",
      [](auto f, Moving<T> m) {
        m.turn_rate = 0;
        return glide_gap(f, m);
      });
  F::time(
      "core/glide_turning",
      [](In m) { return glide_turning(m.velocity, m.target, local_up<T>(), m.turn_rate, m.rate, m.dt); },
      [](In m) {
        return lerped(m.velocity, glm::angleAxis(m.turn_rate * m.dt, local_up<T>()) * m.target, m.rate, m.dt);
      },
      "m between 30 and 240 Hz", [](auto f, In m) { return glide_gap(f, m); });
  F::time(
      "core/settle", [](In m) { return settle(Spring<Vec3<T>>{m.target, m.velocity}, m.shift, m.rate, m.dt); },
      [](In m) {
        const Vec3<T> offset = m.target - m.shift;
        const Vec3<T> velocity = m.velocity - (offset * m.rate + m.velocity * T(2)) * (m.rate * m.dt);
        return Spring<Vec3<T>>{offset + velocity * m.dt, velocity};
      },
      "m between 30 and 240 Hz, 0.1 s after a step of 0.25 m",
      [](auto f, Moving<T> m) {
        m.target = {0, T(0.25), 0};
        m.velocity = m.shift = Vec3<T>(0);
        return rate_gap(0.1, ticking(m), [f](Moving<T>& now) {
          const auto next = f(now);
          now.velocity = next.velocity;
          return now.target = next.offset;
        });
      });
  F::time(
      "core/compensated_sum", [](In m) { return CompensatedSum<T>{m.target, m.shift} + m.velocity; },
      [](In m) { return m.target + m.velocity; }, "m after walking 20 m at 1,000 Hz, 100 m out",
      [](auto f, Moving<T> m) {
        const Vec3<T> direction = glm::normalize(m.velocity);
        m.target = Vec3<T>(100, 0, 0);
        m.shift = Vec3<T>(0);
        return walk_error(m.target, direction, [&](Vec3<T> step) {
          m.velocity = step;
          const CompensatedSum<T> sum{f(m)};
          m.shift = sum.remainder;
          return m.target = sum.value;
        });
      });
  F::time(
      "core/pid", [](In m) { return step_pid(m.pid, m.velocity.x, m.gains, m.dt); },
      [](In m) {
        const auto [p, i, d, limit] = m.gains;
        const T error = m.velocity.x;
        const T integral = glm::clamp(m.pid.integral + i * error * m.dt, -limit, limit);
        return PidStep<T>{{integral, error, true}, p * error + integral + d * (error - m.pid.last_error) / m.dt};
      },
      "times the right output, on the first sample",
      [](auto f, Moving<T> m) {
        m.pid = {};
        return std::abs(f(m).output / (m.gains.proportional * m.velocity.x) - 1);
      });
}

template <class T>
struct Swinging {
  Pose<T> before;
  Pose<T> now;
  RigidVelocity<T> velocity;
  T dt;

  static Swinging any(RandomOf<T>& random) {
    const Pose<T> from = random.pose(1);
    const RigidVelocity<T> v{random.vector(3), random.vector(8)};
    const T dt = random.real(0.007, 0.014);
    return {from, {from.position + v.linear * dt, rotation_from_vector(v.angular * dt) * from.orientation}, v, dt};
  }
};

/// A hand that speeds up evenly, with a millimetre of noise.
template <class T>
struct Recorded {
  PoseWindow<T> window;
  Vec3<T> velocity;  ///< The true one, at the end.

  static Recorded any(RandomOf<T>& random) {
    constexpr T dt = T(1) / 90;
    Recorded made{{}, random.vector(4)};
    const Vec3<T> spin = random.vector(8);
    for (int tick = -20; tick <= 0; ++tick) {
      const T time = T(tick) * dt;
      const Vec3<T> place = made.velocity * (time + 2 * time * time) + random.vector(0.001);
      record_pose(made.window, Pose<T>{place, rotation_from_vector(spin * time)}, T(0.1), dt);
    }
    return made;
  }
};

template <class T>
void add_velocities() {
  using F = Formulas<Swinging, T>;
  using In = const Swinging<T>&;
  F::time(
      "core/velocity/at_arm", [](In s) { return at_arm(s.velocity, s.now.position); },
      [](In s) {
        return RigidVelocity<T>{s.velocity.linear + glm::cross(s.velocity.angular, s.now.position), s.velocity.angular};
      });
  F::time(
      "core/velocity/between", [](In s) { return velocity_between(s.before, s.now, s.dt); },
      [](In s) { return differenced(s.before, s.now, s.dt); }, "rad/s, for a spin of 0.02 rad/s",
      [](auto f, Swinging<T> s) {
        const Vec3<T> spin = glm::normalize(s.velocity.angular) * T(0.02);
        s.now.orientation = rotation_from_vector(spin * s.dt) * s.before.orientation;
        return glm::distance(f(s).angular, spin);
      });
  Formulas<Recorded, T>::time(
      "core/velocity/fit", [](const Recorded<T>& r) { return velocity_of(r.window, T(0.1)); },
      [](const Recorded<T>& r) {
        constexpr unsigned frames = 9;
        RigidVelocity<T> mean;
        for (unsigned i = 0; i < frames; ++i) {
          const auto one = differenced(r.window.back(i + 1).pose, r.window.back(i).pose, r.window.back(i).interval);
          mean = {mean.linear + one.linear / T(frames), mean.angular + one.angular / T(frames)};
        }
        return mean;
      },
      "m/s, for a hand that speeds up",
      [](auto f, const Recorded<T>& r) { return glm::distance(f(r).linear, r.velocity); });
}

const bool time_added =
    (add_steps<float>(), add_steps<double>(), add_velocities<float>(), add_velocities<double>(), true);

}  // namespace
}  // namespace footwork::bench
