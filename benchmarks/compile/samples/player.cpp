// A game's file that includes the player and a world, and steps it.
#include <footwork/collision/box_world.hpp>
#include <footwork/player/step.hpp>

using namespace footwork;

PlayerResult<float> tick(PlayerState<float>& player, const PlayerInput<float>& input,
                         const PlayerSettings<float>& settings, const BoxWorld<float>& world, float dt) {
  return step(player, input, settings, world, dt);
}
