// Hours of game time, with recorded heads where the recordings are present.
#include <filesystem>
#include <random>
#include <set>

#include "footwork/player/teleport.hpp"
#include "player/play.hpp"
#include "replay/scenario/scenario.hpp"

namespace footwork::test {
namespace {

const std::vector<replay::Scenario>& recordings() {
  static const std::vector<replay::Scenario> all = [] {
    std::vector<replay::Scenario> loaded;
    for (const char* name : {"walk-72hz", "tracking-glitch-72hz", "walk-36hz", "crouch-36hz"}) {
      const auto file = (std::filesystem::path(FOOTWORK_TRACES) / name).replace_extension("json");
      if (std::filesystem::exists(file)) {
        loaded.push_back(replay::load_scenario(file.string()));
      }
    }
    return loaded;
  }();
  return all;
}

/// Plays the recordings one after another at their own frame times, for an hour. Without them, a made-up head wanders
/// and crouches in their place.
void an_hour(Play<float>& play, const std::function<void()>& each) {
  if (recordings().empty()) {
    WARN("Recorded heads skipped: there are none in " FOOTWORK_TRACES ".");
  }
  while (play.time < 3600) {
    for (const replay::Scenario& recording : recordings()) {
      for (std::size_t key = 1; key < recording.head.size(); ++key) {
        play.input.head = replay::in_precision<float>(*recording.head[key].value);
        play.tick(recording.head[key].time - recording.head[key - 1].time);
        each();
      }
    }
    if (recordings().empty()) {
      const double t = play.time;
      play.input.head = {
          vec<float>(2 * std::sin(0.3 * t), std::min(1.6, 1.7 + 1.2 * std::sin(0.2 * t)), 2 * std::sin(0.47 * t)),
          yaw_rotation(float(3 * std::sin(0.7 * t)))};
      play.tick(1.0 / 50);
      each();
    }
  }
}

/// Four walls round a floor, `half` from `centre`.
Level room_around(Point centre, double half) {
  Level level{block(centre + Point(-half - 1, -1, -half - 1), centre + Point(half + 1, 0, half + 1))};
  for (int side = 0; side < 4; ++side) {
    const Quat<double> turn = yaw_rotation(degrees<double>(90 * side));
    level.push_back({centre + turn * Point(0, 10, half + 0.01), {half + 1, 10, 0.01}, turn});
  }
  return level;
}

/// The same numbers on every platform, which the standard's distributions do not promise.
struct Dice {
  std::mt19937 engine;
  double operator()(double low, double high) { return low + (high - low) * double(engine()) / 4294967296.0; }
};

constexpr double clutter_half = 7;

Dice seeded_dice() {
  const char* seed = std::getenv("FOOTWORK_SEED");
  return {std::mt19937(seed != nullptr ? unsigned(std::stoul(seed)) : 1)};
}

/// A room with slabs and blocks at every height and slant, and a clear middle.
Level cluttered_room(Dice& dice) {
  Level level = room_around(Point(0), clutter_half);
  while (level.size() < 60) {
    const Point place{dice(-clutter_half, clutter_half), dice(-0.3, 1.3), dice(-clutter_half, clutter_half)};
    const Point size{dice(0.01, 0.8), dice(0.01, 0.4), dice(0.01, 0.8)};
    const Point tilt = dice(0, 1) < 0.5 ? Point(0) : Point{dice(-1, 1), 0, dice(-1, 1)};
    const Quat<double> turn = yaw_rotation(dice(-3, 3)) * rotation_from_vector(tilt);
    if (glm::length(horizontal(place)) > 1.5) {
      level.push_back({level.size() % 2 == 0 ? place : horizontal(place), size, turn});
    }
  }
  return level;
}

double separation_of(const Play<float>& play) {
  const auto contact = deepest_contact(*play.world, play.result.capsule, 0, Filter<float>{});
  return contact ? contact->separation / play.result.origin.scale : 0;
}

}  // namespace

TEST_CASE("over an hour among walls and tables, 100 m from zero, the real body is never fought") {
  const std::string world = GENERATE(from_range(all_worlds()));
  const Point centre(70, 0, -70);
  Level level = room_around(centre, 1.9);
  level.push_back({centre + Point(0.9, 0.725, 0.3), {0.4, 0.025, 0.7}, yaw_rotation(0.3)});  // A table top.
  level.push_back({centre + Point(-1, 0.15, -1), {0.4, 0.15, 0.3}, yaw_rotation(1.0)});      // A footstool.
  level.push_back({centre + Point(-0.9, 1, 0.9), {0.05, 1, 0.05}, yaw_rotation(0.5)});       // A post.
  level.push_back({centre + Point(0.3, 1.5, -1.5), {0.8, 0.01, 0.4}});                       // A shelf.
  Play<float> play(world, level);
  play.start_at(centre, 0.4);
  const Relocation<float> start = play.result.origin;
  Spread sideways;
  Spread height;
  Spread turned;
  Spread lean;
  an_hour(play, [&] {
    sideways.add(glm::length(horizontal(play.origin() - centre)));
    height.add(std::abs(play.origin().y) + std::abs(play.feet().y));
    turned.add(apart(play.result.origin.rotation, start.rotation));
    lean.add(glm::length(horizontal(play.head() - play.feet())));
  });
  CAPTURE(world);
  CHECK(sideways.high < 1e-4);
  CHECK(height.high < 1e-3);
  CHECK(turned.high < degrees<double>(0.001));
  CHECK(lean.high > 0.5);  // The furniture was in the way.
}

TEST_CASE("an hour's random walk through clutter never leaves the level, never enters it and is never stuck") {
  const std::string world = GENERATE(filter(&is_mesh, from_range(all_worlds())));
  Dice dice = seeded_dice();
  Play<float> play(world, cluttered_room(dice));
  play.settings.turn.mode = TurnMode::smooth;

  Spread reach;
  Spread height;
  Spread separation;
  Spread still_for;
  double change_at = 0;
  Pose<double> last_progress;
  double progress_at = 0;
  an_hour(play, [&] {
    if (play.time >= change_at) {
      change_at = play.time + dice(0.2, 2);
      play.input.move = Vec2<float>(Vec2<double>{dice(-1.5, 1.5), dice(-1.5, 1.5)});
      play.input.turn = float(dice(-1, 1));
      play.input.jump = dice(0, 1) < 0.1;
    }
    if (apart(play.feet(), last_progress.position) > 1) {
      last_progress.position = play.feet();
      progress_at = play.time;
    }
    still_for.add(play.time - progress_at);
    reach.add(std::max(std::abs(play.feet().x), std::abs(play.feet().z)));
    height.add(play.feet().y);
    separation.add(separation_of(play));
  });
  CAPTURE(world);
  CHECK(reach.high < clutter_half - 0.25);
  CHECK(reach.high > clutter_half - 0.26);
  CHECK(height.low > -1e-3);
  CHECK(separation.low > -1e-3);
  CHECK(still_for.high < 120);
}

TEST_CASE("an hour of every way to move, mixed at random, never takes the body into or through anything") {
  const std::string world =
      GENERATE(filter([](const std::string& name) { return !is_mesh(name); }, from_range(all_worlds())));
  Dice dice = seeded_dice();
  Level level = cluttered_room(dice);
  level.push_back(block({-8, 6, -8}, {8, 6.02, 8}));
  std::ranges::transform(level, level.begin(), climbable);
  Play<float> play(world, level);
  play.settings.world_grab = {.smallest = 0.5F, .largest = 2};
  play.settings.climb.reach = 0.5F;

  std::set<Movement> seen;
  Spread reach;
  Spread height;
  Spread separation;
  double change_at = 0;
  an_hour(play, [&] {
    PlayerInput<float>& input = play.input;
    const double t = play.time;
    const Quat<float> aim = yaw_rotation(float(t)) * rotation_about(local_right<float>(), float(std::sin(1.3 * t)));
    input.left_hand = {input.head->position + vec<float>(-0.3, 0.4 * std::sin(3 * t), 0.5 * std::sin(2 * t)), aim};
    input.right_hand = {input.head->position + vec<float>(0.3 + 0.2 * std::sin(t), 0.5 * std::sin(2.3 * t), -0.3), aim};
    if (t >= change_at) {
      change_at = t + dice(0.1, 2);
      const auto sometimes = [&](double share) { return dice(0, 1) < share; };
      input.move = Vec2<float>(Vec2<double>{dice(-1.5, 1.5), dice(-1.5, 1.5)});
      input.turn = float(dice(-1, 1));
      input.climb = {sometimes(0.3), sometimes(0.3)};
      input.drag = {sometimes(0.2), sometimes(0.2)};
      input.medium = sometimes(0.15) ? Medium::air : Medium::ground;
      for (bool* button : {&input.jump, &input.glide, &input.sprint, &input.crouch}) {
        *button = sometimes(0.2);
      }
      play.settings.teleport.style = static_cast<TeleportStyle>(dice(0, 3));
      if (sometimes(0.3)) {
        input.teleport = aim_teleport(play.state, {input.right_hand}, play.settings, *play.world).target;
      }
    }
    seen.insert(play.result.movement);
    reach.add(std::max(std::abs(play.feet().x), std::abs(play.feet().z)));
    height.add(play.feet().y);
    separation.add(separation_of(play));
  });
  CAPTURE(world);
  CHECK(seen.size() == 6);
  CHECK(reach.high < clutter_half);
  CHECK(height.low > -1e-3);
  CHECK(height.high < 6);
  CHECK(separation.low > -1e-3);
}

}  // namespace footwork::test
