#include "footwork/hands/step.hpp"

#include "footwork/core/yaw.hpp"
#include "hands/things.hpp"

namespace footwork::test {
namespace {

/// Two hands with no player, and a ball 0.5 m before a thin wall.
template <class T>
struct Juggler {
  BoxWorld<T> world{std::span(&thin_wall<T>, 1)};
  HandsState<T> state;
  Holder<T> holder;
  std::array<Prop<T>, 1> props{ball_prop(vec<T>(0, 1, -0.5), T(0.05))};

  HandsResult<T> hold_at(double z) {
    const std::array<HandInput<T>, 2> hands{{{}, {.pose = Pose<T>{vec<T>(0, 1, z)}, .grip = true}}};
    return step(state, props, hands, holder, HandSettings<T>{}, world, T(0.01));
  }
};

}  // namespace

REAL_TEST("hands without a player take a prop and hold it against a wall, and ignore a holder that is not finite") {
  using T = TestType;
  Juggler<T> juggler;
  CHECK(juggler.hold_at(-0.5).hands[right_side].taken == 0U);
  CHECK(juggler.hold_at(-1.05).hands[right_side].strain.blocked);
  const Pose<T> stopped = juggler.props[0].pose;
  CHECK(apart(stopped.position, vec<T>(0, 1, -0.95)) < T(1e-3));
  juggler.holder.velocity.x = not_a_number<T>;
  CHECK(juggler.hold_at(-0.5).ignored_holder);
  CHECK(juggler.props[0].pose == stopped);
}

REAL_TEST("a driven prop is never sent more than its press into a wall, however fast the hand") {
  using T = TestType;
  Juggler<T> juggler;
  Prop<T>& ball = juggler.props[0];
  ball.simulation = Simulation::driven;
  const double speed = GENERATE(1.0, 5.0, 50.0);
  T deepest = 0;
  for (int tick = 0; tick < 100; ++tick) {
    juggler.hold_at(std::max(-0.5 - speed * tick / 100, -1.1));
    // An engine that finds the wall only after its step.
    ball.pose.position += ball.velocity.linear * T(0.01);
    deepest = greater(deepest, T(-0.95) - ball.pose.position.z);
    ball.pose.position.z = greater(ball.pose.position.z, T(-0.95));
  }
  CHECK((deepest > 0 && deepest < DriveSettings<T>{}.press + rounding<T>));
  CHECK(apart(ball.pose.position, vec<T>(0, 1, -0.95)) < T(1e-5));
}

REAL_TEST("a hand that is restated in a new room keeps its place and its velocity") {
  using T = TestType;
  for_all([] {
    const Pose<T> new_room{any_vector<T>(2), yaw_rotation(any_real<T>(-3, 3))};
    const Vec3<T> velocity = any_vector<T>(2);
    HandState<T> hand;
    for (int tick = 1; tick <= 20; ++tick) {
      track_hand<T>(hand, {.pose = Pose<T>{velocity * (T(tick) / 100)}}, Vec3<T>(0), {}, T(0.01));
    }
    change_room(hand, new_room);
    RC_ASSERT(apart(new_room * *hand.pose, Pose<T>{velocity / T(5)}) < T(1e-4));
    RC_ASSERT(apart(new_room.orientation * velocity_of(hand, ThrowSettings<T>{}).linear, velocity) < T(1e-3));
  });
}

}  // namespace footwork::test
