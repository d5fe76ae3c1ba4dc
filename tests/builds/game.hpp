// A scripted game that uses the whole rig: terrain with a floating origin, a portal, props, a wall and a camera.
#pragma once

#include <algorithm>
#include <vector>

#include "footwork/collision/box_world.hpp"
#include "footwork/collision/combined_world.hpp"
#include "footwork/rig/step.hpp"
#include "footwork/terrain/follow_camera.hpp"
#include "footwork/terrain/noise.hpp"
#include "footwork/terrain/terrain_world.hpp"
#include "replay/any_world.hpp"
#include "support/test.hpp"

namespace footwork::test {

inline constexpr TerrainSettings small_hills{.seed = 3, .amplitude = 0.3, .samples = 9};

/// The heights that are kept at hand. The window points into this, so its bytes hold only at the same address.
struct Streamed {
  std::array<BlockSlot, slot_count(small_hills)> slots{};
  std::array<float, height_count(small_hills)> heights{};
  BlockWindow window{small_hills, slots, heights};
};

/// All else that changes. It has no pointer.
template <class T>
struct Saved {
  RigState<T> rig{};
  std::array<Prop<T>, 2> props{ball_prop(vec<T>(0.2, 1.2, -0.4), T(0.05)), ball_prop(vec<T>(-1, 1, 1), T(0.1))};
  std::array<Portal<T>, 1> portals{
      {{.a = {{vec<T>(0, 1, -2)}}, .b = {{vec<T>(20, 1, 0), yaw_rotation(T(2))}}, .half_size = {2, 3}}}};
  FloatingOrigin origin{block_size(small_hills)};
  FollowCamera<T> camera{};
  int ticks = 0;
};

template <class T>
class Game {
 public:
  static constexpr int length = 360;  ///< Of the script, in ticks.

  Saved<T> state;
  Streamed streamed;
  RigSettings<T> settings;
  RigInput<T> input;
  T dt = T(1) / 60;
  RigResult<T> result;

  Game() { settings.hands.filter.enabled = true; }

  /// Takes a ball through the portal, throws it, jumps and turns, with the head and the hands never still.
  void read_controls() {
    const int tick = state.ticks;
    const double time = tick / 60.0;
    const double swing = tick < 180 ? 0 : std::min(tick - 180, 12) * 0.04;
    const Vec3<T> sway = vec<T>(0.03 * std::sin(3 * time), 0.02 * std::sin(5 * time), 0);
    input = {.player = {.head = Pose<T>{vec<T>(0, 1.6, 0) + sway, yaw_rotation(T(0.1 * std::sin(time)))},
                        .move = {0, T(tick > 20)},
                        .turn = T(tick > 260),
                        .jump = tick == 220}};
    input.hands[left_side] = {.pose = Pose<T>{vec<T>(-0.3, 1.1, -0.2) - sway}};
    input.hands[right_side] = {.pose = Pose<T>{vec<T>(0.2, 1.2 + swing, -0.4 - swing) + sway},
                               .grip = tick > 2 && tick < 190};
  }

  void advance() {
    wall_[0] = {in_world<T>(state.origin, {25, 1, -2}), vec<T>(0.2, 2, 6)};
    const replay::AnyWorld<T>& world = world_;
    result = step(state.rig, state.props, input, settings, world, state.portals, state.origin, dt);
    state.camera = rebase(state.camera, result.shift.value_or(Relocation<T>{}));
    follow(state.camera, result.player.body, {}, dt);
    streamed.window.follow(state.origin, result.player.body.position, result.player.velocity);
    fill_window(streamed.window, noise_, 4, [](std::size_t /*slot*/) {});
    ++state.ticks;
  }

  void play_until(int tick) {
    while (state.ticks < tick) {
      read_controls();
      advance();
    }
  }

  /// What an engine would apply after the last tick.
  [[nodiscard]] std::vector<T> outputs() const {
    const PlayerResult<T>& player = result.player;
    std::vector<T> numbers{player.fade, player.vignette, player.origin.scale, T(state.origin.block.x)};
    for (const auto& [p, q] : {Pose<T>{player.origin.translation, player.origin.rotation}, player.body,
                               Pose<T>{player.velocity}, state.props[0].pose, state.props[1].pose,
                               result.hands[right_side].drawn.value_or(Pose<T>{}), camera_pose(state.camera, {})}) {
      numbers.insert(numbers.end(), {p.x, p.y, p.z, q.x, q.y, q.z, q.w});
    }
    return numbers;
  }

 private:
  using Ground = TerrainWorld<T, Noise>;
  struct Both : CombinedWorld<Ground, BoxWorld<T>> {
    using Both::CombinedWorld::CombinedWorld;
    void move_to(std::span<const Box<T>> /*boxes*/, T /*dt*/) {}
  };

  Noise noise_{small_hills};
  Ground ground_ = terrain_world<T>(small_hills, noise_, state.origin, &streamed.window);
  std::array<Box<T>, 1> wall_{};
  BoxWorld<T> boxes_{wall_};
  replay::WrappedWorld<Both> world_{ground_, boxes_};
};

template <class T>
bool same_bits(const std::vector<T>& a, const std::vector<T>& b) {
  return std::ranges::equal(std::as_bytes(std::span(a)), std::as_bytes(std::span(b)));
}

}  // namespace footwork::test
