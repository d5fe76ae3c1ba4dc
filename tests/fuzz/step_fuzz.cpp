// The rig's step with every feature on, in an honest world and in one that answers nonsense.
#include "fuzz/fuzzed_dice.hpp"
#include "fuzz/round.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace footwork::test;
  constexpr long most_queries = 20'000;  // Keeps an input to about a second under the sanitizers.
  FuzzedDice dice(data, size);
  Round round(dice);
  while (dice.has_more() && round.queries < most_queries) {
    const char* law = round.play_on();
    require(law == nullptr, law);
  }
  require(round.recovers(), "a player who is put down in an honest world stands there and sees");
  return 0;
}
