#include "footwork/portal/crossing.hpp"

#include "portal/two_rooms.hpp"

namespace footwork::test {

REAL_TEST("a mouth tells which side a point is on and a box whether it is inside") {
  using T = TestType;
  for_all([] {
    const Pose<T> pose = any_pose<T>(10);
    const Vec3<T> local = any_vector<T>(2);
    RC_ASSERT(apart(distance_in_front(Mouth<T>{pose}, map_point(pose, local)), local.z) < 20 * rounding<T>);
    const Box<T> box{pose.position, glm::abs(local) + T(0.01), pose.orientation};
    RC_ASSERT(is_inside(box, map_point(pose, local)));
    Vec3<T> outside = local;
    outside[*rc::gen::inRange(0, 3)] = T(2.1);
    RC_ASSERT(!is_inside(box, map_point(pose, outside)));
  });
}

REAL_TEST("what enters one front leaves by the other, and going back undoes it") {
  using T = TestType;
  for_all([] {
    const Portal<T> portal = any_portal<T>();
    const Gate<T> there = *gate_of(portal);
    const Vec3<T> local = any_vector<T>(1);
    const Vec3<T> out = map_point(there.through, map_point(frame_of(portal.a), local));
    RC_ASSERT(apart(unmap_point(frame_of(portal.b), out), Vec3<T>(-local.x, local.y, -local.z)) < 50 * rounding<T>);
    RC_ASSERT(apart(gate_of(portal, gate_into_b(0))->through * there.through, Relocation<T>{}) < 100 * rounding<T>);
  });
}

TEST_CASE("the way back from a gate is the other gate of the same portal") {
  for (const std::size_t portal : {std::size_t{0}, std::size_t{1}, std::size_t{2}, most_portals - 1}) {
    CHECK((gate_back(gate_into_a(portal)) == gate_into_b(portal) &&
           gate_back(gate_into_b(portal)) == gate_into_a(portal)));
    CHECK((portal_index(gate_into_a(portal)) == portal && portal_index(gate_into_b(portal)) == portal));
  }
}

REAL_TEST("a target pose takes no half turn, and lets back only what is still leaving it") {
  using T = TestType;
  for_all([] {
    Portal<T> portal = any_portal<T>();
    portal.kind = PortalKind::to_target;
    RC_ASSERT(apart(gate_of(portal)->through * portal.a.pose, portal.b.pose) < 50 * rounding<T>);
    RC_ASSERT(!gate_of(portal, gate_into_b(0)));
    const Pose<T> back = gate_of(portal, gate_into_b(0), gate_into_a(0))->through * portal.b.pose;
    RC_ASSERT(apart(back, portal.a.pose) < 200 * rounding<T>);
  });
}

REAL_TEST("a one-way portal lets back only what is still leaving it") {
  using T = TestType;
  std::array portals{plain_portal<T>()};
  portals[0].kind = PortalKind::one_way;
  CHECK(cross_portals(portals, vec<T>(0, 0, 1), vec<T>(0, 0, -1)).count == 1);
  CHECK(cross_portals(portals, vec<T>(100, 0, 1), vec<T>(100, 0, -1)).count == 0);
  CHECK(cross_portals(portals, vec<T>(100, 0, 1), vec<T>(100, 0, -1), 0, gate_into_a(0)).count == 1);
}

REAL_TEST("only a move from front to back through the opening crosses") {
  using T = TestType;
  for_all([] {
    const Portal<T> portal = any_portal<T>();
    const Vec3<T> at(any_real<T>(-1.5, 1.5), any_real<T>(-1.5, 1.5), 0);
    const T size = portal.shape == MouthShape::ellipse ? glm::length(at) : greater(std::abs(at.x), std::abs(at.y));
    RC_PRE(apart(size, 1) > T(0.01));
    const Vec3<T> along(any_real<T>(-1, 1), any_real<T>(-1, 1), -any_real<T>(0.1, 1));
    const T before = any_real<T>(0.01, 50);
    const T after = any_real<T>(0.01, 50);
    const Vec3<T> front = map_point(frame_of(portal.a), at * Vec3<T>(portal.half_size, 0) - along * before);
    const Vec3<T> back = map_point(frame_of(portal.a), at * Vec3<T>(portal.half_size, 0) + along * after);
    const auto fraction = crossing_fraction(*gate_of(portal), front, back);
    RC_ASSERT(fraction.has_value() == (size < 1));
    RC_ASSERT((!fraction || apart(*fraction, before / (before + after)) < T(1e-3)));
    RC_ASSERT(!crossing_fraction(*gate_of(portal), back, front));
  });
}

REAL_TEST("a crossing is caught exactly once at any speed and rate, also by a mouth that changes speed") {
  using T = TestType;
  for_all([] {
    std::array portals{any_portal<T>()};
    Mouth<T>& mouth = portals[0].a;
    const Vec3<T> front = front_of(mouth);
    const T dt = 1 / any_real<T>(4, 1000);
    const T stride = std::exp(any_real<T>(-7, 2));
    const T mouth_speed = any_between(0, 1) < 0.5 ? T(0) : stride / dt;
    Vec3<T> point = mouth.pose.position + front * (stride * any_real<T>(0, 5));
    int count = 0;
    for (int tick = 0; tick < 8 && count == 0; ++tick) {
      mouth.velocity = front * (mouth_speed * any_real<T>(0, 1));
      mouth.pose.position += mouth.velocity * (dt * any_real<T>(0.7, 1.3));
      const Crossing<T> crossing = cross_portals(portals, point, point - front * stride, dt);
      point = map_point(crossing.through, point - front * stride);
      count += crossing.count;
    }
    RC_ASSERT(count == 1);
    RC_ASSERT(cross_portals(portals, point, point + front_of(portals[0].b) * stride, dt).count == 0);
  });
}

REAL_TEST("one move goes through several portals in order") {
  using T = TestType;
  // The second mouth faces the first from 2 m away, so the corridor between them has no end.
  const std::array portals{Portal<T>{{}, {{{0, 0, 2}, Quat<T>(T(0), local_up<T>())}}}};
  const Crossing<T> crossing = cross_portals(portals, vec<T>(0, 0, 1), vec<T>(0.3, 0, -20.5));
  CHECK(crossing.count == 11);
  CHECK(crossing.complete);
  CHECK(apart(map_point(crossing.through, vec<T>(0.3, 0, -20.5)), vec<T>(0.3, 0, 1.5)) < T(1e-4));
  CHECK(cross_portals(portals, vec<T>(0, 0, 1), vec<T>(1.5, 0, -23)).count == 4);
  CHECK_FALSE(cross_portals(portals, vec<T>(0, 0, 1), vec<T>(0, 0, -1e4)).complete);

  const std::array in_line{Portal<T>{{{{0, 0, -1}}}, {{{-50, 0, 0}}}}, plain_portal<T>()};
  const Crossing<T> nearest = cross_portals(in_line, vec<T>(0, 0, 1), vec<T>(0, 0, -3));
  CHECK((nearest.count == 1 && nearest.last == gate_into_a(1)));
}

REAL_TEST("a point that hovers on the plane is never on the wrong side, even through origin shifts") {
  using T = TestType;
  for_all(
      [] {
        std::array portals{any_portal<T>()};
        const T tremor = std::numeric_limits<T>::epsilon() * std::exp(any_real<T>(0, 9));
        Vec3<T> point = portals[0].a.pose.position;
        bool at_a = true;
        const auto move = [&](T by) {
          const Vec3<T> to = point + front_of(at_a ? portals[0].a : portals[0].b) * by;
          const Crossing<T> crossing = cross_portals(portals, point, to);
          point = map_point(crossing.through, to);
          at_a = at_a == (crossing.count % 2 == 0);
        };
        for (int tick = 0; tick < 100; ++tick) {
          move(tremor * any_real<T>(-1, 1));
          if (tick % 25 == 24) {
            const Relocation<T> shift{no_rotation<T>(), any_vector<T>(1)};
            portals[0] = rebase(portals[0], shift);
            point = map_point(shift, point);
          }
        }
        move(T(-0.1));
        RC_ASSERT(distance_in_front(at_a ? portals[0].a : portals[0].b, point) > 0);
      },
      100);
}

REAL_TEST("velocity and spin through moving mouths are the rates of change of the mapped pose") {
  using T = TestType;
  for_all([] {
    Portal<T> portal = any_portal<T>();
    for (Mouth<T>* mouth : {&portal.a, &portal.b}) {
      mouth->velocity = any_vector<T>(1);
      mouth->spin = any_vector<T>(1);
    }
    const Mouth<T> thing{{portal.a.pose.position - front_of(portal.a) * T(0.1)}, 1, any_vector<T>(1), any_vector<T>(1)};
    const auto mapped_at = [&](T time) {
      const Portal<T> then{mouth_after(portal.a, time), mouth_after(portal.b, time)};
      return gate_of(then)->through * mouth_after(thing, time).pose;
    };
    const T h = T(0.01);
    const Crossing<T> crossing =
        cross_portals(std::span(&portal, 1), portal.a.pose.position + front_of(portal.a), thing.pose.position);
    RC_ASSERT(crossing.count == 1);
    const Vec3<T> velocity = (mapped_at(h).position - mapped_at(-h).position) / (2 * h);
    const Vec3<T> spin =
        rotation_vector(mapped_at(h).orientation * inverse_rotation(mapped_at(-h).orientation)) / (2 * h);
    RC_ASSERT(apart(velocity_after(crossing, thing.velocity), velocity) < T(0.01));
    RC_ASSERT(apart(spin_after(crossing, thing.spin), spin) < T(0.01));
  });
}

REAL_TEST("a mouth that sweeps over a still point takes it") {
  using T = TestType;
  std::array portals{plain_portal<T>()};
  portals[0].a.velocity = {0, 0, 100};
  CHECK(cross_portals(portals, vec<T>(0, 0, -5), vec<T>(0, 0, -5), T(0.1)).count == 1);
  CHECK(cross_portals(portals, vec<T>(0, 0, -25), vec<T>(0, 0, -25), T(0.1)).count == 0);
}

REAL_TEST("rebasing portals commutes with crossing them") {
  using T = TestType;
  for_all([] {
    Portal<T> start = any_portal<T>();
    start.a.velocity = any_vector<T>(1);
    start.b.spin = any_vector<T>(1);
    const auto advance = [](const Portal<T>& portal, const Relocation<T>& /*frame*/) {
      return Portal<T>{mouth_after(portal.a, 1), mouth_after(portal.b, 1), portal.half_size};
    };
    const auto difference = [](const Portal<T>& a, const Portal<T>& b) {
      return apart(gate_of(a)->through, gate_of(b)->through) + apart(frame_of(a.a), frame_of(b.a));
    };
    assert_rebase_commutes(start, any_relocation<T>(10), advance, difference, 200 * rounding<T>);
  });
}

REAL_TEST("a degenerate portal names its fault and is passed over") {
  using T = TestType;
  const auto fault_after = [](const auto& spoil) {
    std::array portals{plain_portal<T>()};
    spoil(portals[0]);
    CHECK(cross_portals(portals, vec<T>(0, 0, 1), vec<T>(0, 0, -1)).through == Relocation<T>{});
    CHECK_FALSE(nearest_gate(portals, Vec3<T>(0)));
    return fault_of(portals[0]);
  };
  CHECK(fault_after([](Portal<T>& p) { p.active = false; }) == PortalFault::inactive);
  CHECK(fault_after([](Portal<T>& p) { p.half_size.x = 0; }) == PortalFault::no_size);
  CHECK(fault_after([](Portal<T>& p) { p.b.scale = -1; }) == PortalFault::no_size);
  CHECK(fault_after([](Portal<T>& p) { p.half_size.y = infinite<T>; }) == PortalFault::not_finite);
  CHECK(fault_after([](Portal<T>& p) { p.b.pose.position.y = not_a_number<T>; }) == PortalFault::not_finite);
  CHECK(fault_after([](Portal<T>& p) { p.b.spin.y = not_a_number<T>; }) == PortalFault::not_finite);
  CHECK(fault_after([](Portal<T>& p) { p.a.pose.orientation.w = 0; }) == PortalFault::not_finite);
}

REAL_TEST("a move that is not finite crosses nothing") {
  using T = TestType;
  const std::array portals{plain_portal<T>()};
  for (const T bad : {not_a_number<T>, infinite<T>}) {
    CHECK(cross_portals(portals, Vec3<T>(0, 0, bad), vec<T>(0, 0, -1)).count == 0);
    CHECK(cross_portals(portals, vec<T>(0, 0, 1), Vec3<T>(0, 0, -bad)).count == 0);
    CHECK(cross_portals(portals, vec<T>(0, 0, 1), vec<T>(0, 0, -1), bad).count == 1);
  }
}

REAL_TEST("the nearest gate is the one with the nearest opening, not the nearest centre") {
  using T = TestType;
  std::array portals{plain_portal<T>(), Portal<T>{{{{-50, 0, 0}}}, {{{9, 0, 0}}, 14}}};
  CHECK(nearest_gate(portals, vec<T>(1.8, 0, 1))->id == gate_into_b(1));
  CHECK(nearest_gate(portals, vec<T>(1, 0, 1))->id == gate_into_a(0));
}

REAL_TEST("an ellipse drawn with no corners is one point of its rim") {
  using T = TestType;
  Gate<T> gate;
  gate.half_size = {2, 3};
  gate.shape = MouthShape::ellipse;
  CHECK(outline_corner(gate, 5, 0) == vec<T>(2, 0, 0));
}

}  // namespace footwork::test
