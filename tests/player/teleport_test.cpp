#include "footwork/player/teleport.hpp"

#include "footwork/player/view.hpp"
#include "player/play.hpp"

namespace footwork::test {
namespace {

/// A hand 0.3 m before the chest that points straight at a place in the world.
template <class T>
TeleportRequest<T> pointing_at(Play<T>& play, Point target) {
  play.settings.teleport.shape = TeleportShape::ray;
  play.tick(0);
  const Vec3<T> hand = play.input.head->position + vec<T>(0, -0.4, -0.3);
  const Vec3<T> toward = glm::normalize(unmap_point(play.result.origin, Vec3<T>(target)) - hand);
  return {Pose<T>{hand, rotation_between(local_forward<T>(), toward, local_up<T>())}};
}

template <class T>
TeleportAim<T> aim(const Play<T>& play, const TeleportRequest<T>& request, std::span<ArcPoint<T>> points = {}) {
  return aim_teleport(play.state, request, play.settings, *play.world, points);
}

}  // namespace

PLAYER_TEST("the arc is ballistic, and its points run from the hand to the landing") {
  Play<T> play(world, {flat_floor()});
  play.tick(0);
  const auto pitch = degrees<double>(GENERATE(-90.0, -30.0, 0.0, 45.0, 80.0));
  const TeleportRequest<T> request{Pose<T>{vec<T>(0, 1.2, -0.3), rotation_about(local_right<T>(), T(pitch))}};
  std::array<ArcPoint<T>, most_arc_points> points;
  const TeleportAim<T> aimed = aim<T>(play, request, points);
  REQUIRE(aimed.refusal == Refusal::none);
  const double rise = 8 * std::sin(pitch);
  const double flight = (rise + std::sqrt(rise * rise + 2 * 9.81 * 1.2)) / 9.81;
  CHECK(apart(Point(aimed.target->spot.position), Point(0, 0, -0.3 - 8 * std::cos(pitch) * flight)) < 0.02);
  CHECK(points[0].position == request.hand->position);
  CHECK(points[aimed.points - 1].position == aimed.end);
  CHECK(aim<T>(play, request, std::span(points).first(2)).points == 2);
}

PLAYER_TEST("the feet land on the marker, wherever the player stands in the room, in every style and at every rate") {
  Play<T> play(world, {flat_floor(), block({-2, 0, -9}, {6, 0.2, -4})});
  play.settings.teleport.style = GENERATE(TeleportStyle::instant, TeleportStyle::blink, TeleportStyle::dash);
  play.rate = GENERATE(30.0, 1000.0);
  play.input.head = Pose<T>{vec<T>(1.3, 1.1, -0.8), yaw_rotation(T(0.4))};
  play.input.calibrate = true;
  play.start_at({0, 0, 0}, 0.2);
  play.cuts = 0;
  play.input.teleport = aim(play, pointing_at(play, {2, 0.2, -6})).target;
  REQUIRE(play.input.teleport);
  Spread fade_at_cut;
  Spread stride;
  play.run(1, [&] {
    if (play.result.relocation) {
      fade_at_cut.add(view(play.previous, play.state, 0, play.input.head).fade);
    } else {
      stride.add(apart(head_of(play.state), head_of(play.previous)) * play.rate);
    }
  });
  CHECK(apart(play.feet(), Point(2, 0.2, -6)) < 2e-3);
  CHECK(play.yaw() == About{0.6, 1e-4});
  CHECK(play.head().y == About{1.8, 1e-3});
  CHECK(play.result.fade == 0);
  const bool dash = play.settings.teleport.style == TeleportStyle::dash;
  CHECK(play.cuts == (dash ? 0 : 1));
  CHECK(stride.high < (dash ? 26 : 0.1));
  CHECK((fade_at_cut.low == 1) == (play.settings.teleport.style == TeleportStyle::blink));
}

PLAYER_TEST("a dash that something is in the way of becomes a blink") {
  Play<T> play(world, {flat_floor(), block({-5, 0, -1.1}, {5, 0.6, -1})});
  play.settings.teleport.style = TeleportStyle::dash;
  play.input.teleport = aim(play, pointing_at(play, {0, 0, -6})).target;
  Spread fade;
  play.run(1, [&] { fade.add(play.result.fade); });
  CHECK(fade.high == 1);
  CHECK(apart(play.feet(), Point(0, 0, -6)) < 2e-3);
}

REAL_TEST("a blink darkens evenly, lands at half time in the dark, and clears evenly") {
  using T = TestType;
  Play<T> play("box", {flat_floor()});
  play.settings.teleport.style = TeleportStyle::blink;
  play.settings.teleport.duration = T(0.2);
  play.tick(0);
  play.input.teleport = {{{0, 0, -3}}};
  for (const double fade : {0.25, 0.5, 0.75, 1.0, 0.75, 0.5, 0.25, 0.0}) {
    play.tick(0.025);
    CHECK(play.result.fade == About{fade, 1e-5});
    CHECK(play.result.teleported == (fade == 1));
  }
}

REAL_TEST("a dash takes the facing that it is given, to a hundredth of a milliradian") {
  using T = TestType;
  Play<T> play("box", {flat_floor()});
  play.settings.teleport.style = TeleportStyle::dash;
  play.tick(0);
  const double yaw = GENERATE(5e-6, 1.5e-5, -1.5e-5, 1e-3);
  play.input.teleport = TeleportTarget<T>{.spot = {{0, 0, -3}, yaw_rotation(T(yaw))}};
  play.run(1);
  CHECK(play.yaw() == About{yaw, 1e-5});
}

PLAYER_TEST("a recentre during a blink does not move the landing") {
  Play<T> play(world, {flat_floor()});
  play.settings.teleport.style = TeleportStyle::blink;
  play.input.head->position.x = 1;
  play.input.teleport = aim(play, pointing_at(play, {0, 0, -6})).target;
  play.tick();
  play.input.head->position.x = 0;
  play.input.recentred = true;
  play.run(1);
  CHECK(apart(play.feet(), Point(0, 0, -6)) < 2e-3);
}

PLAYER_TEST("a landing 50 mm from a wall or a corner is moved clear, and the marker shows where") {
  const double side = GENERATE(9.0, 0.05);
  Play<T> play(world, {flat_floor(), wall_at(-4, 0.02), block({side, 0, -4}, {side + 1, 3, -3})});
  play.start_at({-1, 0, 0});
  play.input.teleport = aim(play, pointing_at(play, {0, 0, -3.95})).target;
  REQUIRE(play.input.teleport);
  const Point marker(play.input.teleport->spot.position);
  CHECK(apart(marker, Point(std::min(side - 0.255, 0.0), 0, -3.745)) < 2e-3);
  play.run(0.5);
  CHECK(apart(play.feet(), marker) < 1e-4);
}

PLAYER_TEST("a refusal gives its reason") {
  Play<T> play(world, {block({-9, -1, -30}, {9, 0, 9}), block({-3, 0.8, -9}, {-1, 0.85, -3}),
                       block({4, 0, -1}, {5, 3, 1}), block({1, 0, -6}, {3, 3, -5})});
  const auto refusal_at = [&](Point target) { return aim(play, pointing_at(play, target)).refusal; };
  CHECK(refusal_at({0, 0, -4}) == Refusal::none);
  CHECK(refusal_at({-2, 0, -4}) == Refusal::no_room);
  CHECK(refusal_at({2, 1, -5}) == Refusal::too_steep);
  CHECK(refusal_at({0, 0, -15}) == Refusal::too_far);
  CHECK(refusal_at({0, 9, -4}) == Refusal::no_surface);

  TeleportRequest<T> request = pointing_at(play, {0, 0, -4});
  const auto only_near = [](Vec3<T> point, Vec3<T> /*normal*/, SurfaceId /*id*/) { return point.z > -3; };
  request.rule = filter_by<T>(Purpose::aim, only_near);
  CHECK(aim(play, request).refusal == Refusal::forbidden);
  CHECK_FALSE(aim(play, request).target);
  request.hand->position.x = 6;
  CHECK(aim(play, request).refusal == Refusal::hand_blocked);
  request.hand->position.x = not_a_number<T>;
  CHECK(aim(play, request).refusal == Refusal::bad_input);

  play.input.teleport = {Pose<T>{Vec3<T>(infinite<T>)}};
  play.tick();
  CHECK(play.result.ignored.teleport);
  CHECK(glm::length(play.origin()) < 1e-4);
}

PLAYER_TEST("a landing on a ramp stands on it") {
  Play<T> play(world, {flat_floor(), ramp_at(-3, degrees<double>(40))});
  const Point spot(0, std::tan(degrees<double>(40)), -4);
  play.input.teleport = aim(play, pointing_at(play, spot)).target;
  play.run(1);
  CHECK(apart(play.feet(), spot) < 3e-3);
}

PLAYER_TEST("the stick chooses the facing, and an anchor pulls the aim and may choose it too") {
  Play<T> play(world, {flat_floor()});
  TeleportRequest<T> request = pointing_at(play, {-4, 0, -4.3});
  request.stick = {1, 0};
  play.input.teleport = aim(play, request).target;
  play.tick();
  CHECK(play.yaw() == About{degrees<double>(-45), 1e-3});

  const std::array<TeleportAnchor<T>, 2> anchors{
      {{{vec<T>(0.9, 0, -5)}}, {{vec<T>(0, 0, -5.5), yaw_rotation(T(2))}, 1, true}}};
  request = pointing_at(play, {0, 0, -5});
  request.anchors = anchors;
  play.input.teleport = aim(play, request).target;
  play.tick();
  CHECK(apart(play.result.body, anchors[1].spot) < 1e-3);
}

}  // namespace footwork::test
