// The scenes of the whole-tick benchmarks, and how a player is timed in one.
#pragma once

#include <tuple>

#include "footwork/player/step.hpp"
#include "harness/bench.hpp"
#include "replay/scenery.hpp"
#include "support/counting_world.hpp"

namespace footwork::bench {

inline constexpr float route_dt = 1.0F / 90;

struct Frame {
  PlayerInput<float> input;
  PlayerInput<double> exact;  ///< The same.
  Vec3<float> walk;           ///< What the stick asks for in this tick, smoothed and steered. Peers get it for nothing.
};

/// A level, and a few seconds of input for a player who starts at zero.
struct Route {
  std::string family;  ///< "tick" for the scenes that the library was tuned on, and "untuned" for the others.
  std::string name;
  std::vector<Box<float>> boxes;
  replay::Scenery scenery;
  std::vector<Frame> frames;
};

[[nodiscard]] const std::vector<Route>& routes();

/// The scene `floor`.
[[nodiscard]] const Route& floor_route();

/// Why a peer's feet did not go where the library's did, or "" if they did.
[[nodiscard]] std::string route_difference(std::span<const Vec3<float>> ours, std::span<const Vec3<float>> theirs);

/// `tick` returns where the feet are.
template <class P>
concept Walker = requires(P& player, const Frame& frame) {
  player.restart();
  { player.tick(frame) } -> std::same_as<Vec3<float>>;
};

template <World W>
struct LibraryPlayer {
  using T = typename W::Real;

  const W& world;
  PlayerSettings<T> settings{};
  PlayerState<T> state{};

  void restart() { state = {}; }
  Vec3<float> tick(const Frame& frame) {
    benchmark::DoNotOptimize(settings);
    const auto& input = std::get<const PlayerInput<T>&>(std::tie(frame.input, frame.exact));
    PlayerResult<T> result = step(state, input, settings, world, route_dt);
    benchmark::DoNotOptimize(result);
    return Vec3<float>(result.body.position);
  }
};

/// What a game keeps round an engine's character controller: the room's place in the world.
struct PeerRoom {
  static constexpr float radius = BodySettings<float>{}.radius;
  static constexpr float step_height = BodySettings<float>{}.step_height;
  static constexpr float head_radius = HeadSettings<float>{}.radius;
  static constexpr float height = 1.6F + head_radius;

  Vec3<float> origin{0};
  Vec3<float> feet{0};

  [[nodiscard]] Vec3<float> head(const Frame& frame) const { return origin + frame.input.head->position; }
  [[nodiscard]] Vec3<float> neck() const { return feet + local_up<float>() * (height - radius); }
  [[nodiscard]] Vec3<float> to_head(const Frame& frame) const { return flatten(head(frame) - feet, local_up<float>()); }

  /// The character has gone to `there`. All of that but `followed` moves the room.
  void arrive(Vec3<float> there, Vec3<float> followed) {
    origin += there - feet - followed;
    feet = there;
  }
};

template <Walker P>
[[nodiscard]] std::vector<Vec3<float>> trace(const Route& route, P& player) {
  std::vector<Vec3<float>> feet;
  feet.reserve(route.frames.size());
  player.restart();
  for (const Frame& frame : route.frames) {
    feet.push_back(player.tick(frame));
  }
  return feet;
}

/// Times whole routes, so that each part of one counts alike for every player.
template <Walker P>
void time_route(benchmark::State& state, const Route& route, P& player) {
  while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(route.frames.size()))) {
    player.restart();
    for (const Frame& frame : route.frames) {
      Vec3<float> feet = player.tick(frame);
      benchmark::DoNotOptimize(feet);
    }
  }
}

template <WorldOf<float> W>
void time_library(benchmark::State& state, const Route& route, const W& world) {
  const test::CountingWorld<W> counting{world};
  LibraryPlayer<test::CountingWorld<W>> counted{counting};
  const std::size_t ticks = trace(route, counted).size();
  state.counters["queries"] = double(counting.queries) / double(ticks);
  LibraryPlayer<W> player{world};
  time_route(state, route, player);
}

/// Fails the run unless the peer goes where the library's player went, which is `ours`.
template <Walker P>
void time_peer(benchmark::State& state, const Route& route, std::span<const Vec3<float>> ours, P& peer) {
  if (const std::string difference = route_difference(ours, trace(route, peer)); !difference.empty()) {
    state.SkipWithError(difference.c_str());
    return;
  }
  time_route(state, route, peer);
}

template <class Level>
  requires requires(Level& level, const Route& route) { level.add(route.scenery); }
void build(Level& level, const Route& route) {
  for (const Box<float>& box : route.boxes) {
    level.add(box);
  }
  level.add(route.scenery);
}

[[nodiscard]] inline std::string name_of(const Route& route, const std::string& engine) {
  return route.family + "/" + engine + "/" + route.name;
}

/// Adds FAMILY/ENGINE/SCENE for every scene, and double/ENGINE/SCENE for a player in `double` on the same engine.
template <std::default_initializable Level>
bool add_ticks(const std::string& engine) {
  for (const Route& route : routes()) {
    add(name_of(route, engine), [&route](benchmark::State& state) {
      Level level;
      build(level, route);
      time_library(state, route, level.world());
    });
    if (route.family == "tick") {
      add("double/" + engine + "/" + route.name, [&route](benchmark::State& state) {
        Level level;
        build(level, route);
        const auto world = level.world();
        const auto exact = converted<double>(world);
        LibraryPlayer<decltype(exact)> player{exact};
        time_route(state, route, player);
      });
    }
  }
  return true;
}

/// Adds a `Peer(level, arguments...)` to each of them.
template <std::default_initializable Level, Walker Peer, class... Arguments>
  requires std::constructible_from<Peer, Level&, Arguments...>
bool add_peer(const std::string& engine, const std::string& name, Arguments... arguments) {
  for (const Route& route : routes()) {
    const auto body = [&route, arguments...](benchmark::State& state) {
      Level level;
      build(level, route);
      const auto world = level.world();
      LibraryPlayer<decltype(level.world())> library{world};
      const std::vector<Vec3<float>> ours = trace(route, library);
      Peer peer(level, arguments...);
      time_peer(state, route, ours, peer);
    };
    add(name_of(route, engine), body, name);
    if (route.family == "tick") {
      add("double/" + engine + "/" + route.name, body, name);
    }
  }
  return true;
}

}  // namespace footwork::bench
