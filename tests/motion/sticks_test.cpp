#include "footwork/motion/turn.hpp"
#include "footwork/motion/walk.hpp"
#include "support/test.hpp"

namespace footwork::test {

REAL_TEST("a shaped stick keeps its direction, is at most unit length, and has no jump at the dead zone") {
  using T = TestType;
  for_all([] {
    const Vec2<T> stick(any_vector<T>(1.5));
    const T dead_zone = any_real<T>(0, 0.5);
    const Vec2<T> shaped = shape_stick(stick, dead_zone);
    RC_ASSERT(glm::length(shaped) <= 1 + rounding<T>);
    RC_ASSERT(std::abs(shaped.x * stick.y - shaped.y * stick.x) < rounding<T>);
    RC_ASSERT((glm::dot(shaped, stick) > 0) == (glm::length(stick) > dead_zone));
    RC_ASSERT(glm::length(shape_stick(glm::normalize(stick) * (dead_zone + T(1e-3)), dead_zone)) < T(3e-3));
  });
}

REAL_TEST("a stick that is centred or not finite is zero") {
  using T = TestType;
  for (const T x : {T(0), not_a_number<T>, infinite<T>}) {
    CHECK(shape_stick(Vec2<T>(x, 0), 0) == Vec2<T>(0));
  }
}

REAL_TEST("forward and side speeds are separate, and a diagonal is no faster") {
  using T = TestType;
  const WalkSettings<T> settings{.speed = 3, .side_speed = 1};
  const Vec3<T> left = -local_right<T>();
  CHECK(apart(walk_velocity(Vec2<T>(0, 1), left, settings), vec<T>(-3, 0, 0)) < rounding<T>);
  CHECK(apart(walk_velocity(Vec2<T>(1, 0), left, settings), vec<T>(0, 0, -1)) < rounding<T>);
  CHECK(apart(glm::length(walk_velocity(shape_stick(Vec2<T>(1, 1), 0), left, WalkSettings<T>{})), 2) < rounding<T>);
}

namespace {

/// When each snap came, while `stick` is held for `seconds`. Each must be one snap angle to the right.
template <class T>
std::vector<double> snap_times(TurnState<T>& state, TurnMode mode, double stick, double seconds, double rate) {
  const TurnSettings<T> settings{.mode = mode};
  std::vector<double> times;
  for (long tick = 0; tick < std::lround(seconds * rate); ++tick) {
    const T snap = turn(state, T(stick), settings, T(1 / rate)).snap;
    if (snap != 0) {
      CHECK(snap == -settings.snap_angle);
      times.push_back(double(tick) / rate);
    }
  }
  return times;
}

}  // namespace

REAL_TEST("a held stick snaps at once and then repeats on time, at every rate") {
  for (const double rate : {30.0, 37.0, 90.0, 1000.0}) {
    TurnState<TestType> state;
    const auto times = snap_times(state, TurnMode::snap, 1, 10, rate);
    REQUIRE(times.size() == 20);
    for (std::size_t i = 0; i < times.size(); ++i) {
      CHECK(times[i] - 0.5 * double(i) > -1e-9);
      CHECK(times[i] - 0.5 * double(i) < 1 / rate - 1e-9);
    }
  }
}

REAL_TEST("a repeat is one snap whatever number a saved state has for its side") {
  using T = TestType;
  const TurnSettings<T> settings;
  TurnState<T> state{.held = settings.repeat, .side = (std::numeric_limits<int>::min)()};
  CHECK(snap_turn(state, -1, settings, T(0.01)) == settings.snap_angle);
}

REAL_TEST("a flick snaps once until the stick has been let go, or pushed the other way") {
  using T = TestType;
  TurnState<T> state;
  CHECK(snap_times(state, TurnMode::flick, 1, 3, 90).size() == 1);
  CHECK(snap_times(state, TurnMode::flick, 0.3, 1, 90).empty());
  CHECK(snap_times(state, TurnMode::flick, not_a_number<double>, 1, 90).empty());
  CHECK(snap_times(state, TurnMode::flick, 1, 1, 90).empty());
  CHECK(snap_times(state, TurnMode::flick, 0.2, 1, 90).empty());
  CHECK(snap_times(state, TurnMode::flick, 0.6, 1, 90).size() == 1);
  CHECK(flick_turn(state, -1, TurnSettings<T>{}) == degrees<T>(30));
}

REAL_TEST("the accumulator keeps its remainder, so it turns as far as a smooth turn") {
  for (const double rate : {7.0, 30.0, 90.0, 1000.0}) {
    TurnState<TestType> state;
    CHECK(snap_times(state, TurnMode::accumulate, 1, 4, rate).size() == 12);
  }
}

REAL_TEST("the accumulator resets near zero") {
  TurnState<TestType> state;
  for (int pushes = 0; pushes < 3; ++pushes) {
    CHECK(snap_times(state, TurnMode::accumulate, 1, 0.3, 90).empty());
    CHECK(snap_times(state, TurnMode::accumulate, 0.1, 0.1, 90).empty());
  }
}

REAL_TEST("a long frame queues no snaps") {
  for (const TurnMode mode : {TurnMode::snap, TurnMode::accumulate}) {
    TurnState<TestType> state;
    CHECK(snap_times(state, mode, 1, 5.05, 1 / 5.05).size() == 1);
    CHECK(snap_times(state, mode, 1, 0.2, 90).size() == (mode == TurnMode::snap ? 1 : 0));
  }
}

REAL_TEST("a smooth turn to the right is negative, and rests in the dead zone") {
  using T = TestType;
  TurnState<T> state;
  const TurnSettings<T> settings{.mode = TurnMode::smooth};
  CHECK(turn(state, 1, settings, T(0.01)).rate == -degrees<T>(90));
  CHECK(turn(state, T(0.1), settings, T(0.01)).rate == 0);
}

}  // namespace footwork::test
