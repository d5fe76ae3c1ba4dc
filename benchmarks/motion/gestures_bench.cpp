#include "footwork/motion/arm_swing.hpp"
#include "footwork/motion/redirect.hpp"
#include "footwork/motion/walk_in_place.hpp"
#include "harness/bench.hpp"

namespace footwork::bench {
namespace {

struct GestureTick {
  std::optional<Pose<float>> head;
  std::optional<Pose<float>> left;
  std::optional<Pose<float>> right;
  float dt;
};

/// Times `call(state, tick)` on a loop of a person who steps in place, swings both arms and looks round.
template <class State, class Call>
Body while_marching(Call call) {
  return [call](benchmark::State& timing) {
    constexpr std::size_t count = 512;
    Random random;
    std::vector<GestureTick> ticks;
    for (std::size_t k = 0; k < count; ++k) {
      const float phase = 2 * half_turn<float> * static_cast<float>(k) / count;
      const Vec3<float> swing(0, 0, 0.3F * std::sin(6 * phase));
      const Vec3<float> head(1 + 0.03F * std::sin(6 * phase), 1.6F + 0.02F * std::sin(12 * phase), 0);
      ticks.push_back({Pose<float>{head + random.vector(0.0005F), yaw_rotation(std::sin(phase))},
                       Pose<float>{Vec3<float>(0.75F, 1, 0) + swing}, Pose<float>{Vec3<float>(1.25F, 1, 0) - swing},
                       random.real(0.0105F, 0.0115F)});
    }
    State state;
    std::size_t next = 0;
    for (auto _ : timing) {
      auto result = call(state, ticks[next++ % count]);
      benchmark::DoNotOptimize(result);
    }
  };
}

const bool gestures_added =
    add("motion/arm_swing", while_marching<ArmSwingState<float>>([](auto& state, const GestureTick& tick) {
          return arm_swing(state, tick.head, tick.left, tick.right, true, {.enabled = true}, tick.dt);
        })) &&
    add("motion/walk_in_place", while_marching<WalkInPlaceState<float>>([](auto& state, const GestureTick& tick) {
          return walk_in_place(state, tick.head, {.enabled = true}, tick.dt);
        })) &&
    add("motion/redirect", while_marching<RedirectState<float>>([](auto& state, const GestureTick& tick) {
          return redirect(state, tick.head, Vec3<float>(0), {.enabled = true}, tick.dt);
        }));

}  // namespace
}  // namespace footwork::bench
