#include "footwork/rig/portal_flight.hpp"
#include "portal/two_rooms.hpp"
#include "rig/rigged.hpp"

namespace footwork::test {
namespace {

/// The player stands 0.6 m in front of a portal on a solid wall, with the ball between them. `far_things` is as if the
/// rooms were joined, with the wall at z = 0.
template <class T>
struct AtDoorway : Rigged<T> {
  TwoRooms<T> rooms;

  explicit AtDoorway(const std::string& world_name, std::vector<Box<T>> far_things = {}, T far_scale = 1) {
    rooms.far_things = std::move(far_things);
    rooms.moved.scale = far_scale;
    this->world = replay::make_world<T>(world_name, rooms.apart());
    this->portals = {rooms.portal()};
    this->state.player = player_at(Relocation<T>{no_rotation<T>(), vec<T>(0, 0, 0.6)});
    this->props[0].pose.position.z += T(0.6);
    this->tick();
  }

  [[nodiscard]] bool beyond() const { return this->prop().x > 15; }
  /// The ball, as if the rooms were joined.
  [[nodiscard]] Point seen() const {
    return beyond() ? Point(unmap_point(rooms.moved, this->props[0].pose.position)) : this->prop();
  }
};

}  // namespace

REAL_TEST("a held prop reaches through a portal and back, and really is on the far side meanwhile") {
  using T = TestType;
  const std::string world = each_world();
  for (const PortalKind kind : {PortalKind::two_way, PortalKind::one_way, PortalKind::to_target}) {
    CAPTURE(world, kind);
    AtDoorway<T> rig(world, {}, 2);
    rig.portals[0].kind = kind;
    if (kind == PortalKind::to_target) {
      rig.portals[0].b.pose.orientation = rig.rooms.moved.rotation;
    }
    rig.grip();
    int jumps = 0;
    const auto in_hand = [&] {
      REQUIRE(apart(rig.seen(), Point(rig.right().pose->position)) < 1e-4);
      REQUIRE((rig.beyond() ? -rig.seen().z > -1e-4 : rig.seen().z > -1e-4));
      jumps += rig.props[0].crossed ? 1 : 0;
    };
    rig.move_hand({0.1, 1.2, -0.9}, 0.3, in_hand);
    rig.move_hand({1, 1.2, -0.9}, 0.3, in_hand);  // Round the corner, where the head cannot see it.
    CHECK((rig.beyond() && rig.props[0].scale == 2));
    rig.move_hand({0, 1.2, -0.9}, 0.3, in_hand);
    rig.move_hand(rig.ball_start, 0.3, in_hand);
    CHECK((jumps == 2 && rig.props[0].scale == 1));
  }
}

REAL_TEST("field case: a prop held through a portal stops at a pane 0.2 m beyond the exit") {
  using T = TestType;
  const std::string world = each_world();
  for (const double seconds : {0.5, 0.0}) {
    CAPTURE(world, seconds);
    AtDoorway<T> rig(world, {box_from<T>({-2, 0, -0.22}, {2, 3, -0.2})});
    rig.grip();
    rig.move_hand({0, 1.2, -1.1}, seconds);
    rig.run(0.5);
    CHECK((rig.beyond() && rig.right().strain.blocked));
    CHECK(rig.seen().z == About{-0.15, 0.005});
  }
}

REAL_TEST("the rim and the far face of the wall stop a held prop") {
  using T = TestType;
  AtDoorway<T> rig(each_world());
  rig.grip();
  rig.move_hand({0, 1.2, -0.61}, 0.2);
  rig.move_hand({0.75, 1.2, -0.6}, 0.2);
  CHECK(rig.right().strain.blocked);
  rig.move_hand({0, 1.2, -0.8}, 0.2);
  rig.move_hand({0.9, 1.2, -0.8}, 0.2);
  rig.move_hand({0.9, 1.2, -0.5}, 0.2);
  CHECK(apart(rig.seen(), {0.9, 1.2, -0.05}) < 0.005);
}

REAL_TEST("a prop that is carried through stays in the hand, whether it leads or trails the head") {
  using T = TestType;
  const std::string world = each_world();
  for (const double z : {-0.4, 0.0, 0.4}) {
    for (const PortalKind kind : {PortalKind::two_way, PortalKind::one_way}) {
      CAPTURE(world, z, kind);
      AtDoorway<T> rig(world, {}, T(0.5));
      rig.portals[0].kind = kind;
      rig.grip();
      rig.move_hand({0.35, 1.2, z}, 0.1);
      rig.input.player.move = {0, 1};
      int jumps = 0;
      rig.run(1, [&] {
        const Vec3<T> hand = rig.right().pose->position;
        REQUIRE(apart(rig.seen(), Point(hand.x > 15 ? unmap_point(rig.rooms.moved, hand) : hand)) < 1e-4);
        REQUIRE((rig.beyond() ? -rig.seen().z > -1e-4 : rig.seen().z > -1e-4));
        jumps += rig.props[0].crossed ? 1 : 0;
      });
      CHECK((jumps == 1 && rig.beyond() && rig.props[0].scale == T(0.5)));
      CHECK(rig.state.portals.reached[right_side] == no_gate);
    }
  }
}

REAL_TEST("a hand takes a prop from the far side, and not one from behind the wall") {
  using T = TestType;
  AtDoorway<T> rig("box");
  const Prop<T> hidden = ball_prop(vec<T>(0, 1.2, -0.3), T(0.05));
  rig.props = {rebase(ball_prop(vec<T>(0.1, 1.2, -0.3), T(0.05)), rig.rooms.moved), hidden};
  const Pose<T> resting = rig.props[0].pose;
  rig.grip({-0.1, 1.2, -0.9});
  CHECK((rig.right().missed && rig.props[0].pose == resting));
  rig.release();
  rig.grip({0, 1.2, -0.9});
  REQUIRE(rig.right().held == 0);
  CHECK(apart(rig.props[0].pose, resting) < T(1e-4));
  rig.move_hand({0, 1.2, -0.3}, 0.2);
  CHECK(apart(rig.prop(), {0.1, 1.2, 0.3}) < 1e-4);
}

REAL_TEST("a hand just short of a mouth takes a prop just beyond it") {
  using T = TestType;
  AtDoorway<T> rig("box");
  rig.props = {rebase(ball_prop(vec<T>(0, 1.2, -0.06), T(0.05)), rig.rooms.moved)};
  rig.grip({0, 1.2, -0.58});
  CHECK(rig.right().held == 0U);
}

REAL_TEST("two hands that close at once on a prop beyond a portal leave it where it is") {
  using T = TestType;
  Rigged<T> rig;
  // The exit is so near the entry that the prop is in reach on either side.
  rig.portals = {{{{vec<T>(0, 1, -0.3)}}, {{vec<T>(0, 1, -0.35), yaw_rotation(half_turn<T>)}}}};
  rig.props[0].pose.position = vec<T>(0, 1.2, -0.6);
  rig.props[0].two_handed = true;
  rig.tick();
  rig.input.hands[left_side] = {.pose = Pose<T>{vec<T>(-0.04, 1.2, -0.55)}, .grip = true};
  rig.grip({0.04, 1.2, -0.55});
  CHECK(rig.result.hands[left_side].held == 0U);
  rig.run(0.1, [&] { CHECK(apart(rig.prop(), {0, 1.2, -0.6}) < 1e-4); });
}

REAL_TEST("a prop has left a portal once it is a millimetre clear of the exit") {
  using T = TestType;
  const std::array portals{plain_portal<T>()};
  const auto still_leaving = [&](double gap) {
    Prop<T> ball = ball_prop(vec<T>(100, 0, 0.05 + gap), T(0.05));
    ball.leaving = gate_into_a(0);
    detail::note_when_clear<T>(ball, portals);
    return ball.leaving != no_gate;
  };
  CHECK((still_leaving(0.0005) && !still_leaving(0.0015)));
}

REAL_TEST("a snap turn or a placement takes a prop out of a portal, and a portal that closes makes it drop") {
  using T = TestType;
  const auto reaching = [] {
    AtDoorway<T> rig("box", {}, 2);
    rig.grip();
    rig.move_hand({0, 1.2, -0.8}, 0.1);
    REQUIRE(rig.beyond());
    return rig;
  };
  AtDoorway<T> turned = reaching();
  turned.settings.player.turn.snap_angle = degrees<T>(90);
  turned.input.player.turn = 1;
  turned.tick();
  CHECK(apart(turned.prop(), {0.8, 1.2, 0.6}) < 1e-4);

  AtDoorway<T> placed = reaching();
  place(placed.state, placed.props, Pose<T>{{3, 0, 5}});
  placed.tick();
  CHECK((apart(placed.prop(), {3, 1.2, 4.2}) < 1e-4 && placed.props[0].scale == 1));

  AtDoorway<T> closed = reaching();
  closed.portals[0].active = false;
  closed.tick();
  CHECK((closed.right().lost_prop && closed.beyond() && closed.props[0].phase == PropPhase::flying));
}

REAL_TEST("a prop that is let go or thrown through a portal flies as in rooms that are really joined") {
  using T = TestType;
  const std::string world = each_world();
  for (const double release_at : {-0.5, -0.8}) {
    CAPTURE(world, release_at);
    AtDoorway<T> rig(world, {}, 2);
    AtDoorway<T> plain("box");
    plain.portals.clear();
    plain.world = replay::make_world<T>(world, plain.rooms.joined());
    place(plain.state, plain.props, Pose<T>{vec<T>(0, 0, 0.6)});
    for (AtDoorway<T>* one : {&rig, &plain}) {
      one->grip();
      one->move_hand({0, 1.2, -0.1}, 0.3);
      one->move_hand({0, 1.2, release_at}, 0.2);
      one->release();
      one->run(3);
    }
    CHECK((rig.beyond() && rig.props[0].phase == PropPhase::resting));
    CHECK(apart(rig.seen(), plain.prop()) < 0.005);
  }
}

REAL_TEST("a prop that falls through a floor and out of a wall keeps its tilt, and its path at any rate") {
  using T = TestType;
  const std::string world = each_world();
  for (const double rate : {10, 90, 500}) {
    CAPTURE(world, rate);
    Rigged<T> rig({block({15, 0, -1}, {25, 9, 0})}, world);
    rig.rate = rate;
    rig.portals = {{{{vec<T>(0, 0, -3), rotation_about(local_right<T>(), degrees<T>(-90))}}, {{vec<T>(20, 6, 0)}}}};
    rig.props[0].pose.position = vec<T>(0, 9.81 / 2 * 0.45 * 0.45, -3);
    rig.props[0].phase = PropPhase::flying;
    rig.run(1);
    CHECK(apart(rig.prop(), {20, 6 - 9.81 / 2 * 0.55 * 0.55, 9.81 * 0.45 * 0.55}) < 1e-3);
    CHECK(apart(rig.props[0].pose.orientation, gate_of(rig.portals[0])->through.rotation) < T(1e-4));
  }
}

REAL_TEST("a slow prop leaves a one-way portal's wall without a jump") {
  using T = TestType;
  AtDoorway<T> rig(each_world());
  rig.portals[0].kind = PortalKind::one_way;
  rig.props[0].phase = PropPhase::flying;
  rig.props[0].mode.gravity_factor = 0;
  rig.props[0].velocity.linear = {0, 0, T(-0.5)};
  rig.run(1);
  CHECK(apart(rig.seen(), {0, 1.2, -0.3}) < 1e-4);
  CHECK(rig.props[0].leaving == no_gate);
}

REAL_TEST("a prop leaves a moving exit with the velocity and spin that it had relative to the entry") {
  using T = TestType;
  for_all([] {
    Portal<T> portal = plain_portal<T>();
    portal.a.velocity = any_vector<T>(1);
    portal.a.spin = any_vector<T>(1);
    portal.b.velocity = any_vector<T>(1);
    portal.b.spin = any_vector<T>(1);
    // It moves as a part of the entry would, and sinks into it at 2 m/s besides.
    Prop<T> prop = ball_prop(vec<T>(0.1, 0.2, -0.01), T(0.05));
    prop.velocity = {velocity_at(portal.a, prop.pose.position) + vec<T>(0, 0, -2), portal.a.spin};
    const Prop<T> out =
        prop_after(cross_portals<T>(std::span(&portal, 1), vec<T>(0.1, 0.2, 0.01), prop.pose.position), prop);
    RC_ASSERT(apart(out.velocity.linear, velocity_at(portal.b, out.pose.position) + vec<T>(0, 0, 2)) < T(1e-4));
    RC_ASSERT(apart(out.velocity.angular, portal.b.spin) < T(1e-4));
  });
}

REAL_TEST("a driven prop that the engine moves through a portal and back crosses both ways") {
  using T = TestType;
  AtDoorway<T> rig("box");
  Prop<T>& prop = rig.props[0];
  prop.simulation = Simulation::driven;
  rig.grip();
  int jumps = 0;
  const auto engine = [&] {
    jumps += prop.crossed ? 1 : 0;
    prop.pose.position += prop.velocity.linear / T(90);
  };
  for (const Point& hand : {Point(0, 1.2, -0.9), rig.ball_start}) {
    rig.move_hand(hand, 0.3, engine);
    rig.run(0.2, engine);
    CHECK(rig.beyond() == (hand != rig.ball_start));
    CHECK(apart(rig.seen(), Point(rig.right().pose->position)) < 1e-3);
  }
  CHECK(jumps == 2);
}

}  // namespace footwork::test
