// The same build and input give the same bits, which rollback networking needs.
#include <cstring>

#include "builds/game.hpp"

namespace footwork::test {
namespace {

/// Ticks between two saves.
constexpr int ahead = 8;

template <class State>
std::array<std::byte, sizeof(State)> bytes_of(const State& state) {
  std::array<std::byte, sizeof(State)> bytes{};
  std::memcpy(bytes.data(), static_cast<const void*>(&state), bytes.size());
  return bytes;
}

template <class State>
void restore(State& state, const std::array<std::byte, sizeof(State)>& bytes) {
  std::memcpy(static_cast<void*>(&state), bytes.data(), bytes.size());
}

/// The outputs of each tick from now until `end`, in one list.
template <class T>
std::vector<T> outputs_until(Game<T>& game, int end) {
  std::vector<T> all;
  while (game.state.ticks < end) {
    game.play_until(game.state.ticks + 1);
    std::ranges::copy(game.outputs(), std::back_inserter(all));
  }
  return all;
}

REAL_TEST("the scripted game holds, crosses, shifts, throws, jumps and meets the wall") {
  Game<TestType> game;
  bool carried_through = false;
  bool shifted = false;
  bool flew = false;
  bool landed = false;
  bool reached_wall = false;
  while (game.state.ticks < game.length) {
    game.play_until(game.state.ticks + 1);
    carried_through |= game.result.crossing.count > 0 && game.result.hands[right_side].held;
    shifted |= game.result.shift.has_value();
    flew |= game.state.props[0].phase == PropPhase::flying;
    landed |= game.state.ticks > 230 && game.result.player.landing_speed;
    reached_wall |= unshifted(game.state.origin, game.result.player.body.position).x > 24.5;
  }
  CHECK(carried_through);
  CHECK(shifted);
  CHECK(flew);
  CHECK(landed);
  CHECK(reached_wall);
}

REAL_TEST("the same input gives the same bits") {
  Game<TestType> first;
  Game<TestType> second;
  CHECK(same_bits(outputs_until(first, first.length), outputs_until(second, second.length)));
}

REAL_TEST("a game that is saved as bytes at any tick, and rolled back, replays to the same bits") {
  Game<TestType> game;
  for (int tick = 0; tick < game.length; tick += ahead) {
    CAPTURE(tick);
    const auto state = bytes_of(game.state);
    const auto streamed = bytes_of(game.streamed);
    const auto first = outputs_until(game, tick + ahead);
    game.input.player.move = {1, -1};  // A wrong guess.
    game.advance();
    restore(game.state, state);
    restore(game.streamed, streamed);
    CHECK(same_bits(outputs_until(game, tick + ahead), first));
  }
}

// Under -ffast-math a height in the window may differ in its last bit from one that is worked out alone.
#ifndef __FAST_MATH__
REAL_TEST("the saved bytes replay to the same bits in a new game, with no terrain at hand") {
  Game<TestType> game;
  for (int tick = 0; tick < game.length; tick += ahead) {
    CAPTURE(tick);
    Game<TestType> joined;
    restore(joined.state, bytes_of(game.state));
    CHECK(same_bits(outputs_until(joined, tick + ahead), outputs_until(game, tick + ahead)));
  }
}
#endif

}  // namespace
}  // namespace footwork::test
