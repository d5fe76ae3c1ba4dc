// A World that answers nonsense can neither hang a tick nor poison a state.
#include "footwork/hands/flight.hpp"
#include "footwork/hands/step.hpp"
#include "replay/worlds.hpp"
#include "rig/rigged.hpp"
#include "soak/all_finite.hpp"
#include "soak/nonsense_world.hpp"

namespace footwork::test {
namespace {

constexpr int nonsense_ticks = 25;
constexpr int nonsense_cases = 40;

template <class T>
void turn_to_nonsense(std::unique_ptr<replay::AnyWorld<T>>& world) {
  auto liar = std::make_unique<NonsenseWorld<T>>(std::move(world), std::size_t(any_between(0, 1e6)));
  liar->odds = any_between(0.05, 1.1);
  world = std::move(liar);
}

bool now_and_then() { return any_between(0, 1) < 0.2; }

template <class T>
PlayerInput<T> any_play() {
  return {.head = Pose<T>{vec<T>(0, 1.5, 0) + any_vector<T>(0.1)},
          .right_hand = Pose<T>{vec<T>(0, 1.2, -0.4) + any_vector<T>(0.1)},
          .move = Vec2<T>(any_vector<T>(1)),
          .turn = any_real<T>(-1, 1),
          .jump = now_and_then(),
          .climb = {false, now_and_then()},
          .crouch = now_and_then()};
}

/// It closes on the ball at the start, and opens at the end.
template <class T>
HandInput<T> any_handling(int tick) {
  return {.pose = Pose<T>{Vec3<T>(Rigged<T>::ball_start) + any_vector<T>(0.02 * tick), any_rotation<T>()},
          .grip = tick < nonsense_ticks - 8};
}

}  // namespace

REAL_TEST("nonsense from the world leaves the player finite, and able to stand again") {
  using T = TestType;
  const auto law = [] {
    Play<T> play("box", {climbable(flat_floor()), climbable(wall_at(-0.45))});
    turn_to_nonsense(play.world);
    for (int tick = 0; tick < nonsense_ticks; ++tick) {
      play.input = any_play<T>();
      play.tick();
      RC_ASSERT(all_finite(play.state, play.result));
    }
    play.world = replay::make_world<T>("box", play.boxes_at(0));
    place(play.state, {{0, 0, 5}});
    play.input = {.head = play.input.head};
    play.tick();
    RC_ASSERT((play.result.ground && play.result.fade == 0 && apart(play.feet(), Point(0, 0, 5)) < 1e-3));
  };
  for_all(law, nonsense_cases);
}

REAL_TEST("nonsense from the world leaves the hands and their props finite") {
  using T = TestType;
  const auto law = [] {
    Rigged<T> things;
    things.props[0].parts[0].b.z = T(-0.3);
    things.props[0].simulation = static_cast<Simulation>(any_between(0, 2.99));
    turn_to_nonsense(things.world);
    HandsState<T> hands;
    for (int tick = 0; tick < nonsense_ticks; ++tick) {
      const auto result = step(hands, things.props, {HandInput<T>{}, any_handling<T>(tick)}, Holder<T>{},
                               HandSettings<T>{}, *things.world, T(1) / 90);
      RC_ASSERT(fly_prop(things.props[0], vec<T>(0, -9.81, 0), *things.world, T(1) / 90));
      RC_ASSERT(all_finite(hands, things.props, result.hands));
    }
  };
  for_all(law, nonsense_cases);
}

REAL_TEST("nonsense from the world leaves the rig finite in a portal's opening") {
  using T = TestType;
  const auto law = [] {
    Rigged<T> rig;
    rig.portals = {{{{vec<T>(0, 1, -0.2)}}, {{vec<T>(10, 1, 0)}}}};
    turn_to_nonsense(rig.world);
    for (int tick = 0; tick < nonsense_ticks; ++tick) {
      rig.input = {any_play<T>(), {HandInput<T>{}, any_handling<T>(tick)}};
      rig.tick();
      RC_ASSERT(all_finite(rig.state, rig.props, rig.result));
    }
  };
  for_all(law, nonsense_cases / 4);
}

REAL_TEST("falling for ever through a portal that enlarges stops at the largest scale") {
  using T = TestType;
  Rigged<T> rig;
  const auto mouth = [](double height, double pitch, double scale) {
    return Mouth<T>{{vec<T>(0, height, 0), rotation_about(local_right<T>(), degrees<T>(pitch))}, T(scale)};
  };
  rig.world = replay::make_world<T>("box", {});
  rig.portals = {{mouth(0, -90, 1), mouth(2, 90, 3), Vec2<T>(100)}};
  rig.props[0].pose.position = vec<T>(0, 1, 0);
  rig.props[0].phase = PropPhase::flying;
  rig.run(3);
  CHECK(all_finite(rig.state, rig.props));
  for (const T scale : {rig.result.player.origin.scale, rig.props[0].scale}) {
    CHECK(scale > 2);
    CHECK(scale <= largest_scale<T>);
  }
}

REAL_TEST("a portal with an absurd mouth leads nowhere") {
  using T = TestType;
  for (const Mouth<T>& mouth : {Mouth<T>{{}, T(1e7)}, Mouth<T>{{{T(1e30), 0, 0}}}, Mouth<T>{{}, 1, {T(1e30), 0, 0}}}) {
    CHECK(fault_of(Portal<T>{mouth, {}}) == PortalFault::not_finite);
  }
}

REAL_TEST("hands ignore an absurd holder, and take a rotation of any length") {
  using T = TestType;
  Rigged<T> things;
  HandsState<T> hands;
  const auto tick = [&](const Holder<T>& holder) {
    return step(hands, things.props, {HandInput<T>{}, HandInput<T>{Pose<T>{{1, 0, 0}}}}, holder, {}, *things.world,
                T(1) / 90);
  };
  CHECK(tick({.origin = {.scale = T(1e20)}}).ignored_holder);
  CHECK(tick({.origin = {}, .velocity = {T(1e20), 0, 0}}).ignored_holder);
  const auto turned = tick({.origin = {yaw_rotation(half_turn<T>) * T(3)}}).hands[right_side].pose;
  CHECK(apart(turned.value().position, vec<T>(-1, 0, 0)) < rounding<T>);
}

REAL_TEST("a rig is not carried or rebased to an absurd place, and a rotation of any length only turns it") {
  using T = TestType;
  Rigged<T> rig;
  rig.grip();
  CHECK(!carry(rig.state, rig.props, {.scale = T(1e7)}));
  CHECK(!rebase(rig.state, rig.props, {.translation = {T(1e13), 0, 0}}));
  CHECK(carry(rig.state, rig.props, {yaw_rotation(T(1)) * T(5)}));
  CHECK(rebase(rig.state, rig.props, {yaw_rotation(T(-1)) * T(5)}));
  CHECK(apart(rig.prop(), rig.ball_start) < 1e-5);
}

}  // namespace footwork::test
