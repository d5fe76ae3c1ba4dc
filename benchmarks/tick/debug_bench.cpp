// The tick in a debug build, the world's queries included. 1% of a frame at 90 Hz is 111,111 ns.
#include "tick/box_level.hpp"
#include "tick/debug_tick.hpp"

namespace footwork::bench {
namespace {

struct DebugPlayer {
  BoxWorld<float> world;
  PlayerSettings<float> settings{};
  PlayerState<float> state{};

  void restart() { state = {}; }
  Vec3<float> tick(const Frame& frame) {
    return debug_step(state, frame.input, settings, world, route_dt).body.position;
  }
};

/// It carries a ball in its right hand.
struct DebugRig {
  static inline const Vec3<float> hand{0.1F, 1.2F, -0.3F};

  BoxWorld<float> world;
  RigSettings<float> settings{};
  RigState<float> rig{};
  Prop<float> ball{};

  void restart() {
    rig = {};
    ball = ball_prop(hand, 0.05F);
  }
  Vec3<float> tick(const Frame& frame) {
    const RigInput<float> input{
        frame.input,
        {{{.pose = Pose<float>{hand * Vec3<float>(-1, 1, 1)}}, {.pose = Pose<float>{hand}, .grip = true}}}};
    return debug_step(rig, {&ball, 1}, input, settings, world, route_dt).player.body.position;
  }
};

template <Walker P>
Body debug_ticks(const Route& route) {
  return [&route](benchmark::State& state) {
    const BoxLevel<float> level(route.boxes);
    P player{level.world()};
    time_route(state, route, player);
  };
}

const bool debug_added = [] {
  for (const Route& route : routes()) {
    if (route.scenery.triangles.empty()) {
      add(route.name == "floor" ? "debug/tick" : "debug/tick/" + route.name, debug_ticks<DebugPlayer>(route));
    }
    if (route.name == "floor") {
      add("debug/rig", debug_ticks<DebugRig>(route));
    }
  }
  return true;
}();

}  // namespace
}  // namespace footwork::bench
