#include "footwork/motion/arm_swing.hpp"

#include "support/test.hpp"

namespace footwork::test {
namespace {

static_assert(sizeof(ArmSwingState<float>) <= 48 || !plain_glm);

template <class T>
struct Swinger {
  std::optional<Pose<T>> head = Pose<T>{vec<T>(0, 1.6, 0)};
  std::optional<Pose<T>> left = Pose<T>{vec<T>(-0.25, 1, -0.2)};
  std::optional<Pose<T>> right = Pose<T>{vec<T>(0.25, 1, -0.2)};
  bool held = true;
  bool paused = false;

  /// To and fro once a second, at a mean speed of four times `reach`.
  void swing(double time, double reach) {
    const T ahead = T(reach * std::sin(2 * half_turn<double> * time));
    left->position.z += ahead;
    right->position.z -= ahead;
  }
  void move(const Pose<T>& by) {
    for (auto* pose : {&head, &left, &right}) {
      *pose = by * **pose;
    }
  }
};

struct SwingThrottle {
  double most = 0;
  double late = 0;  ///< The mean over the last of four seconds.
};

template <class T>
SwingThrottle swing_for_a_while(int rate, const std::function<void(Swinger<T>&, double)>& act,
                                const ArmSwingSettings<T>& settings = {.enabled = true}) {
  ArmSwingState<T> state;
  SwingThrottle seen;
  for (int k = 0; k < 4 * rate; ++k) {
    Swinger<T> now;
    act(now, double(k) / rate);
    const T dt = now.paused ? 0 : T(1) / T(rate);
    const double throttle = arm_swing(state, now.head, now.left, now.right, now.held, settings, dt);
    seen.most = greater(throttle, seen.most);
    seen.late += k >= 3 * rate ? throttle / rate : 0;
  }
  return seen;
}

}  // namespace

REAL_TEST("harder swinging walks faster, alike at every rate and with poses that come slower than ticks") {
  using T = TestType;
  double slower = 0;
  for (const double reach : {0.12, 0.2, 0.3, 0.6}) {
    const auto swing = [reach](Swinger<T>& now, double t) { now.swing(t, reach); };
    const double usual = swing_for_a_while<T>(90, swing).late;
    CHECK(usual > slower + 0.1);
    CHECK(apart(swing_for_a_while<T>(30, swing).late, usual) < 0.02);
    CHECK(apart(swing_for_a_while<T>(1000, swing).late, usual) < 0.02);
    const auto stale = [&](Swinger<T>& now, double t) { swing(now, std::floor(t * 72) / 72); };
    CHECK(apart(swing_for_a_while<T>(1000, stale).late, usual) < 0.02);
    slower = usual;
  }
  CHECK(apart(slower, 1) < 1e-3);
}

REAL_TEST("walking, crouching, turning, looking round and jitter are not swinging") {
  using T = TestType;
  for_all(
      [] {
        const int rate = static_cast<int>(any_between(30, 1000));
        const Vec3<T> reach = any_vector<T>(0.6);
        const T spin = any_real<T>(-4, 4);
        const auto body = [&](double t) { return Pose<T>{reach * T(std::sin(3 * t)), yaw_rotation(spin * T(t))}; };
        const auto most = [rate](const std::function<void(Swinger<T>&, double)>& act) {
          return swing_for_a_while<T>(rate, act).most;
        };
        RC_ASSERT(most([&](Swinger<T>& now, double t) { now.move(body(t)); }) == 0);
        RC_ASSERT(most([&](Swinger<T>& now, double t) { now.head = body(t) * *now.head; }) == 0);
        RC_ASSERT(most([](Swinger<T>& now, double t) { now.left->position.x += T(0.002 * std::sin(1e5 * t)); }) == 0);
      },
      10);
}

REAL_TEST("tracking jumps, lost tracking and motion during a pause start no walk") {
  using T = TestType;
  for (const int rate : {30, 90, 1000}) {
    for (const double jump : {0.05, 0.15, 0.3, 2.0}) {
      for (int fault = 0; fault < 5; ++fault) {
        CAPTURE(rate, jump, fault);
        const auto act = [=](Swinger<T>& now, double t) {
          const bool during = t > 1 && t < 2;
          now.left->position.z += T(t > 1.5 ? jump : 0);
          now.paused = during && fault == 1;
          now.left = during && fault == 2 ? std::nullopt : now.left;
          now.head = during && fault == 3 ? std::nullopt : now.head;
          now.right->position.x = during && fault == 4 ? not_a_number<T> : now.right->position.x;
        };
        CHECK(swing_for_a_while<T>(rate, act).most == 0);
      }
    }
  }
}

REAL_TEST("swinging needs its button, its hands and the head, and ends with them") {
  using T = TestType;
  const auto late = [](void (*change)(Swinger<T>&), const ArmSwingSettings<T>& settings) {
    const auto act = [change](Swinger<T>& now, double t) {
      now.swing(t, 0.3);
      if (t > 2.5) {
        change(now);
      }
    };
    return swing_for_a_while<T>(90, act, settings).late;
  };
  const auto let_go = [](Swinger<T>& now) { now.held = false; };
  const auto one_hand = [](Swinger<T>& now) { now.left.reset(); };
  CHECK(late([](Swinger<T>&) {}, {}) == 0);
  CHECK(late([](Swinger<T>&) {}, {.enabled = true, .needs_both = true}) > 0.7);
  CHECK(late(let_go, {.enabled = true}) == 0);
  CHECK(late(let_go, {.enabled = true, .always = true}) > 0.7);
  CHECK(late(one_hand, {.enabled = true}) > 0.7);
  CHECK(late(one_hand, {.enabled = true, .needs_both = true}) == 0);
  CHECK(late([](Swinger<T>& now) { now.head.reset(); }, {.enabled = true}) == 0);
  CHECK(late([](Swinger<T>& now) { now = {}; }, {.enabled = true}) == 0);
}

REAL_TEST("the state of a swing has the left hand first") {
  using T = TestType;
  const Swinger<T> person;
  ArmSwingState<T> state;
  CHECK(arm_swing(state, person.head, person.left, std::nullopt, true, {.enabled = true}, T(0.01)) == 0);
  CHECK((state.seen[0] && !state.seen[1] && state.hands[0] == person.left->position));
}

}  // namespace footwork::test
