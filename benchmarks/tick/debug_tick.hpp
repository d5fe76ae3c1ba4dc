// The ticks of a library that is built with -O0. It is shared, so that the linker hands it no optimised copy of an
// inline function.
#pragma once

#include "footwork/collision/box_world.hpp"
#include "footwork/rig/state.hpp"

namespace footwork::bench {

PlayerResult<float> debug_step(PlayerState<float>& state, const PlayerInput<float>& input,
                               const PlayerSettings<float>& settings, const BoxWorld<float>& world, float dt);

RigResult<float> debug_step(RigState<float>& rig, std::span<Prop<float>> props, const RigInput<float>& input,
                            const RigSettings<float>& settings, const BoxWorld<float>& world, float dt);

}  // namespace footwork::bench
