#include "footwork/rig/teleport.hpp"
#include "rig/rigged.hpp"

namespace footwork::test {

REAL_TEST("a held prop's collider is not in the way of a teleport") {
  using T = TestType;
  Rigged<T> rig({Box<double>{Rigged<T>::ball_start, Point(0.05)}});
  rig.props[0].collider = 0;
  rig.grip();
  const TeleportRequest<T> request{.hand = rig.hand()};
  const auto aim = [&] { return aim_teleport(rig.state, rig.props, request, rig.settings, *rig.world); };
  CHECK(aim().refusal == Refusal::none);

  rig.release();
  CHECK(aim().refusal == Refusal::hand_blocked);
}

REAL_TEST("the rig aims through portals") {
  using T = TestType;
  Rigged<T> rig;
  rig.tick();
  const std::array portals{Portal<T>{.a = {.pose = {{0, 1, -1}}}, .b = {.pose = {{10, 1, 0}}}}};
  const TeleportRequest<T> request{.hand = Pose<T>{Vec3<T>(Rigged<T>::ball_start)}};
  const TeleportAim<T> aim = aim_teleport(rig.state, rig.props, request, rig.settings, *rig.world, {}, portals);
  REQUIRE(aim.target);
  CHECK(aim.target->through_portal);
  CHECK(apart(aim.target->spot.position.x, T(10)) < 1e-3);
}

}  // namespace footwork::test
