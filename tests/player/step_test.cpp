// Laws of the tick as a whole, its costs, and bad input.
#include <cstring>

#include "footwork/collision/box_world.hpp"
#include "footwork/player/view.hpp"
#include "player/play.hpp"
#include "support/counting_world.hpp"
#include "support/empty_world.hpp"

namespace footwork::test {

static_assert(sizeof(PlayerState<float>) <= 512 || !plain_glm);
static_assert(std::is_trivially_copyable_v<PlayerState<float>> || !plain_glm);

REAL_TEST("rebasing the player commutes with stepping") {
  using T = TestType;
  for_all(
      [] {
        Play<T> play("box",
                     {moving(block({-9, -1, -9}, {9, 0, 9}), {0.3, 0.1, 0}, {0, 0.2, 0}), climbable(wall_at(-0.6))});
        play.input.left_hand = Pose<T>{vec<T>(-0.3, 1.5, -0.55)};
        play.input.right_hand = Pose<T>{vec<T>(0.3, 1.5, -0.3)};
        const auto way = int(any_between(0, 5));
        play.input.climb[0] = way == 0;
        play.input.drag = {way == 1, way == 1};
        if (way == 2) {
          play.settings.teleport = {.style = TeleportStyle::dash, .duration = 2};
          play.input.teleport = {Pose<T>{vec<T>(3, 1, 3)}};
        }
        play.settings.turn.mode = TurnMode::smooth;
        play.input.move = {any_real<T>(-1, 1), any_real<T>(-1, 1)};
        play.input.turn = any_real<T>(-1, 1);
        play.input.jump = any_real<T>(0, 1) < 0.3;
        play.run(any_between(0.1, 0.8));
        play.input.left_hand->position += any_vector<T>(0.02);
        const auto advance = [&](PlayerState<T> state, const Relocation<T>& frame) {
          std::vector<Box<T>> boxes = play.boxes_at(play.time + 0.02);
          for (Box<T>& box : boxes) {
            box = rebase(box, frame);
          }
          PlayerInput<T> input = play.input;
          input.gravity = map_direction(frame, input.gravity);
          step(state, input, play.settings, *replay::make_world<T>("box", boxes), T(0.02));
          return state;
        };
        const auto difference = [](const PlayerState<T>& a, const PlayerState<T>& b) {
          return apart(a.origin.room_to_world, b.origin.room_to_world) + apart(a.departure, b.departure) +
                 apart(body_of(a), body_of(b)) + apart(a.drift, b.drift) + T(a.grounded != b.grounded);
        };
        assert_rebase_commutes(play.state, any_relocation<T>(5), advance, difference, T(5e-4));
      },
      100);
}

PLAYER_TEST("carrying the player is a cut that keeps their speed and is never interpolated") {
  Play<T> play(world, {flat_floor()});
  play.input.move = {0, 1};
  play.run(2);
  const Relocation<T> by{yaw_rotation(degrees<T>(90)), vec<T>(10, 0, 0), 2};
  play.state = carry(play.state, by);
  CHECK(view(play.previous, play.state, 0, play.input.head).origin == play.state.origin.room_to_world);
  play.tick();
  CHECK(apart(play.result.velocity, vec<T>(-4, 0, 0)) < 1e-3);
  CHECK(play.result.capsule.radius == T(0.5));
}

TEST_CASE("on an open floor a tick allocates nothing and makes at most three queries") {
  const std::array<Box<float>, 1> floor{{{{0, -1, 0}, {200, 1, 200}}}};
  const BoxWorld<float> boxes(floor);
  const CountingWorld<BoxWorld<float>> world{boxes};
  const float dt = GENERATE(1.0F / 30, 1.0F / 90, 1.0F / 1000);
  PlayerSettings<float> settings;
  settings.turn.mode = GENERATE(TurnMode::snap, TurnMode::smooth);
  PlayerState<float> state;
  PlayerInput<float> input{.head = Pose<float>{{0, 1.6F, 0}}, .turn = 1};
  step(state, input, settings, world, 0);
  long most = 0;
  const std::size_t allocated = allocations();
  for (float time = 0; time < 6; time += dt) {  // NOLINT(bugprone-float-loop-counter): any count of ticks will do.
    input.head->position = {std::sin(time), 1.1F + 0.57F * std::cos(2 * time), 0};
    input.move.y = time > 2 ? 1 : 0;
    world.queries = 0;
    step(state, input, settings, world, dt);
    most = std::max(most, world.queries);
  }
  CHECK(allocations() == allocated);
  CHECK(most == 3);
}

REAL_TEST("a still player asks about no more than 3 cm round the body") {
  using T = TestType;
  T widest = 0;
  Play<T> play("box", {});
  play.input.gravity = Vec3<T>(0);
  play.tick();
  play.world = std::make_unique<replay::WrappedWorld<EmptyWorld<T>>>(EmptyWorld<T>{&widest});
  play.tick();
  CHECK((widest > 0 && widest < T(0.031)));
}

PLAYER_TEST("lost and unusable input is named and leaves the view where it was") {
  const T bad = T(GENERATE(as<double>{}, not_a_number<double>, infinite<double>, -infinite<double>));
  using Spoil = std::function<void(PlayerInput<T>&, double&)>;
  const std::vector<std::pair<Ignored, Spoil>> cases{
      {{.head = true}, [&](auto& input, double&) { input.head.reset(); }},
      {{.head = true}, [&](auto& input, double&) { input.head->position.x = bad; }},
      {{.head = true}, [&](auto& input, double&) { input.head->position.y = T(1e30); }},
      {{.head = true}, [&](auto& input, double&) { input.head->orientation.w = bad; }},
      {{.head = true}, [&](auto& input, double&) { input.head->orientation = {0, Vec3<T>(0)}; }},
      {{.left_hand = true}, [&](auto& input, double&) { input.left_hand = Pose<T>{Vec3<T>(bad)}; }},
      {{.right_hand = true}, [&](auto& input, double&) { input.right_hand = Pose<T>{Vec3<T>(bad)}; }},
      {{.move = true}, [&](auto& input, double&) { input.move = {bad, 1}; }},
      {{.turn = true}, [&](auto& input, double&) { input.turn = bad; }},
      {{.gravity = true}, [&](auto& input, double&) { input.gravity.x = bad; }},
      {{.dt = true}, [&](auto& input, double& dt) { input.move.y = input.turn = 1, dt = bad; }},
      {{.dt = true}, [&](auto& input, double& dt) { input.move.y = input.turn = 1, dt = -1; }},
  };
  for (const auto& [expected, spoil] : cases) {
    Play<T> play(world, {flat_floor()});
    play.settings.walk.steering = Steering::left_hand;
    play.input.head = Pose<T>{vec<T>(0.5, 1.5, 0.3), yaw_rotation(T(1))};
    play.tick();
    const PlayerInput<T> good = play.input;
    double dt = 0.01;
    spoil(play.input, dt);
    play.tick(dt);
    CHECK(play.result.ignored == expected);
    play.input = good;
    for (int ticks = 0; ticks < 2; ++ticks) {
      CHECK(apart(play.result.origin, Relocation<T>{}) + play.result.fade + play.result.vignette < 1e-4);
      CHECK(apart(play.result.body, Pose<T>{vec<T>(0.5, 0, 0.3), yaw_rotation(T(1))}) < 1e-4);
      play.tick();
    }
    CHECK(play.result.ignored == Ignored{});
  }
}

PLAYER_TEST("a quaternion that is not unit length is normalised") {
  Play<T> play(world, {flat_floor()});
  play.input.head->orientation = yaw_rotation(T(1)) * GENERATE(T(0.01), T(3));
  play.walk(0, 1, 1);
  CHECK(apart(play.origin(), yaw_direction(1.0) * 2.0) < 1e-3);
}

PLAYER_TEST("in a pause virtual motion stops, while following and the fade go on") {
  Play<T> play(world, {flat_floor(), block({-9, 0, -9}, {9, 20, -3})});
  play.start_at({0, 10, 0});
  play.input.move = {0, 1};
  play.run(0.5);
  const PlayerResult<T> before = play.result;
  play.input.turn = 1;
  play.input.head->position = vec<T>(0.5, 1.6, -2.3);
  play.tick(0);
  CHECK(play.result.origin == before.origin);
  CHECK(play.result.vignette == before.vignette);
  CHECK(play.result.ignored == Ignored{});
  CHECK(play.feet().x == About{0.5, 0.01});
  CHECK(play.result.fade == 1);
}

PLAYER_TEST("a bad setting is named with its range, and the tick changes nothing") {
  Play<T> play(world, {flat_floor()});
  play.tick();
  play.settings.body.radius = T(GENERATE(as<double>{}, -1.0, not_a_number<double>));
  play.input.move = {0, 1};
  play.tick();
  REQUIRE(play.result.error);
  CHECK(std::string(play.result.error->setting.name) == "body.radius");
  CHECK(play.result.error->setting.low == 0.05);
  CHECK(play.state.walk_velocity == Vec3<T>(0));
  CHECK(play.result.origin == play.previous.origin.room_to_world);
  CHECK(play.result.capsule.radius == T(0.25));
}

PLAYER_TEST("a state that is saved as bytes replays to the same bits") {
  Play<T> play(world, stairs_at(-1, 5, 0.2, 0.3));
  play.input.move = {T(0.3), 1};
  play.run(0.7);
  std::array<std::byte, sizeof play.state> saved{};
  std::memcpy(saved.data(), &play.state, saved.size());
  play.run(1);
  const Relocation<T> first = play.result.origin;
  std::memcpy(static_cast<void*>(&play.state), saved.data(), saved.size());
  play.run(1);
  CHECK(play.result.origin == first);
}

}  // namespace footwork::test
