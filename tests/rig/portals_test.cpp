#include "footwork/rig/portals.hpp"

#include "footwork/player/view.hpp"
#include "footwork/portal/views.hpp"
#include "player/play.hpp"
#include "portal/two_rooms.hpp"

namespace footwork::test {
namespace {

/// A player in a level with portals. With none, it is the plain player.
template <class T>
struct PortalWalk {
  PlayerSettings<T> settings;
  PlayerInput<T> input{.head = Pose<T>{{0, T(1.6), 0}}};
  PlayerState<T> player;
  PlayerState<T> previous;
  PortalState state;
  PortalStep<T> last;
  Relocation<T> through;  ///< All crossings so far.
  int crossings = 0;
  int cuts = 0;
  T darkest = 0;
  T dt = T(1) / 90;
  std::vector<Box<T>> boxes;
  std::vector<Portal<T>> portals;
  std::unique_ptr<replay::AnyWorld<T>> world;

  PortalWalk(const std::string& name, std::vector<Box<T>> level, std::vector<Portal<T>> open, Vec3<double> start)
      : player(player_at(Relocation<T>{no_rotation<T>(), Vec3<T>(start)})),
        boxes(std::move(level)),
        portals(std::move(open)),
        world(replay::make_world<T>(name, boxes)) {}

  PortalWalk(const std::string& name, const TwoRooms<T>& rooms, Vec3<double> start)
      : PortalWalk(name, rooms.apart(), {rooms.portal()}, start) {}

  void run(double seconds) {
    for (long ticks = std::max(std::lround(seconds / dt), 1L); ticks > 0; --ticks) {
      for (Portal<T>& portal : portals) {
        portal.a = mouth_after(portal.a, dt);
        portal.b = mouth_after(portal.b, dt);
      }
      for (Box<T>& box : boxes) {
        box = box_after(box, dt);
      }
      world->move_to(boxes, dt);
      previous = player;
      last = step_through_portals(player, state, input, settings, *world, portals, dt);
      through = last.crossing.through * through;
      crossings += last.crossing.count;
      cuts += last.player.relocation && previous.placed ? 1 : 0;
      darkest = greater(darkest, last.player.fade);
    }
  }

  void lean_to(Vec3<double> to, int ticks) {
    const Vec3<T> from = input.head->position;
    for (int tick = 1; tick <= ticks; ++tick) {
      input.head->position = from + (Vec3<T>(to) - from) * (T(tick) / T(ticks));
      run(0);
    }
  }

