#include "debug_tick.hpp"

#include "footwork/rig/step.hpp"

#ifdef __OPTIMIZE__
#error This file must be built with -O0.
#endif

namespace footwork::bench {

PlayerResult<float> debug_step(PlayerState<float>& state, const PlayerInput<float>& input,
                               const PlayerSettings<float>& settings, const BoxWorld<float>& world, float dt) {
  return step(state, input, settings, world, dt);
}

RigResult<float> debug_step(RigState<float>& rig, std::span<Prop<float>> props, const RigInput<float>& input,
                            const RigSettings<float>& settings, const BoxWorld<float>& world, float dt) {
  return step(rig, props, input, settings, world, dt);
}

}  // namespace footwork::bench
