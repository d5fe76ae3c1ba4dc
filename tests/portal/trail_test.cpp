#include "footwork/portal/trail.hpp"

#include "support/test.hpp"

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
