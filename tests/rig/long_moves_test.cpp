// Bodies and props that go metres in one tick near a portal, and bend on the way.
#include "portal/two_rooms.hpp"
#include "replay/worlds.hpp"
#include "rig/rigged.hpp"

namespace footwork::test {
namespace {

/// Two closed rooms with a door between them at z = 0. Each is 6 m wide, 4 m deep and 3 m high. The room's zero is at
/// `start`, in the first.
template <class T>
struct ClosedRooms : Rigged<T> {
  TwoRooms<T> rooms;

  explicit ClosedRooms(Point start, const Level& furniture = {}) {
    for (const double side : {1.0, -1.0}) {
      auto& things = side > 0 ? rooms.near_things : rooms.far_things;
      for (const double x : {-3.05, 3.05}) {
        things.push_back({vec<T>(x, 1.5, 2 * side), vec<T>(0.05, 2, 2.2)});
      }
      things.push_back({vec<T>(0, 1.5, 4.05 * side), vec<T>(3.2, 2, 0.05)});
      things.push_back({vec<T>(0, 3.05, 2 * side), vec<T>(3.2, 0.05, 2.2)});
    }
    for (const Box<double>& box : furniture) {
      rooms.near_things.push_back(replay::in_precision<T>(box));
    }
    this->world = replay::make_world<T>("box", rooms.apart());
    this->portals = {rooms.portal()};
    this->state.player = player_at(Relocation<T>{no_rotation<T>(), Vec3<T>(start)});
    this->props[0].pose.position += Vec3<T>(start);
    this->tick();
  }

  [[nodiscard]] static bool is_beyond(Vec3<T> point) { return point.x > 15; }

  /// Inside the room that it is nearer to, or at most `trailing` behind the wall with the door.
  [[nodiscard]] bool holds(Vec3<T> point, double trailing = 1e-3) const {
    const Point at(is_beyond(point) ? unmap_point(rooms.moved, point) * vec<T>(1, 1, -1) : point);
    return std::abs(at.x) < 3 && at.y > 0 && at.y < 3 && at.z < 4 && at.z > -trailing;
  }