  /// The view as it would be if the portals were plain doorways.
  [[nodiscard]] Pose<T> unfolded() const { return inverse(through) * (last.player.origin * *input.head); }
};

/// Walks with the portal and in the joined rooms side by side, and returns how far apart the views ever are.
template <class T>
std::pair<T, T> worst_difference(PortalWalk<T>& walk, PortalWalk<T>& plain, double seconds) {
  std::pair<T, T> worst{0, 0};
  for (long ticks = std::lround(seconds / walk.dt); ticks > 0; --ticks) {
    plain.input = walk.input;
    plain.settings = walk.settings;
    plain.dt = walk.dt;
    walk.run(0);
    plain.run(0);
    worst = {greater(worst.first, apart(walk.unfolded().position, plain.unfolded().position)),
             greater(worst.second, apart(walk.unfolded().orientation, plain.unfolded().orientation))};
  }
  return worst;
}

template <class T>
std::vector<Box<T>> open_floor() {
  return {box_from<T>({-50, -1, -50}, {50, 0, 50})};
}

/// A door at `position` on the floor, whose front faces +Z turned by `yaw`.
template <class T>
Mouth<T> door_at(double x, double z, double yaw = 0) {
  return {{vec<T>(x, 1, z), yaw_rotation(T(yaw))}};
}

template <class T>
Quat<T> facing_up() {
  return rotation_about(local_right<T>(), degrees<T>(-90));
}

}  // namespace

PLAYER_TEST("a walk through a portal on a solid wall is the walk with no wall, to 0.1 mm and 0.001 degrees") {
  for (const double thickness : {0.02, 1.5}) {
    for (const double sill : {0.0, -0.05, 0.01, 0.1}) {
      for (const double stand_off : {0.0, 0.01}) {
        CAPTURE(thickness, sill, stand_off);
        const TwoRooms<T> rooms{.thickness = thickness, .sill = sill, .stand_off = stand_off, .tiled = sill < 0};
        PortalWalk<T> walk(world, rooms, {-0.2, 0, 1});
        PortalWalk<T> plain(world, open_floor<T>(), {}, {-0.2, 0, 1});
        walk.input.move = {T(0.15), T(0.6)};
        const auto [metres, radians] = worst_difference(walk, plain, 2);
        CHECK(metres < T(1e-4));
        CHECK(radians < degrees<T>(0.001));
        CHECK((walk.crossings == 1 && walk.cuts == 1 && walk.darkest == 0));
      }
    }
  }
}

PLAYER_TEST("the player crosses once at any speed and rate, and comes out as large and as fast as the exit says") {
  for (const T rate : {T(5), T(30), T(1000)}) {
    for (const T speed : {T(2), T(20)}) {
      CAPTURE(rate, speed);
      TwoRooms<T> rooms;
      rooms.moved.scale = speed > 2 ? T(0.5) : T(3);
      PortalWalk<T> walk(world, rooms, {0, 0, 0.5});
      PortalWalk<T> plain(world, open_floor<T>(), {}, {0, 0, 0.5});
      walk.dt = 1 / rate;
      walk.settings.walk.speed = speed;
      walk.input.move = {0, 1};
      CHECK(worst_difference(walk, plain, 0.4).first < T(1e-4));
      CHECK((walk.crossings == 1 && walk.darkest == 0));
      CHECK(walk.last.player.origin.scale == rooms.moved.scale);
      CHECK(apart(walk.last.player.velocity, map_vector(rooms.moved, plain.last.player.velocity)) < T(1e-3));
    }
  }
}

PLAYER_TEST("one tick takes the player through several portals") {
  PortalWalk<T> walk(world, open_floor<T>(), {{door_at<T>(0, -1), door_at<T>(0, 1, half_turn<double>)}}, {0, 0, 0});
  PortalWalk<T> plain(world, open_floor<T>(), {}, {0, 0, 0});
  walk.dt = T(0.25);
  walk.settings.walk.speed = 20;
  walk.input.move = {0, 1};
  CHECK(worst_difference(walk, plain, 1).first < T(1e-4));
  CHECK((walk.crossings == 9 && walk.cuts <= 4));
}

TEST_CASE("a thousand crossings 100 m from zero leave the room within 0.1 mm in float") {
  for (const double yaw : {0.3, 1.1, 2.0, 2.9}) {
    CAPTURE(yaw);
    const std::vector floor{box_from<float>({-200, -1, -200}, {200, 0, 200})};
    const Portal<float> portal{door_at<float>(71.3, 68.9, 0.1), door_at<float>(-93.7, 31.1, yaw)};
    PortalWalk<float> walk("box", floor, {portal}, {71.3, 0, 69.2});
    walk.run(0);
    const Relocation<float> start = walk.last.player.origin;
    while (walk.crossings < 1000 && walk.cuts == walk.crossings) {
      const int before = walk.crossings;
      walk.lean_to({0.1, 1.6, -0.5}, 4);
      walk.lean_to({0, 1.6, 0}, 4);
      REQUIRE(walk.crossings == before + 2);
    }
    CHECK(walk.crossings == 1000);
    CHECK(apart(walk.last.player.origin.translation, start.translation) < 1e-4F);
  }
}

PLAYER_TEST("other portals, near or far and however many, change no bit of a walk through one") {
  for (const int others : {1, 15, 16, 17, 200}) {
    CAPTURE(others);
    const Portal<T> portal{door_at<T>(0, -1), door_at<T>(20, 20, 1)};
    std::vector<Portal<T>> all(static_cast<std::size_t>(others), {door_at<T>(2.5, -1), door_at<T>(-30, 0)});
    all.insert(all.end(), 40, {door_at<T>(-30, 30), door_at<T>(30, -30)});
    all.push_back(portal);
    PortalWalk<T> crowded(world, open_floor<T>(), all, {0, 0, 8});
    PortalWalk<T> alone(world, open_floor<T>(), {portal}, {0, 0, 8});
    // At 5 Hz a tick goes beyond what it has searched near the player.
    for (PortalWalk<T>* walk : {&crowded, &alone}) {
      walk->dt = others == 15 ? T(0.2) : T(0.02);
      walk->settings.walk.speed = 20;
      walk->input.move = {0, 1};
      walk->run(0.8);
    }
    CHECK(crowded.crossings == 1);
    CHECK(crowded.last.player.origin == alone.last.player.origin);
  }
}

PLAYER_TEST("passing beside a free-standing mouth, or through it from behind, does nothing") {
  for (const auto& [x, yaw] : {std::pair(0.52, 0.0), std::pair(0.0, half_turn<double>)}) {
    PortalWalk<T> walk(world, open_floor<T>(), {{door_at<T>(x, -1, yaw), door_at<T>(20, 0, 1)}}, {0, 0, 0});
    PortalWalk<T> plain(world, open_floor<T>(), {}, {0, 0, 0});
    walk.input.move = {0, 1};
    CHECK(worst_difference(walk, plain, 1.5).first < T(1e-5));
    CHECK(walk.cuts == 0);
  }
}

PLAYER_TEST("the rim, a step and things beyond the opening act as in rooms that are really joined") {
  struct Way {
    double x, stick, far_floor, sill;
    bool crate, through;
  };
  for (const Way way :
       {Way{0.45, 0, 0, 0, false, true}, Way{0.7, 0, 0, 0, false, false}, Way{0, 0, 0.15, 0, false, true},
        Way{0, 0, -0.15, -0.2, false, true}, Way{0, 0, 0.6, 0, false, false}, Way{0, 0, 0, 0.6, false, false},
        Way{0, 0, 0, -0.8, false, false}, Way{0, 0, 0, 0, true, false}, Way{-1.5, 0.5, 0, 0, false, true}}) {
    CAPTURE(way.x, way.far_floor, way.sill, way.crate);
    TwoRooms<T> rooms{.sill = way.sill, .far_floor = way.far_floor};
    if (way.crate) {
      rooms.far_things = {box_from<T>({-1, 0, -1}, {1, 1, -0.1})};
    }
    PortalWalk<T> walk(world, rooms, {way.x, 0, 1});
    PortalWalk<T> plain("box", rooms.joined(), {}, {way.x, 0, 1});
    walk.input.move = {T(way.stick), T(0.8)};
    CHECK(worst_difference(walk, plain, 3).first < T(0.01));
    CHECK(walk.crossings == (way.through ? 1 : 0));
    CHECK(walk.darkest == 0);
  }
}

PLAYER_TEST("any wandering about a doorway is that of rooms that are really joined") {
  int crossings = 0;
  for_all(
      [&] {
        const TwoRooms<T> rooms{.thickness = *rc::gen::element(0.02, 1.0),
                                .sill = *rc::gen::element(0.0, -0.1, 0.1),
                                .tiled = *rc::gen::arbitrary<bool>()};
        PortalWalk<T> walk(world, rooms, {0, 0, 0.4});
        PortalWalk<T> plain("box", rooms.joined(), {}, {0, 0, 0.4});
        walk.dt = 1 / any_real<T>(30, 120);
        for (int leg = 0; leg < 12; ++leg) {
          const Vec3<T> head = walk.unfolded().position;
          const Vec3<T> goal = vec<T>(any_between(-0.7, 0.7), 0, any_between(-0.6, 0.6));
          const Vec3<T> way = inverse_rotation(walk.unfolded().orientation) * (goal - head);
          walk.input.move = Vec2<T>(way.x, -way.z) * T(1.5);
          walk.input.turn = any_between(0, 1) < 0.2 ? T(1) : T(0);
          const Vec3<T> sway = any_vector<T>(0.005);
          for (int tick = 0; tick < 20; ++tick) {
            walk.input.head->position += sway;
            const T gap = worst_difference(walk, plain, walk.dt).first;
            RC_ASSERT(gap < T(0.02));
            RC_ASSERT(walk.last.player.ground.has_value());
          }
        }
        RC_ASSERT(walk.darkest <= plain.darkest + T(0.1));
        crossings += walk.crossings;
      },
      20);
  CHECK(crossings > 10);
}

PLAYER_TEST("a walk up a ramp goes on through a portal that stands on it") {
  const Box<T> ramp{vec<T>(0, -0.5, 0), {5, T(0.5), 8}};
  const Relocation<T> tilt{rotation_about(local_right<T>(), degrees<T>(20))};
  const TwoRooms<T> rooms{.near_things = {rebase(ramp, tilt)}, .far_things = {rebase(ramp, tilt)}};
  PortalWalk<T> walk(world, {rooms.near_things[0], rebase(rooms.far_things[0], rooms.moved)}, {rooms.portal()},
                     {0, -0.3, 1});
  PortalWalk<T> plain(world, rooms.near_things, {}, {0, -0.3, 1});
  walk.input.move = {0, T(0.7)};
  CHECK(worst_difference(walk, plain, 2).first < T(1e-4));
  CHECK(walk.crossings == 1);
}

PLAYER_TEST("a player who falls between two holes in one floor is never lost under it") {
  for (const bool at_once : {true, false}) {
    CAPTURE(at_once);
    const Portal<T> portal{{{Vec3<T>(0), facing_up<T>()}}, {{vec<T>(10, 0, 0), facing_up<T>()}}, {1, 1}};
    PortalWalk<T> walk(world, open_floor<T>(), {portal}, {0, 0.5, 0});
    walk.settings.upright.at_once = at_once;
    for (int tick = 0; tick < 900; ++tick) {
      walk.run(0);
      REQUIRE(head_of(walk.player).y > T(-1e-4));
    }
    CHECK(walk.crossings > 2);
  }
}

PLAYER_TEST("rebasing commutes with a tick through a portal") {
  const TwoRooms<T> rooms;
  PortalWalk<T> start(world, rooms, {0, 0, 0.3});
  start.input.move = {0, 1};
  start.run(0.15);
  const auto advance = [&](const PlayerState<T>& player, const Relocation<T>& frame) {
    std::vector<Box<T>> boxes = rooms.apart();
    for (Box<T>& box : boxes) {
      box = rebase(box, frame);
    }
    PortalWalk<T> walk(world, boxes, {rebase(rooms.portal(), frame)}, {0, 0, 0});
    walk.player = player;
    walk.input = start.input;
    walk.input.gravity = map_direction(frame, walk.input.gravity);
    walk.run(0.3);
    RC_ASSERT(walk.crossings == 1);
    return walk.player;
  };
  const auto difference = [](const PlayerState<T>& a, const PlayerState<T>& b) {
    return apart(body_of(a), body_of(b));
  };
  for_all([&] { assert_rebase_commutes(start.player, any_relocation<T>(10), advance, difference, T(5e-4)); }, 8);
}

PLAYER_TEST("the player leans through a window and back, and the room stays where it was") {
  for (const PortalKind kind : {PortalKind::two_way, PortalKind::one_way}) {
    PortalWalk<T> walk(world, TwoRooms<T>{.sill = 0.9}, {0, 0, 0.3});
    walk.portals[0].kind = kind;
    walk.run(0.1);
    const Relocation<T> origin = walk.last.player.origin;
    walk.lean_to({0.1, 1.45, -0.5}, 40);
    walk.run(0.5);
    CHECK((walk.crossings == 1 && walk.last.player.ground));
    walk.lean_to({0, 1.6, 0}, 40);
    CHECK((walk.crossings == 2 && walk.darkest == 0));
    CHECK(apart(walk.last.player.origin, origin) < T(1e-4));
  }
}

PLAYER_TEST("a head that hovers on the plane stays in front of the mouth on its side") {
  const TwoRooms<T> rooms;
  PortalWalk<T> walk(world, rooms, {0, 0, 0.2});
  walk.run(0);
  for (int tick = 0; tick < 300; ++tick) {
    walk.lean_to({0, 1.6, -0.2 + std::sin(tick * 2.4) * std::pow(10.0, -2 - tick % 7)}, 1);
    const Portal<T> portal = rooms.portal();
    REQUIRE(distance_in_front(walk.crossings % 2 == 0 ? portal.a : portal.b, head_of(walk.player)) > T(-1e-4));
  }
  CHECK((walk.crossings > 20 && walk.darkest == 0));
  CHECK(apart(walk.unfolded().position, vec<T>(0, 1.6, 0)) < T(1e-3));
}

PLAYER_TEST("the exit of a one-way portal is a plain wall once the player is clear of it") {
  PortalWalk<T> walk(world, TwoRooms<T>{}, {0, 0, 1});
  walk.portals[0].kind = PortalKind::one_way;
  walk.input.move = {0, 1};
  walk.run(1);
  walk.input.move = {0, -1};
  walk.run(2);
  CHECK((walk.crossings == 1 && walk.darkest == 0));
  CHECK(apart(walk.unfolded().position.z, T(-0.255)) < T(1e-3));
}

REAL_TEST("a player is clear of an exit once their body is a centimetre before it, or well beside it") {
  using T = TestType;
  PortalWalk<T> walk("box", open_floor<T>(), {{door_at<T>(0, -1), door_at<T>(20, 0)}}, {0, 0, 0});
  walk.run(0);
  walk.lean_to({0, 1.6, -1.253}, 90);
  CHECK(walk.state.leaving == gate_into_a(0));
  walk.lean_to(GENERATE(Point(0, 1.6, -1.26), Point(4, 1.6, -1.253)), 90);
  CHECK((walk.crossings == 1 && walk.state.leaving == no_gate));
}

REAL_TEST("a player's viewpoint reaches a metre of the room") {
  using T = TestType;
  CHECK(viewpoint_of(player_at(Relocation<T>{.scale = 3}), {}).reach == 3);
}

PLAYER_TEST("a target pose sends the player on along its own forward") {
  PortalWalk<T> walk(world, open_floor<T>(), {{door_at<T>(0, -1), door_at<T>(20, 0, half_turn<double> / 2)}},
                     {0, 0, 0});
  walk.portals[0].kind = PortalKind::to_target;
  walk.input.move = {0, 1};
  walk.run(1.1);
  CHECK(apart(head_of(walk.player), vec<T>(19, 1.6, 0)) < T(1e-3));
}

PLAYER_TEST("a teleport lands where it was aimed, also straight behind a mouth") {
  for (const TeleportStyle style : {TeleportStyle::instant, TeleportStyle::blink, TeleportStyle::dash}) {
    CAPTURE(style);
    // Beyond the exit, a block stands where the teleport would seem to land.
    std::vector<Box<T>> boxes = open_floor<T>();
    boxes.push_back(box_from<T>({19, 0, 1.9}, {21, 2, 3}));
    PortalWalk<T> walk(world, boxes, {{door_at<T>(0, -1), door_at<T>(20, 0)}}, {0, 0, 0});
    walk.settings.teleport.style = style;
    walk.run(0);
    walk.input.teleport = {{{0, 0, -3}}};
    walk.run(0);
    walk.input.teleport.reset();
    walk.run(1);
    CHECK(walk.crossings == 0);
    CHECK(apart(head_of(walk.player), vec<T>(0, 1.6, -3)) < T(1e-4));
  }
}

REAL_TEST("a blink lands where it was aimed though the head goes through a portal as the view darkens") {
  using T = TestType;
  PortalWalk<T> walk("box", open_floor<T>(), {{door_at<T>(0, -0.1), door_at<T>(20, 0)}}, {0, 0, 0});
  walk.settings.teleport.style = TeleportStyle::blink;
  walk.run(0);
  walk.input.teleport = {{{3, 0, 3}}};
  walk.run(0);
  walk.input.teleport.reset();
  walk.lean_to({0, 1.6, -0.12}, 3);
  REQUIRE((walk.crossings == 1 && walk.player.teleport.phase == TeleportPhase::fading_out));
  walk.run(1);
  CHECK(apart(head_of(walk.player), vec<T>(3, 1.6, 3)) < T(1e-4));
}

PLAYER_TEST("a climber who pulls themselves through a portal keeps their hold") {
  TwoRooms<T> rooms{.far_things = {box_from<T>({0.3, 1.3, -0.5}, {0.5, 1.5, -0.3})}};
  rooms.far_things[0].climbable = true;
  rooms.moved.scale = 2;
  PortalWalk<T> walk(world, rooms, {0, 0, 0.2});
  walk.input.right_hand = Pose<T>{vec<T>(0.28, 1.4, -0.6)};
  walk.run(0.1);
  walk.input.climb[1] = true;
  walk.run(0);
  for (int tick = 0; tick < 50; ++tick) {
    walk.input.right_hand->position += vec<T>(0.002, -0.002, 0.01);
    walk.run(0);
  }
  CHECK((walk.crossings == 1 && walk.player.climb.holding[1]));
  CHECK(apart(walk.unfolded().position, vec<T>(-0.1, 1.7, -0.3)) < T(1e-3));
}

PLAYER_TEST("a head that is first tracked beyond a mouth has not crossed it") {
  PortalWalk<T> walk(world, open_floor<T>(), {{door_at<T>(0, -1), door_at<T>(20, 0)}}, {0, 0, 0});
  walk.input.head.reset();
  walk.run(0.1);
  walk.input.head = Pose<T>{{0, T(1.6), -2}};
  walk.run(0.1);
  CHECK(walk.crossings == 0);
}

PLAYER_TEST("a fall through a floor goes on out of a ceiling at the same speed") {
  std::vector<Box<T>> boxes = open_floor<T>();
  boxes.push_back(box_from<T>({15, 9, -5}, {25, 10, 5}));
  const Portal<T> portal{
      {{vec<T>(0, 0, 0), facing_up<T>()}}, {{vec<T>(20, 9, 0), facing_up<T>() * yaw_rotation(half_turn<T>)}}, {1, 1}};
  PortalWalk<T> walk(world, boxes, {portal}, {0, 0.5, 0});
  PortalWalk<T> plain(world, {}, {}, {0, 0.5, 0});
  CHECK(worst_difference(walk, plain, 1.2).first < T(1e-4));
  walk.run(1);
  CHECK((walk.crossings == 1 && walk.darkest == 0));
  CHECK(apart(walk.last.player.body.position, vec<T>(20, 0, 0)) < T(1e-3));
}

PLAYER_TEST("a player who walks into a hole in the floor comes out of a wall and is brought upright") {
  for (const bool at_once : {true, false}) {
    for (const double height : {1.1, 3.0}) {
      for (const MouthShape shape : {MouthShape::rectangle, MouthShape::ellipse}) {
        CAPTURE(at_once, height, shape);
        std::vector<Box<T>> boxes = open_floor<T>();
        boxes.push_back(box_from<T>({15, 0, -1}, {25, 6, 0}));
        const Portal<T> portal{{{vec<T>(0, 0, -2), facing_up<T>()}}, {{vec<T>(20, height, 0)}}, {1, T(1.1)}, shape};
        PortalWalk<T> walk(world, boxes, {portal}, {0, 0, 0});
        walk.settings.upright.at_once = at_once;
        walk.input.move = {0, T(0.6)};
        for (int tick = 0; tick < 400 && walk.crossings == 0; ++tick) {
          walk.run(0);
        }
        REQUIRE(walk.crossings == 1);
        walk.input.move = Vec2<T>(0);
        walk.run(0);
        CHECK((apart(up_of(walk.player.origin), local_up<T>()) < T(1e-4)) == at_once);
        walk.run(4);
        CHECK(apart(up_of(walk.player.origin), local_up<T>()) < T(1e-4));
        CHECK((walk.crossings == 1 && walk.last.player.ground && walk.last.player.fade == 0));
        CHECK(std::abs(walk.last.player.body.position.y) < T(1e-3));
        CHECK(walk.last.player.body.position.z > 0);
      }
    }
  }
}

PLAYER_TEST("a walk between two moving platforms is the same walk on still ones") {
  const TwoRooms<T> rooms;
  PortalWalk<T> walk(world, rooms, {0, 0, 1});
  PortalWalk<T> still(world, rooms, {0, 0, 1});
  const Vec3<T> near_velocity = vec<T>(0.5, 0, 1);
  const Vec3<T> far_velocity = vec<T>(-1, 0.5, 0);
  for (Box<T>& box : walk.boxes) {
    box.velocity = box.center.x > 15 ? far_velocity : near_velocity;
  }
  walk.world = replay::make_world<T>(world, walk.boxes);
  walk.portals[0].a.velocity = near_velocity;
  walk.portals[0].b.velocity = far_velocity;
  const auto from_mouth = [](const PortalWalk<T>& of, Mouth<T> Portal<T>::* mouth) {
    return head_of(of.player) - (of.portals[0].*mouth).pose.position;
  };
  walk.run(0.1);
  const Vec3<T> offset = from_mouth(walk, &Portal<T>::a) - from_mouth(still, &Portal<T>::a);
  walk.input.move = still.input.move = {0, 1};
  walk.run(1.5);
  still.run(1.5);
  CHECK((walk.crossings == 1 && walk.darkest == 0));
  CHECK(apart(from_mouth(walk, &Portal<T>::b), from_mouth(still, &Portal<T>::b) + map_vector(rooms.moved, offset)) <
        T(1e-3));
}

PLAYER_TEST("a player in the air keeps their velocity relative to a moving mouth") {
  Portal<T> portal{door_at<T>(0, -1), door_at<T>(20, 0)};
  portal.a.velocity = {0, 0, 3};
  portal.b.velocity = {1, 0, 0};
  PortalWalk<T> walk(world, {}, {portal}, {0, 0, 0});
  walk.input.gravity = Vec3<T>(0);
  walk.run(0.5);
  CHECK(walk.crossings == 1);
  CHECK(apart(walk.last.player.velocity, vec<T>(1, 0, 3)) < T(0.01));
}

PLAYER_TEST("frames drawn between the ticks of a crossing move evenly, each from its own side") {
  const TwoRooms<T> rooms;
  PortalWalk<T> walk(world, rooms, {0, 0, 3});
  walk.dt = T(1) / 30;
  walk.input.move = {0, 1};
  walk.run(1.3);
  std::vector<T> depths;
  for (int tick = 0; tick < 15; ++tick) {
    walk.run(0);
    for (const T alpha : {T(0.25), T(0.5), T(0.75), T(1)}) {
      const Relocation<T> origin = view(walk.previous, walk.player, alpha, walk.input.head).origin;
      const Vec3<T> eye =
          camera_on_its_side(walk.portals, head_of(walk.player), camera_at(*walk.input.head, origin)).translation;
      const bool beyond = eye.x > 15;
      depths.push_back((beyond ? unmap_point(rooms.moved, eye) : eye).z);
      CHECK((beyond ? depths.back() < T(1e-4) : depths.back() > T(-1e-4)));
    }
  }
  REQUIRE(walk.crossings == 1);
  for (std::size_t i = 1; i < depths.size(); ++i) {
    CHECK(apart(depths[i - 1] - depths[i], T(2) / 120) < T(1e-4));
  }
}

TEST_CASE("the manual's portal takes the player and an object through") {
  const std::array portals{Portal<float>{.a = {.pose = {{0, 1, -1}}}, .b = {.pose = {{20, 1, 0}}}}};
  const auto level = replay::make_world<float>("box", open_floor<float>());
  const replay::AnyWorld<float>& world = *level;
  const PlayerInput<float> input{.head = Pose<float>{{0, 1.6F, 0}}, .move = {0, 1}};
  const PlayerSettings<float> settings;
  const float dt = 0.02F;
  PlayerState<float> player;
  PortalState state;
  int camera_cuts = 0;
  for (int ticks = 0; ticks < 55; ++ticks) {
    const PortalStep<float> tick = step_through_portals(player, state, input, settings, world, portals, dt);
    if (tick.player.relocation) {
      ++camera_cuts;  // Drop the renderer's history here.
    }
  }
  CHECK(camera_cuts == 1);
  CHECK(apart(head_of(player), {20, 1.6F, 1}) < 1e-3F);

  const Vec3<float> before(0, 1, 0);
  Pose<float> pose{{0, 1, -2}};
  Vec3<float> velocity(0, 0, -100);
  const Crossing<float> crossing = cross_portals(portals, before, pose.position, dt);
  pose = crossing.through * pose;
  velocity = velocity_after(crossing, velocity);
  CHECK(apart(pose.position, {20, 1, 1}) + apart(velocity, {0, 0, 100}) < 1e-3F);
}

}  // namespace footwork::test
