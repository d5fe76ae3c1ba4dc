// The invariants of a tick, for the soak and the fuzzers.
#pragma once

#include "soak/game.hpp"

namespace footwork::test {

/// What must hold whatever the world answers and whatever the input is. Returns the law that is broken, or null.
[[nodiscard]] const char* broken_sanity(const Game& game);

/// Judges every tick of one game in an honest world.
class Referee {
 public:
  /// Returns the law that the last tick broke, or null.
  [[nodiscard]] const char* judge(const Game& game);

  /// Whether the last tick had no virtual motion, so that the origin was judged.
  [[nodiscard]] bool at_rest() const { return rest_.has_value(); }

 private:
  [[nodiscard]] bool origin_is_still(const Game& game);

  std::optional<Relocation<float>> rest_;  ///< The origin when virtual motion last stopped.
  bool overlapped_ = false;                ///< So this tick may push the player out.
};

}  // namespace footwork::test
