// A game's file that includes the whole library, and steps the player, the hands and props through portals.
#include <footwork/footwork.hpp>

using namespace footwork;

// NOLINTNEXTLINE(misc-use-internal-linkage): the compiler must keep it.
RigResult<float> tick(RigState<float>& rig, Props<float> props, const RigInput<float>& input,
                      const RigSettings<float>& settings, const BoxWorld<float>& world, Portals<float> portals,
                      float dt) {
  return step(rig, props, input, settings, world, portals, dt);
}
