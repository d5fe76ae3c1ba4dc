#include <array>

#include "footwork/collision/box_world.hpp"
#include "footwork/rig/step.hpp"
#include "harness/bench.hpp"
#include "support/counting_world.hpp"

namespace footwork::bench {
namespace {

constexpr float hand_tick = 1.0F / 90;

const std::array<Box<float>, 3> workshop{
    {{{0, -0.5F, 0}, {20, 0.5F, 20}}, {{0, 0.73F, -2}, {1, 0.02F, 1}}, {{0, 1.5F, -3.1F}, {20, 1.5F, 0.1F}}}};
const BoxWorld<float> workshop_world(workshop);
const std::array<Box<float>, 1> wide_ground{{{{0, -0.5F, 0}, {2000, 0.5F, 2000}}}};
const BoxWorld<float> open_floor(wide_ground);

const std::array<Capsule<float>, 1> ball_shape{sphere(Vec3<float>(0), 0.05F)};
const std::array<Capsule<float>, 1> stick_shape{{{{0, 0, 0}, {0, 0, -0.7F}, 0.01F}}};
const std::array<Capsule<float>, 3> hammer_shape{{{{0, 0, 0}, {0, 0, -0.35F}, 0.015F},
                                                  {{0, -0.06F, -0.35F}, {0, 0.06F, -0.35F}, 0.025F},
                                                  sphere(Vec3<float>(0), 0.02F)}};

using PosePair = std::array<Pose<float>, 2>;

/// A pose, and where a hand at about 1 m/s and 2 rad/s takes it in a tick.
PosePair hand_move(Random& random) {
  const Pose<float> from = random.pose(0.2F);
  return {from, from * Pose<float>{random.vector(0.01F), rotation_from_vector(random.vector(0.02F))}};
}

/// Times `sweep_held` with the hand about `centre`, from where the shape has settled, and counts its queries.
Body sweeps(std::span<const Capsule<float>> parts, Vec3<float> centre) {
  const HeldShape<float> shape{parts};
  const auto make = [=](Random& random) {
    PosePair move = hand_move(random);
    move[0].position += centre;
    move[1].position += centre;
    Pose<float> at{{centre.x, 2, centre.z}, move[0].orientation};
    for (int tick = 0; tick < 4; ++tick) {
      at = sweep_held(workshop_world, shape, at, move[0]).pose;
    }
    return PosePair{at, move[1]};
  };
  return [=](benchmark::State& state) {
    const test::CountingWorld<BoxWorld<float>> counted{workshop_world};
    calls(make, [&](const PosePair& move) { return sweep_held(counted, shape, move[0], move[1]); })(state);
    state.counters["queries"] = double(counted.queries) / double(state.iterations());
  };
}

Prop<float> flying_ball(Random& random, float height) {
  Prop<float> ball = ball_prop(Vec3<float>(random.real(-1, 1), height, 2), 0.05F);
  ball.velocity = {random.vector(3), random.vector(5)};
  ball.phase = PropPhase::flying;
  return ball;
}

Body flights(float height) {
  return calls([=](Random& random) { return flying_ball(random, height); },
               [](Prop<float> ball) {
                 fly_prop(ball, Vec3<float>(0, -9.81F, 0), workshop_world, hand_tick);
                 return ball.pose;
               });
}

Body nearest_among(std::size_t count) {
  return [count](benchmark::State& state) {
    Random random;
    std::vector<Prop<float>> props;
    while (props.size() < count) {
      props.push_back(ball_prop(random.vector(1), 0.05F));
    }
    calls([](Random& r) { return r.vector(1); },
          [&](Vec3<float> hand) { return nearest_prop<float>(props, hand, 0.1F, [](std::size_t) { return true; }); })(
        state);
  };
}

/// Both hands wave about, empty or with a ball each.
Body hands_ticks(bool grip, Simulation simulation) {
  return [=](benchmark::State& state) {
    const Vec3<float> left(-0.3F, 1.2F, 0);
    const Vec3<float> right(0.3F, 1.2F, 0);
    std::array props{ball_prop(left, 0.05F), ball_prop(right, 0.05F)};
    props[0].simulation = props[1].simulation = simulation;
    HandsState<float> hands;
    const HandSettings<float> settings;
    calls(
        [&](Random& random) {
          const auto about = [&](Vec3<float> at) {
            return HandInput<float>{Pose<float>{at + random.vector(0.01F), random.rotation()}, {}, grip};
          };
          return std::array{about(left), about(right)};
        },
        [&](const auto& inputs) {
          return step(hands, props, inputs, Holder<float>{}, settings, workshop_world, hand_tick);
        })(state);
  };
}

/// The whole rig wanders on a floor, with a ball in one hand or with no hands.
Body rig_ticks(bool grip) {
  return [=](benchmark::State& state) {
    const Vec3<float> place(0.3F, 1.2F, -0.3F);
    std::array props{ball_prop(place, 0.05F)};
    RigState<float> rig;
    const RigSettings<float> settings;
    calls(
        [&](Random& random) {
          RigInput<float> input{{.head = Pose<float>{Vec3<float>(0, 1.6F, 0) + random.vector(0.001F)}}};
          input.player.move = Vec2<float>(random.vector(1));
          if (grip) {
            input.hands[right_side] = {Pose<float>{place + random.vector(0.01F), random.rotation()}, {}, true};
          }
          return input;
        },
        [&](const RigInput<float>& input) { return step(rig, props, input, settings, open_floor, hand_tick); })(state);
  };
}

bool add_hands() {
  const Vec3<float> open_air(0, 1.5F, 1);
  const Vec3<float> under_desk_top(0, 0.55F, -2);
  add("hands/sweep/free/ball", sweeps(ball_shape, open_air));
  add("hands/sweep/free/hammer", sweeps(hammer_shape, open_air));
  add("hands/sweep/blocked/ball", sweeps(ball_shape, under_desk_top));
  add("hands/sweep/blocked/stick", sweeps(stick_shape, under_desk_top));
  add("hands/sweep/blocked/hammer", sweeps(hammer_shape, under_desk_top));
  add("hands/velocity/record", calls(hand_move, [](const PosePair& move) {
        static PoseWindow<float> window;
        record_pose(window, move[0], 0.1F, hand_tick);
        return &window;
      }));
  add("hands/flight/free", flights(2));
  add("hands/flight/contact", flights(0.0505F));
  add("hands/nearest/10", nearest_among(10));
  add("hands/nearest/1k", nearest_among(1000));
  add("hands/rig/no_hands", rig_ticks(false));
  add("hands/rig/holding", rig_ticks(true));
  add("hands/step/empty", hands_ticks(false, Simulation::library));
  add("hands/step/swept", hands_ticks(true, Simulation::library));
  return add("hands/step/driven", hands_ticks(true, Simulation::driven));
}

const bool hands_added = add_hands();

}  // namespace
}  // namespace footwork::bench
