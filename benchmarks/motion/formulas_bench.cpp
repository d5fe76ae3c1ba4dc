// Sticks, turns, falls and rides. The peer `glm` is the tutorials' formula for the same job.
#include "footwork/core/compensated.hpp"
#include "footwork/motion/crouch.hpp"
#include "footwork/motion/fall.hpp"
#include "footwork/motion/flying.hpp"
#include "footwork/motion/ride.hpp"
#include "footwork/motion/turn.hpp"
#include "footwork/motion/upright.hpp"
#include "harness/tutorial.hpp"

namespace footwork::bench {
namespace {

template <class T>
struct Steered {
  Vec2<T> stick;
  T dt;
  Vec3<T> ahead;
  Vec3<T> pointing;
  TurnState<T> turning;
  TurnSettings<T> turn{};
  WalkSettings<T> walk{};

  static Steered any(RandomOf<T>& random) {
    return {Vec2<T>(random.vector(1)),
            random.real(0.004, 0.03),
            yaw_direction(random.real(-3, 3)),
            random.direction(),
            {random.real(0, 0.55), random.real(-0.52, 0.52), static_cast<int>(random.real(-2, 2))}};
  }
};

template <class T>
T scaled_axis(T axis, T dead_zone) {
  return std::abs(axis) < dead_zone ? 0 : glm::sign(axis) * (std::abs(axis) - dead_zone) / (1 - dead_zone);
}

/// Turns for one tick, and returns the angle.
template <class T>
T turned_by(auto f, Steered<T>& in) {
  const auto [angle, state] = f(in);
  in.turning = state;
  return angle;
}

template <class T>
void add_sticks() {
  using F = Formulas<Steered, T>;
  using In = const Steered<T>&;
  F::time(
      "motion/shape_stick", [](In in) { return shape_stick(in.stick, in.walk.dead_zone); },
      [](In in) {
        const T length = glm::length(in.stick);
        const T dead = in.walk.dead_zone;
        return length < dead ? Vec2<T>(0) : glm::normalize(in.stick) * glm::min((length - dead) / (1 - dead), T(1));
      });
  F::time(
      "motion/walk_velocity", [](In in) { return walk_velocity(in.stick, in.ahead, in.walk); },
      [](In in) {
        return in.ahead * in.stick.y * in.walk.speed +
               glm::cross(in.ahead, Vec3<T>(0, 1, 0)) * in.stick.x * in.walk.side_speed;
      });
  F::time(
      "motion/flying_velocity", [](In in) { return flying_velocity(in.stick, in.pointing, in.ahead, in.walk.speed); },
      [](In in) {
        const Vec3<T> wish = in.pointing * in.stick.y + glm::cross(in.ahead, Vec3<T>(0, 1, 0)) * in.stick.x;
        return (glm::length(wish) > 1 ? glm::normalize(wish) : wish) * in.walk.speed;
      });
  F::time(
      "motion/turn/smooth", [](In in) { return turn_rate(in.stick.x, in.turn); },
      [](In in) { return -scaled_axis(in.stick.x, in.turn.dead_zone) * in.turn.speed; }, "rad/s for a stick at NaN",
      [](auto f, Steered<T> in) {
        in.stick.x = lost<T>;
        return std::abs(f(in));
      });
  F::time(
      "motion/turn/flick",
      [](In in) {
        TurnState<T> state = in.turning;
        const T angle = flick_turn(state, in.stick.x, in.turn);
        return std::pair(angle, state);
      },
      [](In in) {
        TurnState<T> state = in.turning;
        state.side = std::abs(in.stick.x) > in.turn.threshold ? 1 : 0;
        return std::pair(state.side > 0 && in.turning.side == 0 ? -glm::sign(in.stick.x) * in.turn.snap_angle : 0,
                         state);
      },
      "extra snaps in 100 ticks of a stick that trembles at the threshold",
      [](auto f, Steered<T> in) {
        in.turning = {};
        int snaps = 0;
        for (int tick = 0; tick < 100; ++tick) {
          in.stick.x = in.turn.threshold + T(0.01) * std::cos(T(tick));
          snaps += turned_by(f, in) != 0 ? 1 : 0;
        }
        return std::abs(snaps - 1);
      });
  F::time(
      "motion/turn/snap",
      [](In in) {
        TurnState<T> state = in.turning;
        const T angle = snap_turn(state, in.stick.x, in.turn, in.dt);
        return std::pair(angle, state);
      },
      [](In in) {
        TurnState<T> state = in.turning;  // `held` is the cooldown that is left.
        state.held -= in.dt;
        const bool snaps = state.held <= 0 && std::abs(in.stick.x) > in.turn.threshold;
        state.held = snaps ? in.turn.repeat : state.held;
        return std::pair(snaps ? -glm::sign(in.stick.x) * in.turn.snap_angle : 0, state);
      },
      "rad between 30 and 240 Hz, in 10 s at 4 snaps a second",
      [](auto f, Steered<T> in) {
        in.turning = {};
        in.stick = {1, 0};
        in.turn.repeat = T(0.25);
        return rate_gap(9.9, ticking(in), [f](Steered<T>& now) { return now.stick.y += turned_by(f, now); });
      });
  F::time(
      "motion/turn/accumulate",
      [](In in) {
        TurnState<T> state = in.turning;
        const T angle = accumulate_turn(state, in.stick.x, in.turn, in.dt);
        return std::pair(angle, state);
      },
      [](In in) {
        TurnState<T> state = in.turning;
        state.accumulated -= scaled_axis(in.stick.x, in.turn.dead_zone) * in.turn.speed * in.dt;
        const T angle =
            std::abs(state.accumulated) >= in.turn.snap_angle ? glm::sign(state.accumulated) * in.turn.snap_angle : 0;
        state.accumulated -= angle;
        return std::pair(angle, state);
      },
      "rad of snaps after a stall of 2 s, with the stick let go",
      [](auto f, Steered<T> in) {
        in.stick.x = 1;
        in.dt = 2;
        turned_by(f, in);
        in.stick.x = 0;
        T late = 0;
        for (int tick = 0; tick < 10; ++tick) {
          late += std::abs(turned_by(f, in));
        }
        return late;
      });
}

template <class T>
struct Carried {
  Vec3<T> velocity;
  Vec3<T> gravity;
  Vec3<T> up;
  T height;
  T dt;
  Vec3<T> point;
  Pose<T> from;
  Pose<T> to;
  CrouchSettings<T> crouch{};
  UprightSettings<T> upright{};

