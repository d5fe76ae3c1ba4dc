#include "tick/routes.hpp"

#include <algorithm>
#include <filesystem>

#include "footwork/collision/box_world.hpp"
#include "replay/scenario/scenario.hpp"

namespace footwork::bench {
namespace {

Box<float> route_floor() { return {{0, -0.5F, 0}, {40, 0.5F, 40}}; }

/// Pillars on both sides of the way, so that a broad phase has something to sort.
std::vector<Box<float>> pillars_and(std::vector<Box<float>> boxes) {
  Random random;
  for (int i = 0; i < 200; ++i) {
    const float x = random.real(4, 15) * (i % 2 == 0 ? 1.0F : -1.0F);
    boxes.push_back({{x, 1, random.real(-20, 10)}, {0.3F, 2, 0.3F}, yaw_rotation(random.real(0, 3))});
  }
  return boxes;
}

/// Rolling ground of `side` by `side` heights, with slopes of up to 15 degrees.
replay::Scenery rolling_ground(std::size_t side, float spacing, Vec3<float> corner) {
  replay::HeightField field{corner, spacing, side};
  for (std::size_t row = 0; row < field.side; ++row) {
    for (std::size_t column = 0; column < field.side; ++column) {
      const float x = field.corner.x + float(column) * field.spacing;
      const float z = field.corner.z + float(row) * field.spacing;
      field.heights.push_back(0.15F * std::sin(0.9F * x) + 0.2F * std::sin(1.1F * z));
    }
  }
  replay::Scenery scenery;
  add_faces(scenery, field);
  return scenery;
}

/// `ticks` frames of `input_at(tick)`.
std::vector<Frame> frames_of(int ticks, const std::function<PlayerInput<float>(int)>& input_at) {
  std::vector<Frame> frames;
  PlayerState<float> free;
  const std::array open{route_floor()};
  for (int tick = 0; tick < ticks; ++tick) {
    const PlayerInput<float> input = input_at(tick);
    frames.push_back({input,
                      {.head = replay::in_precision<double>(input.head.value()), .move = input.move},
                      step(free, input, {}, BoxWorld<float>(open), route_dt).velocity * route_dt});
  }
  return frames;
}

/// Three seconds with the stick as given and three with its y reversed, under a head that sways, bobs and turns.
std::vector<Frame> out_and_back(Vec2<float> stick) {
  constexpr int ticks = 540;
  return frames_of(ticks, [&](int tick) {
    const float t = float(tick) * route_dt;
    const Vec3<float> head(0.08F * std::sin(2.1F * t), 1.6F + 0.02F * std::sin(9 * t), 0.06F * std::sin(3.3F * t));
    return PlayerInput<float>{.head = Pose<float>{head, yaw_rotation(0.1F * std::sin(2.7F * t))},
                              .move = {stick.x, tick < ticks / 2 ? stick.y : -stick.y}};
  });
}

void add_tuned_routes(std::vector<Route>& all) {
  std::vector<Box<float>> stairs{route_floor()};
  for (int i = 0; i < 24; ++i) {
    stairs.push_back({{0, 0.085F * float(i + 1), -0.6F - 0.28F * float(i)}, {1.5F, 0.085F * float(i + 1), 0.14F}});
  }
  const Box<float> wall{{0.4F, 1.5F, 0}, {0.1F, 1.5F, 20}};
  const replay::Scenery ground = rolling_ground(65, 0.5F, {-16.2F, 0, -20.1F});
  all.insert(all.end(), {{"tick", "standing", pillars_and({route_floor()}), {}, out_and_back({0, 0})},
                         {"tick", "floor", pillars_and({route_floor()}), {}, out_and_back({0, 1})},
                         {"tick", "wall", pillars_and({route_floor(), wall}), {}, out_and_back({0.5F, 0.86F})},
                         {"tick", "stairs", pillars_and(stairs), {}, out_and_back({0, 1})},
                         {"tick", "mesh-standing", pillars_and({}), ground, out_and_back({0, 0})},
                         {"tick", "mesh-walking", pillars_and({}), ground, out_and_back({0, 1})}});
}

void add_untuned_routes(std::vector<Route>& all) {
  const auto add = [&](const char* name, std::vector<Box<float>> boxes, replay::Scenery scenery, Vec2<float> stick) {
    all.push_back({"untuned", name, std::move(boxes), std::move(scenery), out_and_back(stick)});
  };
  const Box<float> ramp{{0, 0.7F, -4}, {2, 0.1F, 4}, rotation_about(local_right<float>(), 0.26F)};
  add("ramp", {route_floor(), ramp}, {}, {0, 1});

  const auto leaning = [](float side) {
    return Box<float>{{side * 1.1F, 1.5F, -1.5F}, {0.1F, 1.5F, 3}, yaw_rotation(side * 0.5F)};
  };
  add("corner", {route_floor(), leaning(-1), leaning(1)}, {}, {0, 1});

  std::vector<Box<float>> rubble{route_floor()};
  Random random;
  while (rubble.size() < 3000) {
    rubble.push_back({{random.real(-8, 8), 0, random.real(-12, 4)},
                      {random.real(0.05F, 0.3F), random.real(0.01F, 0.05F), random.real(0.05F, 0.3F)},
                      yaw_rotation(random.real(0, 3))});
  }
  add("rubble", rubble, {}, {0, 1});

  replay::Scenery corridor;
  add_faces(corridor, route_floor());
  for (int panel = -2; panel < 12; ++panel) {
    for (const float side : {-0.55F, 0.55F}) {
      add_faces(corridor, Box<float>{{side, 1.5F, -float(panel)}, {0.1F, 1.5F, 0.5F}});
    }
  }
  add("mesh-corridor", {}, corridor, {-0.3F, 0.95F});
  add("mesh-fine", {}, rolling_ground(257, 0.1F, {-12.83F, 0, -16.04F}), {0.6F, 0.8F});
}

/// A minute of a real head that starts over zero, if the recording is there.
void add_recorded_route(std::vector<Route>& all, const std::string& name) {
  const std::filesystem::path file = std::filesystem::path(FOOTWORK_TRACES) / (name + ".json");
  if (!std::filesystem::exists(file)) {
    return;
  }
  const replay::PoseTrack head = replay::load_scenario(file.string()).head;
  const Vec3<float> start = horizontal(replay::pose_at<float>(head, 0).value().position);
  const auto input_at = [&](int tick) {
    Pose<float> pose = replay::pose_at<float>(head, tick * double(route_dt)).value();
    pose.position -= start;
    return PlayerInput<float>{.head = pose};
  };
  all.push_back({"untuned", name, {route_floor()}, {}, frames_of(5400, input_at)});
}

std::vector<Route> make_routes() {
  std::vector<Route> all;
  add_tuned_routes(all);
  add_untuned_routes(all);
  add_recorded_route(all, "walk-72hz");
  add_recorded_route(all, "crouch-36hz");
  return all;
}

}  // namespace

const std::vector<Route>& routes() {
  static const std::vector<Route> all = make_routes();
  return all;
}

const Route& floor_route() { return *std::ranges::find(routes(), "floor", &Route::name); }

std::string route_difference(std::span<const Vec3<float>> ours, std::span<const Vec3<float>> theirs) {
  // CharacterVirtual creeps down slopes by up to 0.16 m, and loses 8% of its way on stairs.
  constexpr float creep = 0.2F;
  constexpr float lost = 0.1F;
  float furthest = 0;
  float our_way = 0;
  float their_way = 0;
  for (std::size_t i = 1; i < ours.size(); ++i) {
    furthest = greater(furthest, glm::length(ours[i]));
    if (const float gap = glm::distance(ours[i], theirs[i]); !(gap <= creep + lost * furthest)) {
      return "the peer is " + std::to_string(gap) + " m from the player in tick " + std::to_string(i);
    }
    our_way += glm::length(flatten(ours[i] - ours[i - 1], local_up<float>()));
    their_way += glm::length(flatten(theirs[i] - theirs[i - 1], local_up<float>()));
  }
  if (std::abs(their_way - our_way) > lost * our_way) {
    return "the peer covers " + std::to_string(their_way) + " m and the player " + std::to_string(our_way) + " m";
  }
  return "";
}

}  // namespace footwork::bench
