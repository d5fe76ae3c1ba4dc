#include "footwork/hands/sweep.hpp"

#include "footwork/core/yaw.hpp"
#include "hands/things.hpp"
#include "support/counting_world.hpp"
#include "support/empty_world.hpp"
#include "support/weak_world.hpp"

namespace footwork::test {

REAL_TEST("in free space a held shape reaches its target exactly, with one query") {
  using T = TestType;
  const BoxWorld<T> boxes(std::span(&thin_wall<T>, 1));
  for_all([&] {
    const CountingWorld<BoxWorld<T>> world{boxes};
    const Pose<T> from = any_pose<T>(0.2);
    const Pose<T> to = from * Pose<T>{any_vector<T>(0.05), rotation_from_vector(any_vector<T>(0.2))};
    const Swept<T> swept = sweep_held(world, HeldShape<T>{hammer_parts<T>}, from, to);
    RC_ASSERT(swept.pose == to);
    RC_ASSERT(!swept.blocked);
    RC_ASSERT(world.queries == 1);
  });
}

REAL_TEST("a ball slides along a wall to the point nearest its target") {
  using T = TestType;
  const BoxWorld<T> world(std::span(&thin_wall<T>, 1));
  for_all([&] {
    const Pose<T> to{any_vector<T>(1) + vec<T>(0, 0, -2), any_rotation<T>()};
    const Swept<T> swept = sweep_held(world, HeldShape<T>{ball_parts<T>}, any_pose<T>(0.5), to);
    RC_ASSERT(swept.blocked);
    RC_ASSERT(apart(swept.pose, Pose<T>{{to.position.x, to.position.y, T(-0.95)}, to.orientation}) < T(0.001));
  });
}

REAL_TEST("a ball that is pressed on a wall is not stirred by 8 micrometres of the hand, and follows 20") {
  using T = TestType;
  const BoxWorld<T> world(std::span(&thin_wall<T>, 1));
  const auto pressed = [&](const Pose<T>& from, double x) {
    return sweep_held(world, HeldShape<T>{ball_parts<T>}, from, Pose<T>{vec<T>(x, 0, -1.2)}).pose;
  };
  const Pose<T> rest = pressed({}, 0);
  CHECK(pressed(rest, 8e-6) == rest);
  CHECK(apart(pressed(rest, 20e-6).position.x, T(20e-6)) < T(1e-6));
}

REAL_TEST("no motion of the hand takes any part of a shape into or through a thin wall") {
  using T = TestType;
  const BoxWorld<T> world(std::span(&thin_wall<T>, 1));
  for (const HeldShape<T>& shape : {HeldShape<T>{stick_parts<T>}, HeldShape<T>{hammer_parts<T>},
                                    HeldShape<T>{stick_parts<T>, vec<T>(0, 0, -0.4)}}) {
    for_all(
        [&] {
          Pose<T> pose{vec<T>(0, 0, 0.5)};
          for (int tick = 0; tick < 20; ++tick) {
            pose = sweep_held(world, shape, pose, Pose<T>{any_vector<T>(1) + vec<T>(0, 0, -1), any_rotation<T>()}).pose;
            for (const Capsule<T>& part : shape.parts) {
              RC_ASSERT(lesser(map_point(pose, part.a).z, map_point(pose, part.b).z) - part.radius > T(-1.0002));
            }
          }
        },
        50);
  }
}

REAL_TEST("among random boxes a shape never penetrates, and comes to a dead stop when the hand does") {
  using T = TestType;
  for_all(
      [] {
        std::array<Box<T>, 8> boxes;
        for (Box<T>& box : boxes) {
          box = {any_direction<T>() * any_real<T>(1.8, 2), glm::abs(any_vector<T>(0.4)) + T(0.01), any_rotation<T>()};
        }
        const BoxWorld<T> world(boxes);
        for (const HeldShape<T>& shape : {HeldShape<T>{stick_parts<T>}, HeldShape<T>{hammer_parts<T>}}) {
          Pose<T> pose;
          for (const Box<T>& box : boxes) {
            const Pose<T> target{box.center + any_vector<T>(0.3), any_rotation<T>()};
            Pose<T> before;
            for (int tick = 0; tick < 40; ++tick) {
              before = pose;
              pose = sweep_held(world, shape, pose, target).pose;
              RC_ASSERT(gap_of(world, shape, pose) > T(-0.0003));
            }
            // It may still be creeping toward its target, but never away from it.
            RC_ASSERT(apart(pose, target) < apart(before, target) + T(0.0005));
          }
        }
      },
      15);
}

REAL_TEST("a shape stays inside a thin-walled room that gives one contact for all its walls") {
  using T = TestType;
  std::vector<Box<T>> walls;
  for (int wall = 0; wall < 6; ++wall) {
    walls.push_back({Vec3<T>(0), Vec3<T>(2)});
    walls.back().center[wall / 2] = wall % 2 == 0 ? T(1.21) : T(-1.21);
    walls.back().half_extents[wall / 2] = T(0.01);
  }
  const auto world = make_weak_world<T>(walls);
  for (const HeldShape<T>& shape :
       {HeldShape<T>{ball_parts<T>}, HeldShape<T>{stick_parts<T>}, HeldShape<T>{hammer_parts<T>}}) {
    for_all(
        [&] {
          Pose<T> pose;
          for (int tick = 0; tick < 20; ++tick) {
            pose = sweep_held(*world, shape, pose, any_pose<T>(2)).pose;
            RC_ASSERT(gap_of(BoxWorld<T>(walls), shape, pose) > T(-0.0003));
            RC_ASSERT(glm::abs(pose.position) == glm::min(glm::abs(pose.position), T(1.2)));
          }
        },
        30);
  }
}

REAL_TEST("a stick that is twisted against a wall stops at it, and its tip slides along it") {
  using T = TestType;
  const BoxWorld<T> world(std::span(&thin_wall<T>, 1));
  const HeldShape<T> stick{stick_parts<T>};
  Pose<T> pose{vec<T>(0, 0, -0.5), yaw_rotation(degrees<T>(90))};
  const auto hold = [&](Quat<T> hand) {
    for (int tick = 0; tick < 5; ++tick) {
      pose = sweep_held(world, stick, pose, Pose<T>{vec<T>(0, 0, -0.5), hand}).pose;
    }
    return map_point(pose, vec<T>(0, 0, -1));
  };
  CHECK(apart(hold(yaw_rotation(degrees<T>(20))), vec<T>(-0.872, 0, -0.99)) < T(0.002));
  CHECK(apart(pose.position, vec<T>(0, 0, -0.5)) < T(0.001));
  const Vec3<T> raised = hold(yaw_rotation(degrees<T>(20)) * rotation_about(local_right<T>(), degrees<T>(20)));
  CHECK(raised.y > T(0.4));
  CHECK(apart(raised.z, T(-0.99)) < T(0.002));
}

REAL_TEST("a stick cannot be swung through a thin post in one tick") {
  using T = TestType;
  const Box<T> post{vec<T>(0, 0, -0.8), vec<T>(0.005, 5, 0.005)};
  const Swept<T> swept = sweep_held(BoxWorld<T>(std::span(&post, 1)), HeldShape<T>{stick_parts<T>},
                                    Pose<T>{Vec3<T>(0), yaw_rotation(T(0.3))}, {Vec3<T>(0), yaw_rotation(T(-0.6))});
  CHECK(swept.blocked);
  CHECK(apart(twist_angle(swept.pose.orientation), T(0.02)) < T(0.005));
}

REAL_TEST("however far a stick must turn, each step looks only as far as half a radian takes its tip") {
  using T = TestType;
  T widest = 0;
  const EmptyWorld<T> world{&widest};
  const HeldShape<T> stick{stick_parts<T>};
  detail::ShapeMover<T, EmptyWorld<T>> mover(world, stick, {});
  CHECK(mover.turn_toward(yaw_rotation(T(3))));
  CHECK(apart(widest, T(0.5)) < T(0.01));
}

REAL_TEST("a stick pressed flat on a floor, which gives one contact, neither sinks nor jitters") {
  using T = TestType;
  const BoxWorld<T> world(std::span(&wide_floor<T>, 1));
  const HeldShape<T> stick{stick_parts<T>, vec<T>(0, 0, -0.3)};
  const Pose<T> target{vec<T>(0, -0.1, 0), rotation_about(local_right<T>(), T(GENERATE(-0.3, 0.0, 0.3)))};
  Pose<T> pose{vec<T>(0, 0.01, 0)};
  for (int tick = 0; tick < 20; ++tick) {
    const Pose<T> before = pose;
    pose = sweep_held(world, stick, pose, target).pose;
    CHECK(gap_of(world, stick, pose) > T(-0.0002));
    CHECK((tick < 5 || apart(pose, before) < T(2e-5)));
  }
}

REAL_TEST("a shape that starts in overlap is pushed out, and one in a vice stays") {
  using T = TestType;
  const std::array<Box<T>, 2> vice{wide_floor<T>, Box<T>{vec<T>(0, 0.56, 0), vec<T>(1, 0.5, 1)}};
  const HeldShape<T> ball{ball_parts<T>};
  const Pose<T> sunk{vec<T>(0, 0.03, 0)};
  CHECK(apart(sweep_held(BoxWorld<T>(std::span(vice).first(1)), ball, sunk, sunk).pose.position.y, T(0.05)) < T(1e-4));
  CHECK(apart(sweep_held(BoxWorld<T>(vice), ball, sunk, Pose<T>{vec<T>(0, 3, 0)}).pose, sunk) < T(1e-4));
}

REAL_TEST("a target that is not finite moves nothing, and a shape with no parts meets nothing") {
  using T = TestType;
  const BoxWorld<T> world(std::span(&thin_wall<T>, 1));
  CHECK(sweep_held(world, HeldShape<T>{ball_parts<T>}, {}, Pose<T>{Vec3<T>(not_a_number<T>)}).pose == Pose<T>{});
  CHECK_FALSE(sweep_held(world, HeldShape<T>{}, {}, Pose<T>{vec<T>(0, 0, -5)}).blocked);
}

}  // namespace footwork::test
