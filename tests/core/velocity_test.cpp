#include <random>

#include "footwork/core/velocity_window.hpp"
#include "support/test.hpp"

namespace footwork::test {
namespace {

/// A straight arm of 0.6 m swinging 120 degrees with the least jerk. In 0.3 s it peaks at 7.9 m/s; in 0.8 s at 3 m/s.
struct ArmSwing {
  double seconds = 0.45;
  Quat<double> plane = no_rotation<double>();

  [[nodiscard]] Pose<double> at(double time) const {
    const double u = time / seconds;
    const Quat<double> arm = plane * rotation_about(local_right<double>(), 2.1 * u * u * u * (10 - 15 * u + 6 * u * u));
    return {Vec3<double>(0.2, 1.4, 0) + arm * Vec3<double>(0, -0.6, 0), arm};
  }
  [[nodiscard]] RigidVelocity<double> velocity(double time) const {
    return velocity_between(at(time - 1e-6), at(time + 1e-6), 2e-6);
  }
};

/// `spoil(ticks_before_release, pose)` gives what the tracker reports.
template <class T, class Spoil>
RigidVelocity<double> estimated(const ArmSwing& swing, double release, double rate, const Spoil& spoil) {
  PoseWindow<T> window;
  for (int tick = static_cast<int>(release * rate); tick >= 0; --tick) {
    const std::optional<Pose<double>> seen = spoil(tick, swing.at(release - tick / rate));
    record_pose(window,
                seen ? std::optional(Pose<T>{Vec3<T>(seen->position), Quat<T>(seen->orientation)}) : std::nullopt,
                T(0.1), T(1 / rate));
  }
  const RigidVelocity<T> velocity = velocity_of(window, T(0.1));
  return {Vec3<double>(velocity.linear), Vec3<double>(velocity.angular)};
}

double share_wrong(Vec3<double> estimate, Vec3<double> truth) { return apart(estimate, truth) / glm::length(truth); }

template <class T>
PoseWindow<T> window_moving_at(Vec3<T> velocity) {
  PoseWindow<T> window;
  for (int tick = -20; tick <= 0; ++tick) {
    record_pose(window, Pose<T>{velocity * T(tick / 90.0)}, T(0.1), T(1 / 90.0));
  }
  return window;
}

}  // namespace

REAL_TEST("a smooth arm swing is read within 3% and 2 degrees from 60 to 144 Hz and beyond") {
  for_all([] {
    const ArmSwing swing{any_between(0.3, 0.8), any_rotation<double>()};
    const double release = swing.seconds * any_between(0.4, 0.6);
    for (const double rate : {60.0, 144.0, any_between(60, 144), any_between(144, 1000)}) {
      const auto velocity = estimated<TestType>(swing, release, rate, [](int, Pose<double> pose) { return pose; });
      // An error of 3% across the path is 1.7 degrees.
      RC_ASSERT(share_wrong(velocity.linear, swing.velocity(release).linear) < 0.03);
      RC_ASSERT(share_wrong(velocity.angular, swing.velocity(release).angular) < 0.03);
    }
  });
}

REAL_TEST("a swing is read within 10% through 1 mm of noise") {
  std::mt19937 random(1);
  const auto error_with = [&](auto& noise) {
    const ArmSwing swing{any_between(0.4, 0.55), any_rotation<double>()};
    const double release = swing.seconds * any_between(0.4, 0.6);
    const auto velocity = estimated<TestType>(swing, release, any_between(60, 144), [&](int, Pose<double> pose) {
      pose.position += Vec3<double>{noise(random), noise(random), noise(random)};
      return pose;
    });
    return share_wrong(velocity.linear, swing.velocity(release).linear);
  };
  std::uniform_real_distribution<double> bounded(-0.001, 0.001);
  for_all([&] { RC_ASSERT(error_with(bounded) < 0.1); }, 500);

  // Gaussian noise has no bound, so neither has the error.
  std::normal_distribution<double> gaussian(0, 0.001);
  int wild = 0;
  for_all([&] { wild += error_with(gaussian) < 0.1 ? 0 : 1; }, 1000);
  CHECK(wild <= 10);
}

REAL_TEST("a swing is read within 10% through any one frame that is lost or repeated") {
  for_all([] {
    const ArmSwing swing{any_between(0.35, 0.8), any_rotation<double>()};
    const double release = swing.seconds * any_between(0.4, 0.6);
    const double rate = any_between(60, 144);
    for (int dropped = 0; dropped < 6; ++dropped) {
      for (const bool repeats : {false, true}) {
        const auto velocity = estimated<TestType>(swing, release, rate, [&](int tick, Pose<double> pose) {
          const auto stale = repeats ? std::optional(swing.at(release - (tick + 1) / rate)) : std::nullopt;
          return tick == dropped ? stale : std::optional(pose);
        });
        RC_ASSERT(share_wrong(velocity.linear, swing.velocity(release).linear) < 0.1);
      }
    }
  });
}

REAL_TEST("a spin of more than half a turn within the window does not wrap") {
  using T = TestType;
  PoseWindow<T> window;
  for (int tick = 0; tick < 30; ++tick) {
    record_pose(window, Pose<T>{Vec3<T>(0), rotation_about(local_up<T>(), T(tick * 50 / 90.0))}, T(0.1), T(1 / 90.0));
  }
  CHECK(apart(velocity_of(window, T(0.1)).angular, vec<T>(0, 50, 0)) < T(0.01));
}

REAL_TEST("a pose window forgets motion after a stop, a long loss, a pause or a jump of the tracker") {
  using T = TestType;
  PoseWindow<T> window = window_moving_at(vec<T>(3, 0, 0));
  REQUIRE(apart(velocity_of(window, T(0.1)).linear, vec<T>(3, 0, 0)) < T(1e-3));
  const auto record = [&](int ticks, std::optional<Pose<T>> pose, double dt) {
    for (; ticks > 0; --ticks) {
      record_pose(window, pose, T(0.1), T(dt));
    }
  };
  SECTION("stop") { record(3, Pose<T>{}, 1 / 90.0); }
  SECTION("loss") { record(10, std::nullopt, 1 / 90.0); }
  SECTION("not finite") { record(10, Pose<T>{Vec3<T>(not_a_number<T>)}, 1 / 90.0); }
  SECTION("pause") { record(1, Pose<T>{vec<T>(0.1, 0, 0)}, 0); }
  SECTION("jump") { record(1, Pose<T>{vec<T>(1.2, 0, 0)}, 1 / 90.0); }
  CHECK(velocity_of(window, T(0.1)) == RigidVelocity<T>{});
}

REAL_TEST("rebasing a pose window commutes with feeding it") {
  using T = TestType;
  for_all([] {
    const Vec3<T> move = any_vector<T>(0.02);
    const Relocation<T> by = any_relocation<T>(2);
    assert_rebase_commutes(
        window_moving_at(any_vector<T>(3)), by,
        [&](PoseWindow<T> window, const Relocation<T>& frame) {
          record_pose(window, frame * Pose<T>{move}, T(0.1), T(0.01));
          return window;
        },
        [](const auto& a, const auto& b) {
          return apart(velocity_of(a, T(0.1)).linear, velocity_of(b, T(0.1)).linear);
        },
        T(0.01));
  });
}

}  // namespace footwork::test
