// The same as player.cpp, with a world whose queries are compiled here too.
#include <footwork/collision/box_world.hpp>
#include <footwork/player/step.hpp>

using namespace footwork;

// NOLINTNEXTLINE(misc-use-internal-linkage): the compiler must keep it.
PlayerResult<float> tick(PlayerState<float>& player, const PlayerInput<float>& input,
                         const PlayerSettings<float>& settings, const BoxWorld<float>& world, float dt) {
  return step(player, input, settings, world, dt);
}
