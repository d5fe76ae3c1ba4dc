#include "footwork/portal/portal_world.hpp"

#include "footwork/collision/box_world.hpp"
#include "portal/two_rooms.hpp"

namespace footwork::test {
namespace {

/// The same rooms twice: with a portal in solid walls, and really joined.
template <class T>
struct BothWays {
  explicit BothWays(const TwoRooms<T>& rooms)
      : portals{rooms.portal()}, apart_boxes(rooms.apart()), joined_boxes(rooms.joined()) {}

  std::array<Portal<T>, 1> portals;
  std::vector<Box<T>> apart_boxes;
  std::vector<Box<T>> joined_boxes;
  BoxWorld<T> solid{apart_boxes};
  BoxWorld<T> joined{joined_boxes};

  [[nodiscard]] PortalWorld<BoxWorld<T>> opened(Vec3<T> head = vec<T>(0, 1.5, 0.5)) const {
    return through_portals(solid, portals, {head, 1});
  }
};

template <class T>
TwoRooms<T> any_rooms() {
  TwoRooms<T> rooms;
  rooms.thickness = *rc::gen::element(0.001, 0.02, 0.3, 2.0);
  rooms.sill = *rc::gen::element(0.0, 0.1, -0.1, 0.5);
  rooms.far_floor = *rc::gen::element(0.0, 0.0, 0.15, -0.15);
  rooms.tiled = *rc::gen::arbitrary<bool>();
  rooms.moved = any_relocation<T>(3);
  rooms.moved.translation.x += 40;
  rooms.near_things = {box_from<T>({0.3, 0, 0.4}, {1, 0.8, 0.9})};
  rooms.far_things = {box_from<T>({-1, 1, -0.6}, {0, 1.3, -0.2})};
  return rooms;
}

/// An upright capsule or a sphere, in the doorway or on either side of it.
template <class T>
Capsule<T> any_in_doorway() {
  const Vec3<T> low = vec<T>(any_between(-0.55, 0.55), any_between(0.2, 1.9), any_between(-0.6, 0.6));
  return {low, low + vec<T>(0, greater(any_between(-1, 1), 0), 0), any_real<T>(0.05, 0.3)};
}

}  // namespace

REAL_TEST("contacts in an opening are those of rooms that are really joined") {
  using T = TestType;
  for_all(
      [] {
        const BothWays<T> rooms(any_rooms<T>());
        const Capsule<T> capsule = any_in_doorway<T>();
        const auto real = deepest_contact(rooms.joined, capsule, T(0.3), {});
        const auto found = deepest_contact(rooms.opened(), capsule, T(0.3), {});
        RC_PRE((!real || real->separation > T(-0.04)));
        RC_ASSERT(apart(found ? found->separation : T(0.3), real ? real->separation : T(0.3)) < T(1e-4));
        RC_ASSERT((!found || !real || apart(found->normal, real->normal) < T(0.01)));
      },
      600);
}

REAL_TEST("sweeps through an opening are those of rooms that are really joined") {
  using T = TestType;
  for_all(
      [] {
        const BothWays<T> rooms(any_rooms<T>());
        const Capsule<T> capsule = any_in_doorway<T>();
        RC_PRE(!deepest_contact(rooms.joined, capsule, T(0.001), {}));
        const Vec3<T> motion = any_between(0, 1) < 0.3 ? vec<T>(0, -2, 0) : any_vector<T>(1.5);
        const auto real = rooms.joined.sweep(capsule, motion, {});
        const auto found = rooms.opened().sweep(capsule, motion, {});
        RC_ASSERT(found.has_value() == real.has_value());
        RC_ASSERT((!real || std::abs(glm::dot(motion, real->normal) * (found->fraction - real->fraction)) < T(1e-4)));
      },
      600);
}

REAL_TEST("rays through an opening are those of rooms that are really joined") {
  using T = TestType;
  for_all(
      [] {
        const BothWays<T> rooms(any_rooms<T>());
        Vec3<T> start = any_in_doorway<T>().a;
        Vec3<T> motion = any_vector<T>(2);
        if (any_between(0, 1) < 0.3) {  // Down onto the floor, a hair from the plane.
          start.z = any_real<T>(0.0001, 0.004) * *rc::gen::element(T(-1), T(1));
          motion = {0, -3, 0};
        }
        RC_PRE(!deepest_contact(rooms.joined, sphere(start, T(0.001)), 0, {}));
        const auto real = rooms.joined.raycast(start, motion, {});
        const auto found = rooms.opened().raycast(start, motion, {});
        RC_ASSERT(found.has_value() == real.has_value());
        RC_ASSERT((!real || apart(found->point, real->point) + apart(found->normal, real->normal) < T(1e-3)));
      },
      600);
}

REAL_TEST("the wall stays solid beside the opening, from behind, and when the portal is off") {
  using T = TestType;
  BothWays<T> rooms(TwoRooms<T>{});
  const auto stopped_at = [&](Vec3<T> start, T along) {
    const auto hit = rooms.opened(start).sweep(sphere(start, T(0.1)), {0, 0, along}, {});
    return start.z + along * (hit ? hit->fraction : 1);
  };
  CHECK(stopped_at(vec<T>(0, 1.8, 2), -4) == -2);
  CHECK(apart(stopped_at(vec<T>(0.7, 1.8, 2), -4), T(0.1)) < T(1e-4));
  CHECK(apart(stopped_at(vec<T>(0, 1.8, -2), 4), T(-0.4)) < T(1e-4));
  rooms.portals[0].active = false;
  CHECK(apart(stopped_at(vec<T>(0, 1.8, 2), -4), T(0.1)) < T(1e-4));
}

REAL_TEST("an ellipse blocks in the corners that a rectangle leaves open") {
  using T = TestType;
  BothWays<T> rooms(TwoRooms<T>{});
  const auto blocked = [&](double x, double y) {
    return rooms.opened().sweep(sphere(vec<T>(x, y, 1), T(0.1)), {0, 0, -2}, {}).has_value();
  };
  CHECK_FALSE(blocked(0.35, 1.9));
  rooms.portals[0].shape = MouthShape::ellipse;
  CHECK((blocked(0.35, 1.9) && blocked(0.52, 1.1) && blocked(0, 2.12)));
  CHECK_FALSE((blocked(0.48, 1.1) || blocked(0, 2.08) || blocked(0.2, 1.8)));
}

REAL_TEST("the rim of a round opening is nowhere inside the circle, and within 0.5% outside it") {
  using T = TestType;
  Portal<T> portal = plain_portal<T>();
  portal.half_size = Vec2<T>(1);
  portal.shape = MouthShape::ellipse;
  for_all([&] {
    const T angle = any_real<T>(-4, 4);
    const Capsule<T> ball = sphere(Vec3<T>(std::cos(angle), std::sin(angle), 0) * T(0.8), T(0.1));
    T gap = 1;
    detail::for_each_rim_contact(*gate_of(portal), ball, T(0.2), [&](const Contact<T>& rim, Vec3<T> /*outward*/) {
      gap = lesser(gap, rim.separation);
      RC_ASSERT(apart(rim.point + rim.normal * (rim.separation + ball.radius), ball.a) < T(1e-5));
    });
    RC_ASSERT((gap > T(0.1) - rounding<T> && gap < T(0.105)));
  });
}

REAL_TEST("a mouth on no wall has no rim") {
  using T = TestType;
  const std::array portals{plain_portal<T>()};
  const BoxWorld<T> empty;
  const auto world = through_portals(empty, portals, {vec<T>(0.45, 0, 0.5), 1});
  CHECK_FALSE(world.sweep(sphere(vec<T>(0.45, 0, 0.5), T(0.25)), {0, 0, -1}, {}));
}

REAL_TEST("a hit from the far side names its passage, and its surface is given on the asker's side") {
  using T = TestType;
  TwoRooms<T> scene;
  scene.moved.scale = 2;
  scene.far_things = {box_from<T>({-1, 0, -2}, {1, 2, -1})};
  scene.far_things[0].velocity = {1, 0, 0};
  BothWays<T> rooms(scene);
  const auto world = rooms.opened();
  const Hit<T> hit = *world.raycast(vec<T>(0, 1.5, 1), {0, 0, -4}, {});
  CHECK(hit.surface == SurfaceId{0, gate_into_a(0)});
  CHECK(apart(hit.point, vec<T>(0, 1.5, -1)) < T(1e-4));
  CHECK(apart(passage_to(world, hit.surface), scene.moved) < T(1e-4));
  const Surface<T> surface = *surface_of(world, hit.surface);
  CHECK(apart(surface.pose, Pose<T>{vec<T>(0, 1, -1.5)}) + apart(surface.velocity, vec<T>(1, 0, 0)) < T(1e-4));
  CHECK(surface_after(hit.surface, gate_into_a(0)) == SurfaceId{0, 0});
  CHECK(surface_after({0, 0}, gate_into_a(0)) == SurfaceId{0, gate_into_b(0)});

  const auto not_that = [&](Vec3<T> point, Vec3<T> /*normal*/, SurfaceId id) {
    return id != hit.surface || apart(point, hit.point) > T(1e-3);
  };
  CHECK_FALSE(world.raycast(vec<T>(0, 1.5, 1), {0, 0, -4}, filter_by<T>(Purpose::aim, not_that)));
  rooms.portals[0].active = false;
  CHECK_FALSE(surface_of(world, hit.surface));
}

REAL_TEST("a query goes through two portals") {
  using T = TestType;
  const Quat<T> about(T(0), local_up<T>());
  const std::array portals{plain_portal<T>(), Portal<T>{{{{100, 0, 1}, about}}, {{{0, 50, 0}}}}};
  const std::array boxes{box_from<T>({-2, -2, -1}, {2, 2, 0}), box_from<T>({98, -2, 1}, {102, 2, 2}),
                         box_from<T>({-2, 48, 1}, {2, 52, 2})};
  const BoxWorld<T> solid(boxes);
  const auto world = through_portals(solid, portals, {vec<T>(0, 0, 1)});
  const Hit<T> hit = *world.sweep(sphere(vec<T>(0, 0, 1), T(0.1)), {0, 0, -5}, {});
  CHECK(apart(hit.point, vec<T>(0, 0, -2)) < T(1e-4));
  CHECK(apart(map_point(passage_to(world, hit.surface), hit.point), vec<T>(0, 50, 1)) < T(1e-4));
  CHECK(apart(surface_of(world, hit.surface)->pose.position, vec<T>(0, 0, -2.5)) < T(1e-4));
}

}  // namespace footwork::test
