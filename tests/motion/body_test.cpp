#include "footwork/motion/body.hpp"

#include "footwork/collision/box_world.hpp"
#include "footwork/comfort/fade.hpp"
#include "footwork/motion/fit.hpp"
#include "footwork/motion/ground.hpp"
#include "footwork/motion/head_test.hpp"
#include "footwork/motion/move.hpp"
#include "footwork/motion/ride.hpp"
#include "footwork/motion/teleport_landing.hpp"
#include "footwork/motion/world_grab.hpp"
#include "support/test.hpp"

namespace footwork::test {

REAL_TEST("the capsule reaches the head's top, floats at most a step, and is never under twice its radius") {
  using T = TestType;
  for_all([] {
    const T top = any_real<T>(-1, 2.5);
    const T radius = any_real<T>(0.1, 0.5);
    const BodySize<T> size = body_size(top, radius, T(0.25));
    RC_ASSERT(size.height - size.gap >= 2 * radius - rounding<T>);
    RC_ASSERT(size.gap > 0);
    RC_ASSERT(size.gap <= T(0.25));
    RC_ASSERT(top < 2 * radius + T(0.02) || apart(size.height, top) < rounding<T>);
  });
}

REAL_TEST("the head test sees a wall on the way and at either end, about any up") {
  using T = TestType;
  for_all([] {
    const Relocation<T> frame{any_rotation<T>(), any_vector<T>(3)};
    const std::array wall{rebase(Box<T>{vec<T>(0, 0, -0.51), vec<T>(5, 5, 0.01)}, frame)};
    const T body_z = any_real<T>(-0.49, 0);
    const T head_z = any_real<T>(-1.5, 0);
    const Capsule<T> body{vec<T>(0, 0.5, body_z), vec<T>(0, 1.5, body_z), T(0.25)};
    const T clearance =
        head_clearance(BoxWorld<T>(wall), frame * body, map_point(frame, vec<T>(0, 1.6, head_z)), T(0.15));
    RC_ASSERT(apart(clearance, std::clamp(std::min(body_z, head_z) + T(0.5), T(0), T(0.15))) < T(1e-4));
  });
}

REAL_TEST("both fades run from exactly clear to exactly black") {
  using T = TestType;
  CHECK(lean_fade(T(0.5), FadeSettings<T>{}) == 0);
  CHECK(apart(lean_fade(T(0.55), FadeSettings<T>{}), T(0.25)) < rounding<T>);
  CHECK(lean_fade(T(0.7001), FadeSettings<T>{}) == 1);
  CHECK(clearance_fade(T(0.15), T(0.15)) == 0);
  CHECK(clearance_fade(T(0.05), T(0.15)) == 1);
}

REAL_TEST("a fade distance of zero is a step") {
  using T = TestType;
  CHECK(lean_fade(T(0.5), FadeSettings<T>{.distance = 0}) == 0);
  CHECK(lean_fade(T(0.501), FadeSettings<T>{.distance = 0}) == 1);
}

REAL_TEST("a rider keeps its place on the collider") {
  using T = TestType;
  for_all([] {
    const Pose<T> from = any_pose<T>(3);
    const Pose<T> to = any_pose<T>(3);
    const Pose<T> rider = any_pose<T>(3);
    const Ride<T> moved = ride(rider.position, from, to);
    const Pose<T> after{rider.position + moved.displacement, moved.rotation * rider.orientation};
    RC_ASSERT(apart(inverse(to) * after, inverse(from) * rider) < 2 * rounding<T>);
  });
}

REAL_TEST("the foot finds a bar of a grating that is 3 mm wide, wherever under it the bar is") {
  using T = TestType;
  const BodyRules<T> rules = body_rules(BodySettings<T>{});
  const Body<T> body{.size = body_size(T(1.75), rules.radius, rules.step_height)};
  for_all([&] {
    const Box<T> bar{vec<T>(any_between(0.01, 0.2), -0.01, 0), vec<T>(0.0015, 0.01, 1)};
    const auto ground = ground_under_foot(BoxWorld<T>(std::span(&bar, 1)), rules, body, rules.step_height);
    RC_ASSERT(ground.has_value());
    RC_ASSERT(std::abs(ground->height) < T(1e-4));
  });
}

REAL_TEST("the foot finds ground down to the drop that it is given, and no lower") {
  using T = TestType;
  const BodyRules<T> rules = body_rules(BodySettings<T>{});
  const Body<T> body{.size = body_size(T(1.75), rules.radius, rules.step_height)};
  const auto finds = [&](double depth) {
    const Box<T> ground{vec<T>(0, -depth - 1, 0), Vec3<T>(1)};
    return ground_under_foot(BoxWorld<T>(std::span(&ground, 1)), rules, body, T(0.3)).has_value();
  };
  CHECK((finds(0.299) && !finds(0.301)));
}

REAL_TEST("an anchor pulls from a metre away unless it says otherwise, and the nearest wins") {
  using T = TestType;
  const std::array<TeleportAnchor<T>, 2> anchors{{{.spot = {}}, {.spot = {vec<T>(3, 0, 0)}, .radius = T(2.5)}}};
  const auto puller = [&](double x) { return pulling_anchor<T>(anchors, vec<T>(x, 0, 0)); };
  CHECK(puller(-1.01) == nullptr);
  CHECK((puller(-0.99) == &anchors[0] && puller(0.99) == &anchors[0]));
  CHECK((puller(1.01) == &anchors[1] && puller(5.4) == &anchors[1]));
}

REAL_TEST("the origin after a world grab has the grabbed points under the hands") {
  using T = TestType;
  for_all([] {
    const auto level_hands = [] {
      const Vec3<T> left = any_vector<T>(1);
      return std::array<std::optional<Vec3<T>>, 2>{left,
                                                   left + yaw_direction(any_real<T>(-3, 3)) * any_real<T>(0.4, 0.8)};
    };
    const Origin<T> origin{any_relocation<T>(5)};
    const auto before = level_hands();
    const auto after = level_hands();
    const WorldGrabSettings<T> settings{.turns = true, .scales = true};
    WorldGrabState<T> state;
    RC_ASSERT(grab_world(state, origin.room_to_world, before, settings).has_value());
    const WorldGrab<T> grab = grab_world(state, origin.room_to_world, after, settings).value();
    const Relocation<T> moved = origin_after(origin, state, grab).room_to_world;
    for (std::size_t hand = 0; hand < 2; ++hand) {
      RC_ASSERT(apart(map_point(moved, *after[hand]), map_point(origin.room_to_world, *before[hand])) < T(1e-4));
    }
  });
}

REAL_TEST("a body alone, with no player, lands on a floor and then walks along a wall") {
  using T = TestType;
  const std::array boxes{Box<T>{vec<T>(0, -0.5, 0), vec<T>(50, 0.5, 50)}, Box<T>{vec<T>(0, 0, -2), vec<T>(50, 5, 1)}};
  const BoxWorld<T> world(boxes);
  const BodyRules<T> rules = body_rules(BodySettings<T>{});
  Body<T> body{vec<T>(0, 1, 0), {T(0.25), T(1.75)}};
  Touches<T> touches;
  const Flown<T> flown = fly(world, rules, body, vec<T>(0, -2, 0), vec<T>(0, -4, 0), true, touches);
  CHECK((body.grounded && apart(flown.motion, vec<T>(0, -1, 0)) < T(1e-4)));
  const Walked<T> walked =
      follow_and_walk(world, rules, body, vec<T>(0, 0, -0.5), vec<T>(2, 0, -2), true, true, touches);
  CHECK(apart(walked.motion, vec<T>(2, 0, -0.245)) < T(1e-3));
  CHECK(apart(body.feet, vec<T>(2, 0, -0.745)) < T(1e-3));
  CHECK(touches.count == 1);
}

REAL_TEST("a push that runs out of passes ends at a place where it has looked") {
  using T = TestType;
  const std::array boxes{Box<T>{vec<T>(0, 0, 0), vec<T>(3, 50, 50)}};
  const BoxWorld<T> world(boxes);
  const Body<T> body{vec<T>(0.5, 0, 0), {T(0.25), T(1.75)}};
  Touches<T> touches;
  const PushedOut<T> out = push_out(world, body_rules(BodySettings<T>{}), body, T(0.1), touches);
  CHECK(out.crushed);
  CHECK(apart(out.push, vec<T>(1.5, 0, 0)) < T(1e-4));  // The 15 strides between 16 looks.
}

}  // namespace footwork::test
