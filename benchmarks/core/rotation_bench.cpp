// Numbers, vectors, rotations and yaw. The peer `glm` is the tutorials' formula for the same job.
#include "footwork/core/room_space.hpp"
#include "harness/tutorial.hpp"

namespace footwork::bench {
namespace {

template <class T>
struct Turning {
  Quat<T> a;
  Quat<T> b;
  Quat<T> near_a;   ///< As far from `a` as a hand turns in a tick.
  Quat<T> upright;  ///< Within about 45 degrees of level, as a head mostly is.
  Vec3<T> from;     ///< These three have unit length.
  Vec3<T> to;
  Vec3<T> level;
  Vec3<T> v;
  T share;
  T angle;  ///< A sum of two wrapped ones.

  static Turning any(RandomOf<T>& random) {
    const Quat<T> a = random.rotation();
    return {a,
            random.rotation(),
            a * rotation_from_vector(random.vector(0.05)),
            yaw_rotation(random.real(-3, 3)) * rotation_from_vector(random.vector(0.6)),
            random.direction(),
            random.direction(),
            yaw_direction(random.real(-3, 3)),
            random.vector(1.5),
            random.real(0, 1),
            random.real(-3, 3) + random.real(-3, 3)};
  }
};

template <class T>
void add_vectors() {
  using F = Formulas<Turning, T>;
  using In = const Turning<T>&;
  F::time(
      "core/clamped", [](In p) { return clamped(p.v.x, -p.share, p.share); },
      [](In p) { return glm::clamp(p.v.x, -p.share, p.share); });
  F::time(
      "core/ramp", [](In p) { return ramp(p.v.x, -p.share, p.share); },
      [](In p) { return glm::clamp((p.v.x + p.share) / (p.share + p.share), T(0), T(1)); });
  F::time(
      "core/smooth_ramp", [](In p) { return smooth_ramp(p.v.x, -p.share, p.share); },
      [](In p) { return glm::smoothstep(-p.share, p.share, p.v.x); });
  F::time(
      "core/wrap_angle", [](In p) { return wrap_angle(p.angle); },
      [](In p) { return glm::mod(p.angle + half_turn<T>, 2 * half_turn<T>) - half_turn<T>; });
  F::time(
      "core/is_finite", [](In p) { return is_finite(p.v); },
      [](In p) { return !glm::any(glm::isnan(p.v)) && !glm::any(glm::isinf(p.v)); });
  F::time(
      "core/flatten", [](In p) { return flatten(p.v, p.to); }, [](In p) { return p.v - glm::dot(p.v, p.to) * p.to; });
  F::time(
      "core/direction_or", [](In p) { return direction_or(p.v, p.to); },
      [](In p) { return glm::length(p.v) > T(1e-6) ? glm::normalize(p.v) : p.to; }, "from unit length, along an axis",
      [](auto f, Turning<T> p) {
        p.v = {0, p.v.y, 0};
        return std::abs(std::abs(f(p).y) - 1);
      });
  F::time(
      "core/limit_length", [](In p) { return limit_length(p.v, 1 + p.share); },
      [](In p) { return glm::length(p.v) > 1 + p.share ? glm::normalize(p.v) * (1 + p.share) : p.v; });
  F::time(
      "core/perpendicular", [](In p) { return perpendicular(p.from); },
      [](In p) {
        return glm::normalize(glm::cross(p.from, std::abs(p.from.x) < T(0.9) ? Vec3<T>(1, 0, 0) : Vec3<T>(0, 1, 0)));
      });
}

template <class T>
void add_rotations() {
  using F = Formulas<Turning, T>;
  using In = const Turning<T>&;
  const auto drift = [](auto f, Turning<T> p) {
    p.share = T(0.001);
    return length_drift([&] { return p.a = f(p); });
  };
  F::time("core/axes_of", [](In p) { return axes_of(p.a); }, [](In p) { return glm::mat3_cast(p.a); });
  F::time("core/inverse_rotation", [](In p) { return inverse_rotation(p.a); }, [](In p) { return glm::inverse(p.a); });
  F::time(
      "core/rotation_about", [](In p) { return rotation_about(p.from, p.angle); },
      [](In p) { return glm::angleAxis(p.angle, p.from); });
  F::time(
      "core/rotation_from_vector", [](In p) { return rotation_from_vector(p.v); },
      [](In p) { return glm::angleAxis(glm::length(p.v), glm::normalize(p.v)); });
  F::time(
      "core/rotation_vector", [](In p) { return rotation_vector(p.a); }, [](In p) { return axis_times_angle(p.a); },
      "of a turn of 0.0001 rad",
      [](auto f, Turning<T> p) {
        p.a = rotation_about(p.from, T(1e-4));
        return glm::length(f(p) / T(1e-4) - p.from);
      });
  F::time(
      "core/rotation_between", [](In p) { return rotation_between(p.from, p.to, p.level); },
      [](In p) { return from_to(p.from, p.to); });
  F::time(
      "core/blend", [](In p) { return blend(p.a, p.b, p.share); }, [](In p) { return glm::slerp(p.a, p.b, p.share); },
      "from unit length after 2,000 small blends", drift);
  F::time(
      "core/blend/near", [](In p) { return blend(p.a, p.near_a, p.share); },
      [](In p) { return glm::slerp(p.a, p.near_a, p.share); }, "from unit length after 2,000 small blends", drift);
}

template <class T>
void add_yaws() {
  using F = Formulas<Turning, T>;
  using In = const Turning<T>&;
  const auto past_vertical = [](auto f, Turning<T> p) {
    p.a = facing_rotation(p.level) * rotation_about(local_right<T>(), T(-1.65));
    return std::abs(wrap_angle(f(p) - direction_yaw(p.level)));
  };
  F::time(
      "core/direction_yaw", [](In p) { return direction_yaw(p.v); }, [](In p) { return std::atan2(-p.v.x, -p.v.z); });
  F::time(
      "core/yaw_direction", [](In p) { return yaw_direction(p.angle); },
      [](In p) { return Vec3<T>(-glm::sin(p.angle), 0, -glm::cos(p.angle)); });
  F::time(
      "core/yaw_rotation", [](In p) { return yaw_rotation(p.angle); },
      [](In p) { return glm::angleAxis(p.angle, Vec3<T>(0, 1, 0)); });
  F::time(
      "core/twist_angle", [](In p) { return twist_angle(p.upright); },
      [](In p) { return 2 * std::atan2(p.upright.y, p.upright.w); });
  F::time(
      "core/head_yaw/upright", [](In p) { return head_yaw(p.upright); }, [](In p) { return flattened_yaw(p.upright); });
  F::time(
      "core/head_yaw/any", [](In p) { return head_yaw(p.a); }, [](In p) { return flattened_yaw(p.a); },
      "rad, pitched 95 degrees down", past_vertical);
  F::time(
      "core/hand_yaw", [](In p) { return hand_yaw(p.a); }, [](In p) { return flattened_yaw(p.a); },
      "rad, pitched 95 degrees down", past_vertical);
  F::time(
      "core/head_facing", [](In p) { return head_facing(p.upright, p.level); },
      [](In p) { return glm::normalize(p.upright * Vec3<T>(0, 0, -1) * Vec3<T>(1, 0, 1)); });
  F::time(
      "core/facing_rotation", [](In p) { return facing_rotation(p.level); },
      [](In p) { return glm::quatLookAt(p.level, Vec3<T>(0, 1, 0)); });
}

const bool rotations_added = (add_vectors<float>(), add_vectors<double>(), add_rotations<float>(),
                              add_rotations<double>(), add_yaws<float>(), add_yaws<double>(), true);

}  // namespace
}  // namespace footwork::bench
