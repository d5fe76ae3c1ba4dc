#include "footwork/motion/ground_support.hpp"
#include "harness/tutorial.hpp"

namespace footwork::bench {
namespace {

template <class T>
struct Supported {
  GroundSupport<T> support;
  GroundSupportInput<T> input;
  GroundSupportSettings<T> settings;
  T dt;

  static Supported any(RandomOf<T>& random) {
    const FloorRay<T> floor{random.real(0.8, 1.2), glm::normalize(local_up<T>() + random.vector(0.3))};
    return {
        {{random.real(-1, 1), random.real(-0.2, 0.2), true}}, {floor, random.vector(2)}, {}, random.real(0.004, 0.03)};
  }
};

/// A PID with fixed gains added to the velocity, which sags and settles differently at each rate.
template <class T>
GroundSupportStep<T> tutorial_support(const Supported<T>& s) {
  if (!s.input.floor || std::acos(glm::dot(s.input.floor->normal, s.input.up)) > s.settings.max_slope) {
    return {};
  }
  const T error = s.settings.height - s.input.floor->distance;
  const T integral = glm::clamp(s.support.pid.integral + error * s.dt, T(-1), T(1));
  return {{{integral, error, true}},
          s.input.up * (error + T(0.1) * integral + T(0.05) * (error - s.support.pid.last_error) / s.dt),
          SupportStatus::held};
}

template <class T>
bool add_ground_support() {
  using In = const Supported<T>&;
  Formulas<Supported, T>::time(
      "motion/ground_support", [](In s) { return step_ground_support(s.support, s.input, s.settings, s.dt); },
      [](In s) { return tutorial_support(s); }, "m of height between 30 and 240 Hz, after 2 s",
      [](auto f, Supported<T> s) {
        s.support = {};
        s.input = {FloorRay<T>{T(0.9)}};
        return rate_gap(2, ticking(s), [f](Supported<T>& now) {
          const GroundSupportStep<T> step = f(now);
          now.support = step.state;
          now.input.velocity += step.velocity_change + now.input.gravity * now.dt;
          return now.input.floor->distance += now.input.velocity.y * now.dt;
        });
      });
  return true;
}

const bool ground_support_added = add_ground_support<float>() && add_ground_support<double>();

}  // namespace
}  // namespace footwork::bench
