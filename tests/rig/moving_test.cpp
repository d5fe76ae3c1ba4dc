// Held props while the player walks, turns and is relocated.
#include "footwork/hands/view.hpp"
#include "rig/rigged.hpp"

namespace footwork::test {

REAL_TEST("a held prop does not lag while walking, turning and jumping, and nothing allocates") {
  using T = TestType;
  Rigged<T> rig;
  rig.settings.player.turn.mode = GENERATE(TurnMode::snap, TurnMode::smooth);
  rig.grip();
  rig.input.player.move = {0, 1};
  rig.input.player.turn = 1;
  rig.input.player.jump = true;
  Spread lag;
  const std::function<void()> measure = [&] { lag.add(apart(rig.prop_in_room(), rig.ball_start)); };
  const std::size_t allocated = allocations();
  rig.run(2, measure);
  rig.release();
  rig.run(2);
  CHECK(allocations() == allocated);
  CHECK(lag.high < 1e-5);
  static_assert((std::is_trivially_copyable_v<RigState<T>> && std::is_trivially_copyable_v<Prop<T>>) || !plain_glm);
}

REAL_TEST("a free prop is drawn in the fresh hand") {
  using T = TestType;
  Rigged<T> rig;
  rig.grip({0.1, 1.2, -0.4});
  const Pose<T> drawn = view_held(rig.state.hands, right_side, rig.props[0], {no_rotation<T>(), vec<T>(0, 0, -1)},
                                  Pose<T>{vec<T>(0.1, 1.3, -0.4)});
  CHECK(apart(drawn, Pose<T>{vec<T>(0, 1.3, -1.4)}) < 1e-5);
}

REAL_TEST("a held prop follows a teleport or a rescaling portal past a wall at once, and gains no velocity") {
  using T = TestType;
  Rigged<T> rig({wall_at(-2)}, each_world());
  rig.props.push_back(ball_prop(vec<T>(1, 1, 1), T(0.05)));
  rig.props[0].simulation = GENERATE(Simulation::library, Simulation::driven);
  rig.grip();
  rig.run(0.2);
  const Relocation<T> jump{yaw_rotation(T(2)), vec<T>(5, 0, -20), T(GENERATE(1.0, 0.5))};
  REQUIRE((jump.scale == 1 ? place(rig.state, rig.props, jump * Pose<T>{}).has_value()
                           : carry(rig.state, rig.props, jump)));
  CHECK(apart(rig.prop(), Point(map_point(jump, Vec3<T>(rig.ball_start)))) < 1e-4);
  rig.tick();
  CHECK(apart(rig.prop_in_room(), rig.ball_start) < 1e-4);
  CHECK(glm::length(rig.prop_velocity()) < 0.01);
  CHECK(rig.props[0].scale == jump.scale);
  CHECK(rig.props[1].pose.position == vec<T>(1, 1, 1));
  rig.release();
  CHECK(glm::length(rig.prop_velocity()) < 0.01);
  CHECK_FALSE(carry(rig.state, rig.props, {.scale = 0}));
  CHECK_FALSE(rebase(rig.state, rig.props, {.scale = not_a_number<T>}));
}

REAL_TEST("a jump that would put a held prop in or behind a wall leaves it on the holder's side") {
  using T = TestType;
  Rigged<T> rig({wall_at(-10.3, 0.02)}, each_world());
  const Vec3<T> tip = vec<T>(0, 0, GENERATE(0.0, -1.2));
  rig.props[0].parts[0].b = tip;
  rig.grip();
  place(rig.state, rig.props, Pose<T>{vec<T>(0, 0, -10)});
  rig.tick();
  CHECK(rig.right().held == 0U);
  CHECK(rig.prop().z == About{-10.25, 0.001});
  CHECK(map_point(rig.props[0].pose, tip).z > -10.251);
}

REAL_TEST("a snap turn keeps a prop that is held under a desk there") {
  Rigged<TestType> rig({block({-2, 1.3, -2}, {2, 1.32, -0.26})}, each_world());
  rig.props[0].pose.position.z = TestType(-0.7);
  rig.grip({0, 1.2, -0.7});
  rig.input.player.turn = 1;
  rig.tick();
  CHECK(rig.result.player.relocation);
  CHECK(apart(rig.prop_in_room(), Point(0, 1.2, -0.7)) < 1e-5);
}

REAL_TEST("a recentre neither moves a held prop nor throws it") {
  using T = TestType;
  Rigged<T> rig;
  rig.grip();
  rig.run(0.2, [&] { rig.hand().position.x += T(1e-5); });
  const Pose<T> new_room{vec<T>(0.2, 0, 0.1), yaw_rotation(T(1))};
  rig.input.player.head = inverse(new_room) * *rig.input.player.head;
  rig.hand() = inverse(new_room) * rig.hand();
  rig.input.player.recentred = true;
  rig.input.player.new_room_in_old = GENERATE(true, false) ? std::optional(new_room) : std::nullopt;
  rig.release();
  CHECK(apart(rig.prop(), rig.ball_start) < 0.001);
  CHECK(glm::length(rig.prop_velocity()) < 0.01);
}

REAL_TEST("a held body cannot lift or push its holder, or block itself") {
  using T = TestType;
  const Point centre = GENERATE(Point(0, 0.1, 0), Point(0, 1.2, -0.2), Point(0, 1.6, -0.12));
  Rigged<T> rig({Box<double>{centre + Point(0, 0, -2), {0.3, 0.05, 0.05}}});
  rig.props[0].pose.position = Vec3<T>(centre + Point(0, 0, -2));
  rig.props[0].collider = 0;
  rig.grip(Point(rig.props[0].pose.position));
  const Box<T> floor{vec<T>(0, -0.5, 0), vec<T>(60, 0.5, 60)};
  rig.world = replay::make_world<T>("box", std::array{Box<T>{Vec3<T>(centre), vec<T>(0.3, 0.05, 0.05)}, floor});
  rig.move_hand(centre, 0.5);
  rig.run(0.5);
  CHECK(rig.result.player.origin == Relocation<T>{});
  CHECK(rig.result.player.fade == 0);
  CHECK(apart(rig.prop(), centre) < 1e-5);
}

REAL_TEST("rebasing a rig and its props commutes with stepping them") {
  using T = TestType;
  for_all(
      [] {
        const Level level{wall_at(-0.6), flat_floor()};
        const Vec3<T> push = any_vector<T>(0.01) + vec<T>(0, 0, -0.01);
        const Relocation<T> by = any_relocation<T>(3);
        const int rebase_tick = static_cast<int>(any_between(1, 30));
        const auto play = [&](bool rebased) {
          Rigged<T> rig({level[0]});
          rig.grip();
          for (int tick = 1; tick <= 40; ++tick) {
            if (rebased && tick == rebase_tick) {
              rebase(rig.state, rig.props, by);
              std::vector<Box<T>> boxes;
              for (const Box<double>& box : level) {
                boxes.push_back(rebase(Box<T>{Vec3<T>(box.center), Vec3<T>(box.half_extents)}, by));
              }
              rig.world = replay::make_world<T>("box", boxes);
              rig.input.player.gravity = map_direction(by, rig.input.player.gravity);
            }
            rig.hand().position += push;
            rig.input.player.move = {1, 0};
            rig.input.player.turn = tick == 10 ? 1 : 0;
            rig.input.hands[right_side].grip = tick < 30;
            rig.tick();
          }
          return rebased ? rig.props[0] : rebase(rig.props[0], by);
        };
        RC_ASSERT(apart(play(true).pose, play(false).pose) < T(0.002));
      },
      30);
}

REAL_TEST("rebasing the hands commutes with carrying them") {
  using T = TestType;
  Rigged<T> rig;
  rig.grip();
  for_all([&] {
    const Relocation<T> jump = any_relocation<T>(3);
    assert_rebase_commutes(
        rig.state, any_relocation<T>(3),
        [&](RigState<T> state, const Relocation<T>& frame) {
          std::array props{rebase(rig.props[0], frame)};
          carry(state, props, frame * jump * inverse(frame));
          return state;
        },
        [](const RigState<T>& a, const RigState<T>& b) {
          const Hold<T>& one = a.hands.hands[right_side].hold;
          const Hold<T>& other = b.hands.hands[right_side].hold;
          return apart(one.target, other.target) + apart(*one.left_at, *other.left_at);
        },
        10 * rounding<T>);
  });
}

}  // namespace footwork::test
