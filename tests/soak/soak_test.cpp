// A day of mixed play on each world, and the work of its slowest tick.
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <functional>
#include <string>

#include "replay/scenario/scenario.hpp"
#include "replay/worlds.hpp"
#include "soak/person.hpp"
#include "soak/referee.hpp"
#include "support/test.hpp"

namespace footwork::test {
namespace {

constexpr long ticks_a_second = 90;
constexpr long ticks_an_hour = 3600 * ticks_a_second;

/// The recordings end to end, with a pose for each tick.
std::vector<Pose<float>> recorded_heads() {
  std::vector<Pose<float>> heads;
  for (const char* name : {"walk-72hz", "tracking-glitch-72hz", "walk-36hz", "crouch-36hz"}) {
    const auto file = (std::filesystem::path(FOOTWORK_TRACES) / name).replace_extension("json");
    if (std::filesystem::exists(file)) {
      const replay::Scenario recording = replay::load_scenario(file.string());
      for (long tick = 0; tick < std::lround(recording.timing.duration * ticks_a_second); ++tick) {
        heads.push_back(replay::pose_at<float>(recording.head, double(tick) / ticks_a_second).value());
      }
    }
  }
  if (heads.empty()) {
    WARN("Recorded heads skipped: there are none in " FOOTWORK_TRACES ". A synthetic head takes their place.");
  }
  return heads;
}

/// Calls `each` after every tick, for as long as it returns true.
void mixed_play(const std::string& world, long ticks, const std::function<bool(const Game&)>& each) {
  const char* seed = std::getenv("FOOTWORK_SEED");
  SeededDice dice(seed != nullptr ? std::stoul(seed) : 1);
  const std::vector<Pose<float>> heads = recorded_heads();
  Game game(world, dice, 16);
  Person person(game, dice);
  long decide_at = 0;
  for (long tick = 0; tick < ticks; ++tick) {
    if (tick == decide_at) {
      decide_at += std::lround(dice.between(0.1, 2.5) * ticks_a_second);
      person.decide();
    }
    game.dt = 1.0F / ticks_a_second;
    person.act(heads.empty() ? std::nullopt : std::optional(heads[std::size_t(tick) % heads.size()]));
    game.tick();
    if (!each(game)) {
      return;
    }
  }
}

/// Whether each thing that the play is meant to mix has happened in this tick.
auto events_of(const Game& game, const Referee& referee) {
  const PlayerResult<float>& player = game.result.player;
  const HandResult<float>& hand = game.result.hands[right_side];
  const auto by = [&](Movement way) { return std::pair(movement_names[std::size_t(way)], player.movement == way); };
  const auto crosses = [&](std::size_t portal) { return portal_index(game.result.crossing.last) == portal; };
  return std::to_array<std::pair<const char*, bool>>({
      by(Movement::gliding),
      by(Movement::swimming),
      by(Movement::flying),
      by(Movement::dragging),
      by(Movement::climbing),
      by(Movement::teleporting),
      {"at rest", referee.at_rest()},
      {"turning", player.turn_rate != 0},
      {"landing", player.landing_speed.has_value()},
      {"riding", player.ground && game.rig.player.ground.pose != game.before.ground.pose && game.before.grounded &&
                     game.rig.player.ground.surface == game.before.ground.surface},
      {"taking", hand.taken.has_value()},
      {"throwing", hand.released.has_value()},
      {"holding against a wall", hand.strain.blocked},
      {"a prop crossing", game.props[0].crossed},
      {"the door", crosses(0)},
      {"the hole", crosses(1)},
      {"the gate", crosses(2)},
      {"lost tracking", player.ignored.head},
      {"recentring", player.room_change.has_value()},
      {"an origin shift", game.result.shift.has_value()},
      {"darkness", player.fade == 1},
  });
}

}  // namespace

TEST_CASE("a day of mixed play keeps every invariant") {
  const std::string world = GENERATE(from_range(replay::world_names()));
  CAPTURE(world);
  Referee referee;
  std::vector<std::pair<const char*, long>> counts;
  long crushed = 0;
  mixed_play(world, 24 * ticks_an_hour, [&](const Game& game) {
    if (const char* law = referee.judge(game)) {
      FAIL_CHECK("After " << game.time << " s this does not hold: " << law);
      return false;
    }
    const auto events = events_of(game, referee);
    counts.resize(events.size());
    for (std::size_t i = 0; i < events.size(); ++i) {
      counts[i] = {events[i].first, counts[i].second + (events[i].second ? 1 : 0)};
    }
    crushed += game.result.player.crushed ? 1 : 0;
    return true;
  });
  for (const auto& [event, ticks] : counts) {
    CAPTURE(event);
    CHECK(ticks >= 24);
  }
  CHECK(crushed < 24 * ticks_an_hour / 100);  // Being crushed excuses an overlap, so it must be rare.
}

// The work of a tick is its world queries and its passes of the plane solver.
TEST_CASE("in an hour of mixed play, 98 ticks in 100 do under 20 times the median work, and none does over 4,000") {
  std::vector<long> work;
  Work most;
  mixed_play("box", ticks_an_hour, [&](const Game& game) {
    work.push_back(game.work.queries + game.work.passes);
    most = {std::max(most.queries, game.work.queries), std::max(most.passes, game.work.passes)};
    return true;
  });
  std::ranges::sort(work);
  const long median = work[work.size() / 2];
  const double heavy = double(work.end() - std::ranges::lower_bound(work, 20 * median)) / double(work.size());
  WARN("Median " << median << ", worst " << work.back() << "; at most " << most.queries << " queries and "
                 << most.passes << " passes; " << 100 * heavy << "% of ticks at 20 times the median or more.");
  CHECK(most.passes > 0);
  CHECK(heavy < 0.02);
  CHECK(work.back() <= 4000);
}

}  // namespace footwork::test