  static Carried any(RandomOf<T>& random) {
    return {random.vector(10),        random.direction() * T(9.81),
            random.direction(),       random.real(0, 1),
            random.real(0.004, 0.03), random.vector(5),
            random.pose(5),           random.pose(5)};
  }
};

template <class T>
void add_falls() {
  using F = Formulas<Carried, T>;
  using In = const Carried<T>&;
  F::time(
      "motion/jump_speed", [](In in) { return jump_speed(in.height, 11 + in.velocity.x); },
      [](In in) { return std::sqrt(2 * (11 + in.velocity.x) * in.height); });
  F::time(
      "motion/fall", [](In in) { return fall(in.velocity, in.gravity, 55, in.dt); },
      [](In in) {
        const Vec3<T> next = in.velocity + in.gravity * in.dt;
        const Vec3<T> capped = glm::length(next) > 55 ? glm::normalize(next) * T(55) : next;
        return Glide<T>{capped, capped * in.dt};
      },
      "m between 30 and 240 Hz, after 1 s",
      [](auto f, In in) {
        return rate_gap(1, ticking(in), [f](Carried<T>& now) {
          const Glide<T> next = f(now);
          now.velocity = next.velocity;
          return now.point += next.displacement;
        });
      });
  F::time(
      "motion/ease_crouch", [](In in) { return ease_crouch(in.height, in.crouch.depth, in.crouch, in.dt); },
      [](In in) { return smoothed(in.height, in.crouch.depth, in.crouch.response, in.dt); });
  F::time(
      "motion/upright_turn",
      [](In in) { return upright_turn(in.up, local_forward<T>(), in.gravity, in.upright, in.dt); },
      [](In in) {
        return glm::slerp(no_rotation<T>(), from_to(in.up, -glm::normalize(in.gravity)), in.upright.response * in.dt);
      });
  F::time(
      "motion/ride", [](In in) { return ride(in.point, in.from, in.to); },
      [](In in) {
        const Quat<T> turn = in.to.orientation * glm::conjugate(in.from.orientation);
        return Ride<T>{in.to.position + turn * (in.point - in.from.position) - in.point, turn};
      },
      "m of slip in 2,000 ticks on a turntable 100 m out",
      [](auto f, Carried<T> in) {
        in.to.position.x = 100;
        in.point += in.to.position;
        const Vec3<T> seat = unmap_point(in.to, in.point);
        CompensatedSum<T> place{in.point};
        for (int tick = 0; tick < 2000; ++tick) {
          in.from = in.to;
          in.to.orientation = glm::normalize(rotation_about(in.up, in.dt) * in.to.orientation);
          place = place + f(in).displacement;
          in.point = place.value;
        }
        return glm::distance(unmap_point(in.to, in.point), seat);
      });
}

const bool formulas_added = (add_sticks<float>(), add_sticks<double>(), add_falls<float>(), add_falls<double>(), true);

}  // namespace
}  // namespace footwork::bench
