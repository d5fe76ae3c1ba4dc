// Heads, bodies and props that meet the wall beside a portal's opening.
#include "footwork/collision/box_world.hpp"
#include "footwork/rig/teleport.hpp"
#include "portal/two_rooms.hpp"
#include "replay/worlds.hpp"
#include "rig/rigged.hpp"

namespace footwork::test {
namespace {

/// The room's zero is at `start`, before a doorway that reaches 0.6 m either way in a wall at z = 0.
template <class T>
struct ByTheRim : Rigged<T> {
  TwoRooms<T> rooms;

  explicit ByTheRim(Point start, std::vector<Box<T>> near_things = {}) {
    rooms.near_things = std::move(near_things);
    this->world = replay::make_world<T>("box", rooms.apart());
    this->portals = {rooms.portal()};
    this->state.player = player_at(Relocation<T>{no_rotation<T>(), Vec3<T>(start)});
    this->props[0].pose.position += Vec3<T>(start);
    this->tick();
  }

  void head_to(Point in_room) {
    this->input.player.head->position = Vec3<T>(in_room);
    this->tick();
  }

  [[nodiscard]] static bool is_beyond(Vec3<T> point) { return point.x > 15; }

  [[nodiscard]] bool is_in_a_room(Vec3<T> point) const {
    return is_beyond(point) ? unmap_point(rooms.moved, point).z < T(1e-3) : point.z > T(-1e-3);
  }
};

}  // namespace

REAL_TEST("a body that has slipped through an opening and aside trails, if the way to the head leads back through it") {
  using T = TestType;
  const std::array portals{Portal<T>{{{{20, 0, 0}}}, {}, {T(0.8), T(0.8)}, MouthShape::ellipse}};
  const BoxWorld<T> empty(std::span<const Box<T>>{});
  for (const T aside : {T(0), T(1)}) {
    PlayerState<T> player;
    player.head = Vec3<T>(aside, 0, T(0.3));
    player.stance = vec<T>(1.3, 0, -0.33);
    player.size = {T(-0.3), T(0.3)};
    detail::Trail<T> body{{vec<T>(0, 0, 0.3), 1}};
    body.follow(portals, vec<T>(0, 0, -0.33));
    body.follow(portals, detail::neck_of(player));
    // A head that has gone round the rim instead goes to the body's side, by one crossing.
    const detail::HeadSide<T> side = detail::side_of_head<T>(player, body, empty, portals);
    CHECK(side.to_body == (aside == 0 ? gate_into_b(0) : no_gate));
    CHECK(side.crossing.count == (aside == 0 ? 0 : 1));
    CHECK(side.crossing.last == (aside == 0 ? no_gate : gate_into_b(0)));
  }
}

REAL_TEST("a head in the wall leaves the opening open for a body that is exactly in its plane") {
  using T = TestType;
  const ByTheRim<T> rig({0, 0, 2});
  PlayerState<T> player;
  player.head = vec<T>(0.7, 1.6, -0.1);
  player.stance = vec<T>(0.2, 0, 0);
  player.size = {T(0.25), T(1.75)};
  detail::Trail<T> body = detail::trail_of_body<T>(player, {}, rig.portals, 0);
  const detail::FollowingWorld open(*rig.world, Portals<T>(rig.portals), body);
  CHECK(!deepest_contact(open, capsule_of(body_in_room(player), T(0.25)), 0, {}));
}

REAL_TEST("a long tick that slides along the wall and then through the doorway crosses") {
  using T = TestType;
  int crossed = 0;
  for (int speed = 8; speed <= 20; ++speed) {
    CAPTURE(speed);
    ByTheRim<T> rig({-1, 0, 0.26});
    rig.settings.player.walk = {.speed = T(speed), .side_speed = T(speed), .response = 100};
    rig.input.player.move = {1, 1};
    rig.tick(0.25);
    CHECK(rig.is_in_a_room(head_of(rig.state.player)));
    crossed += rig.result.crossing.count;
  }
  CHECK(crossed > 0);
}

REAL_TEST("a head that goes round the jamb from a body that cannot follow stays on the body's side, in the dark") {
  using T = TestType;
  ByTheRim<T> rig({1, 0, 0.3}, {box_from<T>({0.65, 0, 0}, {0.7, 1.2, 3})});
  rig.head_to({-0.5, 1.6, -0.2});
  rig.head_to({-0.45, 1.6, -0.6});
  CHECK(!rig.is_beyond(rig.result.player.body.position));
  CHECK(rig.result.player.fade == 1);
}

REAL_TEST("a head that is metres through a portal, from a body that cannot follow, does not take it across") {
  using T = TestType;
  ByTheRim<T> rig({0, 0, 1}, {box_from<T>({-3, 0, 0.3}, {3, 1, 0.4})});
  rig.head_to({0, 1.6, -5});
  CHECK(!rig.is_beyond(rig.result.player.body.position));
  CHECK(rig.result.player.fade == 1);
}

REAL_TEST("a prop stays on the far side while the head leans into the jamb") {
  using T = TestType;
  ByTheRim<T> rig({0, 0, 0.6});
  rig.grip();
  rig.move_hand({0.3, 1.2, -0.8}, 0.2);
  for (const Point& head : {Point(0.9, 1.6, -0.3), Point(0.9, 1.6, -0.65), Point(0.9, 1.6, -0.7), Point(4, 1.6, -0.7),
                            Point(4, 1.6, -0.75)}) {
    rig.head_to(head);
    CHECK(rig.is_beyond(rig.props[0].pose.position));
  }
}

REAL_TEST("a prop that is through a portal and beside its opening stays there in a snap turn") {
  using T = TestType;
  ByTheRim<T> rig({0, 0, 0.6});
  rig.grip();
  rig.move_hand({0, 1.2, -1}, 0.2);
  rig.head_to({1.6, 1.6, -0.3});
  rig.move_hand({1.6, 1.2, -1.2}, 0.2);
  REQUIRE(rig.is_beyond(rig.props[0].pose.position));
  rig.input.player.turn = 1;
  rig.tick();
  CHECK(rig.is_in_a_room(rig.props[0].pose.position));
}

REAL_TEST("a prop that is jerked or thrown past a rim ends in one room or the other") {
  using T = TestType;
  for_all([] {
    ByTheRim<T> rig({0, 0, 0.6});
    rig.props[0].bounce = 1;
    rig.grip();
    for (const double z : {-0.53, -0.9}) {
      rig.hand().position = vec<T>(0.6, 1.2, z) + any_vector<T>(0.3) * vec<T>(1, 1, z < -0.6 ? 1 : 0);
      rig.tick();
      RC_ASSERT(rig.is_in_a_room(rig.props[0].pose.position));
    }
    rig.release();
    rig.props[0] = ball_prop(vec<T>(any_between(0.3, 0.9), 1.2, 0.1), T(0.05));
    rig.props[0].phase = PropPhase::flying;
    rig.props[0].velocity.linear = vec<T>(any_between(-30, 30), 0, any_between(-10, -1));
    rig.tick(0.1);
    RC_ASSERT(rig.is_in_a_room(rig.props[0].pose.position));
  });
}

REAL_TEST("with only the head through a portal, a teleport is aimed from the side where the hand is") {
  using T = TestType;
  ByTheRim<T> rig({0, 0, 0.4}, {box_from<T>({-1, 0, 0.02}, {1, 1, 0.1})});
  rig.head_to({0, 1.6, -0.5});
  REQUIRE(rig.result.crossing.count == 1);
  const Pose<T> backward{vec<T>(0.2, 1.2, 0.1), yaw_rotation(half_turn<T>)};
  const auto aim = aim_teleport(rig.state, rig.props, {backward}, rig.settings, *rig.world, {}, rig.portals);
  REQUIRE(aim.target);
  CHECK(apart(Point(aim.target->spot.position), Point(0.2, 0, 4.45)) < 0.1);
}

REAL_TEST("a dash that is swept through a portal still ends where it was aimed") {
  using T = TestType;
  ByTheRim<T> rig({0, 0, 0.3});
  rig.settings.player.teleport.style = TeleportStyle::dash;
  rig.input.player.teleport = {{{2, 0, T(0.3)}}};
  rig.tick();
  rig.input.player.teleport.reset();
  rig.head_to({0, 1.6, -0.4});
  REQUIRE(rig.result.crossing.count == 1);
  rig.run(0.5);
  CHECK(apart(Point(rig.result.player.body.position), Point(2, 0, 0.3)) < 0.01);
}

REAL_TEST("a head that leans into the lintel leaves the opening open for the legs") {
  using T = TestType;
  ByTheRim<T> rig({0, 0, 0.3});
  rig.rooms.sill = -1;
  rig.portals = {rig.rooms.portal()};
  rig.head_to({0, 1.6, -0.35});
  rig.run(0.5);
  CHECK(rig.result.player.fade == 1);
  CHECK(apart(Point(rig.result.player.body.position), Point(0, 0, 0.255)) < 1e-3);
}

REAL_TEST("a long move that only grazes a free-standing mouth ends outside what is really there") {
  using T = TestType;
  Rigged<T> rig({block({1.5, 0, -3}, {4, 2, -1.5})});
  rig.portals = {{{{vec<T>(0, 1.1, -0.33)}}, {{vec<T>(30, 1.1, 0)}}, {T(0.6), T(1.1)}}};
  rig.input.player.head->position = vec<T>(0.33, 1.6, 0);
  rig.tick();
  rig.input.player.head->position = vec<T>(2.1, 1.6, -1.4);
  rig.tick();
  CHECK(!deepest_contact(*rig.world, rig.result.player.capsule, 0, {}));
}

REAL_TEST("a body before a portal feels a ceiling that its axis runs through") {
  using T = TestType;
  const ByTheRim<T> rig({0, 0, 2}, {box_from<T>({-6, 3, -0.2}, {6, 3.2, 8})});
  const Capsule<T> tall{vec<T>(0, 0.5, 0.252), vec<T>(0, 5, 0.252), T(0.25)};
  const auto open = through_portals(*rig.world, rig.portals, {vec<T>(0, 1.6, 0.25), 1});
  CHECK(deepest_contact(open, tall, T(0.03), {}).value().separation < T(-0.25));
}

REAL_TEST("a way through a portal and then through the far floor is blocked") {
  using T = TestType;
  TwoRooms<T> rooms;
  const std::array boxes{rebase(box_from<T>({-6, -0.2, -8}, {6, 0, 0.2}), rooms.moved)};
  const std::array portals{rooms.portal()};
  const BoxWorld<T> world(boxes);
  const Capsule<T> way{vec<T>(0, 1.5, 0.6), vec<T>(0, -0.9, -0.6), T(0.005)};
  CHECK(deepest_contact(through_portals(world, portals, {way.a, 1}), way, 0, {}));
}

REAL_TEST("a staff that is through a portal feels the wall that it pokes back into") {
  using T = TestType;
  const ByTheRim<T> rig({0, 0, 2});
  const Capsule<T> staff{vec<T>(1.5, 1, 0.05), vec<T>(1.5, 1.5, -0.8), T(0.01)};
  CHECK(deepest_contact(through_portals(*rig.world, rig.portals, {vec<T>(0, 1.1, 0), 1}), staff, 0, {}));
}

REAL_TEST("a staff that a crouching holder turns with is not put into the floor") {
  using T = TestType;
  for (const double ceiling : {0.8, 3.0}) {
    CAPTURE(ceiling);
    Rigged<T> rig({block({-5, ceiling, -5}, {5, ceiling + 0.1, 5}), block({0.1, 0, -2}, {0.15, 0.7, -0.3})});
    rig.input.player.head->position.y = T(0.5);
    rig.props[0].pose.position = vec<T>(0, 0.3, -0.4);
    rig.props[0].parts[0] = {Vec3<T>(0), vec<T>(0, 0, -1.2), T(0.01)};
    rig.grip({0, 0.3, -0.4});
    rig.input.player.turn = 1;
    rig.tick();
    REQUIRE(rig.result.player.relocation);
    const Capsule<T> staff = placement(rig.props[0].pose, 1) * rig.props[0].parts[0];
    CHECK(!deepest_contact(*rig.world, staff, T(-1e-3), {}));
    CHECK(lesser(staff.a.y, staff.b.y) > 0);
    CHECK(greater(staff.a.y, staff.b.y) < ceiling);
  }
}

REAL_TEST("a long body whose axis runs through the wall beside an opening feels that wall, from either end") {
  using T = TestType;
  // The shortest way out of these walls is under them.
  const std::array walls{box_from<T>({-6, -0.2, -0.2}, {6, 5, 0}), box_from<T>({24, -0.2, -0.2}, {36, 5, 0})};
  const std::array portals{Portal<T>{{{vec<T>(0, 1.2, 0)}}, {{vec<T>(30, 1.2, 0)}}, {T(0.7), T(1.2)}}};
  const BoxWorld<T> world(walls);
  const Vec3<T> through = vec<T>(0.35, 0.12, -0.8);
  const Vec3<T> before = vec<T>(2.8, 1.04, 1.2);
  const auto open = through_portals(world, portals, {before, 1});
  for (const Capsule<T>& body : {Capsule<T>{through, before, T(0.1)}, Capsule<T>{before, through, T(0.1)}}) {
    const auto contact = deepest_contact(open, body, 0, {});
    REQUIRE(contact);
    CHECK(contact->separation < T(-0.89));
  }
}

REAL_TEST("a head that leans through a portal to a target pose can lean back") {
  using T = TestType;
  ByTheRim<T> rig({0, 0, 0.4}, {box_from<T>({-1, 0, 0.02}, {1, 1, 0.1})});
  rig.portals[0].kind = PortalKind::to_target;
  rig.portals[0].b.pose.orientation = rig.rooms.moved.rotation;
  for (const double z : {-0.5, -0.55, 0.0}) {
    rig.head_to({0, 1.6, z});
    CHECK(rig.is_beyond(head_of(rig.state.player)) == (z < 0));
    CHECK(rig.state.portals.to_body == (z < 0 ? gate_into_b(0) : no_gate));
  }
  CHECK(apart(Point(rig.result.player.origin.translation), Point(0, 0, 0.4)) < 1e-4);
}

REAL_TEST("a player who is carried off while leaning through a portal takes their body along") {
  using T = TestType;
  ByTheRim<T> rig({0, 0, 0.4}, {box_from<T>({-1, 0, 0.02}, {1, 1, 0.1})});
  rig.head_to({0, 1.6, -0.5});
  REQUIRE(rig.state.portals.to_body != no_gate);
  const Vec3<T> to_the_side = rig.rooms.moved.rotation * vec<T>(4, 0, 2);
  carry(rig.state, rig.props, {no_rotation<T>(), to_the_side});
  rig.tick();
  CHECK((rig.result.crossing.count == 0 && rig.state.portals.to_body == no_gate));
}

REAL_TEST("a body that comes upright about a head just under the lintel stays on its own side") {
  using T = TestType;
  for (int centimetres = 0; centimetres <= 10; ++centimetres) {
    CAPTURE(centimetres);
    ByTheRim<T> rig({0, 0, 0.4}, {box_from<T>({-1, 0, 0.02}, {1, 1, 0.1})});
    rig.settings.player.fade.start = 2;
    rig.settings.player.upright.at_once = true;
    rig.head_to({0, 2.09 + 0.01 * centimetres, 0});
    rig.head_to({0, 2.09 + 0.01 * centimetres, -0.5});
    rig.input.player.gravity = rig.rooms.moved.rotation * vec<T>(0, -9, 3);
    rig.run(0.1);
    const auto gate = gate_among<T>(rig.portals, rig.state.portals.to_body);
    const Vec3<T> top = rig.result.player.capsule.b;
    CHECK(rig.is_in_a_room(gate ? map_point(gate->through, top) : top));
  }
}

REAL_TEST("a slanted staff that is lowered in a mouth with a drop beyond it stops on the edge of the near floor") {
  using T = TestType;
  const std::array floor{box_from<T>({-50, -1, -50}, {50, 0, 50})};
  const std::array portals{Portal<T>{{{vec<T>(0, 1, 0)}}, {{vec<T>(30, 3, 0)}}, {1, 1}}};
  const BoxWorld<T> world(floor);
  for_all([&] {
    // It passes the plane 0.3 m up, and its lower end is beyond it.
    const Vec3<T> along = glm::normalize(vec<T>(any_between(-1, 1), any_between(0.01, 0.5), 1));
    const Vec3<T> passing = vec<T>(0, 0.3, 0);
    const Capsule<T> staff{passing + along * T(0.5), passing - along * any_real<T>(0.01, 0.5), T(0.015)};
    const Vec3<T> motion = vec<T>(any_between(-0.5, 0.5), -0.5, 0);
    const auto hit = through_portals(world, portals, {staff.a}).sweep(staff, motion, {});
    RC_ASSERT(hit.has_value());
    const double height = 0.3 - 0.5 * double(hit->fraction);
    RC_ASSERT((height > 0.0145 && height < 0.018));
  });
}

REAL_TEST("a staff whose tip touches the face of a step beyond a mouth is not taken to be under its edge") {
  using T = TestType;
  const std::array floor{box_from<T>({-50, -1, -50}, {50, 0, 50})};
  const std::array portals{Portal<T>{{{vec<T>(0, 1.5, 0)}}, {{vec<T>(30, 0.5, 0)}}, {1, 1.5}}};
  const BoxWorld<T> world(floor);
  const Capsule<T> staff{vec<T>(0, 0.5, 1), vec<T>(0, 0.5, 0.01), T(0.015)};
  const auto contact = deepest_contact(through_portals(world, portals, {staff.a}), staff, 0, {});
  CHECK(contact.value().separation == About{-0.005, 1e-4});
}

REAL_TEST("the exit of a one-way portal stays open for a head that comes out after its body") {
  using T = TestType;
  ByTheRim<T> rig({0, 0, 0.4});
  rig.portals[0].kind = PortalKind::one_way;
  const Gate<T> gate = gate_of(rig.portals[0]).value();
  PlayerResult<T> player;
  player.capsule = gate.through * sphere(vec<T>(0, 1.5, -0.8), T(0.25));
  for (const double head : {-0.02, -0.3}) {
    PortalState state;
    detail::note_leaving<T>(state, {1, gate.id, gate.through}, player, map_point(gate.through, vec<T>(0, 1.6, head)),
                            rig.portals);
    CHECK((state.leaving == gate.id) == (head > -0.25));
  }
}

REAL_TEST("a portal that closes on a lean leaves the whole player on the side of the head") {
  using T = TestType;
  ByTheRim<T> rig({0, 0, 0.8}, {box_from<T>({-1, 0, 0.4}, {1, 1, 0.5})});
  rig.head_to({0, 1.6, -1.2});
  REQUIRE(rig.state.portals.to_body != no_gate);
  if (GENERATE(true, false)) {
    rig.portals[0].active = false;
  } else {
    rig.portals.clear();
  }
  rig.tick();
  CHECK(apart(Point(unmap_point(rig.rooms.moved, rig.result.player.body.position)), Point(0, 0, -0.4)) < 1e-3);
  CHECK(rig.result.player.fade == 0);
}

}  // namespace footwork::test
