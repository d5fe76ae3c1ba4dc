#include "footwork/portal/trail.hpp"

#include "portal/two_rooms.hpp"

namespace footwork::test {
namespace {

/// Three doors in a row along -Z, a metre apart as one goes through them.
template <class T>
std::array<Portal<T>, 3> doors_in_a_row() {
  std::array<Portal<T>, 3> doors;
  for (int i = 0; i < 3; ++i) {
    doors[std::size_t(i)] = {{{vec<T>(10 * i, 0, -1)}}, {{vec<T>(10 * i + 10, 0, 0), Quat<T>(T(0), local_up<T>())}}};
  }
  return doors;
}

}  // namespace

REAL_TEST("a trail that goes to and fro through three portals ends where one straight move would") {
  using T = TestType;
  for_all([] {
    const auto doors = doors_in_a_row<T>();
    detail::Trail<T> trail{{Vec3<T>(0)}};
    for (int move = 0; move < 6; ++move) {
      const Vec3<T> to = vec<T>(0, 0, -0.5 - std::floor(any_between(0, 4)));
      trail.follow(doors, to);
      const Crossing<T> straight = cross_portals(doors, Vec3<T>(0), to);
      RC_ASSERT(apart(trail.at.position, map_point(straight.through, to)) < T(1e-3));
      // The rig takes a single crossing from its gate alone.
      RC_ASSERT((trail.crossing.count > 1 ||
                 (trail.crossing.count == straight.count && trail.crossing.last == straight.last)));
    }
  });
}

REAL_TEST("a trail that comes back the way that it went has crossed nothing") {
  using T = TestType;
  const auto doors = doors_in_a_row<T>();
  detail::Trail<T> trail{{Vec3<T>(0)}};
  for (const double z : {-1.5, -2.5, -1.5, -0.5}) {
    trail.follow(doors, vec<T>(0, 0, z));
    CHECK(trail.crossing.count == int(-z));
  }
  CHECK(trail.crossing.through == Relocation<T>{});
}

REAL_TEST("a survey changes no crossing, by any kind of mouth that stands, moves or spins") {
  using T = TestType;
  int crossed = 0;
  int spared = 0;
  for_all([&] {
    std::array portals{any_portal<T>()};
    Mouth<T>& mouth = portals[0].a;
    mouth.velocity = any_between(0, 1) < 0.5 ? Vec3<T>(0) : any_vector<T>(10);
    mouth.spin = any_between(0, 1) < 0.7 ? Vec3<T>(0) : any_vector<T>(5);
    mouth.pose.orientation = mouth.pose.orientation * any_real<T>(0.5, 2);
    for (int move = 0; move < 20; ++move) {
      detail::Trail<T> plain{{mouth.pose.position + any_vector<T>(3), 1, no_gate, T(0.1)}};
      detail::Trail<T> surveyed = plain;
      surveyed.survey(portals, 3);
      const Vec3<T> to = plain.at.position + any_vector<T>(1.5);
      spared += surveyed.in_open_space(to) ? 1 : 0;
      crossed += plain.follow(portals, to).count;
      surveyed.follow(portals, to);
      RC_ASSERT(surveyed.crossing.count == plain.crossing.count);
    }
  });
  CHECK((crossed > 20 && spared > 200));
}

REAL_TEST("a trail names a surface by the gates between the mover and it") {
  using T = TestType;
  const auto doors = doors_in_a_row<T>();
  detail::Trail<T> trail{{Vec3<T>(0)}};
  trail.follow(doors, vec<T>(0, 0, -1.5));
  trail.follow(doors, vec<T>(0, 0, -2.5));
  const SurfaceId beside{7, 0};
  const SurfaceId named = trail.named(beside);
  CHECK(named != beside);
  CHECK(surface_after(surface_after(named, gate_into_a(0)), gate_into_a(1)) == beside);
}

}  // namespace footwork::test