  /// A gate that stands free across the first room, and leads to another behind it. Both fronts face +Z.
  void add_free_gate(double z) { this->portals = {{{{vec<T>(0, 1.1, z)}}, {{vec<T>(0, 1.1, 5)}}, {T(0.6), T(1.1)}}}; }
};

}  // namespace

REAL_TEST("a walk of up to 25 m in one tick, bent by rims and walls, ends in one room or the other") {
  using T = TestType;
  int crossed = 0;
  for_all([&] {
    ClosedRooms<T> rig({any_between(-2, 2), 0, any_between(0.3, 3)});
    const T speed = any_real<T>(5, 50);
    rig.input.player.sprint = true;
    rig.settings.player.walk = {.speed = speed, .side_speed = speed, .response = 100};
    for (int tick = 0; tick < 3; ++tick) {
      rig.input.player.move = {any_real<T>(-1, 1), any_real<T>(-0.3, 1)};
      rig.tick(0.25);
      crossed += rig.result.crossing.count;
      RC_ASSERT(rig.holds(head_of(rig.state.player)));
      RC_ASSERT(rig.result.player.fade == 0);
    }
  });
  CHECK(crossed > 20);
}

REAL_TEST("a walk that goes in by one tick's strides and along the far wall ends where short ticks do") {
  using T = TestType;
  const auto end_of_walk = [](int ticks) {
    ClosedRooms<T> rig({-1, 0, 0.26});
    rig.settings.player.walk = {.speed = 50, .side_speed = 50, .response = 100};
    rig.input.player.move = {0.3F, 1};
    rig.input.player.sprint = true;
    for (int tick = 0; tick < ticks; ++tick) {
      rig.tick(0.25 / ticks);
    }
    return Point(unmap_point(rig.rooms.moved, rig.result.player.body.position));
  };
  CHECK(apart(end_of_walk(1), Point(2.745, 0, -3.745)) < 1e-3);
  CHECK(apart(end_of_walk(100), Point(2.745, 0, -3.745)) < 1e-3);
}

REAL_TEST("gravity that turns in long ticks, with the head metres from the body, leaves the body in a room") {
  using T = TestType;
  for_all([] {
    ClosedRooms<T> rig({any_between(-1, 1), 0, any_between(0.3, 1)});
    rig.settings.player.upright.at_once = any_between(0, 1) < 0.3;
    for (int tick = 0; tick < 6; ++tick) {
      rig.input.player.head->position = vec<T>(0, 1.6, 0) + any_vector<T>(4) * vec<T>(1, 0.3, 1);
      rig.input.player.gravity = any_vector<T>(10);
      rig.tick(0.25);
      // A body that is partly through the door may be anywhere within its own length behind the wall.
      const Capsule<T> body = rig.result.player.capsule;
      RC_ASSERT((rig.holds(body.a) || rig.holds(body.b) || rig.state.portals.to_body != no_gate ||
                 distance_to(*nearest_gate<T>(rig.portals, body.b), body.b) < 2));
    }
  });
}

REAL_TEST("a prop that is held 5 m from the hand and swung about stays in the rooms") {
  using T = TestType;
  int crossed = 0;
  for_all([&] {
    ClosedRooms<T> rig({any_between(-1, 1), 0, 1});
    rig.settings.hands.grip.reach = 6;
    rig.grip({0, 1.2, 4.6});
    RC_ASSERT(rig.right().held.has_value());
    for (int tick = 0; tick < 8; ++tick) {
      rig.hand() = {vec<T>(0, 1.2, 0) + any_vector<T>(0.5), rotation_from_vector(any_vector<T>(1))};
      rig.input.player.move = {any_real<T>(-1, 1), any_real<T>(-1, 1)};
      rig.tick(0.25);
      crossed += rig.props[0].crossed ? 1 : 0;
      RC_ASSERT(rig.holds(rig.props[0].pose.position));
    }
  });
  CHECK(crossed > 20);
}

REAL_TEST("a prop that is held through a free-standing mouth comes back by way of its holder when they walk round it") {
  using T = TestType;
  ClosedRooms<T> rig({0, 0, 1.5});
  rig.add_free_gate(1);
  rig.grip();
  rig.move_hand({0, 1.2, -2.5}, 0.2);
  REQUIRE(rig.state.portals.reached[right_side] == gate_into_a(0));
  for (const Point& head : {Point(1, 1.6, 0), Point(1, 1.6, -0.8), Point(1, 1.6, -0.8)}) {
    rig.input.player.head->position = Vec3<T>(head);
    rig.tick();
  }
  CHECK(rig.state.portals.reached[right_side] == no_gate);
  CHECK(rig.prop().z == About{0.05, 0.002});  // The hand is a metre into the wall behind the mouth.
}

REAL_TEST("a long staff whose tip grazes a free-standing mouth is stopped by the wall beyond") {
  using T = TestType;
  ClosedRooms<T> rig({2, 0, 3});
  rig.add_free_gate(2);
  rig.props[0].pose.position = vec<T>(1.5, 1.2, 3);
  rig.props[0].parts[0] = {Vec3<T>(0), vec<T>(-1.2, 0, 0), T(0.01)};
  rig.settings.hands.hold.recall_distance = 100;
  rig.grip({-0.5, 1.2, 0});
  rig.hand().position.z = -4;
  rig.tick();
  CHECK(rig.prop().z == About{0.01, 0.002});
}

REAL_TEST("a body that slides sideways out of a free-standing mouth is not left in what is really there") {
  using T = TestType;
  ClosedRooms<T> rig({0.4, 0, 2.05}, {block({0.62, 0, 1}, {2, 2, 1.9})});
  rig.add_free_gate(2);
  rig.input.player.move = {0.3F, 0};
  rig.run(2, [&] {
    const Capsule<T> body = rig.result.player.capsule;
    if (body.a.x > T(0.6)) {
      CHECK(!deepest_contact(*rig.world, body, T(-1e-3), {}));
    }
  });
  CHECK(rig.result.player.body.position.x > T(0.6));
}

REAL_TEST("a prop that is pushed through two portals is where it really is, and comes back with the hand") {
  using T = TestType;
  Rigged<T> rig;
  const Quat<T> about_face(T(0), local_up<T>());
  rig.portals = {{{{vec<T>(0, 1, -0.6)}}, {{vec<T>(20, 1, -0.6), about_face}}},
                 {{{vec<T>(20, 1, -0.9)}}, {{vec<T>(40, 1, -0.9), about_face}}}};
  rig.grip();
  rig.move_hand({0, 1.2, -1.2}, 0.2);
  rig.run(0.1, [&] { CHECK(apart(rig.prop(), Point(40, 1.2, -1.2)) < 1e-3); });
  rig.move_hand(rig.ball_start, 0.2);
  CHECK(apart(rig.prop(), rig.ball_start) < 1e-3);
}

}  // namespace footwork::test
