// What the benchmarks' jobs work on.
#pragma once

#include <random>
#include <vector>

#include "footwork/footwork.hpp"
#include "peer.h"

namespace footwork::peer {

inline constexpr float dt = 1.0F / 90;

/// From -6 to 6.
inline const std::vector<float> numbers = [] {
  std::minstd_rand random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): every run has the same data.
  std::vector<float> all(PEER_NUMBERS);
  std::ranges::generate(all, [&] { return std::uniform_real_distribution<float>(-6, 6)(random); });
  return all;
}();

[[nodiscard]] inline Vec3<float> three_at(std::size_t i) { return {numbers[i], numbers[i + 1], numbers[i + 2]}; }

/// The first 13 are a floor, four walls, a table, a ramp and stairs. The rest are rubble, in the room and all round it.
inline const std::vector<Box<float>> level = [] {
  std::vector<Box<float>> boxes{{{0, -0.5F, 0}, {6, 0.5F, 6}},
                                {{0, 2, -6}, {6, 2, 0.1F}},
                                {{0, 2, 6}, {6, 2, 0.1F}},
                                {{-6, 2, 0}, {0.1F, 2, 6}},
                                {{6, 2, 0}, {0.1F, 2, 6}},
                                {{3, 0.4F, 1}, {0.7F, 0.4F, 0.5F}},
                                {{-3, 0, 2}, {1, 0.1F, 2}, rotation_from_vector(Vec3<float>(0.3F, 0, 0))}};
  for (int i = 0; i < 6; ++i) {
    const auto stair = static_cast<float>(i);
    boxes.push_back({{0, 0.075F + 0.15F * stair, -4 - 0.15F * stair}, {2, 0.075F, 2 - 0.15F * stair}});
  }
  while (boxes.size() < PEER_BOXES) {
    const Vec3<float> random = three_at(3 * boxes.size());
    boxes.push_back({horizontal(random) * 8.0F, {0.4F, 0.08F, 0.3F}, yaw_rotation(random.y)});
  }
  return boxes;
}();

/// The route goes through the first, whose exit faces the room's middle. The rest stand round about.
inline const std::array<Portal<float>, PEER_PORTALS> portals = [] {
  std::array<Portal<float>, PEER_PORTALS> all;
  all[0] = {{{{0, 1.2F, -1.5F}}}, {{{0, 1.2F, 4}, yaw_rotation(half_turn<float>)}}, {1.5F, 1.2F}};
  for (std::size_t i = 1; i < all.size(); ++i) {
    const auto mouth = [](Vec3<float> at) { return Mouth<float>{{raised(horizontal(at), 3.6F), yaw_rotation(at.y)}}; };
    all[i] = {mouth(three_at(6 * i)), mouth(three_at(6 * i + 3))};
  }
  return all;
}();

/// The stick is held forward, while the head sways and slowly looks round, and both hands follow it. The right is
/// closed.
inline const std::array<RigInput<float>, PEER_TICKS> route = [] {
  std::array<RigInput<float>, PEER_TICKS> inputs;
  float time = 0;
  for (RigInput<float>& input : inputs) {
    time += dt;
    const Pose<float> head{{0.1F * std::sin(time), 1.6F + 0.02F * std::sin(9 * time), 0},
                           yaw_rotation(0.04F * time * time)};
    input.player.head = head;
    input.player.move = {0, 1};
    input.hands[1].grip = true;
    input.hands[0].pose = input.player.left_hand = head * Pose<float>{{-0.2F, -0.4F, -0.3F}};
    input.hands[1].pose = input.player.right_hand = head * Pose<float>{{0.2F, -0.4F, -0.3F}};
  }
  return inputs;
}();

/// A stick, where the right hand starts.
inline const Prop<float> prop =
    *prop_of(*route.front().hands[1].pose, std::array{Capsule<float>{{0, 0, 0.1F}, {0, 0, -0.5F}, 0.02F}});

}  // namespace footwork::peer
