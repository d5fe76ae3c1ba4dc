// The frame rate does not matter.
#include <random>

#include "footwork/player/view.hpp"
#include "player/play.hpp"

namespace footwork::test {
namespace {

/// The origin at each half second of a script, which is called at each half second too.
template <class T>
std::vector<Relocation<T>> path_at(double rate, const std::string& world, const Level& level, Point start,
                                   const std::function<void(Play<T>&, int)>& script) {
  Play<T> play(world, level);
  play.input.head->position = vec<T>(0.7, 1.6, -0.4);
  play.start_at(start - Point(0.7, 0, -0.4));
  std::mt19937 uneven(1);
  std::vector<Relocation<T>> path;
  for (int half = 0; half < 10; ++half) {
    script(play, half);
    for (double left = 0.5; left > 1e-6;) {
      const double dt = std::min(left, rate > 0 ? 1 / rate : 0.001 + double(uneven() % 1000) * 6e-5);
      play.tick(dt);
      left -= dt;
    }
    path.push_back(play.result.origin);
  }
  return path;
}

/// A rate of 0 is uneven frames of 1 to 61 ms.
constexpr std::array rates{30.0, 72.0, 120.0, 240.0, 1000.0, 0.0};

}  // namespace

PLAYER_TEST("free paths agree within 1 mm and 0.01 degrees at every rate, 100 m from zero") {
  const double height = GENERATE(0.0, 200.0);
  const bool turns = GENERATE(false, true);
  const Level level{block({40, -1, -110}, {110, 0, -40})};
  const auto script = [&](Play<T>& play, int half) {
    play.settings.turn.mode = TurnMode::smooth;
    play.input.move = half < 4 ? Vec2<T>(0, 1) : Vec2<T>(half < 8 ? T(-0.6) : 0, 0);
    play.input.turn = turns && half > 0 && half < 7 ? 1 : 0;
  };
  const Point start(70, height, -70);
  const auto reference = path_at<T>(90, world, level, start, script);
  CHECK(apart(Point(reference.back().translation), start) > 1);
  for (const double rate : rates) {
    const auto path = path_at<T>(rate, world, level, start, script);
    Spread metres;
    Spread radians;
    for (std::size_t i = 0; i < path.size(); ++i) {
      metres.add(apart(path[i].translation, reference[i].translation));
      radians.add(apart(path[i].rotation, reference[i].rotation));
    }
    CAPTURE(rate, height, turns);
    CHECK(metres.high < (rate <= 240 ? 1e-3 : 2e-3));  // At 1,000 Hz, a fall of 120 m sums 5,000 speeds in float.
    CHECK(radians.high < degrees<double>(0.01));
  }
}

PLAYER_TEST("after walls and stairs, resting places agree within 10 mm at every rate and on every world") {
  const auto [name, level] = GENERATE(table<std::string, Level>({
      {"wall", {flat_floor(), {{0, 1.5, -2}, {20, 1.5, 0.1}, yaw_rotation(0.6)}}},
      {"end of a wall", {flat_floor(), {{0.3, 1.5, -2}, {1, 1.5, 0.1}, yaw_rotation(0.7)}}},
      {"clipped corner", {flat_floor(), block({0.12, 0, -3}, {2, 3, -2})}},
      {"corner",
       {flat_floor(), block({-0.9, 0, -9}, {-0.7, 3, 5}), {{0, 1.5, -2}, {20, 1.5, 0.1}, yaw_rotation(-0.6)}}},
      {"stairs", stairs_at(-1, 8, 0.18, 0.28)},
      {"half way up stairs", stairs_at(-4.9, 8, 0.18, 0.28)},
      {"ramp", {flat_floor(), ramp_at(-1, degrees<double>(30))}},
      {"steep ramp", {flat_floor(), ramp_at(-1, degrees<double>(52))}},
      {"ledge", {block({-9, -3, -9}, {9, -2, 9}), block({-2, -2, -1.5}, {2, 0, 2})}},
  }));
  const auto script = [](Play<T>& play, int half) { play.input.move = {0, half < 6 ? 1 : 0}; };
  const auto reference = path_at<T>(240, "box", level, Point(0), script);
  for (const double rate : rates) {
    CAPTURE(name, rate);
    CHECK(apart(path_at<T>(rate, world, level, Point(0), script).back(), reference.back()) < 0.01);
  }
}

PLAYER_TEST("three seconds of stick cover six metres at 72 and at 120 Hz") {
  Play<T> play(world, {flat_floor()});
  play.rate = GENERATE(72.0, 120.0);
  play.walk(0, 1, 3);
  CHECK(apart(play.origin(), Point(0, 0, -6)) < 1e-4);
}

PLAYER_TEST("a frame over 0.25 s counts as 0.25 s") {
  Play<T> stalled(world, {flat_floor()});
  Play<T> slow(world, {flat_floor()});
  stalled.input.move = slow.input.move = {0, 1};
  stalled.tick(5);
  slow.tick(0.25);
  CHECK(slow.origin().z < -0.3);
  CHECK(stalled.origin() == slow.origin());
}

namespace {

/// Ticks at 50 Hz and draws at 90 Hz. `frame` gets the view and the head, which `head_at` gives for any time.
template <class T>
void draw_for(double seconds, Play<T>& play, const std::function<Point(double)>& head_at,
              const std::function<void(const PlayerView<T>&, Point)>& frame) {
  play.rate = 50;
  play.input.head->position = Vec3<T>(head_at(play.time));
  play.tick(0);
  const double start = play.time;
  for (int drawn = 1; drawn <= int(seconds * 90); ++drawn) {
    const double now = start + drawn / 90.0;
    while (play.time + 0.02 <= now + 1e-9) {
      play.input.head->position = Vec3<T>(head_at(play.time + 0.02));
      play.tick();
    }
    const Pose<T> fresh{Vec3<T>(head_at(now))};
    const PlayerView<T> seen = view(play.previous, play.state, T((now - play.time) * 50), fresh);
    frame(seen, Point(map_point(seen.origin, fresh.position)));
  }
}

}  // namespace

PLAYER_TEST("ticking at 50 Hz and drawing at 90 Hz shows no judder, turning or not") {
  Play<T> play(world, {flat_floor()});
  play.settings.turn.mode = GENERATE(TurnMode::smooth, TurnMode::snap);
  play.input.move = {0, 1};
  play.input.turn = 1;
  play.input.head->position = vec<T>(1, 1.6, 1);
  play.run(2);
  Spread strides;
  Spread turns;
  std::optional<Pose<double>> last;
  draw_for<T>(
      2, play, [](double) { return Point(1, 1.6, 1); },
      [&](const PlayerView<T>& seen, Point head) {
        const Pose<double> now{head, Quat<double>(seen.origin.rotation)};
        if (last && play.time > 2.03) {
          strides.add(apart(now.position, last->position));
          turns.add(std::fmod(apart(now.orientation, last->orientation) + 1e-3, degrees<double>(30)));
        }
        last = now;
      });
  CHECK(strides.low > 0.021);
  CHECK(strides.high < 0.0223);
  CHECK(turns.width() < 1e-5);
}

PLAYER_TEST("drawing between ticks never shows the far side of a wall") {
  const double speed = GENERATE(0.5, 3.0, 12.0, 100.0);
  Play<T> play(world, {flat_floor(), wall_at(-1, 0.02)});
  int beyond = 0;
  Spread fade_beyond;
  Spread fade_in_the_open;
  const auto head_at = [&](double time) { return Point(0, 1.6, -0.7 - std::clamp(speed * (time - 0.505), 0.0, 0.45)); };
  draw_for<T>(2, play, head_at, [&](const PlayerView<T>& seen, Point head) {
    beyond += head.z < -1 ? 1 : 0;
    (head.z < -1 ? fade_beyond : fade_in_the_open).add(head.z < -1 || head.z > -0.8 ? seen.fade : 0);
  });
  CHECK(beyond > 10);
  CHECK(fade_beyond.low == 1);
  CHECK(fade_in_the_open.high == 0);
}

REAL_TEST("a head that has outrun the last tick's look sees a fade of exactly 1") {
  using T = TestType;
  Play<T> play("box", {flat_floor(), wall_at(-1)});
  play.run(0.1);
  CHECK(view(play.previous, play.state, T(0.5), play.input.head).fade == 0);
  CHECK(view(play.previous, play.state, T(0.5), Pose<T>{vec<T>(0, 1.6, -1.1)}).fade == 1);
}

}  // namespace footwork::test
