#include "footwork/hands/view.hpp"
#include "rig/rigged.hpp"

namespace footwork::test {

REAL_TEST("a hand takes the nearest prop within reach as it closes, and keeps its offset") {
  Rigged<TestType> rig;
  rig.props.push_back(ball_prop(vec<TestType>(0.3, 1.2, -0.4), 0.05F));
  rig.grip({0, 1.36, -0.4});
  CHECK(rig.right().missed);
  rig.move_hand({0.14, 1.2, -0.4}, 0.1);
  CHECK_FALSE(rig.right().held);
  rig.release();
  rig.grip({0.149, 1.2, -0.4});
  CHECK(rig.right().taken == 0U);
  CHECK(apart(rig.prop(), rig.ball_start) < 1e-6);
  rig.hand() = {vec<TestType>(0, 1, -0.5), yaw_rotation(degrees<TestType>(90))};
  rig.tick();
  CHECK(apart(rig.prop(), Point(0, 1, -0.351)) < 1e-5);
  CHECK(rig.right().strain.separation == 0);
}

REAL_TEST("a prop eases into its grip pose") {
  Rigged<TestType> rig;
  rig.props[0].grips[right_side] = Pose<TestType>{vec<TestType>(0, 0, 0.05), yaw_rotation(TestType(1))};
  rig.grip({0.1, 1.2, -0.4});
  Point before = rig.prop();
  rig.run(1, [&] {
    REQUIRE(apart(rig.prop(), before) < 0.05);  // A third of the whole way.
    before = rig.prop();
  });
  CHECK(apart(rig.props[0].pose * *rig.props[0].grips[right_side], rig.hand()) < 1e-4);
}

REAL_TEST("a prop passes from hand to hand without a jump, and release restores its body's mode") {
  using T = TestType;
  Rigged<T> rig;
  const BodyMode<T> own{T(0.5), false, 5};
  rig.props[0].mode = own;
  rig.props[0].two_handed = GENERATE(false, true);
  rig.grip({-0.08, 1.2, -0.4}, left_side);
  CHECK(mode_of(rig.props[0]) == BodyMode<T>{0, true, 0});
  rig.input.hands[left_side].grip = GENERATE(true, false);
  rig.grip({0.1, 1.25, -0.4});
  rig.release(left_side);
  rig.run(0.1);
  CHECK(apart(rig.props[0].pose, Pose<T>{Vec3<T>(rig.ball_start)}) < 1e-5);
  rig.move_hand({0.3, 1.25, -0.4}, 0.1);
  CHECK(apart(rig.prop(), Point(0.2, 1.2, -0.4)) < 1e-5);
  rig.release();
  CHECK(mode_of(rig.props[0]) == own);
}

REAL_TEST("a hand that is still on a prop gets it back, and one that has moved away does not") {
  Rigged<TestType> rig;
  const bool moved_away = GENERATE(false, true);
  rig.grip(rig.ball_start, left_side);
  rig.grip();
  rig.move_hand({moved_away ? 0.4 : 0.05, 1.2, -0.4}, 0.2);
  rig.release();
  CHECK(rig.props[0].phase == (moved_away ? PropPhase::flying : PropPhase::held));
  CHECK(rig.result.hands[left_side].held.has_value() != moved_away);
}

REAL_TEST("a second hand aims a two-handed prop, and either hand can leave without a jump") {
  using T = TestType;
  Rigged<T> rig;
  rig.props[0] = *prop_of(rig.props[0].pose, std::array{Capsule<T>{Vec3<T>(0), vec<T>(0, 0, -0.8), T(0.02)}});
  rig.props[0].two_handed = true;
  rig.grip(rig.ball_start, left_side);
  rig.grip({0, 1.2, -0.7});
  rig.move_hand({0.3, 1.2, -0.7}, 0.2);
  const Pose<T> aimed{Vec3<T>(rig.ball_start), yaw_rotation(degrees<T>(-45))};
  CHECK(apart(rig.props[0].pose, aimed) < 1e-4);
  rig.release(GENERATE(left_side, right_side));
  rig.run(0.1);
  CHECK(apart(rig.props[0].pose, aimed) < 1e-4);
}

REAL_TEST("a fast hand does not take its ball through a wall, and the ball comes back to the grip") {
  Rigged<TestType> rig({wall_at(-0.6, 0.02)}, each_world());
  rig.grip({0.1, 1.2, -0.4});
  double impact = 0;
  rig.move_hand({0.1, 1.2, -1.4}, 0.1, [&] { impact += rig.right().strain.impact; });
  CHECK(impact == About{10, 0.1});
  rig.run(0.5);
  CHECK(apart(rig.prop(), Point(0, 1.2, -0.55)) < 0.001);
  CHECK(rig.right().held == 0U);
  CHECK(rig.right().strain.pressure == 1);
  CHECK_FALSE(rig.right().drawn);

  rig.move_hand({0.1, 1.2, -0.6}, 0.2);
  CHECK(rig.right().strain.separation == About{0.05, 0.001});
  CHECK(rig.right().strain.pressure == About{0.5, 0.01});
  CHECK(apart(Point(rig.right().drawn->position), Point(0.1, 1.2, -0.55)) < 0.001);
  CHECK(view_held(rig.state.hands, right_side, rig.props[0], {}, Pose<TestType>{}) == rig.props[0].pose);

  rig.move_hand({0.1, 1.2, -0.3}, 0);
  CHECK(apart(rig.prop(), Point(0, 1.2, -0.3)) < 1e-5);
  CHECK_FALSE(rig.right().strain.blocked);
}

REAL_TEST("a blocked prop goes to the grip once the hand has gone round the obstacle") {
  Rigged<TestType> rig({block({-3, 0, -0.62}, {3, 1.4, -0.6})}, each_world());
  rig.grip();
  rig.move_hand({0, 1.2, -0.9}, 0.2);
  CHECK(rig.prop().z > -0.551);
  rig.move_hand({0, 1.6, -0.9}, 0.3);
  CHECK(apart(rig.prop(), Point(0, 1.6, -0.9)) < 1e-5);
}

REAL_TEST("a prop that is snagged behind a counter is recalled, and one behind a wall never is") {
  const bool walled_off = GENERATE(false, true);
  Rigged<TestType> rig({block({-30, 0, -0.32}, {30, walled_off ? 3 : 1.3, -0.3})}, each_world());
  rig.grip();
  rig.input.player.move = {0, -1};
  int returns = 0;
  rig.run(2, [&] { returns += rig.right().strain.returned ? 1 : 0; });
  CHECK(returns == (walled_off ? 0 : 1));
  CHECK(apart(walled_off ? rig.prop() : rig.prop_in_room(), rig.ball_start) < 0.031);
}

REAL_TEST("a hold breaks beyond the break distance only when asked to") {
  Rigged<TestType> rig({wall_at(-0.6)});
  rig.settings.hands.hold.breaks = GENERATE(false, true);
  rig.grip();
  rig.move_hand({0, 1.2, -1.04}, 0.2);
  CHECK(rig.right().held);
  rig.move_hand({0, 1.2, -1.06}, 0);
  CHECK(rig.right().broke == rig.settings.hands.hold.breaks);
  CHECK(rig.right().held.has_value() != rig.settings.hands.hold.breaks);
  CHECK(glm::length(rig.prop_velocity()) < 0.01);
}

REAL_TEST("a hand that loses tracking keeps its prop where it was relative to the player") {
  using T = TestType;
  Rigged<T> rig;
  rig.grip();
  const bool garbage = GENERATE(false, true);
  rig.input.hands[right_side].pose = garbage ? std::optional(Pose<T>{Vec3<T>(not_a_number<T>)}) : std::nullopt;
  rig.input.player.move = {0, 1};
  rig.input.player.turn = 1;
  rig.run(1, [&] { rig.input.player.head->position.x += T(0.005); });
  rig.tick();
  CHECK(rig.right().held == 0U);
  CHECK(rig.right().ignored_pose == garbage);
  CHECK(apart(rig.prop_in_room(), rig.ball_start + Point(0.45, 0, 0)) < 1e-4);
}

REAL_TEST("the pose filter smooths a held prop only when it is enabled") {
  Rigged<TestType> rig;
  rig.settings.hands.filter.enabled = GENERATE(false, true);
  rig.grip();
  rig.move_hand(rig.ball_start + Point(0.002, 0, 0), 0);
  CHECK((rig.prop().x < 0.001) == rig.settings.hands.filter.enabled);
}

REAL_TEST("a hand reports a prop that has gone, and takes none that is unusable or another's") {
  using T = TestType;
  Rigged<T> rig;
  rig.grip();
  SECTION("removed") { rig.props.clear(); }
  SECTION("not finite") { rig.props[0].pose.orientation.w = not_a_number<T>; }
  SECTION("misshapen") { rig.props[0].parts[0].radius = T(GENERATE(as<double>{}, -1.0, infinite<double>)); }
  rig.tick();
  CHECK(rig.right().lost_prop);
  rig.props.push_back(ball_prop(Vec3<T>(rig.ball_start), T(0.05)));
  rig.props.back().phase = PropPhase::held;
  rig.release();
  rig.grip();
  CHECK(rig.right().missed);
}

REAL_TEST("whatever the hands, sticks and clock report, props stay finite, in the room, and held by who says so") {
  using T = TestType;
  const auto chance = [](double share) { return any_between(0, 1) < share; };
  for_all(
      [&] {
        Rigged<T> rig({block({-50, 0, -0.72}, {50, 200, -0.7}), block({-50, 0, 0.7}, {50, 200, 0.72})});
        rig.settings.hands.grip.reach = 1;
        rig.settings.hands.throwing.speed = 10;
        rig.settings.hands.filter.enabled = chance(0.5);
        rig.props.push_back(
            *prop_of(Pose<T>{vec<T>(0, 1, 0.3)}, std::array{Capsule<T>{{}, vec<T>(0, 0, -0.6), T(0.02)}}));
        rig.props[1].two_handed = true;
        for (int tick = 0; tick < 100; ++tick) {
          for (HandInput<T>& hand : rig.input.hands) {
            hand.pose = Pose<T>{vec<T>(0, 1, 0)} * any_pose<T>(0.9);
            hand.pose->position.x = chance(0.05) ? not_a_number<T> : hand.pose->position.x;
            hand.velocity = RigidVelocity<T>{any_vector<T>(chance(0.1) ? 1e30 : 5), any_vector<T>(20)};
            hand.velocity = chance(0.5) ? hand.velocity : std::nullopt;
            hand.grip = hand.grip != chance(0.15);
          }
          rig.input.player.move = Vec2<T>(any_vector<T>(1));
          rig.input.player.turn = any_real<T>(-1, 1);
          rig.tick(chance(0.05) ? not_a_number<double> : any_between(-0.005, 0.04));
          for (std::size_t i = 0; i < rig.props.size(); ++i) {
            const Prop<T>& prop = rig.props[i];
            RC_ASSERT(is_usable(prop));
            RC_ASSERT(is_finite(prop.velocity));
            RC_ASSERT(prop.pose.position.y > 0);
            RC_ASSERT(std::abs(prop.pose.position.z) < T(0.7));
            RC_ASSERT((prop.phase == PropPhase::held) == (rig.result.hands[0].held == i || rig.right().held == i));
          }
        }
      },
      30);
}

REAL_TEST("a bad setting is named and changes nothing") {
  Rigged<TestType> rig;
  rig.grip();
  const std::string name = GENERATE("throw.window", "walk.speed");
  (name == "walk.speed" ? rig.settings.player.walk.speed : rig.settings.hands.throwing.window) = -1;
  rig.input.player.turn = 1;
  rig.move_hand({0, 1, 0}, 0.1);
  CHECK(rig.result.player.error->setting.name == name);
  CHECK(rig.result.player.origin == Relocation<TestType>{});
  CHECK(apart(rig.prop(), rig.ball_start) < 1e-6);
}

}  // namespace footwork::test
