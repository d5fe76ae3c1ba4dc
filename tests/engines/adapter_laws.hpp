// What both engines' adapters must do. Include it after defining `Rig` in footwork::test, which has:
//   level                     the engine's Level
//   world                     its adapter, which leaves out the proxy
//   Rig(capsule)              puts the proxy there
//   follow(capsule, jumped)   moves the proxy for a tick of `tick_time`
//   add_trigger(box)
//   allocations_in(call)      counts the engine's own allocations
#pragma once

#include "footwork/collision/box_world.hpp"
#include "footwork/player/step.hpp"
#include "support/conforms.hpp"
#include "support/test.hpp"
#include "support/weak_world.hpp"

namespace footwork::test {

inline const Capsule<float> standing{{0, 0.5F, 0}, {0, 1.5F, 0}, 0.25F};
inline const Box<float> ground{{0, -0.5F, 0}, {30, 0.5F, 30}};

/// A player on a floor, in a simulation that runs.
struct Game : Rig {
  PlayerState<float> player;
  PlayerInput<float> input{.head = Pose<float>{{0, 1.6F, 0}}};
  PlayerResult<float> result;

  Game() : Rig(standing) { level.add(ground); }

  void run(float seconds) {
    for (long ticks = std::lround(seconds / tick_time); ticks > 0; --ticks) {
      result = step(player, input, {}, world, tick_time);
      follow(result.capsule, false);
      level.simulate(tick_time);
    }
  }
};

inline replay::Scenery hills() {
  replay::Scenery scenery{.field = {{-8, 1, -7}, 0.5F, 33}};
  for (int z = 0; z < 33; ++z) {
    for (int x = 0; x < 33; ++x) {
      scenery.field.heights.push_back(0.4F * std::sin(0.7F * float(x)) * std::cos(0.4F * float(z)));
    }
  }
  return scenery;
}

/// Holds the adapter to `engine_ray(start, motion)`, the fraction that the engine's own ray gives, on a shape about
/// `centre`. On a `convex` one, sweeps and contacts must then find the same point of it.
template <class EngineRay>
void assert_shape_is_met(const Rig& rig, Vec3<float> centre, bool convex, const EngineRay& engine_ray) {
  for_all([&] {
    const Vec3<float> start = centre + any_direction<float>() * 4.0F;
    const Vec3<float> motion = (centre + any_vector<float>(0.1) - start) * 1.2F;
    const auto hit = rig.world.raycast(start, motion, {});
    RC_ASSERT(hit.has_value());
    // Bullet's own rays stop as soon as they are within 10 mm of a shape, even one that they would pass by.
    const float fraction = engine_ray(start, motion);
    RC_ASSERT(glm::dot(motion, hit->normal) * (hit->fraction - fraction) < 2e-3F);
    RC_ASSERT(deepest_contact(rig.world, sphere(start + motion * fraction, 0.012F), 0, {}).has_value());
    if (convex) {
      const Capsule<float> ball = sphere(hit->point + hit->normal * 0.3F, 0.25F);
      const auto contact = deepest_contact(rig.world, ball, 0.1F, {});
      RC_ASSERT(contact && apart(contact->separation, 0.05F) < 5e-5F && apart(contact->normal, hit->normal) < 0.02F);
      const auto swept = rig.world.sweep(ball, hit->normal * -0.1F, {});
      RC_ASSERT(swept && apart(swept->fraction, 0.5F) < 5e-4F);
    }
  });
}

inline void assert_floor_at_one_metre(const Rig& rig) {
  for_all([&] {
    const Vec3<float> start(any_real<float>(-50, 50), 1.3F, any_real<float>(-50, 50));
    RC_ASSERT(apart(rig.world.raycast(start, {0, -1, 0}, {}).value().fraction, 0.3F) < 5e-5F);
    RC_ASSERT(apart(deepest_contact(rig.world, sphere(start, 0.25F), 0.1F, {}).value().separation, 0.05F) < 5e-5F);
  });
}

TEST_CASE("the adapter conforms, with a trigger and the player's proxy in the level") {
  const auto build = [](const conformance::Scene<float>& scene, const conformance::Test<float>& test) {
    Rig rig(scene.player);
    for (const Box<float>& box : scene.boxes) {
      rig.level.add(box);
    }
    rig.add_trigger(scene.trigger);
    rig.level.add(scenery_of(scene));
    test(rig.world);
    // A world that was not told of the proxy meets it, so it was there to be skipped.
    CHECK(deepest_contact(rig.level.world(), scene.player, 0, {}));
  };
  const conformance::Report report = conformance::examine<float>(build, {.triangles = true});
  INFO(broken_rules(report));
  CHECK(report.passed());
}

TEST_CASE("a height field answers as its triangles do") {
  Rig rig(standing);
  rig.level.add(hills());
  const auto triangles = make_mesh_world<float>({}, hills());
  for_all([&] {
    constexpr float packed = 2e-3F;  // Jolt keeps 8 bits of each height.
    const Vec3<float> start(any_real<float>(-5, 5), 2, any_real<float>(-4, 6));
    const Vec3<float> motion = Vec3<float>(0, -3, 0) + any_vector<float>(0.5);
    const Capsule<float> capsule{start, start + any_vector<float>(0.2), 0.25F};
    const auto margin = any_real<float>(2, 6);  // More triangles than one of Jolt's batches.
    RC_ASSERT(apart(rig.world.raycast(start, motion, {}).value().point,
                    triangles->raycast(start, motion, {}).value().point) < packed);
    RC_ASSERT(apart(rig.world.sweep(capsule, motion, {}).value().fraction,
                    triangles->sweep(capsule, motion, {}).value().fraction) < packed);
    RC_ASSERT(apart(deepest_contact(rig.world, capsule, margin, {}).value().separation,
                    deepest_contact(*triangles, capsule, margin, {}).value().separation) < packed);
  });
}

TEST_CASE("an id outlasts other bodies, and names nothing once its own is gone") {
  Rig rig(standing);
  const Box<float> crate{{5, 0, 0}, {1, 1, 1}};
  const auto id_of_crate = [&] { return rig.world.raycast({5, 2, 0}, {0, -2, 0}, {}).value().surface; };
  const auto other = rig.level.add(ground);
  const auto first = rig.level.add(crate);
  const SurfaceId id = id_of_crate();
  rig.level.remove(other);
  CHECK(rig.world.surface(id).value().pose.position == crate.center);
  CHECK(id_of_crate() == id);
  rig.level.remove(first);
  CHECK(!rig.world.surface(id));
  rig.level.add(crate);
  CHECK(!rig.world.surface(id));
  CHECK(rig.world.surface(id_of_crate()));
}

TEST_CASE("the player pushes a light ball, at full speed") {
  Game free;
  Game game;
  const auto ball = game.level.add_ball({0, 0.4F, -1.5F}, 0.4F, 2);
  game.input.move = free.input.move = {0, 1};
  game.run(2);
  free.run(2);
  CHECK(game.result.body.position == free.result.body.position);
  CHECK(game.level.position(ball).z < game.result.body.position.z - 0.5F);
}

TEST_CASE("a heavy ball stops the player and stays where it is") {
  Game game;
  const auto ball = game.level.add_ball({0, 0.8F, -2}, 0.8F, 200);
  game.input.move = {0, 1};
  game.run(1);
  CHECK(apart(game.result.body.position.z, -2 + 0.8F + 0.255F) < 0.01F);
  CHECK(apart(game.level.position(ball).z, -2) < 0.05F);
}

TEST_CASE("a light ball bounces off the player, and neither moves nor darkens the view") {
  for (const float eyes : {1.6F, 0.9F}) {
    Game game;
    game.input.head->position.y = eyes;
    const auto ball = game.level.add_ball({0.02F, 2.5F, 0}, 0.2F, 2);
    float lowest_overhead = 9;
    for (int tick = 0; tick < 180; ++tick) {
      game.run(tick_time);
      const Vec3<float> at = game.level.position(ball);
      lowest_overhead = at.x < 0.05F ? lesser(lowest_overhead, at.y) : lowest_overhead;
      REQUIRE(game.result.origin == Relocation<float>{});
      REQUIRE(game.result.fade == 0);
    }
    CHECK(apart(lowest_overhead, eyes + 0.15F + 0.2F) < 0.08F);
    CHECK(game.level.position(ball).x > 0.4F);
  }
}

TEST_CASE("a proxy that has jumped strikes nothing") {
  const auto ball_moves = [](bool jumped) {
    Game game;
    const Vec3<float> rest(0, 0.5F, -5.74F);
    const auto ball = game.level.add_ball(rest, 0.5F, 2);
    for (int tick = 0; tick < 20; ++tick) {
      // It lands touching the ball, and then goes 0.1 m into it in one tick.
      game.follow(moved(standing, {0, 0, tick == 0 ? -5 : -5.1F}), tick == 0 || (tick == 1 && jumped));
      game.level.simulate(tick_time);
    }
    return apart(game.level.position(ball), rest);
  };
  CHECK(ball_moves(true) < 0.3F);
  CHECK(ball_moves(false) > 1);
}

TEST_CASE("a route over stairs, a ramp and a turntable and along a wall is BoxWorld's within 20 mm") {
  std::vector<Box<float>> boxes{ground,
                                {{1.5F, 1.5F, -10}, {0.1F, 3, 8}, yaw_rotation(0.05F)},
                                {{0, 0.2F, -7}, {4, 0.2F, 2}, rotation_about(local_right<float>(), -0.2F)}};
  for (const float stair : {1.0F, 2.0F, 3.0F, 4.0F}) {
    boxes.push_back({{0, 0, -3.5F - 0.15F * stair}, {4, 0.2F * stair, 1.5F - 0.15F * stair}});
  }
  const Box<float> turntable{{-1, 0, -13}, {2, 0.1F, 2}, no_rotation<float>(), {0, 0, -0.1F}, {0, 0.3F, 0}};
  Rig rig(standing);
  for (const Box<float>& box : boxes) {
    rig.level.add(box);
  }
  const auto body = rig.level.add(boxes.emplace_back(turntable));
  PlayerState<float> on_engine;
  PlayerState<float> on_boxes;
  const PlayerInput<float> input{.head = Pose<float>{{0, 1.6F, 0}}, .move = {0.3F, 0.9F}};
  float highest = 0;
  for (int tick = 1; tick <= 900; ++tick) {
    boxes.back() = box_after(turntable, float(tick) * tick_time);
    rig.level.move(body, boxes.back());
    const Pose<float> feet = step(on_engine, input, {}, rig.world, tick_time).body;
    REQUIRE(apart(feet, step(on_boxes, input, {}, BoxWorld<float>(boxes), tick_time).body) < 0.02F);
    highest = greater(highest, feet.position.y);
  }
  CHECK(highest > 0.79F);
  CHECK(std::abs(head_yaw(body_of(on_engine).orientation)) > 0.1F);
}

TEST_CASE("a tick allocates nothing") {
  Game game;
  replay::Scenery scenery = hills();
  scenery.field.corner.y = 0;
  add_faces(scenery, Box<float>{{0, 0, -4}, {1, 3, 1}});
  game.level.add(scenery);
  game.level.add_ball({0.7F, 0.6F, -1.5F}, 0.5F, 200);
  game.input.move = {0, 1};
  const std::size_t before = allocations();
  const std::size_t by_engine = Rig::allocations_in([&] {
    for (int tick = 0; tick < 300; ++tick) {
      step(game.player, game.input, {}, game.world, tick_time);
    }
  });
  const std::size_t after = allocations();
  CHECK(by_engine + after - before == 0);
  CHECK(Rig::allocations_in([&] { game.level.add(ground); }) > 0);
}

}  // namespace footwork::test
