// The portal functions and the hand functions, called alone.
#include "fuzz/hand_laws.hpp"
#include "fuzz/portal_laws.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace footwork;
  using namespace footwork::test;
  FuzzedDice dice(data, size);
  const std::size_t choice = dice.below(6);
  const std::vector<Box<float>> boxes = walled_boxes(dice);
  NonsenseWorld<float> world(replay::make_world<float>("box", boxes), dice.below(1 << 16));
  switch (choice) {
    case 0:
      try_crossing(dice);
      break;
    case 1:
      try_drawing(dice);
      break;
    case 2:
      try_open_world(dice, BoxWorld<float>(boxes));
      break;
    case 3:
      try_sweeps(dice, world);
      break;
    default:
      world.odds = choice == 4 ? 0 : dice.share();
      try_hands(dice, world);
  }
  return 0;
}
